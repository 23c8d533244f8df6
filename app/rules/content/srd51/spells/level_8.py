"""The spells of eighth level."""

from app.rules.content.srd51.spells.passages import DOMINATED, NEW_HIT_POINTS
from app.rules.schema.spells import Spell

SPELLS = (
    Spell(
        "animal shapes",
        level=8,
        school="transmutation",
        casting_time="1 action",
        range="30 feet",
        components="V, S",
        duration="Up to 24 hours",
        classes=("druid",),
        summary="Turn willing creatures into beasts of up to Large size and challenge 4.",
        concentration=True,
        details=(
            "Any willing creatures that you can see become beasts, each of your choice, up to "
            "Large and challenge rating 4. Your action on a later turn can give them new forms. "
            "Each takes the beast's statistics, but keeps its alignment and three mental scores. "
            "It can do only what that body can, and cannot talk or cast. Its gear merges into it "
            f"and gives no benefit. {NEW_HIT_POINTS}"
        ),
    ),
    Spell(
        "antimagic field",
        level=8,
        school="abjuration",
        casting_time="1 action",
        range="Self",
        components="V, S, M",
        duration="Up to 1 hour",
        classes=("cleric", "wizard"),
        summary="No spell or magic item works within 10 ft of you.",
        concentration=True,
        details=(
            "An invisible sphere of 10-foot radius moves with you, and suppresses all magic but "
            "that of artifacts and gods. No spell can be cast inside. A slot spent on a "
            "suppressed spell is lost, and suppressed effects still use up their time.\n"
            "Spells: they do nothing to targets inside, their areas leave out the sphere, and "
            "those already on a creature or object pause while it is inside.\n"
            "Magic items: they are ordinary inside. So is a magic weapon whose wielder or target "
            "is inside, though a missile regains its magic on leaving.\n"
            "Travel: teleporting and planar travel fail, in or out. Portals and openings to "
            "other dimensions shut while covered.\n"
            "Summoned or magically made things: they vanish until the sphere leaves their space.\n"
            "Dispel magic and the like cannot end the sphere, and two spheres do not cancel."
        ),
    ),
    Spell(
        "antipathy/sympathy",
        level=8,
        school="enchantment",
        casting_time="1 hour",
        range="60 feet",
        components="V, S, M",
        duration="10 days",
        classes=("druid", "wizard"),
        summary="A thing or place repels or lures one kind of creature; a Wis save resists.",
        details=(
            "Choose a creature or object up to Huge, or an area up to a 200-foot cube, and one "
            "kind of intelligent creature, such as goblins. One of that kind makes a Wisdom save "
            "when it sees the target or comes within 60 feet. Choose what failure does:\n"
            "Antipathy: it is frightened whenever it sees the target or is within 60 feet, and "
            "must then move to the nearest safe place out of sight of it.\n"
            "Sympathy: each turn it must move to enter the area or get within reach of the "
            "target, and will not willingly leave. It repeats the save if the target harms it.\n"
            "It also repeats the save every 24 hours, and whenever it ends a turn over 60 feet "
            "from the target and unable to see it. A success frees it and shows it that the "
            "feeling was magic. Any successful save makes it immune for 1 minute."
        ),
    ),
    Spell(
        "clone",
        level=8,
        school="necromancy",
        casting_time="1 hour",
        range="Touch",
        components="V, S, M (3,000 gp)",
        duration="Instantaneous",
        classes=("wizard",),
        summary="Grow a spare body in 120 days, which takes the soul when its owner dies.",
        details=(
            "A lifeless copy of a living creature, younger if you like, matures in a sealed "
            "vessel over 120 days. It keeps for as long as the vessel is undisturbed. If the "
            "original dies after that, its soul moves to the copy, if free and willing. It has "
            "the same body, personality, memories and abilities, but no gear, and the old "
            "remains can never be revived. The casting consumes a cubic inch of the creature's "
            "flesh and a diamond worth 1,000 gold pieces. The vessel must be worth 2,000, and "
            "able to hold a Medium creature."
        ),
    ),
    Spell(
        "control weather",
        level=8,
        school="transmutation",
        casting_time="10 minutes",
        range="Self",
        components="V, S, M",
        duration="Up to 8 hours",
        classes=("cleric", "druid", "wizard"),
        summary="Shift the rain, wind and warmth for 5 miles around, a step at a time.",
        concentration=True,
        details=(
            "You govern the weather for 5 miles around. You must cast it outdoors, and it ends "
            "if you lose a clear path to the sky. The game master says what the weather is now. "
            "You may shift each scale below one step either way, and turn the wind. A change "
            "takes 1d4 times 10 minutes, and then you may make another. Afterwards the weather "
            "slowly goes back to normal.\n"
            "Sky: clear; light cloud; overcast or ground fog; rain, hail or snow; downpour, "
            "driving hail or blizzard.\n"
            "Temperature: unbearably hot; hot; warm; cool; cold; arctic.\n"
            "Wind: calm; moderate; strong; gale; storm."
        ),
    ),
    Spell(
        "demiplane",
        level=8,
        school="conjuration",
        casting_time="1 action",
        range="60 feet",
        components="S",
        duration="1 hour",
        classes=("warlock", "wizard"),
        summary="Open a door to a 30-ft room outside the world.",
        details=(
            "A shadowy door, big enough for Medium creatures, appears on something flat and "
            "solid in your sight. It opens on a room of wood or stone, 30 feet each way. This "
            "may be a new, empty one, one that you made before, or another caster's whose nature "
            "and contents you know. When the spell ends the door vanishes from both sides, and "
            "whatever is inside is trapped."
        ),
    ),
    Spell(
        "dominate monster",
        level=8,
        school="enchantment",
        casting_time="1 action",
        range="60 feet",
        components="V, S",
        duration="Up to 1 hour",
        classes=("bard", "sorcerer", "warlock", "wizard"),
        summary="Any creature: Wis save or it obeys your thoughts; it saves again when hurt.",
        concentration=True,
        details=(f"The target is any one creature that you can see. {DOMINATED}"),
        higher="You may concentrate for up to 8 hours with a slot of level 9.",
    ),
    Spell(
        "earthquake",
        level=8,
        school="evocation",
        casting_time="1 action",
        range="500 feet",
        components="V, S, M",
        duration="Up to 1 minute",
        classes=("cleric", "druid", "sorcerer"),
        summary="100-ft radius: Dex save or prone, while fissures open and buildings fall.",
        concentration=True,
        details=(
            "Ground within 100 feet of a point that you can see shakes, and is difficult "
            "terrain. Anyone on it who is concentrating must pass a Constitution save to keep "
            "doing so. As you cast, and as each of your turns ends, everyone on it falls prone "
            "unless they pass a Dexterity save. The game master may add these, as the terrain "
            "suits:\n"
            "Fissures: as your next turn starts, 1d6 open where the game master chooses. Each "
            "crosses the whole area, 10 feet wide and 1d10 times 10 feet deep. A creature "
            "standing there falls in unless it passes a Dexterity save, and a structure there "
            "collapses.\n"
            "Structures: each on that ground takes 50 bludgeoning damage as you cast and as each "
            "of your turns starts, and collapses at 0 hit points. A creature within half its "
            "height then makes a Dexterity save. Failure means 5d6 bludgeoning damage and being "
            "prone and buried; success means half the damage only. Digging out takes an action "
            "and a Strength (Athletics) check, at DC 20 unless the game master rules otherwise."
        ),
    ),
    Spell(
        "feeblemind",
        level=8,
        school="enchantment",
        casting_time="1 action",
        range="150 feet",
        components="V, S, M",
        duration="Instantaneous",
        classes=("bard", "druid", "warlock", "wizard"),
        summary="4d6 psychic, and an Int save or its Intelligence and Charisma fall to 1.",
        details=(
            "One creature that you can see takes 4d6 psychic damage whatever it rolls, and makes "
            "an Intelligence save. A failure drops its Intelligence and Charisma to 1. It cannot "
            "cast, use a magic item's powers, understand language or make itself understood, but "
            "still knows, follows and protects its friends. It repeats the save every 30 days, "
            "and a success ends the spell. So do greater restoration, heal and wish."
        ),
    ),
    Spell(
        "glibness",
        level=8,
        school="transmutation",
        casting_time="1 action",
        range="Self",
        components="V",
        duration="1 hour",
        classes=("bard", "warlock"),
        summary="Your Charisma checks roll at least 15, and magic finds you truthful.",
        details=(
            "On any Charisma check, you may count the die as 15 instead of what it shows. Magic "
            "that tests for lies finds all that you say to be true."
        ),
    ),
    Spell(
        "holy aura",
        level=8,
        school="abjuration",
        casting_time="1 action",
        range="Self",
        components="V, S, M (1,000 gp)",
        duration="Up to 1 minute",
        classes=("cleric",),
        summary="Allies within 30 ft have advantage on saves and are attacked with disadvantage.",
        concentration=True,
        details=(
            "As you cast, choose any creatures within 30 feet of you. Each gives off 5 feet of "
            "dim light, has advantage on every save, and is attacked with disadvantage. A fiend "
            "or undead that hits one of them in melee makes a Constitution save, and if it fails "
            "is blinded while the spell lasts. You need a reliquary worth 1,000 gold pieces that "
            "holds a sacred relic."
        ),
    ),
    Spell(
        "incendiary cloud",
        level=8,
        school="conjuration",
        casting_time="1 action",
        range="150 feet",
        components="V, S",
        duration="Up to 1 minute",
        classes=("sorcerer", "wizard"),
        summary="Drifting embers in a 20-ft radius: 10d8 fire each turn, Dex save for half.",
        concentration=True,
        details=(
            "Smoke and embers heavily obscure a sphere of 20-foot radius, and spread round "
            "corners. A creature takes 10d8 fire damage, or half with a successful Dexterity "
            "save, if it is there as the cloud appears, first enters during a turn, or ends its "
            "turn there. As each of your turns starts, the cloud drifts 10 feet straight away "
            "from you, on a heading that you pick. A wind of 10 miles an hour or more scatters "
            "it."
        ),
    ),
    Spell(
        "maze",
        level=8,
        school="conjuration",
        casting_time="1 action",
        range="60 feet",
        components="V, S",
        duration="Up to 10 minutes",
        classes=("wizard",),
        summary="A creature is lost in a labyrinth until it passes a DC 20 Intelligence check.",
        concentration=True,
        details=(
            "One creature that you can see is sent to a labyrinth outside the world, with no "
            "save. It may spend its action on a DC 20 Intelligence check, and a success ends the "
            "spell. Minotaurs and goristro demons always succeed. When the spell ends, it "
            "returns to its old space, or the nearest free one."
        ),
    ),
    Spell(
        "mind blank",
        level=8,
        school="abjuration",
        casting_time="1 action",
        range="Touch",
        components="V, S",
        duration="24 hours",
        classes=("bard", "wizard"),
        summary="The target is immune to psychic damage, charm, mind reading and divination.",
        details=(
            "The willing creature that you touch takes no psychic damage and cannot be charmed. "
            "Divination spells fail against it, as does anything that reads thoughts or senses "
            "feelings. Not even wish, or magic as strong, can sway its mind or learn about it."
        ),
    ),
    Spell(
        "power word stun",
        level=8,
        school="enchantment",
        casting_time="1 action",
        range="60 feet",
        components="V",
        duration="Instantaneous",
        classes=("bard", "sorcerer", "warlock", "wizard"),
        summary="A creature with 150 hit points or fewer is stunned until it passes a Con save.",
        details=(
            "One creature that you can see is stunned, with no first save, if it has at most 150 "
            "hit points. With more, nothing happens. It makes a Constitution save as each of its "
            "turns ends, and a success frees it."
        ),
    ),
    Spell(
        "sunburst",
        level=8,
        school="evocation",
        casting_time="1 action",
        range="150 feet",
        components="V, S, M",
        duration="Instantaneous",
        classes=("druid", "sorcerer", "wizard"),
        summary="60-ft radius: 12d6 radiant and blinded; Con save for half and sight.",
        details=(
            "Sunlight fills a 60-foot radius, and ends any spell's darkness there. Everyone in "
            "it makes a Constitution save, undead and oozes with disadvantage. Failure means "
            "12d6 radiant damage and being blinded for 1 minute; success means half and no "
            "blindness. A blinded creature repeats the save as each of its turns ends, and a "
            "success restores its sight."
        ),
    ),
)
