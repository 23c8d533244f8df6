"""Match the names in a hero file to the rules' own spelling of them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from app.rules.builder.choices import NON_CHOICE_KEYS
from app.rules.content.srd51.backgrounds import ALIGNMENT, BACKGROUND
from app.rules.content.srd51.class_tables import MAX_LEVEL
from app.rules.content.srd51.classes import CLASSES
from app.rules.content.srd51.conditions import LASTING
from app.rules.content.srd51.items import find_item_named
from app.rules.content.srd51.races import RACES
from app.rules.content.srd51.sheet_conditions import SHEET_CONDITIONS
from app.rules.content.srd51.spells import SPELLS
from app.rules.schema.heroes import Choice, Feature, FeatureChoice
from app.rules.sheet.weapons import ONE_HAND

HIT_DIE_KEYS = ("HP", *(f"HP {level}" for level in range(2, MAX_LEVEL + 1)))


def fold(name: str) -> str:
    """Return a name without case, spaces or punctuation, for comparing.

    >>> fold("Half-Orc"), fold("temporary_hp"), fold("Mage Armour")
    ('halforc', 'temporaryhp', 'magearmor')
    """
    return re.sub(r"[\W_]", "", name.casefold()).replace("armour", "armor")


def with_canonical_names(fields: Mapping[str, Any]) -> dict[str, Any]:
    """Return validated fields with their items and picks spelt as the rules spell them."""
    result = dict(fields)
    for key in fields.keys() & {"Inventory", "Equipped"}:
        result[key] = [canonical_item_name(name) for name in fields[key]]
    if "Spent" in fields:
        result["Spent"] = {_canonical_pool(name): uses for name, uses in fields["Spent"].items()}
    if "Choices" in fields:
        result["Choices"] = _canonical_answers(fields["Choices"])
    return result


def canonical_item_name(written: str) -> str:
    """Return the shop's name for an item. An unknown item keeps its name, as a keepsake."""
    item = find_item_named(written) or find_item_named(
        unicodedata.normalize("NFKC", written).rstrip(".")
    )
    return item.name if item else written


def condition_names() -> tuple[str, ...]:
    """Return every name that ``Conditions`` may hold."""
    return (*SHEET_CONDITIONS, *LASTING)


def choice_keys() -> tuple[str, ...]:
    """Return every key that ``Choices`` may hold, for any race or class."""
    return (*dict.fromkeys(choice.key for choice in _all_choices()), *NON_CHOICE_KEYS)


def _canonical_pool(name: str) -> str:
    item = find_item_named(name)
    return item.name if item and item.bundle > 1 else name


def _canonical_answers(answers: Mapping[str, str | list[str]]) -> dict[str, str | list[str]]:
    """Respell each pick. Whether this character may pick it is for the rules to decide."""
    options = (name for choice in _all_choices() for name in _option_names(choice))
    names = dict.fromkeys((*SPELLS, *choice_keys(), ONE_HAND, *options))
    spellings = {fold(name): name for name in names}

    def respell(pick: str) -> str:
        return spellings.get(fold(pick), pick)

    return {
        key: respell(answer) if isinstance(answer, str) else list(map(respell, answer))
        for key, answer in answers.items()
    }


def _option_names(choice: Choice) -> Iterable[str]:
    return choice.by_name if isinstance(choice, FeatureChoice) else choice.among


def _all_choices() -> Iterator[Choice]:
    yield from _with_follow_ups((BACKGROUND, ALIGNMENT, *(row.skills for row in CLASSES.values())))
    for rows in (RACES, CLASSES):
        for row in rows.values():
            yield from _choices_of(row.features)


def _choices_of(features: Iterable[Feature]) -> Iterator[Choice]:
    for feature in features:
        yield from _with_follow_ups(feature.choices)
        yield from _choices_of(feature.features)


def _with_follow_ups(choices: Iterable[Choice]) -> Iterator[Choice]:
    """Yield each choice, and the choices that its options lead to."""
    for choice in choices:
        yield choice
        if isinstance(choice, FeatureChoice):
            yield from _choices_of(choice.options)
