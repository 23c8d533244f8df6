"""Find the row that each name in a hero file means, or make a blank one for it."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any

from app.formats.hero_file.schema import STATED_FIELDS, describe
from app.formats.hero_file.spelling import fold
from app.formats.text import Unreadable
from app.rules.builder.class_levels import with_class_levels
from app.rules.builder.stated import Stated
from app.rules.core.refusal import Refusal
from app.rules.own_content.rows import OwnRow, RowKey, blank_row, key_of, row_name, rows_of_kind
from app.rules.schema.compendium import Compendium

# What a subclass's short name leaves out.
_TITLE_WORDS = frozenset(
    ("the", "of", "path", "college", "domain", "circle", "way", "oath", "school", "bloodline")
) | {"patron", "archetype", "origin", "tradition"}


def words_of(name: str) -> list[str]:
    """Return the words of a name, in lower case."""
    return re.findall(r"[^\W_]+", name.casefold())


def short_name(name: str, parent: str) -> frozenset[str]:
    """Return the words that tell a subrace or subclass from the others of its parent.

    >>> short_name("Oath of Devotion", "paladin") == short_name("devotion paladin", "paladin")
    True
    """
    return frozenset(words_of(name)) - _TITLE_WORDS - set(words_of(parent))


def _spelling(name: str) -> str:
    """Return what the ways of writing a name have in common. Symbols alone are kept as they are."""
    return fold(unicodedata.normalize("NFKC", name)) or name


class Resolver:
    """Resolves one file's names. ``blanks`` gathers the rows made for those that are unknown."""

    def __init__(self, compendium: Compendium) -> None:
        self.compendium = compendium
        self.blanks: dict[RowKey, OwnRow] = {}
        self.left_out: list[str] = []
        self._spellings: dict[str, dict[str, str]] = {}

    def resolve(self, fields: Mapping[str, Any]) -> tuple[dict[str, Any], Stated]:
        """Return the fields with their race and classes settled, and the other names."""
        race, subrace = self._race(fields["Race"])
        partial = self._with_classes({**fields, "Race": race})
        # A file with only the classic keys could not have named a subrace, so gets the default.
        speaks_for_itself = any(key in fields for key in STATED_FIELDS)
        background = fields.get("Background")
        return partial, Stated(
            subrace=[subrace] if subrace else [] if speaks_for_itself else None,
            subclasses=self._subclasses(partial),
            background=self._all("background", [background] if background else None),
            feats=self._all("feat", fields.get("Feats")),
            skills=self._skills(fields.get("Skills")),
            spells=self._all("spell", fields.get("Spells")),
        )

    def _find(self, kind: str, written: str) -> str:
        """Return the name of the row that is written so, in any case and punctuation, or ""."""
        rows = rows_of_kind(self.compendium, kind)
        if row_name(written) in rows:
            return row_name(written)
        return self._spellings_of(kind).get(_spelling(written), "")

    def _spellings_of(self, kind: str) -> dict[str, str]:
        if kind not in self._spellings:
            names = reversed(list(rows_of_kind(self.compendium, kind)))  # so that the SRD's win
            self._spellings[kind] = {_spelling(name): name for name in names}
        return self._spellings[kind]

    def _blank(self, kind: str, written: str, of: str = "") -> str:
        row = blank_row(self.compendium, kind, written, of)
        self.blanks[key_of(row)] = row
        self._spellings_of(kind)[_spelling(written)] = row.name
        return row.name

    def _name(self, kind: str, written: str) -> str:
        return self._find(kind, written) or self._blank(kind, written)

    def _all(self, kind: str, written: Iterable[str] | None) -> list[str] | None:
        if written is None:
            return None
        return list(dict.fromkeys(self._name(kind, name) for name in written))

    def _race(self, written: str) -> tuple[str, str]:
        """Return the race, and the subrace or ""."""
        if race := self._find("race", written):
            return race, ""
        subraces = self.compendium.subraces
        if subrace := self._find("subrace", written):
            return subraces[subrace].of, subrace
        words = words_of(written)
        for row in subraces.values():
            # "Hill" alone could be a giant's kin, but "lightfoot" could be nothing else.
            is_named = set(words_of(row.of)) <= set(words) or len("".join(words)) > 5
            if is_named and short_name(written, row.of) == short_name(row.name, row.of):
                return row.of, row.name
        parents = {row.of for row in subraces.values()}.intersection(words[:1] + words[-1:])
        if len(parents) == 1 and "half" not in words:
            (parent,) = parents
            return parent, self._blank("subrace", written, parent)
        return self._blank("race", written), ""

    def _with_classes(self, fields: dict[str, Any]) -> dict[str, Any]:
        first = fields["Class"] = self._name("class", fields["Class"])
        taken = [self._name("class", name) for name in fields.get("ClassByLevel", ())]
        fields["ClassByLevel"] = taken
        if not fields.get("Classes"):
            if taken[:1] not in ([], [first]):
                raise Unreadable(f"ClassByLevel must start with the Class, {describe(first)}.")
            return fields
        levels = {self._name("class", name): level for name, level in fields["Classes"].items()}
        if len(levels) < len(fields["Classes"]):
            raise Unreadable("A class is given twice in Classes. Keep one.")
        if first not in levels:
            raise Unreadable(
                f"Class is {describe(first)}, which is not in Classes. "
                "Give its level there, or make Class the one that the hero took first."
            )
        try:
            levelled = with_class_levels(self.with_blanks(), fields, levels)
        except Refusal as refusal:
            raise Unreadable(f"Classes cannot be right. {refusal}") from None
        # Only ClassByLevel knows the order in which the levels were taken.
        agrees = taken[:1] == [first] and sorted(taken) == sorted(levelled["ClassByLevel"])
        return levelled | {"ClassByLevel": taken} if agrees else levelled

    def _subclasses(self, fields: Mapping[str, Any]) -> list[str] | None:
        if "Subclasses" not in fields:
            return None
        names = {}
        for written_class, written in fields["Subclasses"].items():
            class_name = self._find("class", written_class)
            if class_name in (fields["Class"], *fields["ClassByLevel"]) and class_name not in names:
                names[class_name] = self._subclass(written, class_name)
            else:
                self.left_out.append(f"{written} ({written_class}, in Subclasses)")
        return list(names.values())

    def _subclass(self, written: str, class_name: str) -> str:
        rows = [row.name for row in self.compendium.subclasses.values() if row.of == class_name]
        if (name := self._find("subclass", written)) in rows:
            return name
        short = short_name(written, class_name)
        for row in rows:
            if short and short == short_name(row, class_name):
                return row
        # A name belongs to one class's subclass, so another class's needs a name of its own.
        return self._blank("subclass", f"{written} ({class_name})" if name else written, class_name)

    def _skills(self, written: Iterable[str] | None) -> list[str] | None:
        if written is None:
            return None
        skills = {fold(name): name for name in self.compendium.skills}
        found = {name: skills.get(_spelling(name)) for name in written}
        self.left_out += [f"{name} (in Skills)" for name, skill in found.items() if not skill]
        return list(dict.fromkeys(filter(None, found.values())))

    def with_blanks(self) -> Compendium:
        """Return the compendium with the blank rows that have been made so far."""
        return self.compendium.with_rows(self.blanks.values()) if self.blanks else self.compendium
