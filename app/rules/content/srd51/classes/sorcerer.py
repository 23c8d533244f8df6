"""The sorcerer, and the draconic bloodline."""

from app.rules.content.srd51.actions import (
    EVERY_FOE,
)
from app.rules.content.srd51.class_tables import each_level
from app.rules.content.srd51.classes.common import (
    CROSSBOW,
    SCHOLARS_WEAPONS,
    cantrips,
    improvements,
    known_details,
    spells_known,
    subclass,
)
from app.rules.content.srd51.conditions import (
    FRIGHTENED,
    HIDDEN,
)
from app.rules.content.srd51.races import DRAGONS, Dragon
from app.rules.content.srd51.skills import skill_choice
from app.rules.core.dice import Dice
from app.rules.core.pools import slot_pool
from app.rules.schema.actions import (
    Action,
    Apply,
    Cost,
    Save,
    Special,
    Trigger,
)
from app.rules.schema.amounts import ByLevel, LevelRange, Sum
from app.rules.schema.casting import spellcasting_of
from app.rules.schema.characters import CharacterClass, Subclass, Veteran
from app.rules.schema.features import Feature, FeatureChoice, ShortRestBenefit, SpellBoost, Uses
from app.rules.schema.modifiers import (
    Modifier,
    state,
)

SPELLS_KNOWN = each_level(2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 12, 13, 13, 14, 14, 15, of="sorcerer")


def points(number: int) -> tuple[Cost]:
    """Return a cost in sorcery points."""
    return (Cost("sorcery points", number),)


def new_slot(*, level: int, price: int) -> Action:
    """Return the action that creates a spell slot, once those of its level are spent."""
    pool = slot_pool(level)
    refill = Special("refill_pool", dice=Dice(0, 0, 1), pool=pool)
    return Action(
        f"font of magic: a level {level} slot",
        (refill,),
        time="bonus",
        aim="self",
        costs=points(price),
        only_if_empty=pool,
        levels=LevelRange(first=max(2, level * 2 - 1), of="sorcerer"),
    )


METAMAGIC = (
    Feature(
        "quickened spell",
        "2 points: cast a one-action spell as a bonus action.",
        details="Any other spell that you cast that turn must be a one-action cantrip.",
        triggers=(
            Trigger(
                "quickened", on="prepare", mechanic="as_bonus_action", spell=True, costs=points(2)
            ),
        ),
    ),
    Feature(
        "twinned spell",
        "Points equal to its level, at least 1: a spell for one target takes a second.",
        details="The second creature must be in range. The spell cannot have a range of self, or "
        "be able to target more than one creature at the level that you cast it: ray of frost "
        "will do, but not magic missile or scorching ray.",
        triggers=(Trigger("twinned", on="prepare", mechanic="second_target", costs=points(1)),),
    ),
    Feature(
        "empowered spell",
        "1 point: reroll up to your Charisma modifier of a spell's damage dice.",
        details="You can always reroll at least one, and the new rolls stand. It can join another "
        "metamagic on the same spell.",
        triggers=(
            Trigger(
                "empowered",
                on="prepare",
                mechanic="reroll_damage",
                plus=Sum(abilities=("Charisma",), at_least=1),
                costs=points(1),
            ),
        ),
    ),
    Feature(
        "heightened spell",
        "3 points: one target's first save against the spell has disadvantage.",
        triggers=(
            Trigger("heightened", on="prepare", mechanic="save_disadvantage", costs=points(3)),
        ),
    ),
    Feature(
        "careful spell",
        "1 point: as many creatures as your Charisma modifier pass the spell's save.",
        details="You pick them as you cast, and can always pick at least one. They still suffer "
        "whatever a successful save leaves.",
        triggers=(Trigger("careful", on="prepare", mechanic="larger_area", costs=points(1)),),
    ),
    Feature(
        "distant spell",
        "1 point: double a spell's range, or touch from 30 feet.",
        details="Doubling needs a range of at least 5 feet. A spell with a range of touch reaches "
        "30 feet instead.",
        triggers=(Trigger("distant", on="prepare", mechanic="as_ranged_attack", costs=points(1)),),
    ),
    Feature(
        "extended spell",
        "1 point: double a spell's duration, up to 24 hours.",
        details="The spell must last at least a minute.",
        triggers=(Trigger("extended", on="prepare", mechanic="double_duration", costs=points(1)),),
    ),
    Feature(
        "subtle spell",
        "1 point: cast without word or gesture.",
        details="It removes the verbal and somatic components, but not the material ones.",
        triggers=(
            Trigger(
                "subtle",
                on="prepare",
                mechanic="effects_before_spell",
                effects=(Apply(HIDDEN, on_self=True),),
                costs=points(1),
            ),
            Trigger("subtle spell", "about to be countered", "cast_subtly", costs=points(1)),
        ),
    ),
)


def ancestor(dragon: Dragon) -> Feature:
    """Return the dragon ancestor feature for one kind of dragon."""
    return Feature(
        f"{dragon.colour} dragon ancestor",
        f"Your element is {dragon.damage_type}.",
        spell_boosts=(
            SpellBoost(
                "elemental affinity",
                "damage",
                Sum(abilities=("Charisma",)),
                damage_type=dragon.damage_type,
                needs="elemental affinity",
            ),
        ),
    )


DRACONIC = Subclass(
    "draconic bloodline",
    "A dragon's blood toughens your skin and feeds your magic.",
    of="sorcerer",
    features=(
        Feature(
            "dragon ancestor",
            "You speak Draconic, and double your proficiency on Charisma checks with dragons.",
            details="You read and write it too. The doubling is only for a check that has your "
            "proficiency bonus already.",
            proficiencies=("draconic",),
            choices=(
                FeatureChoice(
                    "dragon ancestor",
                    "Your dragon's element strengthens your spells from level 6.",
                    options=tuple(ancestor(dragon) for dragon in DRAGONS),
                    default=("red dragon ancestor",),
                ),
            ),
        ),
        Feature(
            "draconic resilience",
            "You have one more hit point for each sorcerer level. Without armour, your armour "
            "class is 13 + Dexterity.",
            details="A shield still counts.",
            modifiers=(
                Modifier("hit points", Sum(level=1, of="sorcerer")),
                Modifier(
                    "unarmored armor class",
                    Sum(base=13, abilities=("Dexterity",)),
                    when="unarmored",
                ),
            ),
        ),
        Feature(
            "elemental affinity",
            "A spell of your element adds your Charisma modifier to one damage roll, and 1 point "
            "then resists that element for an hour.",
            details="The spell must deal your dragon ancestor's type of damage. Spend the sorcery "
            "point as you cast it.",
            level=6,
            played_by="dragon ancestor",
        ),
        Feature(
            "dragon wings",
            "Bonus action: grow wings, and fly at your speed.",
            details="They stay until you dismiss them with another bonus action. You cannot grow "
            "them in armour that was not made for them, and they may ruin ordinary clothes.",
            level=14,
            modifiers=state("flying"),
        ),
        Feature(
            "draconic presence",
            "Action, 5 points: for a minute, charm or frighten foes within 60 feet that fail a "
            "Wisdom save.",
            details="Choose awe, which charms, or fear, which frightens. It takes concentration, "
            "as a spell does. A foe saves against your spell DC whenever it begins a turn in the "
            "aura. A failure lasts as long as the aura, and a success makes it immune for 24 "
            "hours.",
            level=18,
            actions=(
                Action(
                    "draconic presence",
                    (Save("Wisdom", (Apply(FRIGHTENED),), magic=True),),
                    targets=EVERY_FOE,
                    costs=points(5),
                    concentration=True,
                ),
            ),
        ),
    ),
)

SORCERER = CharacterClass(
    name="sorcerer",
    summary="Born with magic. Know a few spells and bend them to your will.",
    hit_die=6,
    saves=("Constitution", "Charisma"),
    proficiencies=SCHOLARS_WEAPONS,
    skills=skill_choice(
        "skills",
        "arcana",
        "deception",
        "insight",
        "intimidation",
        "persuasion",
        "religion",
        count=2,
    ),
    spellcasting=spellcasting_of("full", "Charisma", rituals=False),
    multiclass_scores=({"Charisma": 13},),
    multiclass_proficiencies=(),
    kit=((("dagger", "dagger", *CROSSBOW, "crystal", "explorer's pack"),),),
    veteran=Veteran(("dagger", *CROSSBOW, "crystal")),
    priorities=("Charisma", "Constitution", "Dexterity", "Wisdom", "Intelligence", "Strength"),
    suggestions=(
        *("persuasion", "arcana", "perception", "deception", "insight", "primordial"),
        *("fire bolt", "shocking grasp", "ray of frost", "light", "mage hand", "prestidigitation"),
        *("magic missile", "burning hands", "shield", "sleep", "scorching ray", "shatter"),
        *("mirror image", "fireball", "counterspell", "haste", "lightning bolt"),
        *("greater invisibility", "polymorph"),
        *("wall of fire", "cone of cold", "hold monster", "chain lightning", "fire storm"),
        *("sunburst", "meteor swarm"),
    ),
    features=(
        Feature(
            "spellcasting",
            "You cast the sorcerer spells that you know with Charisma.",
            details=known_details(
                "Charisma", "You can cast with an arcane focus. You cannot cast them as rituals."
            ),
            choices=(cantrips(at_first=4, of="sorcerer"), spells_known(SPELLS_KNOWN)),
        ),
        subclass("sorcerous origin", level=1, of="sorcerer"),
        Feature(
            "font of magic",
            "Bonus action: turn a slot into its level in sorcery points, or 2, 3, 5, 6 or 7 "
            "points into a slot of level 1 to 5.",
            details="You have one point per sorcerer level, can never hold more, and regain them "
            "all on a long rest. A slot of level 1 costs 2 points, level 2 costs 3, level 3 costs "
            "5, level 4 costs 6 and level 5 costs 7. Slots that you made vanish at a long rest.",
            level=2,
            uses=Uses("sorcery points", size=Sum(level=1, of="sorcerer")),
            actions=(
                new_slot(level=1, price=2),
                new_slot(level=2, price=3),
                new_slot(level=3, price=5),
                new_slot(level=4, price=6),
                new_slot(level=5, price=7),
            ),
        ),
        Feature(
            "metamagic",
            "Spend sorcery points to reshape a spell as you cast it.",
            details="A spell takes only one option, except that empowered spell can join another. "
            "You know two options, three from sorcerer level 10 and four from 17.",
            level=3,
            choices=(
                FeatureChoice(
                    "metamagic",
                    "The ways in which you can reshape a spell, for sorcery points.",
                    count=ByLevel({3: 2, 10: 3, 17: 4}, of="sorcerer"),
                    options=METAMAGIC,
                ),
            ),
        ),
        Feature(
            "sorcerous restoration",
            "A short rest returns 4 sorcery points.",
            level=20,
            short_rest_benefit=ShortRestBenefit("uses", 4, "sorcery points"),
        ),
        *improvements(),
    ),
)
