"""Who waits at the inn to be hired. Each fights by the stat block of the same name."""

from typing import NamedTuple

from app.rules.core.money import GP


class ForHire(NamedTuple):
    """A hireling's fee, paid once, and what they are good for."""

    fee: int
    pitch: str


FOR_HIRE = {
    "guard": ForHire(25 * GP, "Hard to hit, and stands between you and the teeth."),
    "acolyte": ForHire(40 * GP, "Frail, but can bless you and close your wounds."),
    "tribal warrior": ForHire(20 * GP, "Thin armour and a sure spear, best with you alongside."),
    "mastiff": ForHire(10 * GP, "Cheap, loyal, and good at knocking people over."),
    "scout": ForHire(400 * GP, "Two attacks a round, with bow or blade."),
}
FREE_AT_FIRST = ("guard", "acolyte", "tribal warrior", "mastiff")
