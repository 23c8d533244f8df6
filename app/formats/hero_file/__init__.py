"""The hero file: written as JSON, and read as JSON or as Python prints a dictionary."""

from app.formats.hero_file.corrections import close_names, is_blank, with_name_replaced
from app.formats.hero_file.notation import MAX_BYTES, parse
from app.formats.hero_file.reader import (
    Converted,
    ImportedHero,
    character_from,
    import_converted,
    import_hero,
    read_hero,
)
from app.formats.hero_file.spelling import canonical_item_name
from app.formats.hero_file.writer import file_name, hero_document, write_hero

__all__ = [
    "MAX_BYTES",
    "Converted",
    "ImportedHero",
    "canonical_item_name",
    "character_from",
    "close_names",
    "file_name",
    "hero_document",
    "import_converted",
    "import_hero",
    "is_blank",
    "parse",
    "read_hero",
    "with_name_replaced",
    "write_hero",
]
