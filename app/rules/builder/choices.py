"""A hero's choices as questions of one shape, which a page can ask without knowing any of them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import NamedTuple

from app.rules.builder.defaults import repair_picks
from app.rules.builder.options import AS_GIVEN, ChoiceOptions, bonus_from, options_for
from app.rules.builder.scores import (
    ROLLED_LEVELS,
    feature_hit_points,
    shift_hit_points,
    shift_scores,
)
from app.rules.core.character import ABILITIES, Character
from app.rules.core.refusal import Refusal
from app.rules.schema.compendium import Compendium, feature_options
from app.rules.schema.features import BuilderStep, Choice, FeatureChoice, SpellChoice
from app.rules.sheet.build import Build, Origin, as_picks, stored_picks
from app.rules.sheet.weapons import GRIP

Answers = Mapping[str, str | Sequence[str]]
# The keys of ``Choices`` that answer no question.
NON_CHOICE_KEYS = (AS_GIVEN, ROLLED_LEVELS, GRIP)


class Option(NamedTuple):
    """A thing to pick. ``barred`` says why it cannot be, and ``group`` heads a long list."""

    name: str
    summary: str
    barred: str = ""
    group: str = ""


@dataclass(frozen=True)
class Question:
    """A choice as a page asks it. ``levels`` are those at which it arose or gained picks."""

    key: str
    title: str
    explanation: str
    options: tuple[Option, ...]
    count: int
    optional: bool  # fewer picks than the count will do
    answer: tuple[str, ...]
    default: tuple[str, ...]
    step: BuilderStep
    origin: Origin
    levels: tuple[int, ...]


def questions(compendium: Compendium, character: Character) -> list[Question]:
    """List everything that the hero has to decide, each after those that it depends on."""
    return [
        _question(offered) for offered in _all_options(compendium, character) if offered.allowed
    ]


def questions_at(compendium: Compendium, character: Character, level: int) -> list[Question]:
    """List the questions that reaching one level asks."""
    return [question for question in questions(compendium, character) if level in question.levels]


def problems(compendium: Compendium, character: Character) -> list[str]:
    """List what is illegal or missing among the hero's answers."""
    found = (
        offered.problem(stored_picks(character, offered.choice.key))
        for offered in _all_options(compendium, character)
    )
    return [problem for problem in found if problem]


def answer(compendium: Compendium, character: Character, answers: Answers) -> list[str]:
    """Take new answers, all or none, and list the other keys that had to change with them."""
    picks = {key: as_picks(given) for key, given in answers.items()}
    # A page sends back the answers that were left alone too, and those may need mending.
    changed = {
        key: new for key, new in picks.items() if set(new) != set(stored_picks(character, key))
    }
    changed |= {key: new for key, new in picks.items() if len(set(new)) != len(new)}
    trial = deepcopy(character)
    _decide_all(compendium, trial, lambda offered: _checked(offered, changed))
    for key in changed:
        if key in NON_CHOICE_KEYS or not (key in trial["Choices"] or key in character["Choices"]):
            raise Refusal(f"This hero has no choice called {key[:40]}.", key)
    shift_hit_points(
        trial, feature_hit_points(compendium, trial) - feature_hit_points(compendium, character)
    )
    before = character["Choices"]
    character.update(trial)
    return [
        key
        for key, now in trial["Choices"].items()
        if key not in changed and now != before.get(key)
    ]


def fill_in(compendium: Compendium, character: Character, preferred: Answers | None = None) -> None:
    """Give every choice a legal answer, from the wishes where they fit, and apply its bonuses."""
    wanted = {**character["Choices"], **(preferred or {})}
    _decide_all(
        compendium,
        character,
        lambda offered: repair_picks(offered, as_picks(wanted.get(offered.choice.key, ()))),
    )


def fill_in_as_given(compendium: Compendium, character: Character) -> None:
    """Give every choice a legal answer without moving a score, now or when it is next answered."""
    build = Build(compendium, character)
    for choice in build.open_choices():
        offered, held = options_for(choice, build), stored_picks(character, choice.key)
        if _moves_scores(compendium, choice, character) and offered.problem(held):
            character["Choices"][AS_GIVEN] = [*stored_picks(character, AS_GIVEN), choice.key]
            offered = options_for(choice, build)
        _keep(build, choice, repair_picks(offered, held))
    _forget_unasked(build)


def _all_options(compendium: Compendium, character: Character) -> Iterator[ChoiceOptions]:
    """Give each choice's offer, given the hero's answers to those before it."""
    build = Build(compendium, character)
    for choice in build.open_choices():
        offered = options_for(choice, build)
        yield offered
        held = stored_picks(character, choice.key)
        build.take(choice, tuple(pick for pick in held if pick in offered.allowed))


def _decide_all(
    compendium: Compendium, character: Character, decide: Callable[[ChoiceOptions], tuple[str, ...]]
) -> None:
    """Decide each choice in its turn, and move the scores by the difference that it makes."""
    build = Build(compendium, character)
    for choice in build.open_choices():
        held, picks = stored_picks(character, choice.key), decide(options_for(choice, build))
        if (
            picks != held
            and isinstance(choice, FeatureChoice)
            and _moves_scores(compendium, choice, character)
        ):
            changes = {
                ability: bonus_from(compendium, choice, picks, ability)
                - bonus_from(compendium, choice, held, ability)
                for ability in ABILITIES
            }
            shift_scores(character, changes)
        _keep(build, choice, picks)
    _forget_unasked(build)


def _checked(offered: ChoiceOptions, changed: Mapping[str, tuple[str, ...]]) -> tuple[str, ...]:
    """Hold a new answer to the rules, and mend an old one."""
    key = offered.choice.key
    if key not in changed:
        return repair_picks(offered, stored_picks(offered.build.character, key))
    if problem := offered.problem(changed[key]):
        raise Refusal(problem, key)
    return changed[key]


def _moves_scores(compendium: Compendium, choice: Choice, character: Character) -> bool:
    if not isinstance(choice, FeatureChoice) or choice.key in stored_picks(character, AS_GIVEN):
        return False
    return any(option.bonuses for option in feature_options(compendium, choice).values())


def _keep(build: Build, choice: Choice, picks: tuple[str, ...]) -> None:
    """Write an answer down: as one name where it can only be one, and otherwise as a list."""
    single = choice.count == 1 and len(picks) == 1
    build.character["Choices"][choice.key] = picks[0] if single else list(picks)
    build.take(choice, picks)


def _forget_unasked(build: Build) -> None:
    held = build.character["Choices"]
    keys = (*build.picks, *NON_CHOICE_KEYS)
    build.character["Choices"] = {key: held[key] for key in keys if key in held}


def _question(offered: ChoiceOptions) -> Question:
    choice = offered.choice
    return Question(
        key=choice.key,
        title=choice.key.capitalize(),
        explanation=choice.explanation,
        options=tuple(_option(name, offered) for name in offered.names),
        count=offered.count,
        optional=choice.optional,
        answer=stored_picks(offered.build.character, choice.key),
        default=repair_picks(offered),
        step=choice.step,
        origin=offered.build.provenances[choice.key].origin,
        levels=() if choice.step == "play" else tuple(offered.growth),
    )


def _option(name: str, offered: ChoiceOptions) -> Option:
    barred = offered.barred.get(name, "")
    match offered.choice:
        case FeatureChoice() as choice:
            features = feature_options(offered.build.compendium, choice)
            return Option(name, features[name].summary, barred)
        case SpellChoice():
            level = offered.build.compendium.spells[name].level
            group = f"Level {level}" if level else "Cantrips"
            return Option(name, offered.build.compendium.spells[name].summary, barred, group)
    return Option(name, offered.choice.among[name], barred)
