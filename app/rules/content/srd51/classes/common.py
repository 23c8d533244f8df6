"""Features and choices that several classes share."""

from itertools import combinations

from app.rules.content.srd51.class_tables import cantrips_known
from app.rules.content.srd51.skills import skills
from app.rules.core.character import ABILITIES, Ability
from app.rules.schema.actions import (
    Trigger,
)
from app.rules.schema.amounts import Amount, Sum
from app.rules.schema.features import (
    CastingRule,
    Choice,
    ExpertiseChoice,
    Feature,
    FeatureChoice,
    ScoreChoice,
    SpellChoice,
)
from app.rules.schema.modifiers import (
    Modifier,
    state,
)

LIGHT_AND_MEDIUM = ("light armor", "medium armor", "shields")
ALL_ARMOR = ("light armor", "medium armor", "heavy armor", "shields")
ALL_WEAPONS = ("simple weapons", "martial weapons")
DUELLISTS_WEAPONS = ("simple weapons", "crossbow, hand", "longsword", "rapier", "shortsword")
SCHOLARS_WEAPONS = ("dagger", "dart", "sling", "quarterstaff", "crossbow, light")
CROSSBOW = ("crossbow, light", "crossbow bolt")
ARROWS = ("arrow",) * 4
ALWAYS_PREPARED = CastingRule(always_prepared=True)
RITUALS = "A spell cast as a ritual takes 10 minutes longer, and no slot."
TURNING = (
    "One that is turned must get as far from you as it can, will not come within 30 feet, and has "
    "no reactions. Its only actions are to dash, to break free of what holds it or, if it is "
    "cornered, to dodge."
)

NO_CHANGE = Feature(
    "no change",
    "Your scores stay as they are, or include it already.",
    repeatable=True,
    noncombat=True,
)
IMPROVEMENTS = (
    *(
        Feature(f"{one} +2", f"{one} rises by 2.", bonuses={one: 2}, repeatable=True)
        for one in ABILITIES
    ),
    *(
        Feature(
            f"{one} and {other}", "Each rises by 1.", bonuses={one: 1, other: 1}, repeatable=True
        )
        for one, other in combinations(ABILITIES, 2)
    ),
    NO_CHANGE,
)

ARCHERY = Feature(
    "archery",
    "+2 to attack rolls with ranged weapons.",
    details="A thrown melee weapon, such as a javelin, is not a ranged weapon.",
    modifiers=(Modifier("weapon attack", 2, when="ranged"),),
)
DEFENSE = Feature(
    "defense", "+1 armour class in armour.", modifiers=(Modifier("armor class", when="armored"),)
)
DUELING = Feature(
    "dueling",
    "+2 damage with a melee weapon held in one hand, if you wield no other weapon.",
    modifiers=(Modifier("weapon damage", 2, when="one hand"),),
)
GREAT_WEAPON_FIGHTING = Feature(
    "great weapon fighting",
    "Reroll 1s and 2s, once, on the damage of a melee weapon in two hands.",
    details="The weapon must be two-handed or versatile. You choose whether to reroll each die, "
    "and the new roll stands.",
    modifiers=(Modifier("damage reroll", 2),),
)
PROTECTION = Feature(
    "protection",
    "Reaction, with a shield: an attack on an ally beside you has disadvantage.",
    details="You must see the attacker, and the target must be someone else within 5 feet of you. "
    "It affects one attack roll.",
    triggers=(
        Trigger(
            "protection",
            on="about to be attacked",
            mechanic="protect_ally",
            reaction=True,
            allies=True,
            with_shield=True,
            sight=True,
        ),
    ),
)
TWO_WEAPON_FIGHTING = Feature(
    "two-weapon fighting",
    "Your second weapon adds your ability modifier to its damage.",
    modifiers=(Modifier("off-hand ability"),),
)

EXTRA_ATTACK = Feature(
    "extra attack",
    "The Attack action gives you two attacks on your turn.",
    details="Another class's extra attack adds none.",
    modifiers=(Modifier("attacks", 2),),
    level=5,
    exclusive=True,
)


def evasion(*, level: int) -> Feature:
    """Return the evasion feature, which three classes gain at different levels."""
    summary = "Where a Dexterity save halves damage, you take none on a success and half otherwise."
    return Feature("evasion", summary, level=level, modifiers=state("evasion"))


def uncanny_dodge(*, level: int) -> Feature:
    """Return the uncanny dodge feature."""
    return Feature(
        "uncanny dodge",
        "Reaction: halve the damage of a hit from an attacker whom you can see.",
        level=level,
        triggers=(
            Trigger(
                "uncanny dodge",
                on="about to take damage",
                mechanic="halve_damage",
                reaction=True,
                sight=True,
            ),
        ),
    )


def lands_stride(*, level: int) -> Feature:
    """Return the land's stride feature."""
    return Feature(
        "land's stride",
        "Difficult terrain and plants do not slow you, nor thorns hurt you, unless they are magic.",
        details="You have advantage on saves against plants that magic has made or moved to hinder "
        "you, as entangle does.",
        level=level,
        noncombat=True,
    )


def improvements(*extra_levels: int) -> tuple[Feature, ...]:
    """Return the ability score improvements of every class, and those at any extra levels."""
    summary = "Raise one score by 2 or two by 1, to at most 20, or take a feat."
    return tuple(
        Feature(
            "ability score improvement",
            summary,
            level=level,
            choices=(
                ScoreChoice(
                    f"level {level} improvement", summary, options=IMPROVEMENTS, table="feats"
                ),
            ),
        )
        for level in sorted((4, 8, 12, 16, 19, *extra_levels))
    )


def one_of(name: str, summary: str, *options: Feature, level: int) -> Feature:
    """Return a feature that is a choice of one option. The first is the default."""
    choice = FeatureChoice(name, summary, options=options)
    return Feature(name, summary, level=level, choices=(choice,))


def subclass(name: str, *, level: int, of: str) -> Feature:
    """Return the choice of a subclass, under the class's own word for it."""
    summary = "Your speciality within your class, which brings features as you rise."
    choice = FeatureChoice("subclass", summary, table="subclasses", of=of)
    return Feature(name, summary, level=level, choices=(choice,))


def fighting_style(*styles: Feature, level: int) -> Feature:
    """Return the choice of a fighting style."""
    return one_of(
        "fighting style", "The way of fighting that you have mastered.", *styles, level=level
    )


def expertise(key: str, *, level: int, **tools: str) -> Feature:
    """Return a choice of two proficiencies to double."""
    summary = "Your proficiency bonus counts twice for two of your proficiencies."
    choice = ExpertiseChoice(key, summary, count=2, among=skills() | tools)
    return Feature("expertise", summary, level=level, choices=(choice,), noncombat=True)


def known_details(ability: Ability, more: str) -> str:
    """Return the details of spellcasting for a class that knows a fixed number of spells."""
    swapping = "At each new level in the class you may swap one spell that you know."
    return f"{_casting_details(ability)} {swapping} {more}"


def prepared_details(ability: Ability, more: str, *, levels: str) -> str:
    """Return the details of spellcasting for a class that prepares its spells."""
    return (
        f"{_casting_details(ability)} The number that you prepare is your {ability} modifier + "
        f"{levels}, and at least 1. You can change them after a long rest, taking a minute per "
        f"spell level for each one on the new list. {more}"
    )


def _casting_details(ability: Ability) -> str:
    return (
        "A spell other than a cantrip spends a slot of at least its level, and a long rest "
        f"restores every slot. The save DC is 8 + proficiency bonus + {ability} modifier, and the "
        "attack bonus is that less 8."
    )


def cantrips(*, at_first: int, of: str) -> Choice:
    """Return a class's choice of cantrips."""
    explanation = "Small spells that you can cast as often as you like."
    return SpellChoice(
        "cantrips", explanation, count=cantrips_known(at_first=at_first, of=of), level=0
    )


def spells_known(count: Amount) -> Choice:
    """Return the choice of spells for a class that knows a fixed number."""
    explanation = "The spells that you know by heart. Casting one spends a spell slot."
    return SpellChoice("spells known", explanation, count=count, exchanges=1)


def spells_prepared(ability: Ability, source: str = "own", *, share: float = 1, of: str) -> Choice:
    """Return the choice of prepared spells: an ability modifier plus a share of the level."""
    explanation = "The spells that you have ready. Casting one spends a slot; change them any day."
    count = Sum(abilities=(ability,), level=share, of=of, at_least=1)
    return SpellChoice("prepared spells", explanation, count=count, source=source, prepared=True)
