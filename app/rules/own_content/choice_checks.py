"""Checks that the builder can ask a row's choices. Each returns what is wrong, or ""."""

from collections import Counter
from collections.abc import Iterable, Mapping

from app.rules.builder.choices import NON_CHOICE_KEYS
from app.rules.core.caching import cached
from app.rules.own_content.battle_checks import is_within
from app.rules.own_content.limits import MAX_PICKS
from app.rules.own_content.rows import OwnRow, key_of, kind_of
from app.rules.schema.characters import CharacterClass, Feat, Race, Subclass, Subrace
from app.rules.schema.compendium import Compendium
from app.rules.schema.features import BaseChoice, Choice, Feature, FeatureChoice

_Asker = Race | CharacterClass | Feature
# Persian, Indic scripts and emoji need these.
_JOINERS = dict.fromkeys(map(ord, "\u200c\u200d"))


def choice_problem(choice: BaseChoice) -> str:
    """Return why a choice cannot be asked."""
    options = choice.options if isinstance(choice, FeatureChoice) else ()
    names = (choice.key, *choice.among, *(option.name for option in options))
    if choice.key != choice.key.lower() or not all(map(is_one_line, names)):
        return "each choice needs a key in lower case, and each option a name, on one line"
    if not is_within(choice.count, 0, MAX_PICKS):
        return f"the choice {choice.key} must ask for 0 to {MAX_PICKS} picks"
    return ""


def key_problem(compendium: Compendium, row: OwnRow) -> str:
    """Return which of a row's choices would share its key with another of the same character's."""
    if not isinstance(row, _Asker):
        return ""
    for key, count in _keys_of(row).items():
        if count > 1 or key in NON_CHOICE_KEYS or key in compendium.choices:
            return f"a hero would have two choices called {key}"
        for other in _askers(compendium).get(key, ()):
            if _can_meet(row, other):
                return f"the {kind_of(other)} {other.name} already has a choice called {key}"
    return ""


def is_one_line(name: str) -> bool:
    """Return whether a name has text, single spaces and no invisible characters but joiners."""
    visible = name.translate(_JOINERS)
    return bool(visible) and name == " ".join(name.split()) and visible.isprintable()


def _can_meet(row: OwnRow, other: OwnRow) -> bool:
    """Return whether one character can be asked the choices of both rows under the same keys."""
    if type(row) is type(other):
        return isinstance(row, Feat) and key_of(row) != key_of(other)
    for child, parent in ((row, other), (other, row)):
        if (type(child), type(parent)) in ((Subrace, Race), (Subclass, CharacterClass)):
            return isinstance(child, Subrace | Subclass) and child.of == parent.name
    return True


@cached(max_entries=4)
def _askers(compendium: Compendium) -> Mapping[str, list[OwnRow]]:
    """Return the rows that ask a choice, by its key."""
    askers: dict[str, list[OwnRow]] = {}
    for row in compendium.rows():
        if isinstance(row, _Asker):
            for key in _keys_of(row):
                askers.setdefault(key, []).append(row)
    return askers


def _keys_of(row: _Asker) -> Counter[str]:
    """Return how often a character with this row can be asked a choice under each key."""
    if isinstance(row, CharacterClass):
        later = [feature for feature in row.features if not feature.first_class_only]
        as_first = sum(map(_keys_of, row.features), _keys_among([row.skills]))
        return as_first | sum(map(_keys_of, later), _keys_among(row.multiclass_choices))
    choices = row.choices if isinstance(row, Feature) else ()
    return sum(map(_keys_of, row.features), _keys_among(choices))


def _keys_among(choices: Iterable[Choice]) -> Counter[str]:
    keys: Counter[str] = Counter()
    for choice in choices:
        nested: Counter[str] = Counter()
        for option in choice.options if isinstance(choice, FeatureChoice) else ():
            # Only one option of a single pick is ever asked.
            nested = nested | _keys_of(option) if choice.count == 1 else nested + _keys_of(option)
        keys.update([choice.key, *nested.elements()])
    return keys
