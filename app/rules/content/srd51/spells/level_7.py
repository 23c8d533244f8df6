"""The spells of seventh level."""

from app.rules.content.srd51.spells.passages import (
    IGNITES,
    INDIGO,
    REVIVED,
    SEEN_THROUGH,
    SUMMONED,
    VIOLET,
)
from app.rules.schema.spells import Spell

SPELLS = (
    Spell(
        "arcane sword",
        level=7,
        school="evocation",
        casting_time="1 action",
        range="60 feet",
        components="V, S, M (250 gp)",
        duration="Up to 1 minute",
        classes=("bard", "wizard"),
        summary="A floating blade attacks now and as a bonus action: 3d10 force.",
        concentration=True,
        details=(
            "A blade of force hovers in range. As it appears, make a melee spell attack on a "
            "target within 5 feet of it, for 3d10 force damage. On each of your turns, a bonus "
            "action moves it as far as 20 feet to a place in your sight and attacks again, at "
            "any target. You need a miniature platinum sword worth 250 gold pieces."
        ),
    ),
    Spell(
        "conjure celestial",
        level=7,
        school="conjuration",
        casting_time="1 minute",
        range="90 feet",
        components="V, S",
        duration="Up to 1 hour",
        classes=("cleric",),
        summary="Summon a friendly celestial of challenge 4 or less.",
        concentration=True,
        details=(
            "A celestial of challenge rating up to 4 appears in a free space that you can see. "
            "It rolls its own initiative, and refuses orders that go against its alignment. "
            f"{SUMMONED}"
        ),
        higher="With a slot of level 9, the challenge rating may be 5.",
    ),
    Spell(
        "delayed blast fireball",
        level=7,
        school="evocation",
        casting_time="1 action",
        range="150 feet",
        components="V, S, M",
        duration="Up to 1 minute",
        classes=("sorcerer", "wizard"),
        summary="20-ft radius: 12d6 fire, plus 1d6 for each turn of waiting; Dex save for half.",
        concentration=True,
        details=(
            "A glowing bead waits at a point in range, and explodes when the spell ends, by your "
            "choice or by lost concentration. The blast has a 20-foot radius and spreads round "
            "corners. Everyone in it takes 12d6 fire damage, or half with a successful Dexterity "
            f"save. Add 1d6 for each of your turns that ended with the bead unexploded. {IGNITES}\n"
            "Whoever touches the bead makes a Dexterity save. A failure sets it off. On a "
            "success they may throw it up to 40 feet, and it explodes on striking a creature or "
            "solid object."
        ),
        higher="1d6 more damage for each slot level above 7.",
    ),
    Spell(
        "divine word",
        level=7,
        school="evocation",
        casting_time="1 bonus action",
        range="30 feet",
        components="V",
        duration="Instantaneous",
        classes=("cleric",),
        summary="Cha save or, at 50, 40, 30 or 20 hit points, be deafened, blinded, stunned or "
        "slain.",
        details=(
            "Choose any creatures in range that you can see. Each that hears you makes a "
            "Charisma save. A celestial, elemental, fey or fiend that fails is sent to its home "
            "plane, and only wish can bring it back to yours within 24 hours. Any creature that "
            "fails also suffers by its current hit points:\n"
            "41 to 50: deafened for 1 minute.\n"
            "31 to 40: blinded and deafened for 10 minutes.\n"
            "21 to 30: stunned, blinded and deafened for 1 hour.\n"
            "20 or fewer: it dies."
        ),
    ),
    Spell(
        "etherealness",
        level=7,
        school="transmutation",
        casting_time="1 action",
        range="Self",
        components="V, S",
        duration="8 hours",
        classes=("bard", "cleric", "sorcerer", "warlock", "wizard"),
        summary="Step into the Border Ethereal, and pass unseen through solid things.",
        details=(
            "You enter the Border Ethereal until the spell ends or your action dismisses it. It "
            "fails on the Ethereal Plane, and on planes that do not border it, such as the Outer "
            "Planes. You can move any way, at double cost up or down, and pass through the "
            "things of the plane that you left. You hear that plane, and see it in grey out to "
            "60 feet. Only ethereal creatures and things can affect you or be affected by you, "
            "and others cannot perceive you without special means.\n"
            "You return where you stand. If a creature or solid object is there, you are pushed "
            "to the nearest free space, and take 2 force damage for each foot."
        ),
        higher=(
            "For each slot level above 7, it takes up to three willing creatures within 10 feet, "
            "counting you."
        ),
    ),
    Spell(
        "finger of death",
        level=7,
        school="necromancy",
        casting_time="1 action",
        range="60 feet",
        components="V, S",
        duration="Instantaneous",
        classes=("sorcerer", "warlock", "wizard"),
        summary="7d8+30 necrotic, Con save for half. A humanoid slain rises as your zombie.",
        details=(
            "One creature that you can see takes 7d8+30 necrotic damage, or half with a "
            "successful Constitution save. If this kills a humanoid, it gets up as a zombie when "
            "your next turn starts, and obeys your spoken orders for ever."
        ),
    ),
    Spell(
        "fire storm",
        level=7,
        school="evocation",
        casting_time="1 action",
        range="150 feet",
        components="V, S",
        duration="Instantaneous",
        classes=("cleric", "druid", "sorcerer"),
        summary="Ten joined 10-ft cubes: 7d10 fire, Dex save for half.",
        details=(
            "Arrange up to ten 10-foot cubes in range, each sharing a face with another. "
            "Everyone in them takes 7d10 fire damage, or half with a successful Dexterity save. "
            f"{IGNITES} You may spare the plants."
        ),
    ),
    Spell(
        "forcecage",
        level=7,
        school="evocation",
        casting_time="1 action",
        range="100 feet",
        components="V, S, M (1,500 gp)",
        duration="1 hour",
        classes=("bard", "warlock", "wizard"),
        summary="An unbreakable 20-ft cage or 10-ft box; teleporting out needs a Cha save.",
        details=(
            "You make an invisible, immovable cube: a cage up to 20 feet across, with half-inch "
            "bars and half-inch gaps, or a box up to 10 feet across, which no matter or spell "
            "crosses. Creatures wholly inside are trapped, with no save. Any partly inside, or "
            "too big, are pushed out.\n"
            "Only magic offers a way out. To teleport or change plane, a prisoner must pass a "
            "Charisma save, and a failure wastes that magic. Ethereal travel is blocked, and "
            "dispel magic does nothing. You need ruby dust worth 1,500 gold pieces."
        ),
    ),
    Spell(
        "magnificent mansion",
        level=7,
        school="conjuration",
        casting_time="1 minute",
        range="300 feet",
        components="V, S, M (15 gp)",
        duration="24 hours",
        classes=("bard", "wizard"),
        summary="A door opens on a private house outside the world, with servants and a banquet.",
        details=(
            "A doorway 10 feet high and 5 wide leads to a house outside the world. While it is "
            "open, you and those that you name in the casting can enter. You can open or shut it "
            "from within 30 feet, and it is invisible when shut.\n"
            "You design and furnish up to fifty 10-foot cubes of warm, fresh rooms. There is a "
            "banquet for 100, and 100 obedient, ghostly servants, who do any ordinary chore but "
            "cannot attack, do harm or leave. What the spell made turns to smoke if taken out. "
            "When it ends, everyone inside is put out in the free spaces nearest the door. You "
            "need an ivory portal, a piece of marble and a silver spoon, worth 5 gold pieces "
            "each."
        ),
    ),
    Spell(
        "mirage arcane",
        level=7,
        school="illusion",
        casting_time="10 minutes",
        range="Sight",
        components="V, S",
        duration="10 days",
        classes=("bard", "druid", "wizard"),
        summary="A square mile looks and feels like other country, buildings and all.",
        details=(
            "Land up to 1 mile square takes on the look, sound, smell and feel of another kind, "
            "though it keeps its general shape. You may change how buildings look, or add some, "
            "but cannot hide, disguise or add creatures. The illusion can make or remove "
            "difficult terrain, and otherwise hinder movement. A piece taken out of the area "
            "vanishes. Truesight shows the real land, but the illusion stays solid even to that "
            "viewer."
        ),
    ),
    Spell(
        "plane shift",
        level=7,
        school="conjuration",
        casting_time="1 action",
        range="Touch",
        components="V, S, M (250 gp)",
        duration="Instantaneous",
        classes=("cleric", "druid", "sorcerer", "warlock", "wizard"),
        summary="Take eight others to another plane, or banish a foe by spell attack and Cha save.",
        details=(
            "You need a forked rod worth 250 gold pieces and attuned to the plane. Choose one:\n"
            "Travel: you, and as many as eight willing creatures holding hands in a ring, go to "
            "another plane. Name a place in general terms, and you arrive in or near it, as the "
            "game master decides. Or go to a teleportation circle there whose sigils you know, "
            "with any who do not fit arriving beside it.\n"
            "Banish: make a melee spell attack on a creature in reach. If hit, it makes a "
            "Charisma save. A failure sends it to a random spot on the plane that you name, with "
            "no way back provided."
        ),
    ),
    Spell(
        "prismatic spray",
        level=7,
        school="evocation",
        casting_time="1 action",
        range="Self",
        components="V, S",
        duration="Instantaneous",
        classes=("sorcerer", "wizard"),
        summary="60-ft cone: a d8 picks each ray, most of them 10d6 with a Dex save for half.",
        details=(
            "Everyone in a 60-foot cone makes a Dexterity save. Roll a d8 for each, to see which "
            "ray strikes it. Rays 1 to 5 deal 10d6 damage, or half on a success.\n"
            "1, red: fire. 2, orange: acid. 3, yellow: lightning. 4, green: poison. 5, blue: "
            "cold.\n"
            f"6, indigo: {INDIGO}\n"
            f"7, violet: {VIOLET}\n"
            "8: two rays strike. Roll for each, ignoring further 8s."
        ),
    ),
    Spell(
        "project image",
        level=7,
        school="illusion",
        casting_time="1 action",
        range="500 miles",
        components="V, S, M (5 gp)",
        duration="Up to 24 hours",
        classes=("bard", "wizard"),
        summary="See, hear and speak through a double in a distant place that you have seen.",
        concentration=True,
        details=(
            "An intangible copy of you, with your looks, voice and manner, appears anywhere in "
            "range that you have seen, whatever lies between. Any damage to it ends the spell. "
            "Your action moves it as far as twice your speed, and has it speak and behave as you "
            "like. A bonus action swaps between its sight and hearing and your own. While you "
            f"use the copy's, your own body is blinded and deafened. {SEEN_THROUGH} You need a "
            "replica of yourself worth 5 gold pieces."
        ),
    ),
    Spell(
        "regenerate",
        level=7,
        school="transmutation",
        casting_time="1 minute",
        range="Touch",
        components="V, S, M",
        duration="1 hour",
        classes=("bard", "cleric", "druid"),
        summary="Heal 4d8+15, then 1 hit point a turn; lost limbs grow back.",
        details=(
            "The creature that you touch heals 4d8+15 at once, then 1 hit point as each of its "
            "turns starts, which is 10 a minute. Severed parts grow back after 2 minutes. One "
            "that you hold to its stump rejoins instantly."
        ),
    ),
    Spell(
        "resurrection",
        level=7,
        school="necromancy",
        casting_time="1 hour",
        range="Touch",
        components="V, S, M (1,000 gp)",
        duration="Instantaneous",
        classes=("bard", "cleric"),
        summary="Someone dead up to a century returns whole, with a fading -4 to rolls.",
        details=(
            "You touch a creature dead for 100 years at most, not of old age, and not undead. "
            "Given a free and willing soul, it revives at full hit points, with wounds closed "
            f"and lost parts restored. {REVIVED} If it was dead a year or more, then until your "
            "next long rest you cannot cast, and your attacks, checks and saves have "
            "disadvantage. The casting consumes a diamond worth 1,000 gold pieces."
        ),
    ),
    Spell(
        "reverse gravity",
        level=7,
        school="transmutation",
        casting_time="1 action",
        range="100 feet",
        components="V, S, M",
        duration="Up to 1 minute",
        classes=("druid", "sorcerer", "wizard"),
        summary="All in a 50-ft radius falls 100 ft upwards; a Dex save catches hold of something.",
        concentration=True,
        details=(
            "In a cylinder 100 feet high and of 50-foot radius, every creature and object not "
            "anchored down falls to the top. A creature with something fixed in reach holds on "
            "if it passes a Dexterity save. Hitting a ceiling or other obstacle hurts as a "
            "normal fall does. Whatever reaches the top floats there, and everything drops when "
            "the spell ends."
        ),
    ),
    Spell(
        "sequester",
        level=7,
        school="transmutation",
        casting_time="1 action",
        range="Touch",
        components="V, S, M (5,000 gp)",
        duration="Until dispelled",
        classes=("wizard",),
        summary="Hide a willing creature or an object from sight, divination and time.",
        details=(
            "The object or willing creature that you touch turns invisible, and divination "
            "spells can neither target it nor scry on it. A creature is also suspended in time, "
            "and does not age. Any damage to the target ends the spell. So does a condition that "
            "you may set, which must happen or be visible within 1 mile of it. The casting "
            "consumes gem dust worth 5,000 gold pieces."
        ),
    ),
    Spell(
        "simulacrum",
        level=7,
        school="illusion",
        casting_time="12 hours",
        range="Touch",
        components="V, S, M (1,500 gp)",
        duration="Until dispelled",
        classes=("wizard",),
        summary="Shape an obedient copy of a beast or humanoid, with half its hit points.",
        details=(
            "From snow or ice and a scrap of its body, you copy a beast or humanoid that stays "
            "in range throughout the casting. The copy is a creature with the same looks and "
            "statistics, but half the hit point maximum and no gear. It is friendly to you and "
            "those that you name, obeys your spoken orders and acts on your turn. It never "
            "learns, improves or regains spell slots. Repairs need an alchemical laboratory, and "
            "cost 100 gold pieces a hit point. It melts at 0 hit points, and is destroyed if you "
            "cast this again. The casting consumes powdered ruby worth 1,500 gold pieces."
        ),
    ),
    Spell(
        "symbol",
        level=7,
        school="abjuration",
        casting_time="1 minute",
        range="Touch",
        components="V, S, M (1,000 gp)",
        duration="Until dispelled",
        classes=("bard", "cleric", "wizard"),
        summary="A hidden glyph brings death, fear, sleep or another doom to a 60-ft radius.",
        details=(
            "You draw a glyph up to 10 feet across on a surface, or inside something that "
            "closes, consuming materials worth 1,000 gold pieces. Moving such an object over 10 "
            "feet from where you cast ends the spell harmlessly. Finding the glyph takes an "
            "Intelligence (Investigation) check that meets your spell save DC. Set its trigger, "
            "such as touching, nearing, opening or reading. You may limit that by circumstance, "
            "build or kind of creature, and exempt some, as by a password.\n"
            "Once triggered, it dimly lights a sphere of 60-foot radius for 10 minutes, and then "
            "the spell ends. It affects everyone there at the time, and any who first enter "
            "during a turn or end a turn there. Choose its effect as you draw it:\n"
            "Death: 10d10 necrotic damage, or half with a successful Constitution save.\n"
            "Discord: a failed Constitution save means 1 minute of quarrelling, unable to "
            "communicate, with disadvantage on attacks and ability checks.\n"
            "Fear: a failed Wisdom save means being frightened for 1 minute. The target drops "
            "what it holds, and each turn goes 30 feet or more from the glyph if it can.\n"
            "Hopelessness: a failed Charisma save means 1 minute unable to attack, or to aim any "
            "harmful ability or magic at a creature.\n"
            "Insanity: a failed Intelligence save means 1 minute unable to act, read, understand "
            "speech or talk sense. The game master moves the target erratically.\n"
            "Pain: a failed Constitution save means being incapacitated for 1 minute.\n"
            "Sleep: a failed Wisdom save means being unconscious for 10 minutes, or until "
            "damaged or woken with an action.\n"
            "Stunning: a failed Wisdom save means being stunned for 1 minute."
        ),
    ),
    Spell(
        "teleport",
        level=7,
        school="conjuration",
        casting_time="1 action",
        range="10 feet",
        components="V",
        duration="Instantaneous",
        classes=("bard", "sorcerer", "wizard"),
        summary="Take eight others anywhere on your plane; the less you know it, the riskier.",
        details=(
            "You send yourself and as many as eight willing creatures, or else one object, to a "
            "place that you know on your plane. You must see them, in range. An object must fit "
            "a 10-foot cube, and not be in an unwilling creature's keeping. A permanent circle "
            "whose sigils you know is always reached, as is a place from which you hold an "
            "object taken in the last six months. Otherwise the game master rolls a d100:\n"
            "Often visited, closely studied or now in sight: mishap 1 to 5, similar place 6 to "
            "13, off target 14 to 24, on target 25 or more.\n"
            "Seen more than once: mishap 1 to 33, similar place 34 to 43, off target 44 to 53, "
            "on target 54 or more.\n"
            "Seen once, or only described: mishap 1 to 43, similar place 44 to 53, off target 54 "
            "to 73, on target 74 or more.\n"
            "No such place exists: mishap 1 to 50, similar place 51 or more.\n"
            "Off target: you miss by 1d10 times 1d10 percent of the journey. A d8 gives the "
            "direction, clockwise from 1 for north.\n"
            "Similar place: you reach somewhere like it in look or purpose, usually the nearest, "
            "but perhaps anywhere on the plane.\n"
            "Mishap: each traveller, or the object, takes 3d10 force damage, and the d100 is "
            "rolled again. This can happen more than once."
        ),
    ),
)
