"""Putting a row on a sheet by hand, outside any choice, and taking it off again."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy

from app.rules.builder.choices import fill_in
from app.rules.builder.options import AS_GIVEN
from app.rules.builder.scores import feature_hit_points, shift_scores
from app.rules.core.character import Ability, Character, shift_hit_points
from app.rules.core.refusal import Refusal
from app.rules.own_content.refitting import fit_gear_and_uses
from app.rules.own_content.rows import find_row
from app.rules.schema.compendium import Compendium
from app.rules.sheet.additions import ADDED_FEATS, ADDED_SPELLS, LATER_FEATS, store_names
from app.rules.sheet.build import Build, build_of, stored_picks
from app.rules.sheet.companions import add_companion
from app.rules.sheet.gear import add_item

# Any other kind of row is the answer to a choice.
HELD_KINDS = ("feat", "spell", "item", "companion")
MAX_ADDED = 100

# The keys of ``Choices`` that list such a row. The first is the one that puts it on the sheet.
_KEYS_BY_KIND = {"feat": (ADDED_FEATS, LATER_FEATS), "spell": (ADDED_SPELLS,)}


def give_row(compendium: Compendium, character: Character, kind: str, name: str) -> None:
    """Add a feat, a spell, an item or a companion to the character."""
    if kind not in HELD_KINDS or not find_row(compendium, kind, name):
        raise Refusal("Choose one from the list, or type a name.", "name")
    if kind == "item":
        add_item(compendium, character, name, 1)
    elif kind == "companion":
        add_companion(compendium, character, name)
    else:
        _check_room(compendium, character, kind, name)
        with _refitted(compendium, character):
            for key in _KEYS_BY_KIND[kind]:
                store_names(character, key, [*stored_picks(character, key), name])


def take_row(compendium: Compendium, character: Character, kind: str, name: str) -> None:
    """Remove a feat or a spell that was added by hand."""
    keys = _KEYS_BY_KIND.get(kind)
    if not keys or name not in stored_picks(character, keys[0]):
        raise Refusal("That is no longer on the sheet.")
    with _refitted(compendium, character):
        for key in keys:
            store_names(character, key, (it for it in stored_picks(character, key) if it != name))


def _check_room(compendium: Compendium, character: Character, kind: str, name: str) -> None:
    added = stored_picks(character, _KEYS_BY_KIND[kind][0])
    has_feat = kind == "feat" and compendium.feats[name] in build_of(compendium, character).features
    if name in added or has_feat:
        raise Refusal(f"{character['Name']} has {name} already.", "name")
    if len(added) >= MAX_ADDED:
        raise Refusal(f"A sheet has room for {MAX_ADDED} added {kind}s. Remove one first.")


@contextmanager
def _refitted(compendium: Compendium, character: Character) -> Iterator[None]:
    """Bring the scores, hit points, answers and uses into line with what the block changes."""
    old = deepcopy(character)
    yield
    changes = _bonuses(compendium, character)
    changes.subtract(_bonuses(compendium, old))
    shift_scores(character, changes)
    fill_in(compendium, character)
    gained = feature_hit_points(compendium, character) - feature_hit_points(compendium, old)
    shift_hit_points(character, gained)
    fit_gear_and_uses(compendium, compendium, old, character)


def _bonuses(compendium: Compendium, character: Character) -> Counter[Ability]:
    """Return the bonuses of all features, but for answers that never changed a score."""
    build, bonuses = Build(compendium, character), Counter[Ability]()
    for choice in build.open_choices():
        as_given = choice.key in stored_picks(character, AS_GIVEN)
        build.take(choice, () if as_given else stored_picks(character, choice.key))
    for feature in build.features:
        bonuses.update(feature.bonuses)
    return bonuses
