"""The spells of sixth level."""

from app.rules.content.srd51.spells.passages import ORDERED, SEEN_THROUGH, SUMMONED, UNBOUND
from app.rules.schema.spells import Spell

SPELLS = (
    Spell(
        "blade barrier",
        level=6,
        school="evocation",
        casting_time="1 action",
        range="90 feet",
        components="V, S",
        duration="Up to 10 minutes",
        classes=("cleric",),
        summary="A 100-ft wall of whirling blades: 6d10 slashing, Dex save for half.",
        concentration=True,
        details=(
            "An upright wall of blades, 5 feet thick and up to 20 feet high, is up to 100 feet "
            "long or a ring up to 60 feet across. It is difficult terrain, and those behind it "
            "have three-quarters cover. On starting its turn in the wall or first entering "
            "during a turn, a creature takes 6d10 slashing damage, or half with a successful "
            "Dexterity save."
        ),
    ),
    Spell(
        "chain lightning",
        level=6,
        school="evocation",
        casting_time="1 action",
        range="150 feet",
        components="V, S, M",
        duration="Instantaneous",
        classes=("sorcerer", "wizard"),
        summary="One target and three more within 30 ft of it: 10d8 lightning, Dex save for half.",
        details=(
            "Lightning strikes one creature or object that you can see, then forks to as many as "
            "three others within 30 feet of it. None is struck twice. Each takes 10d8 lightning "
            "damage, or half with a successful Dexterity save."
        ),
        higher="It forks to one more target for each slot level above 6.",
    ),
    Spell(
        "circle of death",
        level=6,
        school="necromancy",
        casting_time="1 action",
        range="150 feet",
        components="V, S, M (500 gp)",
        duration="Instantaneous",
        classes=("sorcerer", "warlock", "wizard"),
        summary="60-ft radius: 8d6 necrotic, Con save for half.",
        details=(
            "Everyone in a sphere of 60-foot radius takes 8d6 necrotic damage, or half with a "
            "successful Constitution save. You need a powdered black pearl worth 500 gold "
            "pieces."
        ),
        higher="2d6 more damage for each slot level above 6.",
    ),
    Spell(
        "conjure fey",
        level=6,
        school="conjuration",
        casting_time="1 minute",
        range="90 feet",
        components="V, S",
        duration="Up to 1 hour",
        classes=("druid", "warlock"),
        summary="Summon a fey of challenge 6 or less; it turns on you if concentration breaks.",
        concentration=True,
        details=(
            "A fey, or a fey spirit in the shape of a beast, of challenge rating up to 6, "
            "appears in a free space that you can see. It rolls its own initiative, and refuses "
            f"orders that go against its alignment. {SUMMONED} {UNBOUND}"
        ),
        higher="The challenge rating may be 1 higher for each slot level above 6.",
    ),
    Spell(
        "contingency",
        level=6,
        school="evocation",
        casting_time="10 minutes",
        range="Self",
        components="V, S, M (1,500 gp)",
        duration="10 days",
        classes=("wizard",),
        summary="Store a spell of up to level 5, to take effect on you when a named event occurs.",
        details=(
            "Along with this spell you cast another of level 5 or lower, spending a slot on "
            "each. The other must take 1 action to cast and be able to target you. Describe a "
            "circumstance. The first time that it occurs, the stored spell takes effect on you "
            "alone, like it or not, and this one ends. It also ends if you cast it again, or are "
            "ever without its component, a jewelled ivory statuette of you worth 1,500 gold "
            "pieces."
        ),
    ),
    Spell(
        "create undead",
        level=6,
        school="necromancy",
        casting_time="1 minute",
        range="10 feet",
        components="V, S, M (150 gp each)",
        duration="Instantaneous",
        classes=("cleric", "warlock", "wizard"),
        summary="By night, raise three ghouls that obey you for 24 hours.",
        details=(
            "By night only, up to three corpses of Small or Medium humanoids rise as ghouls. You "
            "need a black onyx worth 150 gold pieces for each. Your bonus action gives one "
            f"silent order to any of them within 120 feet. {ORDERED} They stop obeying after 24 "
            "hours. Casting the spell on up to three of them before then renews your control for "
            "24 hours, instead of raising more."
        ),
        higher=(
            "With a slot of level 7 you raise or keep four ghouls. With level 8, five ghouls, or "
            "two ghasts or wights. With level 9, two mummies, three wights or ghasts, or six "
            "ghouls."
        ),
    ),
    Spell(
        "disintegrate",
        level=6,
        school="transmutation",
        casting_time="1 action",
        range="60 feet",
        components="V, S, M",
        duration="Instantaneous",
        classes=("sorcerer", "wizard"),
        summary="Dex save or 10d6+40 force; whatever it drops to 0 hit points is dust.",
        details=(
            "Aim at a creature, object or thing of magical force that you can see. A creature "
            "takes 10d6+40 force damage, or none with a successful Dexterity save. If that "
            "leaves it at 0 hit points, it turns to dust with all its nonmagical gear, and only "
            "true resurrection or wish can bring it back. A nonmagical object or thing of force "
            "is destroyed with no roll if it is Large or smaller; a bigger one loses a 10-foot "
            "cube. Magic items are unharmed."
        ),
        higher="3d6 more damage for each slot level above 6.",
    ),
    Spell(
        "eyebite",
        level=6,
        school="necromancy",
        casting_time="1 action",
        range="Self",
        components="V, S",
        duration="Up to 1 minute",
        classes=("bard", "sorcerer", "warlock", "wizard"),
        summary="Each action, one creature within 60 ft: Wis save or asleep, panicked or sickened.",
        concentration=True,
        details=(
            "As you cast, and with your action on later turns, one creature that you can see "
            "within 60 feet makes a Wisdom save. One that has passed a save against this casting "
            "cannot be chosen again. On a failure, pick what it suffers while the spell lasts:\n"
            "Asleep: it is unconscious until damaged, or shaken awake with an action.\n"
            "Panicked: it is frightened of you, and each turn must Dash away by the safest, "
            "shortest way, if there is one. This ends once it is 60 feet or more from you and "
            "cannot see you.\n"
            "Sickened: its attacks and ability checks have disadvantage. It repeats the save as "
            "each of its turns ends, and a success frees it."
        ),
    ),
    Spell(
        "find the path",
        level=6,
        school="divination",
        casting_time="1 minute",
        range="Self",
        components="V, S, M (100 gp)",
        duration="Up to 24 hours",
        classes=("bard", "cleric", "druid"),
        summary="Know the shortest way to a familiar place on your plane.",
        concentration=True,
        details=(
            "Name one particular, fixed place on your plane that you know well. The spell fails "
            "for a place that is vague, moving or on another plane. While on its plane you know "
            "its distance and direction, and at each fork you know the shortest way, which may "
            "not be the safest. You need an object from the place, and divining tools worth 100 "
            "gold pieces."
        ),
    ),
    Spell(
        "flesh to stone",
        level=6,
        school="transmutation",
        casting_time="1 action",
        range="60 feet",
        components="V, S, M",
        duration="Up to 1 minute",
        classes=("warlock", "wizard"),
        summary="Con save or restrained; three more failures before three successes petrify it.",
        concentration=True,
        details=(
            "One creature of flesh that you can see is restrained unless it passes a "
            "Constitution save. If restrained, it repeats the save as each of its turns ends, "
            "until it has three successes or three failures, in any order. Three successes end "
            "the spell. Three failures petrify it while the spell lasts, or until cured if you "
            "concentrate for the full minute. Anything broken off the statue is still missing if "
            "it turns back."
        ),
    ),
    Spell(
        "forbiddance",
        level=6,
        school="abjuration",
        casting_time="10 minutes",
        range="Touch",
        components="V, S, M (1,000 gp)",
        duration="24 hours",
        classes=("cleric",),
        summary="Bar teleporting into a great area; chosen unearthly kinds take 5d10 a turn there.",
        ritual=True,
        details=(
            "You ward a floor of at most 40,000 square feet, 30 feet high, not overlapping "
            "another forbiddance. Nobody can get in by teleporting, by a portal or from another "
            "plane. As you cast, choose radiant or necrotic, and any of celestials, elementals, "
            "fey, fiends and undead. Such a creature takes 5d10 of that damage, with no save, on "
            "starting its turn there or first entering during a turn. You may set a password, "
            "which spares whoever says it on entering. You need powdered ruby worth 1,000 gold "
            "pieces. Thirty daily castings in one place make it last until dispelled, and the "
            "last consumes the materials."
        ),
    ),
    Spell(
        "freezing sphere",
        level=6,
        school="evocation",
        casting_time="1 action",
        range="300 feet",
        components="V, S, M",
        duration="Instantaneous",
        classes=("wizard",),
        summary="60-ft radius: 10d6 cold, Con save for half. It freezes water.",
        details=(
            "Everyone in a sphere of 60-foot radius takes 10d6 cold damage, or half with a "
            "successful Constitution save. Water that it strikes freezes for 1 minute, 6 inches "
            "deep over a 30-foot square. Swimmers at the surface are trapped until they spend an "
            "action and pass a Strength check that meets your spell save DC.\n"
            "You may keep the globe in your hand instead. You, or someone you give it to, can "
            "throw it 40 feet or sling it to normal range, and it bursts where it strikes. It "
            "can be put down safely, but bursts by itself after 1 minute."
        ),
        higher="1d6 more damage for each slot level above 6.",
    ),
    Spell(
        "globe of invulnerability",
        level=6,
        school="abjuration",
        casting_time="1 action",
        range="Self",
        components="V, S, M",
        duration="Up to 1 minute",
        classes=("sorcerer", "wizard"),
        summary="Spells of up to level 5 cannot reach into a 10-ft radius around you.",
        concentration=True,
        details=(
            "A barrier of 10-foot radius forms round you, and stays put if you move. A spell of "
            "level 5 or lower cast from outside does nothing to anything inside, whatever slot "
            "it was cast with. It may still be aimed there, but its area leaves out the globe."
        ),
        higher="It stops spells 1 level higher for each slot level above 6.",
    ),
    Spell(
        "guards and wards",
        level=6,
        school="abjuration",
        casting_time="10 minutes",
        range="Touch",
        components="V, S, M (10 gp)",
        duration="24 hours",
        classes=("bard", "wizard"),
        summary="Fill a stronghold with fog, webs, locked doors and misleading corridors.",
        details=(
            "You ward a floor of at most 2,500 square feet, 20 feet high, in any shape, over "
            "several storeys if you can walk through them while casting. You may exempt "
            "individuals from any of the effects, and set a password that exempts its speaker. "
            "The area radiates magic, and dispel magic removes just one effect at a time. A year "
            "of daily castings makes it permanent. You need a silver rod worth 10 gold pieces.\n"
            "Corridors: fog heavily obscures them. At each junction, anyone but you has an even "
            "chance of believing that they go the opposite way to the one they chose.\n"
            "Doors: all are shut as by arcane lock, and up to ten may look like bare wall, as by "
            "minor illusion.\n"
            "Stairs: they are filled as by web, and cleared strands grow back in 10 minutes.\n"
            "One more of your choice: dancing lights, repeating a simple pattern, in four "
            "corridors; magic mouth in two places; stinking cloud in two places, back within 10 "
            "minutes if blown away; an endless gust of wind in a corridor or room; or a "
            "suggestion, heard in the mind of anyone who enters one 5-foot square."
        ),
    ),
    Spell(
        "harm",
        level=6,
        school="necromancy",
        casting_time="1 action",
        range="60 feet",
        components="V, S",
        duration="Instantaneous",
        classes=("cleric",),
        summary="14d6 necrotic, Con save for half. It cannot kill, but a failure lowers the "
        "maximum.",
        details=(
            "One creature that you can see takes 14d6 necrotic damage, or half with a successful "
            "Constitution save. This always leaves it at least 1 hit point. If it failed, its "
            "hit point maximum also falls by the damage taken, for 1 hour or until something "
            "cures it of disease."
        ),
    ),
    Spell(
        "heal",
        level=6,
        school="evocation",
        casting_time="1 action",
        range="60 feet",
        components="V, S",
        duration="Instantaneous",
        classes=("cleric", "druid"),
        summary="Restore 70 hit points, and end blindness, deafness and disease.",
        details=(
            "One creature that you can see regains 70 hit points, and is cured of blindness, "
            "deafness and every disease. Undead and constructs are unaffected."
        ),
        higher="10 more hit points for each slot level above 6.",
    ),
    Spell(
        "heroes' feast",
        level=6,
        school="conjuration",
        casting_time="10 minutes",
        range="30 feet",
        components="V, S, M (1,000 gp)",
        duration="Instantaneous",
        classes=("cleric", "druid"),
        summary="For a day, diners gain 2d10 maximum hit points and are proof against poison and "
        "fear.",
        details=(
            "You and up to twelve others may share a feast, which takes 1 hour to eat and then "
            "vanishes. Only then is each diner cured of every disease and poison. For 24 hours "
            "it is immune to poison, cannot be frightened, has advantage on Wisdom saves, and "
            "adds one roll of 2d10 to both its hit points and their maximum. The casting "
            "consumes a jewelled bowl worth 1,000 gold pieces."
        ),
    ),
    Spell(
        "instant summons",
        level=6,
        school="conjuration",
        casting_time="1 minute",
        range="Touch",
        components="V, S, M (1,000 gp)",
        duration="Until dispelled",
        classes=("wizard",),
        summary="Mark an item of up to 10 lb; crush the sapphire later to call it to your hand.",
        ritual=True,
        details=(
            "You touch and invisibly mark an object of at most 10 pounds and 6 feet, tying it to "
            "a sapphire worth 1,000 gold pieces. Each casting needs its own sapphire. Later, "
            "spend an action to name the object and crush the gem: it comes to your hand from "
            "any distance or plane, and the spell ends. If another creature has it, it stays "
            "there, but you learn who that is and roughly where. Dispel magic or the like on the "
            "sapphire ends the spell."
        ),
    ),
    Spell(
        "irresistible dance",
        level=6,
        school="enchantment",
        casting_time="1 action",
        range="30 feet",
        components="V",
        duration="Up to 1 minute",
        classes=("bard", "wizard"),
        summary="It capers on the spot, easy to hit and bad at hitting, until an action's Wis "
        "save.",
        concentration=True,
        details=(
            "One creature that you can see starts to dance, with no first save. One that cannot "
            "be charmed is immune. It spends all its movement dancing on the spot. Its attacks "
            "and Dexterity saves have disadvantage, and attacks on it have advantage. It may "
            "spend its action on a Wisdom save, and a success ends the spell."
        ),
    ),
    Spell(
        "magic jar",
        level=6,
        school="necromancy",
        casting_time="1 minute",
        range="Self",
        components="V, S, M (500 gp)",
        duration="Until dispelled",
        classes=("wizard",),
        summary="Move your soul to a vessel, and from there possess a humanoid that fails a Cha "
        "save.",
        details=(
            "Your soul enters a vessel worth 500 gold pieces, and your body lies senseless. You "
            "perceive from the vessel, but cannot move or react. Your only action is to reach up "
            "to 100 feet, either to your living body, which ends the spell, or to possess a "
            "humanoid that you can see. Magic circle and protection from evil and good prevent "
            "possession.\n"
            "The target makes a Charisma save. A success keeps you out of it for 24 hours. On a "
            "failure you take its body, and its soul lies in the vessel, perceiving but unable "
            "to move or act. You use its statistics but none of its class features, and keep "
            "your own class features, alignment and three mental scores.\n"
            "Within 100 feet of the vessel, your action returns you to it and the host to its "
            "body. If the body dies with you in it, the host dies, and you make a Charisma save "
            "against your own spell save DC. You die too, unless you succeed and the vessel is "
            "within 100 feet.\n"
            "If the spell ends or the vessel is destroyed, you go back to your body, and die if "
            "that is dead or over 100 feet away. The same goes for a soul in the vessel when it "
            "is destroyed. The end of the spell destroys the vessel."
        ),
    ),
    Spell(
        "mass suggestion",
        level=6,
        school="enchantment",
        casting_time="1 action",
        range="60 feet",
        components="V, M",
        duration="24 hours",
        classes=("bard", "sorcerer", "warlock", "wizard"),
        summary="Twelve creatures: Wis save or follow one reasonable-sounding course of action.",
        details=(
            "In a sentence or two, you propose something that sounds reasonable to as many as "
            "twelve creatures that you can see. They must hear and understand you, and any that "
            "cannot be charmed are immune. A plainly harmful proposal voids the spell. Each that "
            "fails a Wisdom save does its best to comply, until the task is done or the spell "
            "ends. You may tie the task to a trigger, and nothing happens if that never comes. "
            "Damage from you or your companions frees the creature that takes it."
        ),
        higher=(
            "It lasts 10 days with a slot of level 7, 30 days with level 8, and a year and a day "
            "with level 9."
        ),
    ),
    Spell(
        "move earth",
        level=6,
        school="transmutation",
        casting_time="1 action",
        range="120 feet",
        components="V, S, M",
        duration="Up to 2 hours",
        classes=("druid", "sorcerer", "wizard"),
        summary="Slowly reshape soil, sand or clay, a 40-ft square at a time.",
        concentration=True,
        details=(
            "You reshape the soil, sand or clay of an area up to 40 feet across: raise or lower "
            "it, dig or fill a trench, or build or level a wall or pillar. No change may exceed "
            "half the area's longest side, so 20 feet at most. The work takes 10 minutes, after "
            "which you may pick another area. It is normally too slow to trap or hurt anyone. "
            "Stone and stonework are not reshaped but shift with the ground, and a building left "
            "unsteady may fall. Plants are carried along."
        ),
    ),
    Spell(
        "planar ally",
        level=6,
        school="conjuration",
        casting_time="10 minutes",
        range="60 feet",
        components="V, S",
        duration="Instantaneous",
        classes=("cleric",),
        summary="A great power lends you a celestial, elemental or fiend, who expects payment.",
        details=(
            "A god or other cosmic power that you know of sends a loyal celestial, elemental or "
            "fiend to a free space in range. You may ask for one by name, but the game master "
            "decides who comes. It need not obey, and you must be able to communicate to bargain "
            "with it. It may want treasure, a donation, a sacrifice or a quest.\n"
            "The usual price is 100 gold pieces a minute, 1,000 an hour, or 10,000 a day for up "
            "to 10 days. A safe task costs half, one that suits its ideals half or nothing, and "
            "a very dangerous one more. It seldom accepts a suicidal one.\n"
            "It goes home at once if you cannot agree. Otherwise it goes when the task or the "
            "term is over, reporting to you first where that is fitting and possible. While in "
            "your group it takes a full share of experience."
        ),
    ),
    Spell(
        "programmed illusion",
        level=6,
        school="illusion",
        casting_time="1 action",
        range="120 feet",
        components="V, S, M (25 gp)",
        duration="Until dispelled",
        classes=("bard", "wizard"),
        summary="A scene up to a 30-ft cube plays for 5 minutes whenever its cue occurs.",
        details=(
            "You script up to 5 minutes of sights and sounds that fit a 30-foot cube, and a "
            "trigger that can be seen or heard within 30 feet of the area. Nothing shows until "
            "the trigger occurs. The scene then plays, vanishes, and cannot play again for 10 "
            f"minutes. {SEEN_THROUGH} You need jade dust worth 25 gold pieces."
        ),
    ),
    Spell(
        "sunbeam",
        level=6,
        school="evocation",
        casting_time="1 action",
        range="Self",
        components="V, S, M",
        duration="Up to 1 minute",
        classes=("druid", "sorcerer", "wizard"),
        summary="Each action, a 60-ft line: 6d8 radiant and blinded; Con save for half and sight.",
        concentration=True,
        details=(
            "As you cast, and with your action on later turns, you send out a line 60 feet long "
            "and 5 feet wide. Everyone in it makes a Constitution save, undead and oozes with "
            "disadvantage. Failure means 6d8 radiant damage and being blinded until your next "
            "turn; success means half and no blindness. Meanwhile your hand gives off sunlight, "
            "bright for 30 feet and dim for 30 more."
        ),
    ),
    Spell(
        "transport via plants",
        level=6,
        school="conjuration",
        casting_time="1 action",
        range="10 feet",
        components="V, S",
        duration="1 round",
        classes=("druid",),
        summary="Link a big plant to another that you have seen, anywhere on your plane.",
        details=(
            "You link an inanimate plant in range, of Large size or more, to another anywhere on "
            "your plane that you have seen or touched. While the spell lasts, anyone can spend 5 "
            "feet of movement to step into the first and out of the second."
        ),
    ),
    Spell(
        "true seeing",
        level=6,
        school="divination",
        casting_time="1 action",
        range="Touch",
        components="V, S, M (25 gp)",
        duration="1 hour",
        classes=("bard", "cleric", "sorcerer", "warlock", "wizard"),
        summary="The target sees through darkness, illusion and disguise for 120 ft.",
        details=(
            "Out to 120 feet, the willing creature that you touch has truesight, sees into the "
            "Ethereal Plane and spots magically hidden doors. Truesight sees through all "
            "darkness, invisibility and visual illusions, and shows the true form of anything "
            "transformed. The casting consumes an ointment worth 25 gold pieces."
        ),
    ),
    Spell(
        "wall of ice",
        level=6,
        school="evocation",
        casting_time="1 action",
        range="120 feet",
        components="V, S, M",
        duration="Up to 10 minutes",
        classes=("wizard",),
        summary="Ten 10-ft panels: 10d6 cold as they form (Dex save for half), 5d6 to cross a "
        "breach.",
        concentration=True,
        details=(
            "Ice 1 foot thick forms on a solid surface. It is a dome or sphere of radius up to "
            "10 feet, or a flat sheet of ten joined panels, each 10 feet square. A creature in "
            "its way is pushed to one side and takes 10d6 cold damage, or half with a successful "
            "Dexterity save.\n"
            "Each 10-foot section has armour class 12 and 30 hit points, and is vulnerable to "
            "fire. A destroyed section leaves freezing air. The first time in a turn that a "
            "creature crosses this, it takes 5d6 cold damage, or half with a successful "
            "Constitution save."
        ),
        higher=(
            "For each slot level above 6, the wall deals 2d6 more as it forms, and the freezing "
            "air 1d6 more."
        ),
    ),
    Spell(
        "wall of thorns",
        level=6,
        school="conjuration",
        casting_time="1 action",
        range="120 feet",
        components="V, S, M",
        duration="Up to 10 minutes",
        classes=("druid",),
        summary="A 60-ft hedge: 7d8 as it grows or is crossed, Dex save for half.",
        concentration=True,
        details=(
            "A hedge 5 feet thick grows from a solid surface and blocks sight. It is up to 60 "
            "feet long and 10 high, or a ring 20 feet across and up to 20 high. Everyone in it "
            "as it appears takes 7d8 piercing damage, or half with a successful Dexterity save. "
            "Each foot through it costs 4 feet of movement. On first entering during a turn, or "
            "ending its turn inside, a creature takes 7d8 slashing damage, or half with the same "
            "save."
        ),
        higher="1d8 more of each kind of damage for each slot level above 6.",
    ),
    Spell(
        "wind walk",
        level=6,
        school="transmutation",
        casting_time="1 minute",
        range="30 feet",
        components="V, S, M",
        duration="8 hours",
        classes=("druid",),
        summary="You and ten others become clouds that fly 300 ft a turn.",
        details=(
            "You, and as many as ten willing creatures that you can see, turn to cloud. A cloud "
            "flies 300 feet and resists nonmagical weapon damage, but its only actions are to "
            "Dash or to change back. Changing either way takes 1 minute, spent incapacitated and "
            "unmoving, and may be repeated while the spell lasts. A cloud still aloft when it "
            "ends sinks 60 feet a round for 1 minute and lands safely, or then falls the rest of "
            "the way."
        ),
    ),
    Spell(
        "word of recall",
        level=6,
        school="conjuration",
        casting_time="1 action",
        range="5 feet",
        components="V",
        duration="Instantaneous",
        classes=("cleric",),
        summary="You and five others teleport to a sanctuary prepared beforehand.",
        details=(
            "First make a sanctuary, by casting this spell in a place dedicated or closely tied "
            "to your god, such as a temple. A later casting teleports you, with as many as five "
            "willing creatures within 5 feet, to the free spaces nearest the spot that you chose "
            "there. Without a sanctuary the spell does nothing."
        ),
    ),
)
