"""The changes that one press makes. A button's value is a change's name, a colon and its detail."""

from collections.abc import Callable
from dataclasses import replace

from app.rules.core.refusal import Refusal
from app.rules.lab.setup import Setup

UNKNOWN = "The lab has no such button."


def _index(text: str) -> int:
    if len(text) != 1 or not text.isdecimal():
        raise Refusal(UNKNOWN)
    return int(text)


def _with_foes(setup: Setup, detail: str, change: int) -> Setup:
    index, _, kind = detail.partition(":")
    return setup.with_foes(_index(index), kind, change)


_CHANGES: dict[str, Callable[[Setup, str], Setup]] = {
    "more": lambda setup, detail: _with_foes(setup, detail, 1),
    "fewer": lambda setup, detail: _with_foes(setup, detail, -1),
    "join": lambda setup, key: setup.with_members([key]),
    "party": lambda setup, keys: setup.without_party().with_members(keys.split()),
    "leave": Setup.without_member,
    "dismiss": Setup.without_ally,
    "level-up": lambda setup, _: setup.with_levels_changed(1),
    "level-down": lambda setup, _: setup.with_levels_changed(-1),
    "rested": lambda setup, answer: replace(setup, rested=answer == "yes"),
    "gang": lambda setup, answer: replace(
        setup, targeting="weakest" if answer == "yes" else "spread"
    ),
    "rest": lambda setup, index: setup.with_rest(_index(index), rest_before=True),
    "no-rest": lambda setup, index: setup.with_rest(_index(index), rest_before=False),
    "add-encounter": lambda setup, _: setup.with_new_encounter(),
    "remove-encounter": lambda setup, index: setup.without_encounter(_index(index)),
    "other-dice": lambda setup, _: setup.with_other_dice(),
}


def changed(setup: Setup, button_value: str) -> Setup:
    """Return a set-up after a button's change."""
    name, _, detail = button_value.partition(":")
    if name not in _CHANGES:
        raise Refusal(UNKNOWN)
    return _CHANGES[name](setup, detail)
