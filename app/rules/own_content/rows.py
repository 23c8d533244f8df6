"""The kinds of own row, how to start one, and which of them a character uses."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal, cast, get_args

from msgspec.structs import replace

from app.rules.core.character import ABILITIES, Character
from app.rules.core.dice import Dice
from app.rules.core.levels import class_by_level
from app.rules.own_content.references import RowKey as RowKey
from app.rules.own_content.references import needed_by, parts_of
from app.rules.schema.characters import Background, CharacterClass, Feat, Race, Subclass, Subrace
from app.rules.schema.compendium import Compendium
from app.rules.schema.features import Feature, FeatureChoice, ProficiencyChoice, ScoreChoice
from app.rules.schema.items import Item
from app.rules.schema.monsters import Monster
from app.rules.schema.spells import Spell
from app.rules.sheet.additions import EARLY_SUBCLASSES
from app.rules.sheet.build import build_of, stored_picks

OwnRow = Race | Subrace | CharacterClass | Subclass | Background | Feat | Spell | Item | Monster
Kind = Literal[
    "race", "subrace", "class", "subclass", "background", "feat", "spell", "item", "companion"
]

KINDS: tuple[Kind, ...] = get_args(Kind)
SUBCLASS_LEVEL = 3

_KIND_BY_TYPE: Mapping[type, Kind] = dict(zip(get_args(OwnRow), KINDS, strict=True))
_TABLES = {
    "race": "races",
    "subrace": "subraces",
    "class": "classes",
    "subclass": "subclasses",
    "background": "backgrounds",
    "feat": "feats",
    "spell": "spells",
    "item": "items",
    "companion": "monsters",
}
# Its ability score improvements come at the usual levels.
_MODEL_CLASS = "wizard"


def kind_of(row: OwnRow) -> Kind:
    """Return the player's word for a row's type."""
    return _KIND_BY_TYPE[type(row)]


def key_of(row: OwnRow) -> RowKey:
    """Return a row's kind and name."""
    return kind_of(row), row.name


def rows_of_kind(compendium: Compendium, kind: str) -> Mapping[str, OwnRow]:
    """Return the rows of one kind by name, both the SRD's and the player's."""
    return cast(Mapping[str, OwnRow], getattr(compendium, _TABLES[kind]))


def listed_rows(compendium: Compendium, kind: str) -> Mapping[str, OwnRow]:
    """Return the rows of one kind that a list may offer, which the dungeon's own are not."""
    return compendium.bestiary if kind == "companion" else rows_of_kind(compendium, kind)


def find_row(compendium: Compendium, kind: str, name: str) -> OwnRow | None:
    """Return the row of this kind and name, whether it is the SRD's or the player's."""
    return rows_of_kind(compendium, kind).get(name) if kind in _TABLES else None


def own_rows(compendium: Compendium) -> tuple[OwnRow, ...]:
    """Return the player's own rows, oldest first."""
    return tuple(row for row in compendium.own if isinstance(row, OwnRow))


def is_own(compendium: Compendium, kind: str, name: str) -> bool:
    """Return whether the player has a row of this kind and name."""
    return find_row(compendium, kind, name) is not find_row(compendium.base, kind, name)


def row_name(text: str) -> str:
    """Return text as the name of a row.

    >>> row_name("  Moth   Folk ")
    'moth folk'
    """
    return " ".join(text.lower().split())


def blank_row(compendium: Compendium, kind: str, name: str, of: str = "") -> OwnRow:
    """Return a row that has a name and no effects.

    ``of`` is the race of a subrace, the class of a subclass, or a class that has the spell.
    """
    name = row_name(name)
    blanks: dict[str, OwnRow] = {
        "race": Race(name=name, summary="", bonuses={}, languages=("common",), features=()),
        "subrace": Subrace(name, "", of=of),
        "class": _blank_class(compendium, name),
        "subclass": Subclass(name, "", of=of),
        "background": Background(name, ""),
        "feat": Feat(name, ""),
        "spell": Spell(name, 1, "", "1 action", "", "", "", (of,) if of else (), ""),
        "item": Item(name, "gear", price=0, weight=0.0),
        "companion": blank_monster(name),
    }
    return blanks[kind]


def blank_monster(name: str) -> Monster:
    """Return a harmless monster."""
    return Monster(name, "medium", "beast", 0.0, 10, Dice(1, 8), (10,) * 6, "30 ft", "", actions=())


def has_subraces(race: Race) -> bool:
    """Return whether a race asks for a subrace."""
    choices = (part for part in parts_of(race) if isinstance(part, FeatureChoice))
    return any(choice.table == "subraces" for choice in choices)


def with_subraces(race: Race) -> Race:
    """Return a race that asks for a subrace."""
    if has_subraces(race):
        return race
    summary = "The branch of your people that you come from."
    choice = FeatureChoice("subrace", summary, table="subraces", of=race.name, step="race")
    return replace(race, features=(*race.features, Feature("subrace", summary, choices=(choice,))))


def rows_used_by(compendium: Compendium, character: Character) -> list[OwnRow]:
    """Return the own rows that a character needs, and any that those rows name, oldest first."""
    rows = own_rows(compendium)
    if not rows:
        return []
    used = set(_keys_used_by(compendium, character))
    return with_dependencies(compendium, (row for row in rows if key_of(row) in used))


def with_dependencies(compendium: Compendium, rows: Iterable[OwnRow]) -> list[OwnRow]:
    """Return these own rows and all that they cannot do without, oldest first."""
    own = {key_of(row): row for row in own_rows(compendium)}
    waiting, found = [key_of(row) for row in rows], set()
    while waiting:
        key = waiting.pop()
        if key in own and key not in found:
            found.add(key)
            waiting += needed_by(own[key])
    return [row for key, row in own.items() if key in found]


def parents_of(row: OwnRow) -> list[RowKey]:
    """Return the races and classes that offer a row as an option."""
    match row:
        case Subrace():
            return [("race", row.of)]
        case Subclass():
            return [("class", row.of)]
        case Spell():
            return [("class", name) for name in row.classes]
    return []


def _keys_used_by(compendium: Compendium, character: Character) -> Iterator[RowKey]:
    build = build_of(compendium, character)
    yield "race", character["Race"]
    yield from (("class", name) for name in class_by_level(character))
    yield from (key_of(feature) for feature in build.features if isinstance(feature, OwnRow))
    yield from (("subclass", name) for name in stored_picks(character, EARLY_SUBCLASSES))
    yield from (("spell", known.spell) for known in build.spells)
    yield from (("spell", name) for name in build.spellbook)
    yield from (("item", name) for name in character["Inventory"])
    yield from (("companion", companion["kind"]) for companion in character["Companions"])


def _blank_class(compendium: Compendium, name: str) -> CharacterClass:
    model = compendium.classes[_MODEL_CLASS]
    improvements = (
        feature
        for feature in model.features
        if any(isinstance(choice, ScoreChoice) for choice in feature.choices)
    )
    summary = "Your speciality within your class."
    subclass = FeatureChoice("subclass", summary, table="subclasses", of=name)
    skills: dict[str, Any] = {skill.name: skill.summary for skill in compendium.skills.values()}
    return CharacterClass(
        name=name,
        summary="",
        hit_die=8,
        saves=("Constitution", "Wisdom"),
        proficiencies=("simple weapons",),
        skills=replace(cast(ProficiencyChoice, model.skills), among=skills),
        features=(
            Feature("subclass", summary, level=SUBCLASS_LEVEL, choices=(subclass,)),
            *improvements,
        ),
        kit=((("dagger",),), (("explorer's pack",),)),
        priorities=ABILITIES,
        suggestions=(),
    )
