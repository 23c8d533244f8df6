"""Find the SRD's row for each of a character's entries, or make an own row from it."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, cast, get_args

from msgspec.structs import replace

from app.formats.other_tools.matching import Names, Proficiencies
from app.formats.other_tools.outline import ClassEntry, Entry, RaceEntry
from app.formats.other_tools.wording import MAX_TEXT_LENGTH, own_name, plain_text, shorten
from app.formats.text import Unreadable
from app.rules.core.character import ABILITIES, Ability
from app.rules.core.levels import MAX_LEVEL
from app.rules.core.refusal import Refusal
from app.rules.own_content.checks import check_row
from app.rules.own_content.limits import MAX_OWN_ROWS
from app.rules.own_content.rows import OwnRow, RowKey, blank_row, key_of, rows_of_kind
from app.rules.schema.casting import casting_feature
from app.rules.schema.characters import (
    Background,
    CharacterClass,
    Feat,
    Race,
    Subclass,
    Subrace,
)
from app.rules.schema.compendium import Compendium
from app.rules.schema.features import ExpertiseChoice, Feature, SpellGrant
from app.rules.schema.modifiers import Modifier

_HIT_DICE = get_args(CharacterClass.__annotations__["hit_die"])


class OwnRows:
    """The rows made for one character, and what could not be put in them."""

    def __init__(self, srd: Compendium) -> None:
        self.srd = srd
        self.rows: dict[RowKey, OwnRow] = {}
        self.proficiencies = Proficiencies(srd)
        self.from_srd: list[Entry] = []  # the entries that needed no row
        self.unread: list[str] = []
        self.cut_short: list[str] = []
        self.guesses: list[str] = []
        self._unchecked: list[OwnRow] = []
        self._srd_names: dict[str, Names] = {}

    def srd_name(self, kind: str, written: str) -> str:
        """Return the name of the SRD's row that is written so, or ""."""
        if kind not in self._srd_names:
            self._srd_names[kind] = Names(rows_of_kind(self.srd, kind))
        return self._srd_names[kind].exactly(written)

    def add(self, row: OwnRow, entry: Entry) -> str:
        """Keep a row, unless there is one of its name already, and return its name."""
        if key_of(row) not in self.rows:
            if len(self.rows) == MAX_OWN_ROWS:
                raise Unreadable(f"This hero needs more than {MAX_OWN_ROWS} entries of your own.")
            self.rows[key_of(row)] = row
            self._unchecked.append(row)
            if unread := [effect for part in entry.walk() for effect in part.unread]:
                self.unread.append(f"{row.name} ({', '.join(dict.fromkeys(unread))})")
        return row.name

    def checked(self) -> Compendium:
        """Return the SRD with the rows. One that is out of bounds keeps only its name."""
        compendium = self.srd.with_rows(self.rows.values())
        for row in self._unchecked:
            try:
                check_row(compendium, row)
            except Refusal:
                parent = row.of if isinstance(row, Subrace | Subclass) else ""
                self.rows[key_of(row)] = blank_row(self.srd, *key_of(row), parent)
                self.unread.append(f"{row.name} (everything, as it is past our limits)")
        self._unchecked = []
        return self.srd.with_rows(self.rows.values())

    def text(self, name: str, html: str) -> str:
        """Return a description as plain text that fits a row."""
        text = plain_text(html)
        if len(text) > MAX_TEXT_LENGTH:
            self.cut_short.append(own_name(name))
        return shorten(text, MAX_TEXT_LENGTH)

    def race(self, entry: RaceEntry) -> str:
        """Return the name of a race or a subrace."""
        if name := self._found("race", entry) or self._found("subrace", entry):
            return name
        name = own_name(entry.name)
        words = name.replace("(", "").replace(")", "").replace(",", "").split()
        parents = {row.of for row in self.srd.subraces.values()} & {*words[:1], *words[-1:]}
        if len(parents) == 1 and "half" not in words:
            return self._subrace(entry, self.srd.races[parents.pop()])
        known = self.proficiencies.known(entry.proficiencies)
        languages = tuple(name for name in known if name in self.srd.languages)
        entry.proficiencies = [name for name in known if name not in languages]
        fields = self._fields(entry)
        row = Race(
            name=name,
            summary=fields.pop("summary"),
            size="small" if entry.small else "medium",
            speed=entry.speed,
            bonuses=fields.pop("bonuses"),
            languages=languages or ("common",),
            features=_flattened(name, fields),
        )
        return self.add(row, entry)

    def _subrace(self, entry: RaceEntry, race: Race) -> str:
        """Make a subrace of what an entry has beyond its race."""
        shared = Names(feature.name for feature in race.features)
        entry.parts = [part for part in entry.parts if not _is_shared(part, shared)]
        entry.bonuses = _all_bonuses(entry) - Counter(race.bonuses)
        for part in entry.parts:
            part.bonuses.clear()
        if entry.speed != race.speed:
            entry.modifiers.append(Modifier("speed", entry.speed - race.speed))
        row = Subrace(own_name(entry.name), of=race.name, **self._fields(entry))
        return self.add(row, entry)

    def character_class(self, entry: ClassEntry) -> str:
        """Return the name of a class."""
        if name := self._found("class", entry):
            return name
        name = own_name(entry.name)
        blank = cast(CharacterClass, blank_row(self.srd, "class", name))
        known = self.proficiencies.known(entry.proficiencies)
        saves = [ability for ability in ABILITIES if f"{ability} saves" in known]
        training = [n for n in known if n not in self.srd.skills and not n.endswith(" saves")]
        entry.proficiencies = []
        fields = self._fields(entry)
        del fields["bonuses"]
        if len(saves) != len(blank.saves):
            self.guesses.append(f"{' and '.join(blank.saves)} saves for {name}")
        row = replace(
            blank,
            summary=fields.pop("summary"),
            hit_die=entry.hit_die if entry.hit_die in _HIT_DICE else blank.hit_die,
            saves=tuple(saves) if len(saves) == len(blank.saves) else blank.saves,
            proficiencies=tuple(training) or blank.proficiencies,
            features=(*self._casting(entry, name), *_flattened(name, fields), *blank.features),
        )
        return self.add(row, entry)

    def subclass(self, entry: ClassEntry, class_name: str) -> str:
        """Return the name of a subclass. The SRD's may have a choice after it, in brackets."""
        names = Names(row.name for row in self.srd.subclasses.values() if row.of == class_name)
        if name := names.exactly(entry.name.partition(" (")[0]):
            self.from_srd.append(entry)
            return name
        name = own_name(entry.name)
        if name in self.srd.subclasses or ("subclass", name) in self.rows:
            name = f"{name} ({class_name})"
        fields = self._fields(entry)
        del fields["bonuses"]
        srd_class = self.srd.classes.get(class_name)
        if srd_class and not srd_class.spellcasting:
            fields["features"] = (*self._casting(entry, class_name), *fields["features"])
        return self.add(Subclass(name, of=class_name, **fields), entry)

    def background(self, entry: Entry) -> str:
        """Return the name of a background."""
        return self._found("background", entry) or self._option(Background, entry)

    def feat(self, entry: Entry) -> str:
        """Return the name of a feat."""
        return self._found("feat", entry) or self._option(Feat, entry)

    def add_training(self, names: Iterable[str]) -> str:
        """Give proficiencies to the background or else the like, and return its name or ""."""
        hosts = [row for row in self.rows.values() if isinstance(row, Background | Feat | Subrace)]
        if not hosts:
            return ""
        host = min(hosts, key=lambda row: not isinstance(row, Background))
        self.rows[key_of(host)] = replace(host, proficiencies=(*host.proficiencies, *names))
        return host.name

    def _found(self, kind: str, entry: Entry) -> str:
        if name := self.srd_name(kind, entry.name):
            self.from_srd.append(entry)
        return name

    def _option(self, row_type: type[Background | Feat], entry: Entry) -> str:
        return self.add(row_type(own_name(entry.name), **self._fields(entry)), entry)

    def _casting(self, entry: ClassEntry, class_name: str) -> tuple[Feature, ...]:
        if not entry.casting:
            return ()
        progression, ability, prepared = entry.casting
        self.guesses.append(f"the usual {progression} caster's slots for {own_name(entry.name)}")
        return (
            casting_feature(
                progression, ability, of=class_name, spell_list="any", prepared=prepared
            ),
        )

    def _fields(self, entry: Entry, path: str = "") -> dict[str, Any]:
        """Return an entry as the fields of a feature. Only a whole row's bonuses ever count."""
        name = own_name(entry.name)
        expertise = dict.fromkeys(self.proficiencies.known(entry.expertise), "")
        key = f"{shorten(f'{path} {name}'.strip(), 40)} expertise"
        choice = ExpertiseChoice(
            key, "Your proficiency bonus counts twice.", len(expertise), expertise
        )
        parts = {own_name(part.name): part for part in entry.parts}
        return {
            "summary": self.text(name, entry.html),
            "bonuses": {} if path else {key: n for key, n in _all_bonuses(entry).items() if n},
            "proficiencies": tuple(self.proficiencies.known(entry.proficiencies)),
            "modifiers": tuple(entry.modifiers),
            "uses": entry.uses,
            "choices": (choice,) if expertise else (),
            "grants": tuple(
                SpellGrant({1: (self.spell_name(spell),)}, casting)
                for spell, casting in entry.spells.items()
                if own_name(spell)
            ),
            "features": tuple(
                Feature(title, level=min(MAX_LEVEL, max(1, part.level)), **self._fields(part, name))
                for title, part in parts.items()
                if title
            ),
        }

    def spell_name(self, written: str) -> str:
        """Return the name of a spell. The SRD leaves out the wizards that some are named for."""
        name = own_name(written)
        owner, _, rest = name.partition("'s ")
        renamed = (name, rest, f"arcane {rest}", f"arcanist's {rest}") if owner != name else (name,)
        return next(filter(None, (self.srd_name("spell", each) for each in renamed)), name)


def _flattened(name: str, fields: dict[str, Any]) -> tuple[Feature, ...]:
    """Return a race's or class's features, with one more for any effects that are not in them."""
    features: tuple[Feature, ...] = fields.pop("features")
    rest = (Feature(name, "", **fields),) if any(fields.values()) else ()
    return (*rest, *features)


def _all_bonuses(entry: Entry) -> Counter[Ability]:
    bonuses = Counter[Ability]()
    for part in entry.walk():
        bonuses.update(part.bonuses)
    return bonuses


def _is_shared(part: Entry, features: Names) -> bool:
    return bool(features.exactly(part.name)) and not part.bonuses
