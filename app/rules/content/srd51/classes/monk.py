"""The monk, and the way of the open hand."""

from app.rules.content.srd51.actions import (
    disengage,
    dodge,
    self_buff,
)
from app.rules.content.srd51.classes.common import (
    ARROWS,
    EXTRA_ATTACK,
    evasion,
    improvements,
    subclass,
)
from app.rules.content.srd51.conditions import (
    PRONE,
    STUNNED,
)
from app.rules.content.srd51.powers import (
    SLAY,
    failed_save,
    regain_at_initiative,
)
from app.rules.content.srd51.skills import ARTISANS_TOOLS, INSTRUMENTS, skill_choice
from app.rules.core.character import ABILITIES
from app.rules.core.dice import Dice
from app.rules.schema.actions import (
    HOUR,
    Action,
    Apply,
    Condition,
    Cost,
    Cure,
    Damage,
    Heal,
    Save,
    Special,
    Trigger,
)
from app.rules.schema.amounts import ByLevel, Sum
from app.rules.schema.characters import CharacterClass, Subclass, Veteran
from app.rules.schema.damage_types import DAMAGE_TYPES
from app.rules.schema.features import Column, Feature, ProficiencyChoice, Uses
from app.rules.schema.modifiers import (
    Modifier,
    immunity,
    resistance,
)

MARTIAL_ARTS_DIE = ByLevel({1: 4, 5: 6, 11: 8, 17: 10}, of="monk")
MOVEMENT = ByLevel({2: 10, 6: 15, 10: 20, 14: 25, 18: 30}, of="monk")
KI_DC = Sum(base=8, abilities=("Wisdom",), proficiency=1)
KI = Cost("ki")
FISTS = ("unarmed strike",)

TRANQUIL = Condition(
    "tranquility",
    "Whoever attacks it must first make a Wisdom save, until it acts against a foe.",
    triggers=(
        Trigger(
            "tranquility",
            on="about to be attacked",
            mechanic="deter_attacker",
            effects=(Save("Wisdom", ()),),
            dc=KI_DC,
        ),
    ),
    ends_on=("attack", "hostility"),
)
QUIVERING = Condition("quivering palm", "A deadly tremor waits on the monk's word.")
# A weaker foe is not worth 3 ki and an action.
QUIVERING_MIN_HP = 80
PALM_RELEASE = Special(
    "end_vibrations",
    effects=(Save("Constitution", (SLAY,)), Damage(Dice(10, 10), "necrotic", magic=True)),
    pool=QUIVERING.name,
)
EMPTY_BODY = Condition(
    "empty body",
    "Is invisible, and takes half of all damage but force.",
    modifiers=resistance(*(name for name in DAMAGE_TYPES if name != "force")),
    unseen=True,
    worth=1.2,
)

OPEN_HAND = Subclass(
    "way of the open hand",
    "Mastery of the bare-handed fight.",
    of="monk",
    features=(
        Feature(
            "open hand technique",
            "A hit in a flurry can also trip (Dexterity save), push 15 feet (Strength save) or "
            "stop reactions.",
            details="Pick one for each flurry of blows attack that hits. A failed Dexterity save "
            "leaves the target prone, and a failed Strength save lets you push it up to 15 feet "
            "away; both use your ki DC. Losing its reactions allows no save, and lasts through "
            "your next turn.",
            level=3,
            triggers=(
                Trigger(
                    "open hand technique",
                    on="prepare",
                    mechanic="add_hit_effects",
                    effects=(Save("Dexterity", (Apply(PRONE),)),),
                    names=("flurry of blows",),
                    dc=KI_DC,
                ),
            ),
        ),
        Feature(
            "wholeness of body",
            "Action: regain 3 hit points per monk level.",
            level=6,
            uses=Uses("wholeness of body"),
            column=Column("{} hit points", Sum(level=3, of="monk")),
            actions=(
                Action(
                    "wholeness of body",
                    (Heal(Dice(0, 0), plus=Sum(level=3, of="monk")),),
                    aim="self",
                    costs=(Cost("wholeness of body"),),
                ),
            ),
        ),
        Feature(
            "tranquility",
            "After a long rest you are under a sanctuary spell, with your ki DC.",
            details="Whoever aims an attack or a harmful spell at you must pass a Wisdom save, or "
            "pick another target or lose it. Areas still catch you. It lasts until your next long "
            "rest begins, unless you first attack or cast a spell that affects a foe.",
            level=11,
            uses=Uses("tranquility"),
            triggers=(
                Trigger(
                    "tranquility",
                    on="battle starts",
                    effects=(Apply(TRANQUIL, rounds=HOUR, on_self=True),),
                    costs=(Cost("tranquility"),),
                ),
            ),
        ),
        Feature(
            "quivering palm",
            "3 ki on an unarmed hit: later, an action drops the foe to 0 hit points, or deals "
            "10d10 necrotic if it passes a Constitution save.",
            details="The hidden tremor lasts one day per monk level, and does nothing until you "
            "spend the action, on the same plane as the target. The save uses your ki DC. Only "
            "one creature can carry it at once, and you can end it harmlessly with no action.",
            level=17,
            triggers=(
                Trigger(
                    "quivering palm",
                    on="has attacked",
                    mechanic="after_hit",
                    effects=(
                        Apply(QUIVERING, rounds=HOUR),
                        Apply(QUIVERING, rounds=HOUR, on_self=True),
                    ),
                    plus=QUIVERING_MIN_HP,
                    costs=(Cost("ki", 3),),
                    names=FISTS,
                ),
            ),
            actions=(Action("quivering palm", (PALM_RELEASE,), needs=QUIVERING.name, dc=KI_DC),),
        ),
    ),
)

MONK = CharacterClass(
    name="monk",
    summary="An unarmoured martial artist. Move fast and strike often.",
    hit_die=8,
    saves=("Strength", "Dexterity"),
    proficiencies=("simple weapons", "shortsword"),
    skills=skill_choice(
        "skills", "acrobatics", "athletics", "history", "insight", "religion", "stealth", count=2
    ),
    multiclass_scores=({"Dexterity": 13, "Wisdom": 13},),
    multiclass_proficiencies=("simple weapons", "shortsword"),
    kit=((("quarterstaff", *["dart"] * 10, "explorer's pack"),),),
    veteran=Veteran(("quarterstaff", "shortbow", *ARROWS)),
    priorities=("Dexterity", "Wisdom", "Constitution", "Strength", "Intelligence", "Charisma"),
    suggestions=("acrobatics", "stealth", "perception", "insight", "athletics"),
    features=(
        Feature(
            "unarmored defense",
            "With no armour or shield, your armour class is 10 + Dexterity + Wisdom.",
            modifiers=(
                Modifier(
                    "unarmored armor class",
                    Sum(base=10, abilities=("Dexterity", "Wisdom")),
                    when="unarmored, no shield",
                ),
            ),
            exclusive=True,
        ),
        Feature(
            "martial arts",
            "With no armour or shield, fists and monk weapons may use Dexterity and this die, "
            "and an attack with them earns an unarmed strike as a bonus action.",
            details="Monk weapons are shortswords, and simple melee weapons that are neither "
            "heavy nor two-handed. You must wield no other kind. Dexterity can replace Strength "
            "both to hit and for damage. The die can replace the usual damage: a d4, then a d6 "
            "from monk level 5, a d8 from 11 and a d10 from 17. The bonus strike needs the Attack "
            "action on your turn.",
            modifiers=(Modifier("martial arts", MARTIAL_ARTS_DIE, when="unarmored, no shield"),),
            column=Column("d{}", MARTIAL_ARTS_DIE),
            triggers=(
                Trigger(
                    "martial arts",
                    on="prepare",
                    mechanic="add_bonus_attacks",
                    when="martial",
                    plus=1,
                    names=FISTS,
                    needs="attack",
                ),
            ),
        ),
        Feature(
            "monastic craft",
            "You know one craft or instrument.",
            first_class_only=True,
            choices=(
                ProficiencyChoice(
                    "monastic craft",
                    "What the monastery taught you besides fighting.",
                    among=ARTISANS_TOOLS | INSTRUMENTS,
                    default=("calligrapher's supplies",),
                ),
            ),
            noncombat=True,
        ),
        Feature(
            "ki",
            "Inner strength, spent in points on your techniques.",
            details="You have one point per monk level. A short or long rest restores them all, "
            "if you meditate for 30 minutes of it. The ki DC is 8 + proficiency bonus + Wisdom "
            "modifier.",
            level=2,
            uses=Uses("ki", size=Sum(level=1, of="monk"), rest="short"),
            fuels=True,
            column=Column("DC {}", KI_DC),
        ),
        Feature(
            "flurry of blows",
            "1 ki, straight after the Attack action on your turn: two unarmed strikes as a bonus "
            "action.",
            level=2,
            triggers=(
                Trigger(
                    "flurry of blows",
                    on="prepare",
                    mechanic="add_bonus_attacks",
                    plus=2,
                    costs=(KI,),
                    names=FISTS,
                    needs="attack",
                ),
            ),
        ),
        Feature(
            "patient defense",
            "1 ki: dodge as a bonus action.",
            details="Until your next turn starts, your Dexterity saves have advantage, and "
            "attackers whom you can see have disadvantage. You lose this if you are incapacitated "
            "or your speed is 0.",
            level=2,
            actions=(dodge("patient defense", KI, time="bonus"),),
        ),
        Feature(
            "step of the wind",
            "1 ki: dash or disengage as a bonus action, and jump twice as far this turn.",
            level=2,
            actions=(disengage("step of the wind", KI),),
        ),
        Feature(
            "unarmored movement",
            "You are faster with no armour or shield. From level 9 you run up walls and over "
            "water.",
            details="You gain 10 feet, then 15 from monk level 6, 20 from 10, 25 from 14 and 30 "
            "from 18. Walls and liquids of any kind hold you only while you move on your turn.",
            modifiers=(Modifier("speed", MOVEMENT, when="unarmored, no shield"),),
            level=2,
            column=Column("+{} feet", MOVEMENT),
            noncombat=True,
        ),
        subclass("monastic tradition", level=3, of="monk"),
        Feature(
            "deflect missiles",
            "Reaction: lessen a ranged weapon's damage. If none is left, 1 ki throws it back.",
            details="When a ranged weapon attack hits you, take 1d10 + Dexterity modifier + monk "
            "level off its damage. At 0 you can catch the missile, if you have a free hand and it "
            "fits in one. The throw is part of that reaction: a proficient ranged attack with a "
            "monk weapon, reaching 20 feet, or 60 feet at long range.",
            level=3,
            column=Column("by 1d10 + {}", Sum(abilities=("Dexterity",), level=1, of="monk")),
            triggers=(
                Trigger(
                    "deflect missiles",
                    on="about to take damage",
                    mechanic="reduce_damage",
                    when="ranged",
                    dice=Dice(1, 10),
                    plus=Sum(abilities=("Dexterity",), level=1, of="monk"),
                    reaction=True,
                ),
            ),
        ),
        Feature(
            "slow fall",
            "Reaction, as you fall: take 5 damage less per monk level.",
            level=4,
            column=Column("by {}", Sum(level=5, of="monk")),
            noncombat=True,
        ),
        EXTRA_ATTACK,
        Feature(
            "stunning strike",
            "1 ki on a melee hit: a foe that fails a Constitution save is stunned to the end of "
            "your next turn.",
            details="It needs a melee weapon attack, which an unarmed strike is. Decide after you "
            "hit. The save uses your ki DC.",
            level=5,
            triggers=(
                Trigger(
                    "stunning strike",
                    on="prepare",
                    mechanic="pay_on_hit",
                    effects=(Save("Constitution", (Apply(STUNNED, rounds=1, lingers=True),)),),
                    costs=(KI,),
                    dc=KI_DC,
                ),
            ),
        ),
        Feature(
            "ki-empowered strikes",
            "Your unarmed strikes count as magical against resistance and immunity.",
            level=6,
            triggers=(
                Trigger("ki-empowered strikes", on="prepare", mechanic="make_magical", names=FISTS),
            ),
        ),
        evasion(level=7),
        Feature(
            "stillness of mind",
            "Action: end one effect that has you charmed or frightened.",
            level=7,
            actions=(Action("stillness of mind", (Cure(("charmed", "frightened")),), aim="self"),),
        ),
        Feature(
            "purity of body",
            "You are immune to poison and disease.",
            modifiers=immunity("poison", "poisoned"),
            level=10,
        ),
        Feature(
            "tongue of the sun and moon",
            "You understand every spoken language, and any creature that knows a language "
            "understands you.",
            level=13,
            noncombat=True,
        ),
        Feature(
            "diamond soul",
            "You are proficient in every save, and 1 ki rerolls a failed one. The new roll stands.",
            level=14,
            proficiencies=tuple(f"{ability} saves" for ability in ABILITIES),
            triggers=(failed_save("diamond soul", "reroll_save", pool="ki"),),
        ),
        Feature(
            "timeless body",
            "Age does not weaken you, and you need no food or water.",
            details="Magic cannot age you, but old age can still kill you.",
            level=15,
            noncombat=True,
        ),
        Feature(
            "empty body",
            "Action, 4 ki: a minute invisible, resisting all damage but force. 8 ki: astral "
            "projection, alone.",
            details="The astral projection needs no material components.",
            level=18,
            actions=(self_buff("empty body", EMPTY_BODY, Cost("ki", 4)),),
        ),
        Feature(
            "perfect self",
            "If you roll initiative with no ki left, regain 4.",
            level=20,
            triggers=(regain_at_initiative("perfect self", "ki", 4),),
        ),
        *improvements(),
    ),
)
