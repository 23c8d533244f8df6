"""The scores that multiclassing needs, both in the classes held and in the one that is added."""

from collections.abc import Mapping

from app.rules.builder.levelling import with_xp
from app.rules.core.character import ABILITIES, Ability, Character
from app.rules.core.levels import XP_FOR_LEVEL, class_by_level
from app.rules.core.refusal import Refusal
from app.rules.schema.characters import CharacterClass
from app.rules.schema.compendium import Compendium

# The field that a refusal points at: where the player says that their table waives them.
WAIVER = "table_allows"


def prerequisite_text(character_class: CharacterClass) -> str:
    """Return a class's prerequisite, such as "Strength 13 or Dexterity 13", or "" for none."""
    return " or ".join(
        " and ".join(f"{ability} {minimum}" for ability, minimum in minimums.items())
        for minimums in character_class.multiclass_scores
    )


def reasons_against(
    compendium: Compendium, character: Character, before: Character | None = None
) -> list[str]:
    """Return one reason for each class at fault, less any that held ``before`` a change."""
    waived = _unmet(compendium, before) if before else {}
    reasons: dict[str, str] = {}
    for (added, at_fault), reason in _unmet(compendium, character).items():
        if (added, at_fault) not in waived:
            reasons.setdefault(at_fault, reason)
    return list(reasons.values())


def check_prerequisites(
    compendium: Compendium, character: Character, before: Character | None = None
) -> None:
    """Raise Refusal if a prerequisite is unmet, unless it already was ``before`` a change."""
    if reasons := reasons_against(compendium, character, before):
        raise Refusal(f"{' '.join(reasons)} If your table allows it anyway, tick that.", WAIVER)


def _unmet(compendium: Compendium, character: Character) -> dict[tuple[str, str], str]:
    """Return each reason against the character's classes, by the class added and the one at fault.

    A class is added with the scores of the level before, so a later improvement does not count.
    """
    taken, reasons = class_by_level(character), {}
    for added in list(dict.fromkeys(taken))[1:]:
        levels_before = taken.index(added)
        then = with_xp(compendium, character, XP_FOR_LEVEL[levels_before])
        scores = {ability: then[ability] for ability in ABILITIES}
        for name in dict.fromkeys(taken[: levels_before + 1]):
            if (row := compendium.classes[name]).shortfall(scores):
                reasons[added, name] = _reason(row, scores, name == added, levels_before)
    return reasons


def _reason(row: CharacterClass, scores: Mapping[Ability, int], is_added: bool, level: int) -> str:
    too_low = dict.fromkeys(
        f"{ability} {scores[ability]}"
        for minimums in row.multiclass_scores
        for ability, minimum in minimums.items()
        if scores[ability] < minimum
    )
    return (
        f"Multiclassing {'into' if is_added else 'out of'} {row.name} needs "
        f"{prerequisite_text(row)}, and at level {level} you have {' and '.join(too_low)}."
    )
