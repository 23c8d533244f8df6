"""Conditions that only monsters inflict."""

from app.rules.content.srd51.conditions import GRAPPLED, PARALYZED, POISONED
from app.rules.schema.actions import Condition
from app.rules.schema.modifiers import state

FESTERING = Condition(
    "festering",
    "Is poisoned, and cannot be healed.",
    modifiers=(*POISONED.modifiers, *state("no healing")),
    counts_as="poisoned",
    worth=0.4,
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
)
PINCERED = Condition(
    "pincered",
    "Cannot flee, and is held within reach of the tentacles.",
    modifiers=GRAPPLED.modifiers,
    ends_on=GRAPPLED.ends_on,
    counts_as="grappled",
    worth=0.1,
)
RETCHING = Condition(
    "retching",
    "Is poisoned, and takes no reactions.",
    modifiers=(*POISONED.modifiers, *state("no reactions")),
    counts_as="poisoned",
    worth=0.4,
)
