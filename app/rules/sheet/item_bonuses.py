"""What equipped items do to ability scores, the proficiency bonus and hit points.

The character's own scores stay as stored. The stored hit point maximum includes what items add.
"""

import dataclasses
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from app.rules.core.character import ABILITIES, Ability, Character, modifier, shift_hit_points
from app.rules.schema.amounts import Variables
from app.rules.schema.compendium import Compendium
from app.rules.schema.items import Item
from app.rules.schema.modifiers import Stat
from app.rules.sheet.breakdown import Breakdown, Term, add_up
from app.rules.sheet.build import variables_of


def equipped_items(compendium: Compendium, character: Character) -> list[Item]:
    """Return the equipped items, each of them once."""
    names = dict.fromkeys(character["Equipped"])
    return [compendium.items[name] for name in names if name in compendium.items]


def score_changes(compendium: Compendium, character: Character) -> dict[Ability, Breakdown]:
    """Return the scores that items change. Bonuses add up, and then the highest minimum counts."""
    changes = [
        (change, item.name)
        for item in equipped_items(compendium, character)
        for change in item.scores
    ]
    scores: dict[Ability, Breakdown] = {}
    for change, name in sorted(changes, key=lambda it: (it[0].minimum, it[0].maximum)):
        score = scores.get(change.ability) or add_up(Term(character[change.ability], "of your own"))
        raised = max(change.minimum, min(change.maximum, score.value + change.bonus))
        if raised > score.value:
            scores[change.ability] = add_up(*score.terms, Term(raised - score.value, name))
    return scores


def effective_scores(compendium: Compendium, character: Character) -> dict[Ability, int]:
    """Return the six scores with what the character has equipped."""
    own = {ability: character[ability] for ability in ABILITIES}
    changed = score_changes(compendium, character)
    return own | {ability: score.value for ability, score in changed.items()}


def equipped_variables(
    compendium: Compendium, character: Character, scores: Mapping[Ability, int]
) -> Variables:
    """Return what the character's amounts depend on, with these scores and their equipment."""
    wearer = character.copy()
    for ability, score in scores.items():
        wearer[ability] = score
    variables = variables_of(compendium, wearer)
    added = _added_by_item(compendium, character, "proficiency bonus", variables).total()
    return dataclasses.replace(variables, proficiency=variables.proficiency + added)


def hit_points_by_item(compendium: Compendium, character: Character) -> Counter[str]:
    """Return the hit points that each equipped item adds to the maximum."""
    variables = variables_of(compendium, character)
    added = _added_by_item(compendium, character, "hit points", variables)
    if constitution := score_changes(compendium, character).get("Constitution"):
        gained = modifier(constitution.value) - modifier(character["Constitution"])
        added[constitution.terms[-1].reason] += gained * variables.level
    return added


@contextmanager
def adjusting_hit_points(compendium: Compendium, character: Character) -> Iterator[None]:
    """Move hit points by any change, inside the block, in what the equipped items add to them."""
    before = hit_points_by_item(compendium, character).total()
    yield
    shift_hit_points(character, hit_points_by_item(compendium, character).total() - before)


def _added_by_item(
    compendium: Compendium, character: Character, stat: Stat, variables: Variables
) -> Counter[str]:
    added: Counter[str] = Counter()
    for item in equipped_items(compendium, character):
        for change in item.trait.modifiers if item.trait else ():
            if change.stat == stat:
                added[item.name] += variables.evaluate(change.value)
    return added
