"""The barbarian, and the path of the berserker."""

from app.rules.content.srd51.actions import (
    self_buff,
)
from app.rules.content.srd51.classes.common import (
    ALL_WEAPONS,
    ARROWS,
    EXTRA_ATTACK,
    LIGHT_AND_MEDIUM,
    improvements,
    subclass,
)
from app.rules.content.srd51.conditions import (
    FRIGHTENED,
    RECKLESS,
)
from app.rules.content.srd51.skills import skill_choice
from app.rules.schema.actions import (
    Action,
    Apply,
    Condition,
    Cost,
    Cure,
    Save,
    Trigger,
)
from app.rules.schema.amounts import ByLevel, Sum
from app.rules.schema.characters import CharacterClass, Subclass, Veteran
from app.rules.schema.damage_types import PHYSICAL
from app.rules.schema.features import UNLIMITED, Column, Feature, Uses
from app.rules.schema.modifiers import (
    Modifier,
    advantage,
    immunity,
    resistance,
    state,
)

RAGES = ByLevel({1: 2, 3: 3, 6: 4, 12: 5, 17: 6, 20: UNLIMITED}, of="barbarian")
RAGE_DAMAGE = ByLevel({1: 2, 9: 3, 16: 4}, of="barbarian")
BRUTAL_DICE = ByLevel({9: 1, 13: 2, 17: 3}, of="barbarian")
RAGING = Condition(
    "raging",
    "Hits harder with Strength, and takes half damage from weapons.",
    modifiers=(
        Modifier("weapon damage", RAGE_DAMAGE, when="strength melee"),
        *resistance(*PHYSICAL),
        *advantage("Strength saves"),
        *state("no spells"),
    ),
    worth=1.1,
    adjective=True,
)

MINDLESS = Condition(
    "mindless rage", "Cannot be charmed or frightened.", modifiers=immunity("charmed", "frightened")
)
PRESENCE_DC = Sum(base=8, abilities=("Charisma",), proficiency=1)
# The last attempt is at DC 30.
RELENTLESS_ATTEMPTS = 5

BERSERKER = Subclass(
    "path of the berserker",
    "Rage for its own sake, and more blows for it.",
    of="barbarian",
    features=(
        Feature(
            "frenzy",
            "In a rage you may frenzy: a melee attack as a bonus action each turn, and a level of "
            "exhaustion afterwards.",
            details="Decide as the rage begins. The extra attack is one melee weapon attack, from "
            "your next turn until the rage ends, which is when the exhaustion comes.",
            level=3,
            triggers=(
                Trigger(
                    "frenzy", on="prepare", mechanic="add_bonus_attacks", plus=1, needs=RAGING.name
                ),
            ),
        ),
        Feature(
            "mindless rage",
            "In a rage you cannot be charmed or frightened.",
            details="A charm or fear that was on you already is suspended while you rage, and "
            "returns afterwards if it has time left.",
            level=6,
            triggers=(
                Trigger(
                    "mindless rage",
                    on="prepare",
                    mechanic="add_effects",
                    effects=(Cure(("charmed", "frightened")), Apply(MINDLESS)),
                    names=("rage",),
                ),
            ),
        ),
        Feature(
            "intimidating presence",
            "Action: frighten a creature within 30 feet that fails a Wisdom save.",
            details="You must see it, and it must see or hear you. The DC is 8 + proficiency "
            "bonus + Charisma modifier. The fear lasts through your next turn, and your action on "
            "each later turn adds a round. It stops once the creature finishes a turn beyond 60 "
            "feet or out of your line of sight. One that saves is immune for 24 hours.",
            level=10,
            column=Column("DC {}", PRESENCE_DC),
            actions=(
                Action(
                    "intimidating presence",
                    (Save("Wisdom", (Apply(FRIGHTENED, rounds=1, lingers=True),)),),
                    sight="target",
                    dc=PRESENCE_DC,
                ),
            ),
        ),
        Feature(
            "retaliation",
            "Reaction: make one melee weapon attack on a creature within 5 feet that has just "
            "damaged you.",
            level=14,
            triggers=(
                Trigger(
                    "retaliation",
                    on="took damage",
                    mechanic="extra_attack",
                    when="melee",
                    reaction=True,
                ),
            ),
        ),
    ),
)

BARBARIAN = CharacterClass(
    name="barbarian",
    summary="A furious warrior. Rage, swing hard and shrug off blows.",
    hit_die=12,
    saves=("Strength", "Constitution"),
    proficiencies=(*LIGHT_AND_MEDIUM, *ALL_WEAPONS),
    skills=skill_choice(
        "skills",
        "animal handling",
        "athletics",
        "intimidation",
        "nature",
        "perception",
        "survival",
        count=2,
    ),
    multiclass_scores=({"Strength": 13},),
    multiclass_proficiencies=("shields", *ALL_WEAPONS),
    kit=(
        (("greataxe",), ("battleaxe",), ("rapier",)),
        (("handaxe", "handaxe", *["javelin"] * 4, "explorer's pack"),),
    ),
    veteran=Veteran(("greataxe", "javelin", "longbow", "half plate armor", *ARROWS)),
    priorities=("Strength", "Constitution", "Dexterity", "Wisdom", "Charisma", "Intelligence"),
    suggestions=("athletics", "perception", "survival", "intimidation", "stealth", "giant", "orc"),
    features=(
        Feature(
            "rage",
            "Bonus action: for a minute, deal more melee damage with Strength, resist "
            "bludgeoning, piercing and slashing, and have advantage on Strength checks and saves.",
            details="Heavy armour cancels all three benefits. The extra damage, for melee weapon "
            "attacks made with Strength, is +2, then +3 from barbarian level 9 and +4 from 16. You "
            "cannot cast a spell or concentrate on one. The rage stops early if you fall "
            "unconscious, if you end it with a bonus action, or if you finish a turn having "
            "neither attacked a foe nor taken damage since your previous turn.",
            uses=Uses("rage", size=RAGES),
            column=Column("+{} damage", RAGE_DAMAGE),
            actions=(self_buff("rage", RAGING, Cost("rage"), time="bonus"),),
        ),
        Feature(
            "unarmored defense",
            "Without armour, your armour class is 10 + Dexterity + Constitution. A shield still "
            "counts.",
            modifiers=(
                Modifier(
                    "unarmored armor class",
                    Sum(base=10, abilities=("Dexterity", "Constitution")),
                    when="unarmored",
                ),
            ),
            exclusive=True,
        ),
        Feature(
            "reckless attack",
            "Take advantage on this turn's Strength melee attacks, and give it to attacks on you.",
            details="Decide at your turn's first attack. It helps only melee weapon attacks made "
            "with Strength. Every attack roll against you has advantage until your next turn "
            "starts.",
            level=2,
            triggers=(
                Trigger(
                    "recklessly",
                    on="prepare",
                    mechanic="effects_before_melee",
                    effects=(Apply(RECKLESS, rounds=1, on_self=True),),
                ),
            ),
        ),
        Feature(
            "danger sense",
            "You have advantage on Dexterity saves against what you can see.",
            details="It covers traps and spells alike, but not while you are blinded, deafened or "
            "incapacitated.",
            modifiers=advantage("Dexterity saves", unless=("blind", "incapacitated")),
            level=2,
        ),
        subclass("primal path", level=3, of="barbarian"),
        EXTRA_ATTACK,
        Feature(
            "fast movement",
            "You are 10 feet faster out of heavy armour.",
            modifiers=(Modifier("speed", 10, when="no heavy armor"),),
            level=5,
            noncombat=True,
        ),
        Feature(
            "feral instinct",
            "You have advantage on initiative, and can act when surprised if you rage.",
            details="To act on a surprised first turn you must not be incapacitated, and the rage "
            "must be the first thing that you do.",
            modifiers=advantage("initiative"),
            level=7,
        ),
        Feature(
            "brutal critical",
            "A melee critical hit rolls more of the weapon's dice.",
            details="Add one die of the weapon's damage after doubling: two from barbarian level "
            "13, and three from 17.",
            modifiers=(Modifier("critical dice", BRUTAL_DICE),),
            level=9,
            column=Column("{} more", BRUTAL_DICE),
        ),
        Feature(
            "relentless rage",
            "In a rage, a DC 10 Constitution save keeps you at 1 hit point instead of 0. The DC "
            "rises by 5 each time until you rest.",
            details="Roll when you drop to 0 hit points, unless the damage kills you outright. "
            "Every attempt raises the DC, and a short or long rest puts it back to 10.",
            level=11,
            uses=Uses("relentless rage", size=RELENTLESS_ATTEMPTS, rest="short"),
            triggers=(
                Trigger(
                    "relentless rage",
                    on="drop",
                    mechanic="survive_on_rising_save",
                    costs=(Cost("relentless rage"),),
                    needs=RAGING.name,
                ),
            ),
        ),
        Feature(
            "persistent rage",
            "Your rage ends early only if you wish it or fall unconscious.",
            details="You need not attack or take damage to keep it up. It still lasts a minute at "
            "most.",
            level=15,
            played_by="rage",
        ),
        Feature(
            "indomitable might",
            "A Strength check never totals less than your Strength score.",
            modifiers=(Modifier("score as least check", of="Strength"),),
            level=18,
            noncombat=True,
        ),
        Feature(
            "primal champion",
            "Your Strength and Constitution rise by 4, and may reach 24.",
            level=20,
            bonuses={"Strength": 4, "Constitution": 4},
        ),
        *improvements(),
    ),
)
