"""The guided builder's draft, which is plain JSON and always makes a legal character.

A draft holds only what the player has decided. Everything else takes its default, and so adapts
when the race, the class or the scores change.
"""

from collections.abc import Mapping
from typing import Literal, NotRequired, TypedDict, cast

from app.rules.builder.choices import Answers, Question, answer, questions
from app.rules.builder.class_levels import ClassLevels, all_levels, check_class_levels
from app.rules.builder.creation import (
    STANDARD_ARRAY,
    assign_scores,
    check_name,
    check_race_and_class,
    give_kit,
    new_character,
)
from app.rules.builder.prerequisites import reasons_against
from app.rules.core.character import ABILITIES, Ability, Character
from app.rules.core.refusal import Refusal
from app.rules.core.roller import Roller
from app.rules.schema.compendium import Compendium
from app.rules.schema.features import BuilderStep
from app.rules.sheet.build import Origin, build_of, stored_picks

Method = Literal["array", "rolled", "points", "typed"]
METHODS: Mapping[Method, str] = {
    "array": "Share out 15, 14, 13, 12, 10 and 8. Quick, and fair to everyone.",
    "rolled": "Roll four dice for each score and drop the lowest. You get one set of rolls.",
    "points": "Spend 27 points on scores from 8 to 15.",
    "typed": "Type in scores from 3 to 18 that you rolled at the table.",
}
POINTS = 27
POINT_COSTS = {8: 0, 9: 1, 10: 2, 11: 3, 12: 4, 13: 5, 14: 7, 15: 9}
TYPED_SCORES = range(3, 19)


class Draft(TypedDict):
    """A character being built.

    ``level`` is the level in the first class. ``scores`` are before bonuses, and are empty until
    the player sets them.
    """

    name: str
    race: str
    class_name: str
    level: int
    method: Method
    rolls: list[list[int]]
    scores: dict[Ability, int]
    choices: dict[str, list[str]]
    kit: bool
    further: NotRequired[dict[str, int]]  # the levels in any later classes
    table_allows: NotRequired[bool]  # their prerequisites are waived
    # What was decided under another race, class or method, in case the player goes back to it.
    other_choices: NotRequired[dict[str, dict[str, list[str]]]]
    other_scores: NotRequired[dict[Method, dict[Ability, int]]]
    # By page, the fields that were left half done. They are no part of the character.
    unfinished: NotRequired[dict[str, dict[str, list[str]]]]


def new_draft() -> Draft:
    """Return a draft of the character that is easiest to play."""
    return Draft(
        name="",
        race="human",
        class_name="fighter",
        level=1,
        method="array",
        rolls=[],
        scores={},
        choices={},
        kit=True,
    )


def levels_of(draft: Draft) -> dict[str, int]:
    """Return the level in each class, in the order taken."""
    return all_levels(draft["class_name"], draft["level"], draft.get("further", {}))


def drop_missing_rows(compendium: Compendium, draft: Draft) -> None:
    """Drop a race or a class that the player has deleted. The default takes an empty place."""
    if draft["race"] not in compendium.races:
        draft["race"] = new_draft()["race"]
    levels = {name: level for name, level in levels_of(draft).items() if name in compendium.classes}
    if levels != levels_of(draft):
        first = next(iter(levels), new_draft()["class_name"])
        draft["class_name"], draft["level"] = first, levels.pop(first, draft["level"])
        draft["further"] = levels


def unmet_by(compendium: Compendium, draft: Draft, character: Character) -> list[str]:
    """Return the reasons why the draft's character may not have all their classes."""
    return [] if draft.get("table_allows") else reasons_against(compendium, character)


def character_from(compendium: Compendium, draft: Draft) -> Character:
    """Return the character that the draft makes so far."""
    scores = scores_of(compendium, draft)
    character = new_character(
        compendium,
        name=draft["name"],
        race=draft["race"],
        levels=levels_of(draft),
        scores=scores,
        preferred=draft["choices"],
        made="guided",
    )
    if draft["method"] == "rolled":
        rolls = sorted(draft["rolls"], key=best_three)
        for ability, faces in zip(sorted(ABILITIES, key=scores.__getitem__), rolls, strict=True):
            character["Rolls"][ability] = list(faces)
    if draft["kit"]:
        give_kit(compendium, character)
    return character


def questions_for(compendium: Compendium, draft: Draft, step: BuilderStep) -> list[Question]:
    """Return the questions of one step."""
    return [
        question
        for question in questions(compendium, character_from(compendium, draft))
        if question.step == step
    ]


def answer_draft(compendium: Compendium, draft: Draft, answers: Answers) -> None:
    """Apply all of a step's answers or none. If none changed, they keep following the defaults."""
    before, after = character_from(compendium, draft), character_from(compendium, draft)
    answer(compendium, after, answers)
    if after["Choices"] != before["Choices"]:
        draft["choices"] |= {
            key: list(stored_picks(after, key)) for key in answers if key in after["Choices"]
        }


def set_race(compendium: Compendium, draft: Draft, race: str) -> None:
    """Choose the race."""
    check_race_and_class(compendium, race, draft["class_name"])
    _swap_answers(compendium, draft, "race", draft["race"], race)
    draft["race"] = race


def set_class(
    compendium: Compendium,
    draft: Draft,
    class_name: str,
    level: int = 1,
    further: ClassLevels | None = None,
) -> None:
    """Choose the first class and its level, and any further classes with theirs."""
    check_class_levels(compendium, all_levels(class_name, level, further or {}))
    _swap_answers(compendium, draft, "class", draft["class_name"], class_name)
    draft["class_name"], draft["level"] = class_name, level
    draft["further"] = dict(further or {})


def _swap_answers(compendium: Compendium, draft: Draft, origin: Origin, old: str, new: str) -> None:
    """Set aside the answers of the old race or first class, and bring back any of the new one."""
    if new == old:
        return
    choices, others = draft["choices"], draft.setdefault("other_choices", {})
    provenances = build_of(compendium, character_from(compendium, draft)).provenances
    others[f"{origin} {old}"] = {
        key: choices.pop(key)
        for key, provenance in provenances.items()
        if provenance.origin == origin and provenance.class_name in ("", old) and key in choices
    }
    choices |= others.pop(f"{origin} {new}", {})


def set_name(draft: Draft, name: str) -> None:
    """Set the character's name."""
    check_name(name)
    draft["name"] = name


def best_three(faces: list[int]) -> int:
    """Return the total of four dice without the lowest.

    >>> best_three([6, 1, 4, 3])
    13
    """
    return sum(faces) - min(faces)


def set_method(draft: Draft, method: str, roller: Roller) -> None:
    """Choose how scores are made. The dice are rolled only once, however often this changes."""
    if method not in METHODS:
        raise Refusal("Choose one of the four ways to get scores.", "method")
    if method == "rolled" and not draft["rolls"]:
        draft["rolls"] = [roller.dice(4, 6) for _ in ABILITIES]
    if method != draft["method"]:
        others = draft.setdefault("other_scores", {})
        others[draft["method"]] = draft["scores"]
        draft["method"] = cast(Method, method)
        draft["scores"] = others.pop(draft["method"], {})


def numbers_of(draft: Draft) -> tuple[int, ...]:
    """Return the six numbers to assign: the rolls, or the standard array (worth 27 points)."""
    if draft["method"] == "rolled":
        return tuple(sorted(map(best_three, draft["rolls"]), reverse=True))
    return STANDARD_ARRAY


def scores_of(compendium: Compendium, draft: Draft) -> dict[Ability, int]:
    """Return the scores before bonuses: the player's, or else the default for the classes."""
    return draft["scores"] or _default_scores(compendium, draft)


def _default_scores(compendium: Compendium, draft: Draft) -> dict[Ability, int]:
    classes = tuple(levels_of(draft))
    return dict(assign_scores(compendium, draft["race"], classes, numbers_of(draft)))


def points_spent(scores: Mapping[Ability, int]) -> int:
    """Return the point-buy cost of scores from 8 to 15."""
    return sum(POINT_COSTS[score] for score in scores.values())


def set_scores(compendium: Compendium, draft: Draft, scores: Mapping[Ability, int]) -> None:
    """Set the six scores, before bonuses. Raise Refusal if the draft's method forbids them."""
    method, numbers = draft["method"], numbers_of(draft)
    allowed = POINT_COSTS.keys() if method == "points" else TYPED_SCORES
    for ability in ABILITIES:
        if scores.get(ability) not in allowed:
            raise Refusal(f"{ability} must be from {min(allowed)} to {max(allowed)}.", ability)
    chosen = {ability: scores[ability] for ability in ABILITIES}
    if method == "points" and (spent := points_spent(chosen)) > POINTS:
        raise Refusal(f"Those scores cost {spent} points, and you have {POINTS}.", "scores")
    if method in ("array", "rolled") and sorted(chosen.values()) != sorted(numbers):
        raise Refusal(f"Use each of these once: {', '.join(map(str, numbers))}.", "scores")
    default = _default_scores(compendium, draft)
    draft["scores"] = {} if method != "typed" and chosen == default else chosen
