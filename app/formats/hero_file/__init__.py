"""The hero file: written as JSON, and read as JSON or as Python prints a dictionary."""

from app.formats.hero_file.fields import item_name
from app.formats.hero_file.notation import MOST_BYTES
from app.formats.hero_file.reader import Arrival, arrival_of, character_from, read_hero
from app.formats.hero_file.writer import file_name, hero_document, write_hero

__all__ = [
    "MOST_BYTES",
    "Arrival",
    "arrival_of",
    "character_from",
    "file_name",
    "hero_document",
    "item_name",
    "read_hero",
    "write_hero",
]
