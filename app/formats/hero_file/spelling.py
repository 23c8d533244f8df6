"""Match the names in a hero file to the rules' own spelling of them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from app.rules.builder.choices import NON_CHOICE_KEYS
from app.rules.builder.scores import HIT_DIE_SIDES
from app.rules.core.caching import cached
from app.rules.core.levels import MAX_LEVEL
from app.rules.schema.compendium import Compendium, feature_options
from app.rules.schema.features import Choice, Feature, FeatureChoice
from app.rules.sheet.item_names import find_item_named
from app.rules.sheet.weapons import ONE_HAND

HIT_DIE_KEYS = ("HP", *(f"HP {level}" for level in range(2, MAX_LEVEL + 1)))
# The rolls of dice other than the first class's, with the sides of each.
OTHER_HIT_DICE = {f"{key} d{sides}": sides for key in HIT_DIE_KEYS[1:] for sides in HIT_DIE_SIDES}


def fold(name: str) -> str:
    """Return a name without case, spaces or punctuation, for comparing.

    >>> fold("Half-Orc"), fold("temporary_hp"), fold("Mage Armour")
    ('halforc', 'temporaryhp', 'magearmor')
    """
    return re.sub(r"[\W_]", "", name.casefold()).replace("armour", "armor")


def with_canonical_names(compendium: Compendium, fields: Mapping[str, Any]) -> dict[str, Any]:
    """Return validated fields with their items and picks spelt as the rules spell them."""
    result = dict(fields)
    for key in fields.keys() & {"Inventory", "Equipped"}:
        result[key] = [canonical_item_name(compendium, name) for name in fields[key]]
    if "Spent" in fields:
        result["Spent"] = {
            _canonical_pool(compendium, name): uses for name, uses in fields["Spent"].items()
        }
    if "Choices" in fields:
        result["Choices"] = _canonical_answers(compendium, fields["Choices"])
    return result


def canonical_item_name(compendium: Compendium, written: str) -> str:
    """Return the shop's name for an item. An unknown item keeps its name, as a keepsake."""
    item = find_item_named(compendium, written) or find_item_named(
        compendium, unicodedata.normalize("NFKC", written).rstrip(".")
    )
    return item.name if item else written


def condition_names(compendium: Compendium) -> tuple[str, ...]:
    """Return every name that ``Conditions`` may hold."""
    return (*compendium.sheet_conditions, *compendium.lasting_conditions)


@cached(max_entries=32)
def choice_keys(compendium: Compendium) -> tuple[str, ...]:
    """Return every key that ``Choices`` may hold, for any race or class."""
    return (
        *dict.fromkeys(choice.key for choice in _all_choices(compendium)),
        *NON_CHOICE_KEYS,
    )


def _canonical_pool(compendium: Compendium, name: str) -> str:
    item = find_item_named(compendium, name)
    return item.name if item and item.bundle > 1 else name


def _canonical_answers(
    compendium: Compendium, answers: Mapping[str, str | list[str]]
) -> dict[str, str | list[str]]:
    """Respell each pick. Whether this character may pick it is for the rules to decide."""
    spellings = _pick_spellings(compendium)

    def respell(pick: str) -> str:
        # Two own rows' names may differ only in their punctuation.
        return pick if pick in spellings.get(fold(pick), (pick,)) else spellings[fold(pick)][-1]

    return {
        key: respell(answer) if isinstance(answer, str) else list(map(respell, answer))
        for key, answer in answers.items()
    }


@cached(max_entries=32)
def _pick_spellings(compendium: Compendium) -> Mapping[str, list[str]]:
    options = (
        name for choice in _all_choices(compendium) for name in _option_names(compendium, choice)
    )
    spellings: dict[str, list[str]] = {}
    for name in dict.fromkeys((*compendium.spells, *choice_keys(compendium), ONE_HAND, *options)):
        spellings.setdefault(fold(name), []).append(name)
    return spellings


def _option_names(compendium: Compendium, choice: Choice) -> Iterable[str]:
    return (
        feature_options(compendium, choice) if isinstance(choice, FeatureChoice) else choice.among
    )


def _all_choices(compendium: Compendium) -> Iterator[Choice]:
    yield from _with_follow_ups(
        compendium,
        (*compendium.choices.values(), *(row.skills for row in compendium.classes.values())),
    )
    for rows in (compendium.races, compendium.classes):
        for row in rows.values():
            yield from _choices_of(compendium, row.features)


def _choices_of(compendium: Compendium, features: Iterable[Feature]) -> Iterator[Choice]:
    for feature in features:
        yield from _with_follow_ups(compendium, feature.choices)
        yield from _choices_of(compendium, feature.features)


def _with_follow_ups(compendium: Compendium, choices: Iterable[Choice]) -> Iterator[Choice]:
    """Yield each choice, and the choices that its options lead to."""
    for choice in choices:
        yield choice
        if isinstance(choice, FeatureChoice):
            yield from _choices_of(compendium, feature_options(compendium, choice).values())
