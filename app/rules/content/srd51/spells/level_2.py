"""The spells of second level."""

from app.rules.schema.spells import Spell

SPELLS = (
    Spell(
        "acid arrow",
        level=2,
        school="evocation",
        casting_time="1 action",
        range="90 feet",
        components="V, S, M",
        duration="Instantaneous",
        classes=("wizard",),
        summary="Ranged spell attack: 4d4 acid, then 2d4 a turn later. A miss deals half the "
        "first.",
        details=(
            "A ranged spell attack on one target. A hit deals 4d4 acid damage now, and 2d4 more as "
            "the target's next turn ends. A miss deals half of the first damage and none of the "
            "second."
        ),
        higher="The first damage and the second each gain 1d4 for each slot level above 2.",
    ),
    Spell(
        "aid",
        level=2,
        school="abjuration",
        casting_time="1 action",
        range="30 feet",
        components="V, S, M",
        duration="8 hours",
        classes=("cleric", "paladin"),
        summary="Three creatures gain 5 hit points, both current and maximum.",
        details=(
            "Pick as many as three creatures. While the spell lasts, each has 5 more maximum hit "
            "points and 5 more current ones. These are not temporary hit points."
        ),
        higher="5 more hit points for each slot level above 2.",
    ),
    Spell(
        "alter self",
        level=2,
        school="transmutation",
        casting_time="1 action",
        range="Self",
        components="V, S",
        duration="Up to 1 hour",
        classes=("sorcerer", "wizard"),
        summary="Grow gills, take a new appearance, or sprout +1 natural weapons that deal 1d6.",
        concentration=True,
        details=(
            "Choose one form; an action swaps it for another. Aquatic adaptation: you breathe "
            "water and swim as fast as you walk. Change appearance: you pick your height, weight, "
            "face, voice, hair, colouring and even apparent race, but keep your size, basic shape "
            "and statistics; an action changes the look again. Natural weapons: you grow claws, "
            "fangs, horns or the like, so that your unarmed strikes are proficient and magical, "
            "deal 1d6 of whichever of bludgeoning, piercing or slashing damage suits, and have +1 "
            "to hit and to damage."
        ),
    ),
    Spell(
        "animal messenger",
        level=2,
        school="enchantment",
        casting_time="1 action",
        range="30 feet",
        components="V, S, M",
        duration="24 hours",
        classes=("bard", "druid", "ranger"),
        summary="A Tiny beast carries 25 words to a place that you have been.",
        ritual=True,
        details=(
            "Give a Tiny beast in sight a message of 25 words at most, a place where you have "
            "been, and a general description of the recipient. In a day it goes about 50 miles if "
            "it flies and 25 if not. It speaks the message in your voice, and only to someone who "
            "fits the description. If the spell runs out before it arrives, it forgets the message "
            "and returns to where you cast."
        ),
        higher="It lasts 48 hours longer for each slot level above 2.",
    ),
    Spell(
        "arcane lock",
        level=2,
        school="abjuration",
        casting_time="1 action",
        range="Touch",
        components="V, S, M (25 gp)",
        duration="Until dispelled",
        classes=("wizard",),
        summary="Seal a door or chest to all but those you name; forcing it is 10 harder.",
        details=(
            "It uses up gold dust worth 25 gold pieces or more. A shut door, window, gate, chest "
            "or the like locks against all but you and those that you name as you cast. You may "
            "set a password, which lifts the spell for a minute when said within 5 feet; knock "
            "lifts it for 10 minutes. Otherwise nobody passes without breaking the thing or "
            "dispelling the lock, and the difficulty class to break it or pick its locks is 10 "
            "higher."
        ),
    ),
    Spell(
        "arcanist's magic aura",
        level=2,
        school="illusion",
        casting_time="1 action",
        range="Touch",
        components="V, S, M",
        duration="24 hours",
        classes=("wizard",),
        summary="Make divinations misread an object's magic or a creature's type.",
        details=(
            "Target a willing creature, or an object that nobody else wears or carries, and choose "
            "either effect or both. False aura: to whatever detects auras, an object seems "
            "magical, nonmagical or of a school that you pick, and you may let anyone who handles "
            "it feel the false magic. Mask: to spells and magic that detect creature types, such "
            "as Divine Sense, it counts as a type or alignment that you pick. The same effect cast "
            "on one target daily for 30 days stays until dispelled."
        ),
    ),
    Spell(
        "augury",
        level=2,
        school="divination",
        casting_time="1 minute",
        range="Self",
        components="V, S, M (25 gp)",
        duration="Instantaneous",
        classes=("cleric",),
        summary="Learn whether a plan for the next 30 minutes bodes well, ill, both or neither.",
        ritual=True,
        details=(
            "You need marked sticks, bones or like tokens worth 25 gold pieces or more, which are "
            "not used up. Name something that you mean to do in the coming 30 minutes. The game "
            "master answers weal (good), woe (bad), weal and woe (both) or nothing (neither), "
            "ignoring whatever might later change matters. Each casting after the first between "
            "long rests adds 25 per cent to the chance of a random answer, which the game master "
            "rolls secretly."
        ),
    ),
    Spell(
        "barkskin",
        level=2,
        school="transmutation",
        casting_time="1 action",
        range="Touch",
        components="V, S, M",
        duration="Up to 1 hour",
        classes=("druid", "ranger"),
        summary="The target's AC is at least 16.",
        concentration=True,
        details=(
            "One willing creature's armour class counts as 16 whenever it would be lower, whatever "
            "armour it wears."
        ),
    ),
    Spell(
        "blindness/deafness",
        level=2,
        school="necromancy",
        casting_time="1 action",
        range="30 feet",
        components="V",
        duration="1 minute",
        classes=("bard", "cleric", "sorcerer", "wizard"),
        summary="Con save or blinded or deafened; it saves again each turn.",
        details=(
            "One creature in sight makes a Constitution save. On a failure it is blinded or "
            "deafened, whichever you pick. It saves again as each of its turns ends, and a success "
            "frees it."
        ),
        higher="One more creature for each slot level above 2.",
    ),
    Spell(
        "blur",
        level=2,
        school="illusion",
        casting_time="1 action",
        range="Self",
        components="V",
        duration="Up to 1 minute",
        classes=("sorcerer", "wizard"),
        summary="Attackers who rely on sight have disadvantage against you.",
        concentration=True,
        details=(
            "Attack rolls against you have disadvantage. That does not hinder an attacker that "
            "needs no eyes, as with blindsight, or one that pierces illusions, as with truesight."
        ),
    ),
    Spell(
        "branding smite",
        level=2,
        school="evocation",
        casting_time="1 bonus action",
        range="Self",
        components="V",
        duration="Up to 1 minute",
        classes=("paladin",),
        summary="Your next weapon hit adds 2d6 radiant, and the target glows and cannot vanish.",
        concentration=True,
        details=(
            "Your next weapon hit on a creature while the spell lasts adds 2d6 radiant damage. For "
            "the rest of the spell that creature gives dim light for 5 feet, loses any "
            "invisibility and cannot gain it."
        ),
        higher="The damage gains 1d6 for each slot level above 2.",
    ),
    Spell(
        "calm emotions",
        level=2,
        school="enchantment",
        casting_time="1 action",
        range="60 feet",
        components="V, S",
        duration="Up to 1 minute",
        classes=("bard", "cleric"),
        summary="Humanoids in a 20-ft radius: Cha save or lose their hostility, or fear and charm.",
        concentration=True,
        details=(
            "Every humanoid in a sphere of 20-foot radius makes a Charisma save, which it may fail "
            "on purpose. For each that fails, choose one. Suspend whatever has it charmed or "
            "frightened; that returns after the spell if it has time left. Or make it indifferent "
            "to enemies of its own that you pick, until it is attacked, is harmed by a spell or "
            "sees a friend harmed. Its hostility returns after the spell, unless the game master "
            "says not."
        ),
    ),
    Spell(
        "continual flame",
        level=2,
        school="evocation",
        casting_time="1 action",
        range="Touch",
        components="V, S, M (50 gp)",
        duration="Until dispelled",
        classes=("cleric", "wizard"),
        summary="A heatless torch flame that never goes out.",
        details=(
            "It uses up ruby dust worth 50 gold pieces. An object bears a flame as bright as a "
            "torch: bright light for 20 feet and dim for 20 more. The flame gives no heat and "
            "needs no air. You can cover or hide it, but nothing smothers or douses it."
        ),
    ),
    Spell(
        "darkness",
        level=2,
        school="evocation",
        casting_time="1 action",
        range="60 feet",
        components="V, M",
        duration="Up to 10 minutes",
        classes=("sorcerer", "warlock", "wizard"),
        summary="A 15-ft radius of dark that defeats darkvision and ordinary light.",
        concentration=True,
        details=(
            "Magical dark fills a sphere of 15-foot radius, reaching round corners. Neither "
            "darkvision nor ordinary light pierces it. Cast on an object that you hold, or that "
            "nobody wears or carries, it travels with the object, and an opaque cover shuts it "
            "off. It dispels any spell of level 2 or below whose light it overlaps."
        ),
    ),
    Spell(
        "darkvision",
        level=2,
        school="transmutation",
        casting_time="1 action",
        range="Touch",
        components="V, S, M",
        duration="8 hours",
        classes=("druid", "ranger", "sorcerer", "wizard"),
        summary="The target sees 60 ft in the dark.",
        details=(
            "One willing creature gains darkvision to 60 feet: it sees in dim light as if in "
            "bright, and in darkness as if in dim light, without colour."
        ),
    ),
    Spell(
        "detect thoughts",
        level=2,
        school="divination",
        casting_time="1 action",
        range="Self",
        components="V, S, M",
        duration="Up to 1 minute",
        classes=("bard", "sorcerer", "wizard"),
        summary="Read surface thoughts within 30 ft; a Wis save keeps you from going deeper.",
        concentration=True,
        details=(
            "As you cast, and with an action on later turns, you read the surface thoughts of one "
            "creature in sight within 30 feet. Spoken questions steer those thoughts. A further "
            "action switches to another creature or digs deeper, which forces a Wisdom save. A "
            "failure shows you its reasoning, its mood and something that matters greatly to it; a "
            "success ends the spell. In both cases it knows of the probe, and while you stay on "
            "it, it can spend an action on a contest of Intelligence checks, ending the spell if "
            "it wins. As you cast, or with an action, you can instead sweep 30 feet for unseen "
            "minds, and then read any that you find while it stays in range. The sweep is stopped "
            "by thin lead, 2 inches of other metal or 2 feet of rock. A creature with no language, "
            "or with Intelligence 3 or less, can be neither read nor found."
        ),
    ),
    Spell(
        "enhance ability",
        level=2,
        school="transmutation",
        casting_time="1 action",
        range="Touch",
        components="V, S, M",
        duration="Up to 1 hour",
        classes=("bard", "cleric", "druid", "sorcerer"),
        summary="Advantage on one ability's checks; Constitution adds 2d6 temporary hit points.",
        concentration=True,
        details=(
            "One creature has advantage on checks with one ability that you pick. Three of the "
            "choices give more. Strength (bull): it can carry twice as much. Dexterity (cat): "
            "falls of up to 20 feet do not hurt it unless it is incapacitated. Constitution "
            "(bear): it gets 2d6 temporary hit points, which go when the spell ends. Intelligence "
            "(fox), Wisdom (owl) and Charisma (eagle) give only the advantage."
        ),
        higher="One more creature for each slot level above 2.",
    ),
    Spell(
        "enlarge/reduce",
        level=2,
        school="transmutation",
        casting_time="1 action",
        range="30 feet",
        components="V, S, M",
        duration="Up to 1 minute",
        classes=("sorcerer", "wizard"),
        summary="One size up or down, with 1d4 more or less weapon damage; a Con save resists.",
        concentration=True,
        details=(
            "Target a creature in sight, or an object in sight that nobody wears or carries. An "
            "unwilling target avoids the spell with a successful Constitution save. A creature's "
            "gear changes with it, and reverts if dropped. Enlarge: it goes up one size, to twice "
            "its dimensions and eight times its weight, or as far as there is room; its Strength "
            "checks and Strength saves have advantage, and its weapons add 1d4 damage. Reduce: it "
            "goes down one size, to half its dimensions and an eighth of its weight; those checks "
            "and saves have disadvantage, and its weapons lose 1d4 damage, to a minimum of 1."
        ),
    ),
    Spell(
        "enthrall",
        level=2,
        school="enchantment",
        casting_time="1 action",
        range="60 feet",
        components="V, S",
        duration="1 minute",
        classes=("bard", "warlock"),
        summary="Listeners: Wis save or disadvantage on noticing anyone but you.",
        details=(
            "Pick any creatures in sight that can hear you. Each makes a Wisdom save, with "
            "advantage if your side is fighting it; one that is immune to charm always succeeds. "
            "On a failure, its Wisdom (Perception) checks to notice anyone but you have "
            "disadvantage for as long as it hears you. The spell ends should you be incapacitated "
            "or lose your voice."
        ),
    ),
    Spell(
        "find steed",
        level=2,
        school="conjuration",
        casting_time="10 minutes",
        range="30 feet",
        components="V, S",
        duration="Instantaneous",
        classes=("paladin",),
        summary="Gain a loyal, clever mount that shares your thoughts within a mile.",
        details=(
            "A celestial, fey or fiend spirit, as you choose, appears in an empty space with the "
            "shape and statistics of a camel, elk, mastiff, pony or warhorse, or another animal "
            "that the game master allows. An Intelligence below 6 rises to 6, and the steed "
            "understands a language of yours that you pick. It carries you in and out of combat, "
            "and you two speak by telepathy within a mile. While you ride it, a spell of yours "
            "that targets you alone may target it too. It vanishes at 0 hit points or when you "
            "spend an action to dismiss it, and recasting brings the same steed back fully healed. "
            "You can have only one; an action frees it from the bond."
        ),
    ),
    Spell(
        "find traps",
        level=2,
        school="divination",
        casting_time="1 action",
        range="120 feet",
        components="V, S",
        duration="Instantaneous",
        classes=("cleric", "druid", "ranger"),
        summary="Learn whether a trap is in sight and what sort it is, but not where.",
        details=(
            "You learn whether any trap is in range and in your line of sight, and what sort of "
            "danger it holds, but not where it is. A trap is anything that its maker meant to "
            "spring a sudden or unexpected effect that you would think harmful or unwelcome, such "
            "as alarm, glyph of warding or a built pit. Natural hazards, such as a weak floor, do "
            "not count."
        ),
    ),
    Spell(
        "flame blade",
        level=2,
        school="evocation",
        casting_time="1 bonus action",
        range="Self",
        components="V, S, M",
        duration="Up to 10 minutes",
        classes=("druid",),
        summary="A fiery sword; each action is a melee spell attack for 3d6 fire.",
        concentration=True,
        details=(
            "A scimitar of fire forms in your free hand, giving bright light for 10 feet and dim "
            "light for 10 more. An action makes a melee spell attack with it, for 3d6 fire damage. "
            "It vanishes if you let go, and a bonus action brings it back."
        ),
        higher="The damage gains 1d6 with a slot of level 4, and again at levels 6 and 8.",
    ),
    Spell(
        "flaming sphere",
        level=2,
        school="conjuration",
        casting_time="1 action",
        range="60 feet",
        components="V, S, M",
        duration="Up to 1 minute",
        classes=("druid", "wizard"),
        summary="Roll a ball of fire 30 ft as a bonus action: 2d6 fire, Dex save for half.",
        concentration=True,
        details=(
            "A ball of fire 5 feet across appears in an empty space. A creature makes a Dexterity "
            "save when it ends a turn within 5 feet of the ball or is rammed by it: 2d6 fire "
            "damage, or half on a success. A bonus action rolls the ball as far as 30 feet, over "
            "barriers up to 5 feet high and gaps up to 10 feet across; ramming a creature stops it "
            "for that turn. It gives bright light for 20 feet and dim light for 20 more. Flammable "
            "things there catch fire, unless worn or carried."
        ),
        higher="The damage gains 1d6 for each slot level above 2.",
    ),
    Spell(
        "gentle repose",
        level=2,
        school="necromancy",
        casting_time="1 action",
        range="Touch",
        components="V, S, M",
        duration="10 days",
        classes=("cleric", "wizard"),
        summary="A corpse neither rots nor rises, and the days do not count against raising it.",
        ritual=True,
        details=(
            "A corpse or other remains cannot rot or be made undead. The days that it spends under "
            "this spell are not counted towards the deadline of raise dead and spells like it."
        ),
    ),
    Spell(
        "gust of wind",
        level=2,
        school="evocation",
        casting_time="1 action",
        range="Self",
        components="V, S, M",
        duration="Up to 1 minute",
        classes=("druid", "sorcerer", "wizard"),
        summary="60-ft line: Str save or pushed 15 ft. It scatters gas and snuffs flames.",
        concentration=True,
        details=(
            "Wind blows from you in a line of 60 feet by 10; a bonus action turns it. A creature "
            "starting its turn in the wind makes a Strength save, and on a failure is driven 15 "
            "feet down the line. Moving towards you in it costs double. It scatters gas and "
            "vapour, and puts out bare flames; a sheltered one, such as a lantern's, goes out half "
            "of the time."
        ),
    ),
    Spell(
        "heat metal",
        level=2,
        school="transmutation",
        casting_time="1 action",
        range="60 feet",
        components="V, S, M",
        duration="Up to 1 minute",
        classes=("bard", "druid"),
        summary="Metal burns its bearer for 2d8 fire, again as a bonus action; Con save or drop "
        "it.",
        concentration=True,
        details=(
            "One crafted metal object in sight, such as a weapon or medium or heavy metal armour, "
            "turns red-hot. Whoever is touching it takes 2d8 fire damage, with no save, as you "
            "cast and whenever you spend a bonus action on a later turn. A creature so burnt while "
            "holding or wearing it makes a Constitution save, and on a failure drops it if able. "
            "If it keeps the object, its attack rolls and ability checks have disadvantage until "
            "your next turn starts."
        ),
        higher="The damage gains 1d8 for each slot level above 2.",
    ),
    Spell(
        "hold person",
        level=2,
        school="enchantment",
        casting_time="1 action",
        range="60 feet",
        components="V, S, M",
        duration="Up to 1 minute",
        classes=("bard", "cleric", "druid", "sorcerer", "warlock", "wizard"),
        summary="A humanoid: Wis save or paralysed; it saves again each turn.",
        concentration=True,
        details=(
            "One humanoid in sight makes a Wisdom save, and is paralysed on a failure. It saves "
            "again as each of its turns ends, and a success frees it."
        ),
        higher=(
            "One more humanoid for each slot level above 2. No two of the targets may be over 30 "
            "feet apart as you cast."
        ),
    ),
    Spell(
        "invisibility",
        level=2,
        school="illusion",
        casting_time="1 action",
        range="Touch",
        components="V, S, M",
        duration="Up to 1 hour",
        classes=("bard", "sorcerer", "warlock", "wizard"),
        summary="The target is invisible until it attacks or casts a spell.",
        concentration=True,
        details=(
            "One creature turns invisible, as does its gear for as long as it wears or carries it. "
            "It reappears as soon as it attacks or casts a spell."
        ),
        higher="One more creature for each slot level above 2.",
    ),
    Spell(
        "knock",
        level=2,
        school="transmutation",
        casting_time="1 action",
        range="60 feet",
        components="V",
        duration="Instantaneous",
        classes=("bard", "sorcerer", "wizard"),
        summary="Open one lock or bar, with a bang heard 300 ft away.",
        details=(
            "One object in sight that is locked, stuck or barred, such as a door, chest, padlock "
            "or manacles, comes free. Of several locks, just one opens. An arcane lock is lifted "
            "for 10 minutes, so that the object opens and shuts as usual. The object gives a loud "
            "knock that carries 300 feet."
        ),
    ),
    Spell(
        "lesser restoration",
        level=2,
        school="abjuration",
        casting_time="1 action",
        range="Touch",
        components="V, S",
        duration="Instantaneous",
        classes=("bard", "cleric", "druid", "paladin", "ranger"),
        summary="End one disease, or blindness, deafness, paralysis or poisoning.",
        details=(
            "Rid one creature of a single disease, or of one of these conditions: blinded, "
            "deafened, paralysed or poisoned."
        ),
    ),
    Spell(
        "levitate",
        level=2,
        school="transmutation",
        casting_time="1 action",
        range="60 feet",
        components="V, S, M",
        duration="Up to 10 minutes",
        classes=("sorcerer", "wizard"),
        summary="Lift a creature or object of up to 500 lb by 20 ft a turn; a Con save resists.",
        concentration=True,
        details=(
            "One creature or object in sight, of 500 pounds at most, rises as far as 20 feet and "
            "hangs there. An unwilling creature avoids this with a successful Constitution save. "
            "It can travel only by pushing or pulling on something fixed, as though climbing. On "
            "your turn you can raise or lower it as far as 20 feet, within range: that takes an "
            "action, or is part of your movement if you are the target. It drifts safely down as "
            "the spell ends."
        ),
    ),
    Spell(
        "locate animals or plants",
        level=2,
        school="divination",
        casting_time="1 action",
        range="Self",
        components="V, S, M",
        duration="Instantaneous",
        classes=("bard", "druid", "ranger"),
        summary="Find the nearest beast or plant of a named kind within 5 miles.",
        ritual=True,
        details=(
            "Pick one kind of beast or plant, by name or description. If there is any within 5 "
            "miles, you learn how far off the nearest is, and which way."
        ),
    ),
    Spell(
        "locate object",
        level=2,
        school="divination",
        casting_time="1 action",
        range="Self",
        components="V, S, M",
        duration="Up to 10 minutes",
        classes=("bard", "cleric", "druid", "paladin", "ranger", "wizard"),
        summary="Sense the way to a known object within 1,000 ft, unless lead hides it.",
        concentration=True,
        details=(
            "Pick one object that you have seen from 30 feet or closer, or a kind of object, such "
            "as a sort of tool or jewellery, to find the nearest. While it is no more than 1,000 "
            "feet away, you know which way it lies and which way it is moving. Any lead on the "
            "straight line between you hides it."
        ),
    ),
    Spell(
        "magic mouth",
        level=2,
        school="illusion",
        casting_time="1 minute",
        range="30 feet",
        components="V, S, M",
        duration="Until dispelled",
        classes=("bard", "wizard"),
        summary="An object speaks up to 25 words when something that you name happens.",
        ritual=True,
        details=(
            "It uses up honeycomb, and jade dust worth 10 gold pieces or more. Give a message of "
            "25 words at most, spread over as much as 10 minutes, to an object in sight that "
            "nobody else wears or carries. Name a trigger, as broad or narrow as you like, that "
            "can be seen or heard within 30 feet of it. On that trigger a mouth appears, over any "
            "mouth that the object has, and says the message in your voice, as loudly as you did. "
            "Choose as you cast whether it speaks once and ends, or speaks every time."
        ),
    ),
    Spell(
        "magic weapon",
        level=2,
        school="transmutation",
        casting_time="1 bonus action",
        range="Touch",
        components="V, S",
        duration="Up to 1 hour",
        classes=("paladin", "wizard"),
        summary="An ordinary weapon becomes magical, with +1 to hit and damage.",
        concentration=True,
        details=(
            "One nonmagical weapon counts as magical, and has +1 to hit and to damage, while the "
            "spell lasts."
        ),
        higher="The bonus is +2 with a slot of level 4 or 5, and +3 with one of level 6 or above.",
    ),
    Spell(
        "mirror image",
        level=2,
        school="illusion",
        casting_time="1 action",
        range="Self",
        components="V, S",
        duration="1 minute",
        classes=("sorcerer", "warlock", "wizard"),
        summary="Three doubles draw attacks on a d20 roll of 6+, then 8+, then 11+.",
        details=(
            "Three doubles share your space and copy your movements. Roll 1d20 whenever an attack "
            "targets you. It goes to a double instead on 6 or more while you have three, 8 or more "
            "with two, and 11 or more with one. A double has an armour class of 10 + your "
            "Dexterity modifier; a hit destroys it, and nothing else affects it. An attacker is "
            "not fooled if it cannot see, uses another sense such as blindsight, or pierces "
            "illusions as with truesight. The spell ends with the last double, or when you spend "
            "an action to dismiss it."
        ),
    ),
    Spell(
        "misty step",
        level=2,
        school="conjuration",
        casting_time="1 bonus action",
        range="Self",
        components="V",
        duration="Instantaneous",
        classes=("sorcerer", "warlock", "wizard"),
        summary="Teleport up to 30 ft to a spot in sight.",
        details="You vanish and reappear in an empty space in sight, no more than 30 feet away.",
    ),
    Spell(
        "moonbeam",
        level=2,
        school="evocation",
        casting_time="1 action",
        range="120 feet",
        components="V, S, M",
        duration="Up to 1 minute",
        classes=("druid",),
        summary="A movable beam of 5-ft radius: 2d10 radiant each turn, Con save for half.",
        concentration=True,
        details=(
            "Dim light fills a cylinder of 5-foot radius, 40 feet high. A creature makes a "
            "Constitution save when it starts a turn inside, or first enters on a turn: 2d10 "
            "radiant damage, or half on a success. A shapechanger saves with disadvantage, and a "
            "failure also forces it into its true form until it leaves the beam. On later turns, "
            "an action moves the beam 60 feet."
        ),
        higher="The damage gains 1d10 for each slot level above 2.",
    ),
    Spell(
        "pass without trace",
        level=2,
        school="abjuration",
        casting_time="1 action",
        range="Self",
        components="V, S, M",
        duration="Up to 1 hour",
        classes=("druid", "ranger"),
        summary="Companions within 30 ft gain +10 to Stealth and leave no tracks.",
        concentration=True,
        details=(
            "You and any creatures that you pick add 10 to Dexterity (Stealth) checks while within "
            "30 feet of you. They leave no footprints or other signs, and only magic can track "
            "them."
        ),
    ),
    Spell(
        "prayer of healing",
        level=2,
        school="evocation",
        casting_time="10 minutes",
        range="30 feet",
        components="V",
        duration="Instantaneous",
        classes=("cleric",),
        summary="Heal six creatures 2d8 + your spellcasting modifier.",
        details=(
            "As many as six creatures in sight each heal 2d8 + your spellcasting modifier. It does "
            "nothing for undead or constructs."
        ),
        higher="The healing gains 1d8 for each slot level above 2.",
    ),
    Spell(
        "protection from poison",
        level=2,
        school="abjuration",
        casting_time="1 action",
        range="Touch",
        components="V, S",
        duration="1 hour",
        classes=("cleric", "druid", "paladin", "ranger"),
        summary="End one poison, and give resistance to poison and advantage on saves against it.",
        details=(
            "One poison in a creature is made harmless. If it has several, pick one that you know "
            "of, or else one is taken at random. While the spell lasts, the creature resists "
            "poison damage and saves with advantage against being poisoned."
        ),
    ),
    Spell(
        "ray of enfeeblement",
        level=2,
        school="necromancy",
        casting_time="1 action",
        range="60 feet",
        components="V, S",
        duration="Up to 1 minute",
        classes=("warlock", "wizard"),
        summary="Ranged spell attack: its Strength weapons deal half damage until a Con save.",
        concentration=True,
        details=(
            "A ranged spell attack on one creature. A hit deals no damage, but halves the damage "
            "of its Strength-based weapon attacks. It makes a Constitution save as each of its "
            "turns ends, and a success ends the spell."
        ),
    ),
    Spell(
        "rope trick",
        level=2,
        school="transmutation",
        casting_time="1 action",
        range="Touch",
        components="V, S, M",
        duration="1 hour",
        classes=("wizard",),
        summary="A rope climbs to a hidden pocket of space with room for eight.",
        details=(
            "A rope of 60 feet at most stands straight up, and at its top an invisible door opens "
            "on a pocket outside the world. Eight creatures of size Medium or less can climb in, "
            "and may draw the rope up after them. No attack or spell passes the door either way, "
            "but those inside look out through a window of 3 feet by 5. All that is inside falls "
            "out as the spell ends."
        ),
    ),
    Spell(
        "scorching ray",
        level=2,
        school="evocation",
        casting_time="1 action",
        range="120 feet",
        components="V, S",
        duration="Instantaneous",
        classes=("sorcerer", "wizard"),
        summary="Three ranged spell attacks: 2d6 fire each.",
        details=(
            "Share three rays among targets as you like. Each is its own ranged spell attack, and "
            "deals 2d6 fire damage if it hits."
        ),
        higher="One more ray for each slot level above 2.",
    ),
    Spell(
        "see invisibility",
        level=2,
        school="divination",
        casting_time="1 action",
        range="Self",
        components="V, S, M",
        duration="1 hour",
        classes=("bard", "sorcerer", "wizard"),
        summary="See what is invisible or ethereal.",
        details=(
            "Invisible creatures and objects are plain to your eyes. You also see what is on the "
            "Ethereal Plane, where things look pale and translucent."
        ),
    ),
    Spell(
        "shatter",
        level=2,
        school="evocation",
        casting_time="1 action",
        range="60 feet",
        components="V, S, M",
        duration="Instantaneous",
        classes=("bard", "sorcerer", "warlock", "wizard"),
        summary="10-ft radius: 3d8 thunder, Con save for half.",
        details=(
            "Everyone in a sphere of 10-foot radius makes a Constitution save: 3d8 thunder damage, "
            "or half on a success. A creature of stone, crystal, metal or other inorganic stuff "
            "saves with disadvantage. Nonmagical objects there take the damage too, unless worn or "
            "carried."
        ),
        higher="The damage gains 1d8 for each slot level above 2.",
    ),
    Spell(
        "silence",
        level=2,
        school="illusion",
        casting_time="1 action",
        range="120 feet",
        components="V, S",
        duration="Up to 10 minutes",
        classes=("bard", "cleric", "ranger"),
        summary="No sound, thunder damage or spoken spell in a 20-ft radius.",
        concentration=True,
        ritual=True,
        details=(
            "No sound arises in or crosses a sphere of 20-foot radius, and nobody there can cast a "
            "spell with a verbal component. Whatever is wholly inside takes no thunder damage, and "
            "creatures wholly inside are deafened."
        ),
    ),
    Spell(
        "spider climb",
        level=2,
        school="transmutation",
        casting_time="1 action",
        range="Touch",
        components="V, S, M",
        duration="Up to 1 hour",
        classes=("sorcerer", "warlock", "wizard"),
        summary="The target walks on walls and ceilings with its hands free.",
        concentration=True,
        details=(
            "One willing creature climbs as fast as it walks, and can go any way over walls and "
            "ceilings without using its hands."
        ),
    ),
    Spell(
        "spike growth",
        level=2,
        school="transmutation",
        casting_time="1 action",
        range="150 feet",
        components="V, S, M",
        duration="Up to 10 minutes",
        classes=("druid", "ranger"),
        summary="Hidden thorns in a 20-ft radius: 2d4 piercing for each 5 ft crossed.",
        concentration=True,
        details=(
            "Thorns make the ground in a 20-foot radius difficult terrain. Each 5 feet that a "
            "creature moves into or through them deals it 2d4 piercing damage, with no save. The "
            "ground looks natural: a creature that could not see it as you cast spots the danger "
            "beforehand only if its Wisdom (Perception) check meets your spell save difficulty "
            "class."
        ),
    ),
    Spell(
        "spiritual weapon",
        level=2,
        school="evocation",
        casting_time="1 bonus action",
        range="60 feet",
        components="V, S",
        duration="1 minute",
        classes=("cleric",),
        summary="A floating weapon attacks as a bonus action: 1d8 + your modifier in force damage.",
        details=(
            "A ghostly weapon of any shape floats at a point in range. As you cast, it can strike "
            "a creature within 5 feet of it: your melee spell attack, for 1d8 + your spellcasting "
            "modifier in force damage. On later turns, a bonus action moves it as far as 20 feet "
            "and strikes again. Recasting the spell ends it."
        ),
        higher="The damage gains 1d8 with a slot of level 4, and again at levels 6 and 8.",
    ),
    Spell(
        "suggestion",
        level=2,
        school="enchantment",
        casting_time="1 action",
        range="30 feet",
        components="V, M",
        duration="Up to 8 hours",
        classes=("bard", "sorcerer", "warlock", "wizard"),
        summary="Wis save or it follows one reasonable-sounding course of action.",
        concentration=True,
        details=(
            "In a sentence or two, put a reasonable-sounding plan to one creature in sight that "
            "hears and understands you. It makes a Wisdom save; one that cannot be charmed is "
            "immune. On a failure it does its best to follow the plan, until that is done or the "
            "time runs out. The plan may wait on a trigger, and lapses if the trigger does not "
            "come in time. The spell ends if you ask for something plainly harmful to the "
            "creature, or if you or a companion damages it."
        ),
    ),
    Spell(
        "warding bond",
        level=2,
        school="abjuration",
        casting_time="1 action",
        range="Touch",
        components="V, S, M (100 gp)",
        duration="1 hour",
        classes=("cleric",),
        summary="An ally within 60 ft gains +1 AC and saves and resists all damage; you take it "
        "too.",
        details=(
            "You and one willing creature must each wear a platinum ring worth 50 gold pieces or "
            "more throughout. It adds 1 to its armour class and saving throws and resists all "
            "damage, but whatever damage it takes, you take too. The bond ends if you fall to 0 "
            "hit points, if you two get over 60 feet apart, if it is cast anew on either of you, "
            "or if you spend an action to dismiss it."
        ),
    ),
    Spell(
        "web",
        level=2,
        school="conjuration",
        casting_time="1 action",
        range="60 feet",
        components="V, S, M",
        duration="Up to 1 hour",
        classes=("sorcerer", "wizard"),
        summary="20-ft cube: Dex save or restrained. Set alight, it deals 2d4 fire.",
        concentration=True,
        details=(
            "Webs fill a 20-foot cube, which is lightly obscured and difficult terrain. They must "
            "hang between two solid things or lie on a surface, where they are 5 feet deep; "
            "otherwise they collapse as your next turn starts, ending the spell. A creature makes "
            "a Dexterity save when it starts its turn in them or enters on its turn. On a failure "
            "it is restrained while it stays in them. A restrained creature can spend an action on "
            "a Strength check, and breaks loose if that meets your spell save difficulty class. "
            "Fire burns a 5-foot cube of web away in a round, and whoever starts a turn in those "
            "flames takes 2d4 fire damage."
        ),
    ),
    Spell(
        "zone of truth",
        level=2,
        school="enchantment",
        casting_time="1 action",
        range="60 feet",
        components="V, S",
        duration="10 minutes",
        classes=("bard", "cleric", "paladin"),
        summary="15-ft radius: Cha save or unable to lie, and you know who failed.",
        details=(
            "A creature makes a Charisma save when it starts a turn in a sphere of 15-foot radius, "
            "or first enters it on a turn. On a failure it cannot knowingly lie while inside. You "
            "know who passed and who failed. Those affected know of the spell, and may stay silent "
            "or dodge a question so long as they say nothing false."
        ),
    ),
)
