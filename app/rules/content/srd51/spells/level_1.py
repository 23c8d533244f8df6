"""The spells of first level."""

from app.rules.schema.spells import Spell

SPELLS = (
    Spell(
        "alarm",
        level=1,
        school="abjuration",
        casting_time="1 minute",
        range="30 feet",
        components="V, S, M",
        duration="8 hours",
        classes=("ranger", "wizard"),
        summary="Be warned, by a bell or in your mind, when anything enters a 20-ft cube.",
        ritual=True,
        details=(
            "Ward a door, a window or a space up to a 20-foot cube. The alarm goes off each time "
            "that a creature of size Tiny or more touches or enters it, except those that you "
            "exempt as you cast. Choose a silent alarm, which reaches your mind up to a mile away "
            "and wakes you, or a bell, which rings for 10 seconds and carries 60 feet."
        ),
    ),
    Spell(
        "animal friendship",
        level=1,
        school="enchantment",
        casting_time="1 action",
        range="30 feet",
        components="V, S, M",
        duration="24 hours",
        classes=("bard", "druid", "ranger"),
        summary="A beast of Intelligence 3 or less: Wis save or charmed.",
        details=(
            "One beast in sight, which must both see and hear you, makes a Wisdom save. On a "
            "failure you have it charmed. A beast with Intelligence 4 or more is immune. The spell "
            "ends if you or a companion harms it."
        ),
        higher="One more beast for each slot level above 1.",
    ),
    Spell(
        "bane",
        level=1,
        school="enchantment",
        casting_time="1 action",
        range="30 feet",
        components="V, S, M",
        duration="Up to 1 minute",
        classes=("bard", "cleric"),
        summary="Three creatures: Cha save or subtract 1d4 from attacks and saves.",
        concentration=True,
        details=(
            "Pick as many as three creatures in sight. Each makes a Charisma save. One that fails "
            "takes 1d4 off every attack roll and saving throw while the spell lasts. A success "
            "avoids it."
        ),
        higher="One more creature for each slot level above 1.",
    ),
    Spell(
        "bless",
        level=1,
        school="enchantment",
        casting_time="1 action",
        range="30 feet",
        components="V, S, M",
        duration="Up to 1 minute",
        classes=("cleric", "paladin"),
        summary="Three creatures add 1d4 to attacks and saves.",
        concentration=True,
        details=(
            "Pick as many as three creatures. While the spell lasts, each may add 1d4 to every "
            "attack roll and saving throw that it makes."
        ),
        higher="One more creature for each slot level above 1.",
    ),
    Spell(
        "burning hands",
        level=1,
        school="evocation",
        casting_time="1 action",
        range="Self",
        components="V, S",
        duration="Instantaneous",
        classes=("sorcerer", "wizard"),
        summary="15-ft cone: 3d6 fire, Dex save for half.",
        details=(
            "Everyone in a 15-foot cone from you makes a Dexterity save: 3d6 fire damage, or half "
            "on a success. Flammable things there catch fire, unless worn or carried."
        ),
        higher="The damage gains 1d6 for each slot level above 1.",
    ),
    Spell(
        "charm person",
        level=1,
        school="enchantment",
        casting_time="1 action",
        range="30 feet",
        components="V, S",
        duration="1 hour",
        classes=("bard", "druid", "sorcerer", "warlock", "wizard"),
        summary="A humanoid: Wis save or charmed until harmed. It knows afterwards.",
        details=(
            "One humanoid in sight makes a Wisdom save, with advantage if your side is fighting "
            "it. On a failure you have it charmed, and it treats you as a friendly acquaintance. "
            "Any harm from you or a companion breaks the charm. Afterwards it knows that you "
            "charmed it."
        ),
        higher=(
            "One more creature for each slot level above 1. No two of the targets may be over 30 "
            "feet apart as you cast."
        ),
    ),
    Spell(
        "color spray",
        level=1,
        school="illusion",
        casting_time="1 action",
        range="Self",
        components="V, S, M",
        duration="1 round",
        classes=("sorcerer", "wizard"),
        summary="15-ft cone: blinds 6d10 hit points of creatures, weakest first.",
        details=(
            "Roll 6d10 for a pool of hit points. Take the creatures in a 15-foot cone from you in "
            "order, fewest current hit points first, skipping any that are unconscious or cannot "
            "see. If what is left of the pool covers a creature's hit points, take them off the "
            "pool, and it is blinded while the spell lasts. There is no save."
        ),
        higher="The pool gains 2d10 for each slot level above 1.",
    ),
    Spell(
        "command",
        level=1,
        school="enchantment",
        casting_time="1 action",
        range="60 feet",
        components="V",
        duration="1 round",
        classes=("cleric", "paladin"),
        summary="Wis save or it spends its next turn obeying one word, such as flee or halt.",
        details=(
            "Say one word to a creature in sight, which makes a Wisdom save. On a failure it obeys "
            "on its next turn. Nothing happens if it is undead, does not know your language, would "
            "be directly harmed by obeying, or cannot obey. Approach: it comes straight to you, "
            "and its turn ends once it is within 5 feet. Drop: it lets go of what it holds, and "
            "its turn ends. Flee: it spends the turn getting away as fast as it can. Grovel: it "
            "goes prone, and its turn ends. Halt: it neither moves nor acts, though a flier moves "
            "just enough to stay up. The game master rules on any other word."
        ),
        higher=(
            "One more creature for each slot level above 1. No two of the targets may be over 30 "
            "feet apart as you cast."
        ),
    ),
    Spell(
        "comprehend languages",
        level=1,
        school="divination",
        casting_time="1 action",
        range="Self",
        components="V, S, M",
        duration="1 hour",
        classes=("bard", "sorcerer", "warlock", "wizard"),
        summary="Understand any speech that you hear and any writing that you touch.",
        ritual=True,
        details=(
            "You grasp the literal sense of all speech that you hear, and of writing that you can "
            "see while you touch its surface, at about a page a minute. Hidden messages, and "
            "glyphs that belong to no written language, stay a mystery."
        ),
    ),
    Spell(
        "create or destroy water",
        level=1,
        school="transmutation",
        casting_time="1 action",
        range="30 feet",
        components="V, S, M",
        duration="Instantaneous",
        classes=("cleric", "druid"),
        summary="Make or unmake 10 gallons, or bring rain to or clear fog from a 30-ft cube.",
        details=(
            "Choose one. Fill an open container with as much as 10 gallons of clean water. Let "
            "that water rain over a 30-foot cube, putting out exposed flames. Remove as much as 10 "
            "gallons from an open container. Clear the fog from a 30-foot cube."
        ),
        higher=(
            "Either 10 more gallons or 5 more feet on the cube's side, for each slot level above 1."
        ),
    ),
    Spell(
        "cure wounds",
        level=1,
        school="evocation",
        casting_time="1 action",
        range="Touch",
        components="V, S",
        duration="Instantaneous",
        classes=("bard", "cleric", "druid", "paladin", "ranger"),
        summary="Heal 1d8 + your spellcasting modifier.",
        details=(
            "One creature heals 1d8 + your spellcasting modifier. It does nothing for undead or "
            "constructs."
        ),
        higher="The healing gains 1d8 for each slot level above 1.",
    ),
    Spell(
        "detect evil and good",
        level=1,
        school="divination",
        casting_time="1 action",
        range="Self",
        components="V, S",
        duration="Up to 10 minutes",
        classes=("cleric", "paladin"),
        summary="Sense undead, otherworldly beings and holy or unholy ground within 30 ft.",
        concentration=True,
        details=(
            "Out to 30 feet, you sense and locate every aberration, celestial, elemental, fey, "
            "fiend and undead, and any place or object that magic has consecrated or desecrated. "
            "The sense passes most barriers, but not thin lead, an inch of ordinary metal, a foot "
            "of stone, or 3 feet of earth or wood."
        ),
    ),
    Spell(
        "detect magic",
        level=1,
        school="divination",
        casting_time="1 action",
        range="Self",
        components="V, S",
        duration="Up to 10 minutes",
        classes=("bard", "cleric", "druid", "paladin", "ranger", "sorcerer", "wizard"),
        summary="Sense magic within 30 ft; an action shows its aura and school.",
        concentration=True,
        ritual=True,
        details=(
            "You feel whether there is magic within 30 feet. If there is, an action shows you a "
            "faint aura on each visible creature or object there that bears it, and tells you the "
            "school if it has one. The sense passes most barriers, but not thin lead, an inch of "
            "ordinary metal, a foot of stone, or 3 feet of earth or wood."
        ),
    ),
    Spell(
        "detect poison and disease",
        level=1,
        school="divination",
        casting_time="1 action",
        range="Self",
        components="V, S, M",
        duration="Up to 10 minutes",
        classes=("cleric", "druid", "paladin", "ranger"),
        summary="Find and name poisons, venomous creatures and diseases within 30 ft.",
        concentration=True,
        ritual=True,
        details=(
            "Out to 30 feet, you sense every poison, poisonous creature and disease, and know "
            "where and what kind each is. The sense passes most barriers, but not thin lead, an "
            "inch of ordinary metal, a foot of stone, or 3 feet of earth or wood."
        ),
    ),
    Spell(
        "disguise self",
        level=1,
        school="illusion",
        casting_time="1 action",
        range="Self",
        components="V, S",
        duration="1 hour",
        classes=("bard", "sorcerer", "wizard"),
        summary="Look like someone else of your build; touch or Investigation gives it away.",
        details=(
            "You and all that you wear and carry look as you wish: up to a foot taller or shorter, "
            "and of any girth, but with the same arrangement of limbs. It is only an image, so "
            "touch finds what is really there. A creature that spends an action studying it sees "
            "the truth if its Intelligence (Investigation) check meets your spell save difficulty "
            "class. You can dismiss it with an action."
        ),
    ),
    Spell(
        "divine favor",
        level=1,
        school="evocation",
        casting_time="1 bonus action",
        range="Self",
        components="V, S",
        duration="Up to 1 minute",
        classes=("paladin",),
        summary="Your weapon hits deal 1d4 extra radiant.",
        concentration=True,
        details=(
            "Every weapon attack of yours that hits while the spell lasts adds 1d4 radiant damage."
        ),
    ),
    Spell(
        "entangle",
        level=1,
        school="conjuration",
        casting_time="1 action",
        range="90 feet",
        components="V, S",
        duration="Up to 1 minute",
        classes=("druid",),
        summary="20-ft square of difficult ground: Str save or restrained.",
        concentration=True,
        details=(
            "Plants make a 20-foot square of ground difficult terrain. Each creature there as you "
            "cast makes a Strength save, and is restrained on a failure. A restrained creature can "
            "spend an action on a Strength check, and breaks loose if that meets your spell save "
            "difficulty class. The plants wither as the spell ends."
        ),
    ),
    Spell(
        "expeditious retreat",
        level=1,
        school="transmutation",
        casting_time="1 bonus action",
        range="Self",
        components="V, S",
        duration="Up to 10 minutes",
        classes=("sorcerer", "warlock", "wizard"),
        summary="Dash now, and as a bonus action on each turn.",
        concentration=True,
        details=(
            "You may Dash as part of the casting. While the spell lasts, you may also Dash with a "
            "bonus action on every turn."
        ),
    ),
    Spell(
        "faerie fire",
        level=1,
        school="evocation",
        casting_time="1 action",
        range="60 feet",
        components="V",
        duration="Up to 1 minute",
        classes=("bard", "druid"),
        summary="20-ft cube: Dex save or glow, so that attacks on them have advantage.",
        concentration=True,
        details=(
            "Blue, green or violet light outlines every object in a 20-foot cube. Each creature "
            "there as you cast makes a Dexterity save, and is outlined on a failure. Whatever is "
            "outlined gives dim light for 10 feet, gains nothing from invisibility, and is "
            "attacked with advantage by anyone who sees it."
        ),
    ),
    Spell(
        "false life",
        level=1,
        school="necromancy",
        casting_time="1 action",
        range="Self",
        components="V, S, M",
        duration="1 hour",
        classes=("sorcerer", "wizard"),
        summary="Gain 1d4+4 temporary hit points.",
        details="You get 1d4 + 4 temporary hit points. Any that remain go when the spell ends.",
        higher="Each slot level above 1 adds 5 temporary hit points.",
    ),
    Spell(
        "feather fall",
        level=1,
        school="transmutation",
        casting_time="1 reaction",
        range="60 feet",
        components="V, M",
        duration="1 minute",
        classes=("bard", "sorcerer", "wizard"),
        summary="Five falling creatures drift down 60 ft a round and land unhurt.",
        details=(
            "Cast it as a reaction when you fall, or a creature up to 60 feet away does. As many "
            "as five falling creatures sink at only 60 feet a round. One that reaches the ground "
            "in time lands upright and unhurt, which ends the spell for it."
        ),
    ),
    Spell(
        "find familiar",
        level=1,
        school="conjuration",
        casting_time="1 hour",
        range="10 feet",
        components="V, S, M (10 gp)",
        duration="Instantaneous",
        classes=("wizard",),
        summary="Gain a spirit in a small animal's shape, which scouts and delivers touch spells.",
        ritual=True,
        details=(
            "The casting burns up 10 gold pieces' worth of charcoal, incense and herbs in a brass "
            "brazier. A celestial, fey or fiend spirit, as you choose, appears in an empty space "
            "with the shape and statistics of a bat, cat, crab, fish (quipper), frog (toad), "
            "lizard, octopus, poisonous snake, rat, sea horse, spider, weasel, hawk, owl or raven. "
            "It always obeys you, has its own initiative and turn, and can take any action but an "
            "attack. Within 100 feet of it, you two speak by telepathy; an action lets you use its "
            "sight, hearing and special senses until your next turn starts, leaving you blind and "
            "deaf meanwhile; and it can spend its reaction to deliver a touch spell as you cast "
            "one, with your attack bonus. An action sends it to a pocket dimension or away for "
            "good, and another recalls it from the pocket to an empty space within 30 feet. At 0 "
            "hit points it vanishes until you recast the spell. You can have only one, and "
            "recasting while you have it changes its shape."
        ),
    ),
    Spell(
        "floating disk",
        level=1,
        school="conjuration",
        casting_time="1 action",
        range="30 feet",
        components="V, S, M",
        duration="1 hour",
        classes=("wizard",),
        summary="A hovering platter follows you with up to 500 lb.",
        ritual=True,
        details=(
            "A flat disc of force, 3 feet across and an inch thick, hovers 3 feet up in an empty "
            "space in sight. It stays put while you are within 20 feet, and otherwise follows to "
            "keep that close. It manages stairs, slopes and rough ground, but no rise or drop of "
            "10 feet or more. The spell ends, dropping the load, if that passes 500 pounds or you "
            "get over 100 feet away."
        ),
    ),
    Spell(
        "fog cloud",
        level=1,
        school="conjuration",
        casting_time="1 action",
        range="120 feet",
        components="V, S",
        duration="Up to 1 hour",
        classes=("druid", "ranger", "sorcerer", "wizard"),
        summary="Fog blocks sight in a 20-ft radius until a wind clears it.",
        concentration=True,
        details=(
            "A sphere of 20-foot radius, reaching round corners, is heavily obscured by fog. A "
            "wind of 10 miles an hour or more blows it away."
        ),
        higher="The radius gains 20 feet for each slot level above 1.",
    ),
    Spell(
        "goodberry",
        level=1,
        school="transmutation",
        casting_time="1 action",
        range="Touch",
        components="V, S, M",
        duration="Instantaneous",
        classes=("druid", "ranger"),
        summary="Ten berries, good for a day: each heals 1 hit point and is a day's food.",
        details=(
            "You get as many as ten berries. Eating one takes an action, heals 1 hit point and "
            "feeds a creature for a day. They lose their magic 24 hours after the casting."
        ),
    ),
    Spell(
        "grease",
        level=1,
        school="conjuration",
        casting_time="1 action",
        range="60 feet",
        components="V, S, M",
        duration="1 minute",
        classes=("wizard",),
        summary="10-ft square of difficult ground: Dex save or fall prone.",
        details=(
            "A 10-foot square of ground becomes difficult terrain. A creature makes a Dexterity "
            "save if it stands there as you cast, steps in, or ends a turn there. On a failure it "
            "falls prone."
        ),
    ),
    Spell(
        "guiding bolt",
        level=1,
        school="evocation",
        casting_time="1 action",
        range="120 feet",
        components="V, S",
        duration="1 round",
        classes=("cleric",),
        summary="Ranged spell attack: 4d6 radiant, and the next attack on it has advantage.",
        details=(
            "A ranged spell attack on one creature. A hit deals 4d6 radiant damage and makes it "
            "glitter: the next attack roll against it, by anyone, has advantage if made before "
            "your next turn ends."
        ),
        higher="The damage gains 1d6 for each slot level above 1.",
    ),
    Spell(
        "healing word",
        level=1,
        school="evocation",
        casting_time="1 bonus action",
        range="60 feet",
        components="V",
        duration="Instantaneous",
        classes=("bard", "cleric", "druid"),
        summary="Heal 1d4 + your spellcasting modifier.",
        details=(
            "One creature in sight heals 1d4 + your spellcasting modifier. It does nothing for "
            "undead or constructs."
        ),
        higher="The healing gains 1d4 for each slot level above 1.",
    ),
    Spell(
        "hellish rebuke",
        level=1,
        school="evocation",
        casting_time="1 reaction",
        range="60 feet",
        components="V, S",
        duration="Instantaneous",
        classes=("warlock",),
        summary="Answer whoever hurt you: 2d10 fire, Dex save for half.",
        details=(
            "Cast it as a reaction when a creature in sight and within 60 feet damages you. That "
            "creature makes a Dexterity save: 2d10 fire damage, or half on a success."
        ),
        higher="The damage gains 1d10 for each slot level above 1.",
    ),
    Spell(
        "heroism",
        level=1,
        school="enchantment",
        casting_time="1 action",
        range="Touch",
        components="V, S",
        duration="Up to 1 minute",
        classes=("bard", "paladin"),
        summary="No fear, and your spellcasting modifier in temporary hit points each turn.",
        concentration=True,
        details=(
            "One willing creature cannot be frightened. As each of its turns starts, it gets your "
            "spellcasting modifier in temporary hit points, which do not stack. Any that remain go "
            "when the spell ends."
        ),
        higher="One more creature for each slot level above 1.",
    ),
    Spell(
        "hideous laughter",
        level=1,
        school="enchantment",
        casting_time="1 action",
        range="30 feet",
        components="V, S, M",
        duration="Up to 1 minute",
        classes=("bard", "wizard"),
        summary="Wis save or prone and incapacitated; it saves again each turn and when hurt.",
        concentration=True,
        details=(
            "One creature in sight makes a Wisdom save; one with Intelligence 4 or less is immune. "
            "On a failure it falls prone, is incapacitated and cannot get up. It saves again as "
            "each of its turns ends, and with advantage whenever it is damaged. A success ends the "
            "spell."
        ),
    ),
    Spell(
        "hunter's mark",
        level=1,
        school="divination",
        casting_time="1 bonus action",
        range="90 feet",
        components="V",
        duration="Up to 1 hour",
        classes=("ranger",),
        summary="Your weapon hits on the quarry deal 1d6 extra; move the mark when it falls.",
        concentration=True,
        details=(
            "Mark one creature in sight. Each of your weapon hits on it adds 1d6 damage, and your "
            "Wisdom (Perception) and Wisdom (Survival) checks to find it have advantage. Once it "
            "falls to 0 hit points, a bonus action on a later turn moves the mark to another "
            "creature."
        ),
        higher=(
            "You can concentrate for 8 hours with a slot of level 3 or 4, and for 24 hours with "
            "one of level 5 or above."
        ),
    ),
    Spell(
        "identify",
        level=1,
        school="divination",
        casting_time="1 minute",
        range="Touch",
        components="V, S, M (100 gp)",
        duration="Instantaneous",
        classes=("bard", "wizard"),
        summary="Learn what a magic item does, or which spells lie on a thing or creature.",
        ritual=True,
        details=(
            "You need a pearl worth 100 gold pieces or more, which is not used up. Keep touching "
            "one object or creature for the whole casting. You learn which spells are on it. Of a "
            "magical object you also learn what it does, how to work it, whether it needs "
            "attunement and its number of charges; and if a spell made the object, which one."
        ),
    ),
    Spell(
        "illusory script",
        level=1,
        school="illusion",
        casting_time="1 minute",
        range="Touch",
        components="S, M (10 gp)",
        duration="10 days",
        classes=("bard", "warlock", "wizard"),
        summary="Write a text that only your chosen readers see as it is.",
        ritual=True,
        details=(
            "It uses up lead-based ink worth 10 gold pieces or more. What you write reads normally "
            "to you and to those that you name as you cast. Others see either an unreadable script "
            "or, if you prefer, a different message in another hand and in any language that you "
            "know. Truesight reads the real text. Dispelling erases both the illusion and the "
            "writing."
        ),
    ),
    Spell(
        "inflict wounds",
        level=1,
        school="necromancy",
        casting_time="1 action",
        range="Touch",
        components="V, S",
        duration="Instantaneous",
        classes=("cleric",),
        summary="Melee spell attack: 3d10 necrotic.",
        details=(
            "A melee spell attack on one creature within reach. A hit deals 3d10 necrotic damage."
        ),
        higher="The damage gains 1d10 for each slot level above 1.",
    ),
    Spell(
        "jump",
        level=1,
        school="transmutation",
        casting_time="1 action",
        range="Touch",
        components="V, S, M",
        duration="1 minute",
        classes=("druid", "ranger", "sorcerer", "wizard"),
        summary="The target jumps three times as far.",
        details=(
            "One creature's long jumps and high jumps go three times as far while the spell lasts."
        ),
    ),
    Spell(
        "longstrider",
        level=1,
        school="transmutation",
        casting_time="1 action",
        range="Touch",
        components="V, S, M",
        duration="1 hour",
        classes=("bard", "druid", "ranger", "wizard"),
        summary="The target gains 10 ft of speed.",
        details="One creature adds 10 feet to its speed while the spell lasts.",
        higher="One more creature for each slot level above 1.",
    ),
    Spell(
        "mage armor",
        level=1,
        school="abjuration",
        casting_time="1 action",
        range="Touch",
        components="V, S, M",
        duration="8 hours",
        classes=("sorcerer", "wizard"),
        summary="An unarmoured target's AC becomes 13 + its Dexterity modifier.",
        details=(
            "One willing creature in no armour has a base armour class of 13 + its Dexterity "
            "modifier. A shield still adds to that. It ends early if the creature puts on armour "
            "or you spend an action to dismiss it."
        ),
    ),
    Spell(
        "magic missile",
        level=1,
        school="evocation",
        casting_time="1 action",
        range="120 feet",
        components="V, S",
        duration="Instantaneous",
        classes=("sorcerer", "wizard"),
        summary="Three darts that never miss: 1d4+1 force each.",
        details=(
            "Share three darts as you like among creatures in sight. They all hit at the same "
            "moment, with no attack roll or save, for 1d4 + 1 force damage each."
        ),
        higher="Each slot level above 1 adds a dart.",
    ),
    Spell(
        "protection from evil and good",
        level=1,
        school="abjuration",
        casting_time="1 action",
        range="Touch",
        components="V, S, M",
        duration="Up to 10 minutes",
        classes=("cleric", "paladin", "warlock", "wizard"),
        summary="Undead and otherworldly foes attack the target with disadvantage, and cannot "
        "charm, scare or possess it.",
        concentration=True,
        details=(
            "It uses up holy water, or powdered silver and iron. One willing creature is warded "
            "from every aberration, celestial, elemental, fey, fiend and undead. They attack it "
            "with disadvantage, and cannot charm, frighten or possess it. If one has already done "
            "so, further saves against that effect have advantage."
        ),
    ),
    Spell(
        "purify food and drink",
        level=1,
        school="transmutation",
        casting_time="1 action",
        range="10 feet",
        components="V, S",
        duration="Instantaneous",
        classes=("cleric", "druid", "paladin"),
        summary="Rid food and drink in a 5-ft radius of poison and disease.",
        ritual=True,
        details=(
            "Poison and disease are removed from all food and drink in a sphere of 5-foot radius, "
            "unless the food or drink is magical."
        ),
    ),
    Spell(
        "sanctuary",
        level=1,
        school="abjuration",
        casting_time="1 bonus action",
        range="30 feet",
        components="V, S, M",
        duration="1 minute",
        classes=("cleric",),
        summary="Foes need a Wis save to target the warded creature, until it attacks.",
        details=(
            "Ward one creature. Whoever aims an attack or harmful spell at it makes a Wisdom save "
            "first, and on a failure must pick another target or waste the attack or spell. Area "
            "effects get through. The ward ends if its bearer attacks, or casts a spell affecting "
            "an enemy."
        ),
    ),
    Spell(
        "shield",
        level=1,
        school="abjuration",
        casting_time="1 reaction",
        range="Self",
        components="V, S",
        duration="1 round",
        classes=("sorcerer", "wizard"),
        summary="When hit, gain +5 AC until your next turn; it also stops magic missile.",
        details=(
            "Cast it as a reaction when an attack hits you or magic missile targets you. Until "
            "your next turn starts, your armour class is 5 higher, which can turn that very hit "
            "into a miss, and magic missile cannot damage you."
        ),
    ),
    Spell(
        "shield of faith",
        level=1,
        school="abjuration",
        casting_time="1 bonus action",
        range="60 feet",
        components="V, S, M",
        duration="Up to 10 minutes",
        classes=("cleric", "paladin"),
        summary="The target gains +2 AC.",
        concentration=True,
        details="One creature that you pick adds 2 to its armour class while the spell lasts.",
    ),
    Spell(
        "silent image",
        level=1,
        school="illusion",
        casting_time="1 action",
        range="60 feet",
        components="V, S, M",
        duration="Up to 10 minutes",
        classes=("bard", "sorcerer", "wizard"),
        summary="A moving, soundless illusion up to a 15-ft cube; Investigation exposes it.",
        concentration=True,
        details=(
            "You make an image of anything visible that fits a 15-foot cube. It has no sound, "
            "smell or feel. An action moves it anywhere in range, and you can make the movement "
            "look natural. Things pass through it, so touch exposes it. A creature that spends an "
            "action studying it sees the truth if its Intelligence (Investigation) check meets "
            "your spell save difficulty class. Whoever knows it for an illusion can see through "
            "it."
        ),
    ),
    Spell(
        "sleep",
        level=1,
        school="enchantment",
        casting_time="1 action",
        range="90 feet",
        components="V, S, M",
        duration="1 minute",
        classes=("bard", "sorcerer", "wizard"),
        summary="20-ft radius: 5d8 hit points of creatures fall asleep, weakest first.",
        details=(
            "Roll 5d8 for a pool of hit points. Take the creatures within 20 feet of a chosen "
            "point in order, fewest current hit points first, skipping the unconscious, the undead "
            "and any that cannot be charmed. If what is left of the pool covers a creature's hit "
            "points, take them off the pool, and it falls unconscious. There is no save. A sleeper "
            "wakes early if it is damaged or someone spends an action to rouse it."
        ),
        higher="The pool gains 2d8 for each slot level above 1.",
    ),
    Spell(
        "speak with animals",
        level=1,
        school="divination",
        casting_time="1 action",
        range="Self",
        components="V, S",
        duration="10 minutes",
        classes=("bard", "druid", "ranger"),
        summary="Talk with beasts, as far as their wits allow.",
        ritual=True,
        details=(
            "You and beasts understand each other's speech. Their wits limit what they know, but "
            "any can tell of places and monsters nearby, and of what it has noticed in the last "
            "day. The game master decides whether one can be talked into a small favour."
        ),
    ),
    Spell(
        "thunderwave",
        level=1,
        school="evocation",
        casting_time="1 action",
        range="Self",
        components="V, S",
        duration="Instantaneous",
        classes=("bard", "druid", "sorcerer", "wizard"),
        summary="15-ft cube: 2d8 thunder and a 10-ft push; Con save for half and no push.",
        details=(
            "Everyone in a 15-foot cube that starts at you makes a Constitution save. A failure "
            "means 2d8 thunder damage and being shoved 10 feet from you; a success means half "
            "damage and no shove. Loose objects wholly inside the cube are shoved 10 feet too. The "
            "boom carries 300 feet."
        ),
        higher="The damage gains 1d8 for each slot level above 1.",
    ),
    Spell(
        "unseen servant",
        level=1,
        school="conjuration",
        casting_time="1 action",
        range="60 feet",
        components="V, S, M",
        duration="1 hour",
        classes=("bard", "warlock", "wizard"),
        summary="An invisible, mindless servant does simple chores within 60 ft.",
        ritual=True,
        details=(
            "An invisible force with no mind or shape appears on an empty patch of ground. It has "
            "armour class 10, 1 hit point and Strength 2, and never attacks. Once a turn, with a "
            "bonus action, you can silently order it to move as far as 15 feet and handle an "
            "object. It does any simple household chore, such as fetching, cleaning or serving, "
            "keeps on until that is done, and then waits. The spell ends if it falls to 0 hit "
            "points, or if an order would take it over 60 feet from you."
        ),
    ),
)
