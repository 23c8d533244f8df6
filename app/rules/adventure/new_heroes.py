"""Where a new hero comes from, and the marks that the hall of fame shows for it."""

from app.rules.adventure.hero import Hero
from app.rules.builder.creation import complete
from app.rules.classic import rolling
from app.rules.core.character import Character
from app.rules.core.roller import Roller
from app.rules.schema.compendium import Compendium


def roll_character(
    compendium: Compendium, name: str, race: str, class_name: str, roller: Roller
) -> Character:
    """Roll a character by the classic rules, and record the dice."""
    rolls = rolling.roll_dice_for(compendium, class_name, roller)
    return complete(
        compendium, {**rolling.character_from(name, race, class_name, rolls), "Rolls": rolls}
    )


def mark_imported(hero: Hero) -> None:
    """Mark a hero who came from a file, which anyone could have edited."""
    hero.mark("imported")


def mark_copy(copy: Hero, original: Hero) -> None:
    """Mark a copy as one. It inherits the original's marks, so copying cannot clear them."""
    for mark in original.adventure["marks"]:
        copy.mark(mark)
    copy.mark("copy")
