"""What the sheet tells the player after a change."""

from typing import NamedTuple

from app.narration.grammar import capfirst
from app.rules.core.character import ABILITIES, Character
from app.rules.core.pools import is_pact_pool, slot_level
from app.rules.sheet import gear, rests, tracking
from app.rules.table.health import hit_points_now
from app.rules.table.now import active_effects, sheet_now
from app.web.compendium import current_compendium


class Standing(NamedTuple):
    """The names of what lasts on a character, and their main numbers."""

    lasting: list[str]
    numbers: dict[str, int]


def health(character: Character) -> str:
    """Describe the character's hit points, or how near to death they are."""
    (maximum, _), current, form = hit_points_now(current_compendium(), character)
    successes, failures = character["DeathSaves"]
    states = {
        "up": f"has {current} of {maximum} hit points{f' in {form} form' if form else ''}",
        "dying": f"is dying, with death saves: {successes} made, {failures} failed",
        "stable": "is stable, at 0 hit points",
        "dead": "is dead",
    }
    return f"{character['Name']} {states[tracking.vitality(character)]}."


def death_save(character: Character, face: int) -> str:
    """Describe a death save and its result."""
    return f"The d20 shows {face}. {health(character)}"


def rest(character: Character, rested: rests.Rested) -> str:
    """Describe what a rest gave back."""
    dice = f"The dice show {', '.join(map(str, rested.faces))}. " if rested.faces else ""
    pools = ", ".join(uses(pool, count) for pool, count in rested.regained.items())
    regained = f" Regained: {pools}." if pools else ""
    if not (rested.faces or rested.healed or rested.regained):
        regained = " Nothing was spent or regained."
    return f"{dice}{health(character)}{regained}"


def uses_left(character: Character, pool: str) -> str:
    """Describe what is left in a pool."""
    left = tracking.uses_left(current_compendium(), character, pool)
    return f"{capfirst(_pool_name(pool))}: {left or 'none'} left."


def uses(pool: str, count: int) -> str:
    """Name some uses from a pool.

    >>> uses("slot 3", 1)
    'level 3 slots (1)'
    """
    return f"{_pool_name(pool)} ({count})"


def stack_label(character: Character, name: str) -> str:
    """Return an item's label in the pack, with its count, or "none"."""
    return next(
        (
            stack.label
            for stack in gear.stacks_of(current_compendium(), character)
            if stack.name == name
        ),
        "none",
    )


def gear_numbers(character: Character) -> dict[str, int]:
    """Return the main numbers that gear can change, by their names."""
    sheet = sheet_now(current_compendium(), character)
    return {
        **{str(ability): score for ability, score in sheet.scores.items()},
        "Armour class": sheet.armor_class.value,
        "Hit point maximum": hit_points_now(current_compendium(), character).maximum.value,
        "Speed": sheet.speed.value,
    }


def gear_changes(before: dict[str, int], character: Character) -> str:
    """Return a sentence to append for each of those numbers that has changed."""
    after = gear_numbers(character)
    changed = (name for name in before if after[name] != before[name])
    return "".join(f" {name} {before[name]} becomes {after[name]}." for name in changed)


def standing(character: Character) -> Standing:
    """Return what lasts on the character, and their main numbers, to compare after a change."""
    effects = [effect for effect, _ in active_effects(current_compendium(), character)]
    spell = character["Concentration"]
    unlisted = [spell] if spell and all(effect.source != spell for effect in effects) else []
    return Standing([*(effect.name for effect in effects), *unlisted], gear_numbers(character))


def changes_since(before: Standing, character: Character) -> str:
    """Return sentences to append about what has ended, and about any number but the scores."""
    lasting = standing(character).lasting
    ended = ", ".join(name for name in before.lasting if name not in lasting)
    numbers = {name: value for name, value in before.numbers.items() if name not in ABILITIES}
    changed = gear_changes(numbers, character) if tracking.vitality(character) == "up" else ""
    return f" That ends {ended}.{changed}" if ended else changed


def _pool_name(pool: str) -> str:
    """Name a pool as a player would.

    >>> _pool_name("slot 3"), _pool_name("pact slot 1"), _pool_name("rage")
    ('level 3 slots', 'level 1 pact slots', 'rage')
    """
    level = slot_level(pool)
    return f"level {level} {'pact ' if is_pact_pool(pool) else ''}slots" if level else pool
