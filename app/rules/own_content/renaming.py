"""Renaming own rows, in the rows that name them and in the characters who use them."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec.structs import replace

from app.rules.builder.choices import NON_CHOICE_KEYS
from app.rules.core.character import Character
from app.rules.own_content.references import (
    RowKey,
    names_of_kind,
    relabelled,
    with_labels_renamed,
    with_references_renamed,
)
from app.rules.own_content.rows import OwnRow, key_of, own_rows
from app.rules.schema.compendium import Compendium
from app.rules.schema.features import Choice, FeatureChoice, SpellChoice
from app.rules.schema.items import Item
from app.rules.schema.monsters import Monster
from app.rules.schema.spells import Spell
from app.rules.sheet.additions import ADDED_FEATS, ADDED_SPELLS, EARLY_SUBCLASSES, LATER_FEATS
from app.rules.sheet.build import Build, as_picks, stored_picks
from app.rules.sheet.sheet import sheet_of

R = TypeVar("R", bound=OwnRow)

# The keys of ``Choices`` that list rows outside any choice, with the kind of those rows.
LISTED_KINDS = {
    ADDED_FEATS: "feat",
    LATER_FEATS: "feat",
    ADDED_SPELLS: "spell",
    EARLY_SUBCLASSES: "subclass",
}
_KIND_BY_TABLE = {
    "subraces": "subrace",
    "subclasses": "subclass",
    "backgrounds": "background",
    "feats": "feat",
}


class Renames(dict[RowKey, str]):
    """The new name of each renamed row, and the compendium before and after the renaming.

    A character's answers are bare names, and only a compendium can tell a feat's from a skill's.
    """

    def __init__(self, before: Compendium, names: Mapping[RowKey, str]) -> None:
        super().__init__(names)
        self.before = self.after = before
        if names:
            self.after = before.base.with_rows(renamed(row, names) for row in own_rows(before))

    def name(self, kind: str, old_name: str) -> str:
        """Return what a row is now called."""
        return self.get((kind, old_name), old_name)

    def label(self, old_label: str) -> str:
        """Return what a pool or a condition is now called, if it is named after a row."""
        labels = (relabelled(old_label, old, new) for (_, old), new in self.items())
        return next((label for label in labels if label != old_label), old_label)


def renamed(row: R, names: Mapping[RowKey, str]) -> R:
    """Return a row with every one of these new names in it, its own included."""
    old_name, new_name = row.name, names.get(key_of(row))
    row = with_references_renamed(row, names)
    if new_name is None:
        return row
    return replace(with_labels_renamed(row, old_name, new_name), name=new_name)


def copy_of(row: R, name: str) -> R:
    """Return a copy of a row under another name. A class's copy counts its own levels."""
    if isinstance(row, Item):
        row = replace(row, general=False, kind_of="")
    if isinstance(row, Spell):
        # The editor cannot change these rolls, so they would contradict any change to the copy.
        row = replace(row, at_table=None)
    if isinstance(row, Monster):
        row = replace(row, aliases=())
    return renamed(row, {key_of(row): name})


def rename_in(character: Character, renames: Renames) -> None:
    """Make a character call renamed rows, and their choices and pools, by their new names."""
    if not renames:
        return
    old = character.copy()
    items, spells = names_of_kind(renames, "item"), names_of_kind(renames, "spell")
    character["Race"] = renames.name("race", old["Race"])
    character["Class"] = renames.name("class", old["Class"])
    character["ClassByLevel"] = [renames.name("class", name) for name in old["ClassByLevel"]]
    character["Inventory"] = [items.get(name, name) for name in old["Inventory"]]
    character["Equipped"] = [items.get(name, name) for name in old["Equipped"]]
    character["Concentration"] = spells.get(old["Concentration"], old["Concentration"])
    character["Companions"] = [
        companion | {"kind": renames.name("companion", companion["kind"])}
        for companion in old["Companions"]
    ]
    if "Active" in old:
        character["Active"] = [it | {"name": renames.label(it["name"])} for it in old["Active"]]
    _rename_answers(old, character, renames)
    kept = {*sheet_of(renames.after, character).pools, *character["Inventory"]}
    character["Spent"] = {
        pool if pool in kept else renames.label(pool): uses for pool, uses in old["Spent"].items()
    }


def rename_answers(
    answers: Mapping[str, list[str]], old: Character, renames: Renames
) -> dict[str, list[str]]:
    """Return some of a character's answers as they are after the renaming."""
    new = old.copy()
    rename_in(new, renames)
    keys = dict(zip(old["Choices"], new["Choices"], strict=True))
    return {keys[key]: list(stored_picks(new, keys[key])) for key in answers if key in keys}


def _rename_answers(old: Character, new: Character, renames: Renames) -> None:
    """Build the character under both sets of names at once. The two builds differ in no more."""
    picks = {
        key: tuple(renames.name(kind, name) for name in stored_picks(old, key))
        for key, kind in LISTED_KINDS.items()
    }
    new["Choices"] = old["Choices"] | {key: list(names) for key, names in picks.items()}
    before, after = Build(renames.before, old), Build(renames.after, new)
    keys: dict[str, str] = {}
    for was, now in zip(before.open_choices(), after.open_choices(), strict=False):
        names, old_picks = _option_names(was, now, renames), stored_picks(old, was.key)
        keys[was.key], picks[was.key] = now.key, tuple(names.get(pick, pick) for pick in old_picks)
        before.take(was, old_picks)
        after.take(now, picks[was.key])
    # The other keys that answer no question list choices by their keys, if anything.
    for key in set(NON_CHOICE_KEYS) - picks.keys():
        picks[key] = tuple(keys.get(name, name) for name in stored_picks(old, key))
    new["Choices"] = {
        keys.get(key, key): _in_shape_of(answer, picks.get(key, as_picks(answer)))
        for key, answer in old["Choices"].items()
    }


def _option_names(was: Choice, now: Choice, renames: Renames) -> Mapping[str, str]:
    if isinstance(was, FeatureChoice) and isinstance(now, FeatureChoice):
        options = zip(was.options, now.options, strict=True)
        listed = names_of_kind(renames, _KIND_BY_TABLE.get(was.table, ""))
        return listed | {old.name: new.name for old, new in options}
    return names_of_kind(renames, "spell") if isinstance(was, SpellChoice) else {}


def _in_shape_of(answer: str | list[str], picks: tuple[str, ...]) -> str | list[str]:
    return picks[0] if isinstance(answer, str) else list(picks)
