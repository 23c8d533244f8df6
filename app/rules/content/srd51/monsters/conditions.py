"""Conditions that only monsters inflict."""

from msgspec.structs import replace

from app.rules.content.srd51.conditions import (
    ASLEEP,
    ATTACKED_WITH_ADVANTAGE,
    BLINDED,
    DEFENSELESS,
    GRAPPLED,
    PARALYZED,
    POISONED,
    RESTRAINED,
)
from app.rules.core.dice import Dice
from app.rules.schema.actions import Condition, Damage, Save, Trigger
from app.rules.schema.damage_types import OptionalDamageType
from app.rules.schema.modifiers import state

FESTERING = Condition(
    "festering",
    "Is poisoned, and cannot be healed.",
    modifiers=(*POISONED.modifiers, *state("no healing")),
    counts_as="poisoned",
    worth=0.4,
    adjective=True,
)
MUMMY_ROT = Condition(
    "mummy rot", "Is cursed, and cannot be healed.", modifiers=state("no healing"), worth=0.1
)
NUMBED = Condition(
    "numbed",
    "Is paralysed by poison: cannot act, is attacked with advantage, and melee hits are critical.",
    modifiers=PARALYZED.modifiers,
    counts_as="poisoned",
    worth=PARALYZED.worth,
    adjective=True,
)
PINCERED = Condition(
    "pincered",
    "Cannot flee, and is held within reach of the tentacles.",
    modifiers=GRAPPLED.modifiers,
    ends_on=GRAPPLED.ends_on,
    counts_as="grappled",
    worth=0.1,
    adjective=True,
)
RETCHING = Condition(
    "retching",
    "Is poisoned, and takes no reactions.",
    modifiers=(*POISONED.modifiers, *state("no reactions")),
    counts_as="poisoned",
    worth=0.4,
    adjective=True,
)
CONSTRICTED = Condition(
    "constricted",
    "Is grappled and restrained: cannot flee, attacks badly, and is attacked with advantage.",
    modifiers=RESTRAINED.modifiers,
    ends_on=GRAPPLED.ends_on,
    counts_as="grappled",
    worth=RESTRAINED.worth,
    adjective=True,
)
CLUTCHED = Condition(
    "clutched",
    "Is grappled: cannot flee, and is attacked with advantage.",
    modifiers=(*GRAPPLED.modifiers, *ATTACKED_WITH_ADVANTAGE),
    ends_on=GRAPPLED.ends_on,
    counts_as="grappled",
    worth=0.25,
    adjective=True,
)
SWALLOWED = Condition(
    "swallowed",
    "Is blinded and restrained. Reaches only the swallower, and nobody else can help or harm it.",
    modifiers=(*BLINDED.modifiers, *RESTRAINED.modifiers, *state("absent", "swallowed")),
    ends_on=("source falls",),
    worth=1.5,
    adjective=True,
)
PETRIFIED = Condition(
    "petrified",
    "Is a statue, and takes no further part.",
    modifiers=(*DEFENSELESS, *state("absent", "no healing")),
    worth=3,
    adjective=True,
)
UNCONSCIOUS = replace(ASLEEP, name="unconscious", counts_as="")
FELLED = Condition(
    "felled",
    "Is down, but knitting together. One more wound before its turn finishes it.",
    modifiers=(*DEFENSELESS, *state("helpless")),
    ends_on=("turn",),
    adjective=True,
)
EYES_AVERTED = Condition(
    "shunned",
    "Its foes look away: it attacks with advantage, and is attacked with disadvantage.",
    unseen=True,
    adjective=True,
)


def turning_to_stone(second_save: Save) -> Condition:
    """Return the stiffening that ends, one way or the other, with its bearer's next turn."""
    name = "hardening"
    return Condition(
        name,
        "Is restrained, and turning to stone. One more save decides it.",
        modifiers=RESTRAINED.modifiers,
        triggers=(Trigger(name, "turn ends", "worsen", effects=(second_save,), once=True),),
        adjective=True,
        counts_as="petrified",
        worth=1.5,
    )


def hurting(base: Condition, name: str, dice: Dice, damage_type: OptionalDamageType) -> Condition:
    """Return a condition that also deals damage as each of its bearer's turns starts."""
    pain = Trigger(name, on="turn", mechanic="affect_bearer", effects=(Damage(dice, damage_type),))
    return replace(
        base,
        name=name,
        summary=f"{base.summary} Takes {f'{dice} {damage_type}'.strip()} damage each turn.",
        triggers=(pain,),
        counts_as=base.counts_as or base.name,
        worth=base.worth + 0.2,
    )
