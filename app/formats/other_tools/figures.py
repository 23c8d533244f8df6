"""The fields of a character that need no row, brought within our limits."""

from typing import Any

from app.formats.other_tools.outline import COPPER_IN, Outline
from app.formats.other_tools.wording import listing, shorten
from app.formats.user_text import clean_line, clean_paragraphs
from app.rules.core.character import MAX_HIT_POINTS, MAX_NAME_LENGTH, MAX_SCORE, MAX_XP
from app.rules.core.dying import DECIDING_SAVES
from app.rules.core.money import MAX_PURSE
from app.rules.schema.compendium import Compendium
from app.rules.sheet.tracking import MAX_NOTES_LENGTH

UNNAMED = "Nameless"


class Figures:
    """One character's plain fields, and a record of any that had to change."""

    def __init__(self, outline: Outline) -> None:
        self._outline = outline
        self._changed: list[str] = []

    def basics(self) -> dict[str, Any]:
        """Return the name, scores, XP, purse and notes."""
        outline = self._outline
        copper = sum(COPPER_IN.get(coin, 0) * number for coin, number in outline.coins.items())
        parts = (f"{key}: {text.strip()}" for key, text in outline.notes.items() if text.strip())
        notes = clean_paragraphs("\n\n".join(parts))
        if not (name := clean_line(outline.name)):
            self._changed.append(f"the name, from nothing to {UNNAMED}")
        fields: dict[str, Any] = {
            "Name": self._text("the name", name or UNNAMED, MAX_NAME_LENGTH),
            "XP": self._number("XP", outline.xp, 0, MAX_XP),
            "Purse": self._number("coins in copper", copper, 0, MAX_PURSE),
            "Notes": self._text("the notes", notes, MAX_NOTES_LENGTH),
        }
        for ability, score in outline.scores.items():
            fields[ability] = self._number(ability, score, 1, MAX_SCORE)
        return fields

    def health(self, compendium: Compendium, from_items: int) -> dict[str, Any]:
        """Return hit points and conditions, given what equipped items add to the maximum."""
        outline, points = self._outline, self._outline.hit_points
        total = points.override or points.natural + from_items
        maximum = self._number("maximum hit points", total, 1, MAX_HIT_POINTS)
        left = maximum - points.damage if points.current is None else points.current
        current = max(0, min(maximum, left))
        # Both tools leave old death saves in place once a character is up again.
        saves = [0 if current else max(0, min(DECIDING_SAVES, n)) for n in outline.death_saves]
        listed = dict.fromkeys(outline.conditions)
        conditions = [name for name in listed if name in compendium.sheet_conditions]
        outline.left_out += [name for name in listed if name not in conditions]
        temporary = self._number("temporary hit points", points.temporary, 0, MAX_HIT_POINTS)
        return {
            "HP": [maximum, current],
            "TemporaryHP": temporary,
            "DeathSaves": saves,
            "Dead": saves[1] == DECIDING_SAVES,
            "Conditions": conditions,
        }

    def remarks(self) -> list[str]:
        """Return a remark on whatever has been changed."""
        return listing("Changed to fit our limits", self._changed)

    def _number(self, what: str, value: int, minimum: int, maximum: int) -> int:
        if (kept := max(minimum, min(maximum, value))) != value:
            self._changed.append(f"{what}, from {value:,} to {kept:,}")
        return kept

    def _text(self, what: str, text: str, max_length: int) -> str:
        if len(text) > max_length:
            self._changed.append(f"{what}, cut to {max_length:,} characters")
        return shorten(text, max_length)
