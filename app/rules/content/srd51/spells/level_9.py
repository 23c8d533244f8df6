"""The spells of ninth level."""

from app.rules.content.srd51.spells.passages import IGNITES, INDIGO, NEW_HIT_POINTS, VIOLET
from app.rules.schema.spells import Spell

SPELLS = (
    Spell(
        "astral projection",
        level=9,
        school="necromancy",
        casting_time="1 hour",
        range="10 feet",
        components="V, S, M (1,100 gp each)",
        duration="Special",
        classes=("cleric", "warlock", "wizard"),
        summary="You and eight others leave your bodies to travel the Astral Plane.",
        details=(
            "You, and as many as eight willing creatures in range, enter the Astral Plane in "
            "astral forms with the same statistics and gear. If you are already there, the "
            "casting is wasted. For each traveller it consumes a jacinth worth 1,000 gold pieces "
            "and a silver bar worth 100.\n"
            "The bodies left behind are unconscious, do not age, and need neither food nor air. "
            "Nothing that befalls a form touches its body or lasts after its return. A silver "
            "cord joins the two. Only an effect that says so can cut it, and that kills at once. "
            "If you take a portal to any other plane, your own included, your body and gear join "
            "you there.\n"
            "Your action ends the spell for all, and each wakes in their body. It ends for one "
            "traveller if dispel magic works on their body or form, or either falls to 0 hit "
            "points. If that happens to you, the others stay, and must get back by themselves, "
            "usually by falling to 0 hit points."
        ),
    ),
    Spell(
        "foresight",
        level=9,
        school="divination",
        casting_time="1 minute",
        range="Touch",
        components="V, S, M",
        duration="8 hours",
        classes=("bard", "druid", "warlock", "wizard"),
        summary="The target has advantage on attacks, checks and saves; its attackers, "
        "disadvantage.",
        details=(
            "The willing creature that you touch cannot be surprised. Its attacks, ability "
            "checks and saves have advantage, and attacks on it have disadvantage. Casting the "
            "spell again ends the earlier one."
        ),
    ),
    Spell(
        "gate",
        level=9,
        school="conjuration",
        casting_time="1 action",
        range="60 feet",
        components="V, S, M (5,000 gp)",
        duration="Up to 1 minute",
        classes=("cleric", "sorcerer", "wizard"),
        summary="Open a portal to another plane, or pull a named being through it.",
        concentration=True,
        details=(
            "A round portal, 5 to 20 feet across and facing any way, joins a free space that you "
            "can see to an exact spot on another plane. On either plane, whatever enters its "
            "front arrives in the nearest free space at the other end; its back leads nowhere. "
            "Gods and rulers of planes can forbid it near them or in their realms.\n"
            "You may say the true name, not a title or alias, of a creature on another plane. "
            "The portal opens beside it and pulls it through to your side. You have no control "
            "over it, and it may leave, help or attack. You need a diamond worth 5,000 gold "
            "pieces."
        ),
    ),
    Spell(
        "imprisonment",
        level=9,
        school="abjuration",
        casting_time="1 minute",
        range="30 feet",
        components="V, S, M (500 gp per hit die)",
        duration="Until dispelled",
        classes=("warlock", "wizard"),
        summary="Wis save or bound, buried, shrunk or put to sleep, ageless, until released.",
        details=(
            "One creature that you can see makes a Wisdom save. A success makes it immune to "
            "your later castings of this spell. On a failure it is imprisoned: it does not age, "
            "needs no air, food or drink, and is hidden from divination spells. You need its "
            "likeness and the prison's own component, worth 500 gold pieces for each of its Hit "
            "Dice. Choose one:\n"
            "Burial (a mithral orb): it lies deep underground in a tight sphere of force, which "
            "nothing crosses, even by teleporting or planar travel.\n"
            "Chaining (a chain of precious metal): it is restrained, and nothing can move it.\n"
            "Hedged prison (a jade model): it is shut in a tiny demiplane of your design, proof "
            "against teleporting and planar travel.\n"
            "Minimus containment (a large, clear gem): it is 1 inch tall, inside a gem that "
            "cannot be cut or broken. Only light passes in or out.\n"
            "Slumber (rare sleeping herbs): it sleeps, and nothing wakes it.\n"
            "You may set a condition for its release, which the game master must find reasonable "
            "and possible. That may rest on a name, identity, god or something observable, but "
            "not on level, class or hit points. Dispel magic works only at level 9, cast on the "
            "prison or the component. Reusing a component frees its earlier prisoner."
        ),
    ),
    Spell(
        "mass heal",
        level=9,
        school="conjuration",
        casting_time="1 action",
        range="60 feet",
        components="V, S",
        duration="Instantaneous",
        classes=("cleric",),
        summary="Share out 700 hit points, and end blindness, deafness and disease.",
        details=(
            "Share out up to 700 hit points of healing, as you like, among creatures in range "
            "that you can see. Each one healed is also cured of blindness, deafness and every "
            "disease. Undead and constructs are unaffected."
        ),
    ),
    Spell(
        "meteor swarm",
        level=9,
        school="evocation",
        casting_time="1 action",
        range="1 mile",
        components="V, S",
        duration="Instantaneous",
        classes=("sorcerer", "wizard"),
        summary="Four blasts of 40-ft radius: 20d6 fire and 20d6 bludgeoning, Dex save for half.",
        details=(
            "Choose four different points that you can see. Each is the centre of a blast of "
            "40-foot radius, which spreads round corners. Everyone caught takes 20d6 fire and "
            "20d6 bludgeoning damage, or half with a successful Dexterity save, and only once "
            f"where blasts overlap. {IGNITES}"
        ),
    ),
    Spell(
        "power word kill",
        level=9,
        school="enchantment",
        casting_time="1 action",
        range="60 feet",
        components="V",
        duration="Instantaneous",
        classes=("bard", "sorcerer", "warlock", "wizard"),
        summary="A creature with 100 hit points or fewer dies.",
        details=(
            "One creature that you can see dies at once, with no save, if it has at most 100 hit "
            "points. With more, nothing happens."
        ),
    ),
    Spell(
        "prismatic wall",
        level=9,
        school="abjuration",
        casting_time="1 action",
        range="60 feet",
        components="V, S",
        duration="10 minutes",
        classes=("wizard",),
        summary="A 90-ft wall in seven layers: five deal 10d6 each, one petrifies, one banishes.",
        details=(
            "At a point that you can see, you make an opaque, upright wall 1 inch thick, up to "
            "90 feet long and 30 high, or a sphere up to 30 feet across. If it would cross a "
            "creature's space, the spell fails and the slot is lost. It gives 100 feet of bright "
            "light and 100 more of dim. It never harms you, or those that you name in the "
            "casting. Anyone else who sees it, and comes or starts a turn within 20 feet, is "
            "blinded for 1 minute unless they pass a Constitution save.\n"
            "Reaching or passing through takes a Dexterity save for each of seven layers. The "
            "first five deal 10d6 damage each, or half on a success. Layers can be destroyed "
            "only in order, and do not return. A rod of cancellation destroys the whole wall, "
            "but antimagic field does nothing.\n"
            "Red: fire. It stops nonmagical ranged attacks, and 25 cold damage destroys it.\n"
            "Orange: acid. It stops magical ranged attacks, and a strong wind destroys it.\n"
            "Yellow: lightning. It is destroyed by 60 force damage.\n"
            "Green: poison. Passwall destroys it, as does a spell of that level or more that "
            "opens a way through a solid surface.\n"
            "Blue: cold. It is destroyed by 25 fire damage.\n"
            f"Indigo: {INDIGO} It stops spells, and the bright light of daylight, or a like spell "
            "of that level or more, destroys it.\n"
            f"Violet: {VIOLET} Dispel magic destroys it, as does a like spell of that level or "
            "more."
        ),
    ),
    Spell(
        "shapechange",
        level=9,
        school="transmutation",
        casting_time="1 action",
        range="Self",
        components="V, S, M (1,500 gp)",
        duration="Up to 1 hour",
        classes=("druid", "wizard"),
        summary="Become creatures of challenge up to your level, and keep your own mind.",
        concentration=True,
        details=(
            "You become an average creature of a kind that you have seen, not a construct or "
            "undead, of challenge rating up to your level. You gain no class levels, "
            "Spellcasting trait, legendary actions or lair actions from it. You must already be "
            "wearing a jade circlet worth 1,500 gold pieces.\n"
            "You take its statistics and Hit Dice, but keep your alignment and three mental "
            "scores. You have both its skill and save proficiencies and yours, with the higher "
            "bonus where they overlap. Your own features work if the body allows, but you have "
            f"only its special senses, and speak only if it can. {NEW_HIT_POINTS}\n"
            "Your gear drops, merges and does nothing, or is worn and works, as you choose. It "
            "does not resize, and the game master says what can be worn. Your action changes you "
            "to another form by the same rules, but that never raises your current hit points."
        ),
    ),
    Spell(
        "storm of vengeance",
        level=9,
        school="conjuration",
        casting_time="1 action",
        range="Sight",
        components="V, S",
        duration="Up to 1 minute",
        classes=("druid",),
        summary="A 360-ft radius of storm brings thunder, acid, lightning and hail, round by "
        "round.",
        concentration=True,
        details=(
            "A storm cloud of 360-foot radius forms round a point that you can see, and affects "
            "what lies up to 5,000 feet below. Each round that you concentrate brings a new "
            "effect on your turn:\n"
            "Round 1: everyone makes a Constitution save. Failure means 2d6 thunder damage and "
            "being deafened for 5 minutes.\n"
            "Round 2: every creature and object takes 1d6 acid damage.\n"
            "Round 3: lightning strikes six different creatures or objects that you choose. A "
            "creature takes 10d6 lightning damage, or half with a successful Dexterity save.\n"
            "Round 4: everyone takes 2d6 bludgeoning damage.\n"
            "Rounds 5 to 10: everyone takes 1d6 cold damage. The area is heavily obscured, "
            "difficult terrain, and a severe distraction to anyone concentrating. No ranged "
            "weapon attack is possible. Winds of 20 to 50 miles an hour clear all fog and mist, "
            "even if magical."
        ),
    ),
    Spell(
        "time stop",
        level=9,
        school="transmutation",
        casting_time="1 action",
        range="Self",
        components="V",
        duration="Instantaneous",
        classes=("sorcerer", "wizard"),
        summary="The world freezes for 1d4+1 of your turns, or until you affect someone else.",
        details=(
            "You take 1d4+1 turns one after another, acting and moving normally, while time "
            "stands still for everyone else. It ends early if anything that you do or create "
            "affects another creature, or something that another wears or carries. It also ends "
            "if you go over 1,000 feet from where you cast it."
        ),
    ),
    Spell(
        "true polymorph",
        level=9,
        school="transmutation",
        casting_time="1 action",
        range="30 feet",
        components="V, S, M",
        duration="Up to 1 hour",
        classes=("bard", "warlock", "wizard"),
        summary="Turn a creature or object into another, for good after the hour; a Wis save "
        "resists.",
        concentration=True,
        details=(
            "You transform one creature, or one nonmagical object that nobody wears or carries, "
            "that you can see. An unwilling creature resists with a Wisdom save. Shapechangers "
            "and creatures at 0 hit points are unaffected. The change ends if the target dies or "
            "falls to 0 hit points. Concentrate for the full hour and it lasts until dispelled.\n"
            "Creature to creature: the new challenge rating is no more than its own, or than its "
            "level if it has no rating. It takes all the new statistics, mental scores included, "
            "but keeps its alignment and personality. It can talk, cast or use hands only if the "
            f"form can. Its gear merges into it and gives no benefit. {NEW_HIT_POINTS}\n"
            "Object to creature: the creature is no bigger than the object, and of challenge "
            "rating up to 9. It is friendly to your party, and acts on your turn as you direct. "
            "Once the change is permanent you lose control, and its friendship depends on how "
            "you treated it.\n"
            "Creature to object: its gear changes with it. It has the object's statistics, and "
            "afterwards remembers nothing of that time."
        ),
    ),
    Spell(
        "true resurrection",
        level=9,
        school="necromancy",
        casting_time="1 hour",
        range="Touch",
        components="V, S, M (25,000 gp)",
        duration="Instantaneous",
        classes=("cleric", "druid"),
        summary="Someone dead up to 200 years returns whole, even with no body left.",
        details=(
            "You touch a creature dead for 200 years at most, and not of old age. Given a free "
            "and willing soul, it revives at full hit points. It is rid of every wound, poison, "
            "disease and curse, and has all its limbs and organs. If no body remains, say its "
            "name, and it appears in a new one in a free space within 10 feet. The casting "
            "consumes diamonds worth 25,000 gold pieces."
        ),
    ),
    Spell(
        "weird",
        level=9,
        school="illusion",
        casting_time="1 action",
        range="120 feet",
        components="V, S",
        duration="Up to 1 minute",
        classes=("wizard",),
        summary="30-ft radius: Wis save or frightened, then 4d10 psychic each turn until a save.",
        concentration=True,
        details=(
            "Everyone in a sphere of 30-foot radius makes a Wisdom save. A creature that fails "
            "is frightened by a horror that only it sees, and repeats the save as each of its "
            "turns ends. Each of those failures deals 4d10 psychic damage, and a success frees "
            "it. The first save deals no damage."
        ),
    ),
    Spell(
        "wish",
        level=9,
        school="conjuration",
        casting_time="1 action",
        range="Self",
        components="V",
        duration="Instantaneous",
        classes=("sorcerer", "wizard"),
        summary="Copy any spell of up to level 8, or ask for more and risk never wishing again.",
        details=(
            "The safe use is to copy any spell of level 8 or lower, ignoring all its "
            "requirements, even costly components. Or choose one of these:\n"
            "Make one nonmagical object, worth up to 25,000 gold pieces and up to 300 feet each "
            "way, on free ground that you can see.\n"
            "Fully heal as many as twenty creatures in your sight, and rid them of all that "
            "greater restoration can.\n"
            "Give as many as ten creatures in your sight resistance to one damage type.\n"
            "Make as many as ten creatures in your sight immune to one spell or magical effect "
            "for 8 hours.\n"
            "Have one roll from the last round, your last turn included, made again, with "
            "advantage or disadvantage if you like, and keep either result.\n"
            "Ask for anything else, in exact words. The game master rules on it, and a greater "
            "wish is likelier to fail, half succeed or go awry.\n"
            "Any use but copying a spell strains you. Until a long rest, each spell that you "
            "cast deals you 1d10 necrotic damage for each of its levels, which nothing can "
            "lessen. Your Strength is at most 3 for 2d4 days, and each day of rest takes 2 days "
            "off what remains. There is also a chance of 33 in 100 that you can never cast wish "
            "again."
        ),
    ),
)
