"""Levels in several classes, such as ``{"paladin": 6, "warlock": 2}``, in the order taken."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from app.rules.core.levels import MAX_LEVEL, XP_FOR_LEVEL
from app.rules.core.refusal import Refusal
from app.rules.schema.compendium import Compendium

ClassLevels = Mapping[str, int]


def all_levels(class_name: str, level: int, further: ClassLevels) -> dict[str, int]:
    """Return the levels in the first class and the further ones. Raise Refusal if it is in both."""
    if class_name in further:
        raise Refusal(f"Your first class is {class_name}, so it cannot be a further one.", "class")
    return {class_name: level, **further}


def check_class(compendium: Compendium, class_name: str) -> None:
    """Raise Refusal if the class does not exist."""
    if class_name not in compendium.classes:
        raise Refusal(f"Choose a class from: {', '.join(compendium.classes)}.", "class")


def check_class_levels(compendium: Compendium, levels: ClassLevels) -> None:
    """Raise Refusal unless the classes exist and their levels add up to a character level."""
    for class_name in levels:
        check_class(compendium, class_name)
    if not levels or any(level not in XP_FOR_LEVEL for level in levels.values()):
        raise Refusal(f"A level is a whole number from 1 to {MAX_LEVEL}.", "level")
    if (total := sum(levels.values())) > MAX_LEVEL:
        raise Refusal(f"Those levels add up to {total}, and the most is {MAX_LEVEL}.", "level")


def with_class_levels(
    compendium: Compendium, partial: Mapping[str, Any], levels: ClassLevels
) -> dict[str, Any]:
    """Return a partial character with these levels, ready for ``complete``.

    ``Class`` is taken first, if it is among them. XP that gives another level is moved to fit.
    Scores and hit points are untouched, and prerequisites are not checked.
    """
    check_class_levels(compendium, levels)
    taken = sorted(Counter(levels).elements(), key=lambda name: name != partial.get("Class"))
    level, xp = len(taken), partial.get("XP", 0)
    fits = XP_FOR_LEVEL[level] <= xp < XP_FOR_LEVEL.get(level + 1, xp + 1)
    xp = xp if fits else XP_FOR_LEVEL[level]
    return {**partial, "Class": taken[0], "ClassByLevel": taken, "XP": xp}
