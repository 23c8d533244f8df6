"""The rows that a player may have meant by a name, and those that a new row can belong to."""

from difflib import get_close_matches

from app.rules.own_content.rows import OwnRow, listed_rows
from app.rules.schema.characters import OptionRow, Race
from app.rules.schema.compendium import Compendium
from app.rules.schema.features import FeatureChoice
from app.rules.schema.spells import Spell

MAX_SUGGESTIONS = 3
MIN_LIKENESS = 0.8


def close_names(compendium: Compendium, kind: str, name: str, of: str = "") -> list[str]:
    """Return the closest names of a kind, best first. With ``of``, only that race's or class's."""
    names = [row.name for row in listed_rows(compendium, kind).values() if _belongs(row, of)]
    return get_close_matches(name, names, MAX_SUGGESTIONS, MIN_LIKENESS)


def owners_for(compendium: Compendium, kind: str) -> list[str]:
    """Return the classes that a new subclass can be for, or the races that ask for a subrace."""
    if kind == "subclass":
        return list(compendium.classes)
    races = compendium.races.values() if kind == "subrace" else ()
    return [race.name for race in races if _asks_for_subrace(race)]


def _asks_for_subrace(race: Race) -> bool:
    choices = (choice for feature in race.features for choice in feature.choices)
    return any(isinstance(it, FeatureChoice) and it.table == "subraces" for it in choices)


def _belongs(row: OwnRow, of: str) -> bool:
    if isinstance(row, Spell):
        return not of or of in row.classes
    return not isinstance(row, OptionRow) or row.of == of
