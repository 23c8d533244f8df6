"""A character's choices as uniform questions, so that one page can ask any of them."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from typing import NamedTuple

from app.rules.builder.defaults import repair_picks
from app.rules.builder.options import AS_GIVEN, ChoiceOptions, options_for
from app.rules.builder.scores import (
    ROLLED_LEVELS,
    bonus_from,
    feature_hit_points,
    shift_scores,
)
from app.rules.core.character import ABILITIES, Ability, Character, shift_hit_points
from app.rules.core.refusal import Refusal
from app.rules.schema.characters import Subclass
from app.rules.schema.compendium import Compendium, feature_options
from app.rules.schema.features import BuilderStep, Choice, FeatureChoice, SpellChoice
from app.rules.sheet.additions import ADDITION_KEYS, EARLY_SUBCLASSES, LEFT_OPEN, store_names
from app.rules.sheet.build import Build, Origin, as_picks, stored_picks
from app.rules.sheet.weapons import GRIP

Answers = Mapping[str, str | Sequence[str]]
# The keys of ``Choices`` that answer no question.
NON_CHOICE_KEYS = (AS_GIVEN, ROLLED_LEVELS, GRIP, *ADDITION_KEYS)


class Option(NamedTuple):
    """One option. ``barred`` says why it cannot be picked, and ``group`` is its heading."""

    name: str
    summary: str
    barred: str = ""
    group: str = ""


@dataclass(frozen=True)
class Question:
    """A choice, ready to display. ``levels`` are the character levels that added picks to it."""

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
    choice: Choice = field(compare=False)
    class_name: str  # of the class that asks it, if one does
    max_count: int  # what the count would be if there were options enough


class _AsAsked(NamedTuple):
    """How many picks a question asked for, and what is wrong with the answer on those terms."""

    picks: int
    problem: str


def questions(compendium: Compendium, character: Character) -> list[Question]:
    """Return the character's questions, each after those that it depends on."""
    return [
        _question(options)
        for options in _all_options(compendium, character)
        # With no options yet, a choice from a table can still be answered with an own row.
        if options.allowed or (isinstance(options.choice, FeatureChoice) and options.choice.table)
    ]


def questions_at(compendium: Compendium, character: Character, level: int) -> list[Question]:
    """Return the questions that come with a character level."""
    return [question for question in questions(compendium, character) if level in question.levels]


def problems(compendium: Compendium, character: Character) -> list[str]:
    """Return a message for each stored answer that is illegal or missing."""
    found = (
        options.problem(stored_picks(character, options.choice.key))
        for options in _all_options(compendium, character)
    )
    return [problem for problem in found if problem]


def answer(compendium: Compendium, character: Character, answers: Answers) -> list[str]:
    """Apply all of the answers or none, and return the other keys that had to change."""
    picks = {key: as_picks(given) for key, given in answers.items()}
    # A form also submits unchanged answers. Those are repaired if need be, never refused.
    changed = {
        key: new for key, new in picks.items() if set(new) != set(stored_picks(character, key))
    }
    changed |= {key: new for key, new in picks.items() if len(set(new)) != len(new)}
    as_asked = {
        options.choice.key: _AsAsked(options.count, options.problem(changed[options.choice.key]))
        for options in _all_options(compendium, character)
        if options.choice.key in changed
    }
    trial = deepcopy(character)
    _decide_all(compendium, trial, lambda options: _checked_picks(options, changed, as_asked))
    for key in changed:
        if key in NON_CHOICE_KEYS or not (key in trial["Choices"] or key in character["Choices"]):
            raise Refusal(f"This hero has no choice called {key[:40]}.", key)
    gained = feature_hit_points(compendium, trial) - feature_hit_points(compendium, character)
    shift_hit_points(trial, gained)
    before = character["Choices"]
    character.update(trial)
    return [
        key
        for key, now in trial["Choices"].items()
        if key not in changed and now != before.get(key)
    ]


def fill_in(compendium: Compendium, character: Character, preferred: Answers | None = None) -> None:
    """Give every choice a legal answer, ``preferred`` where possible, and apply its bonuses."""
    wanted = {**character["Choices"], **(preferred or {})}
    _decide_all(
        compendium,
        character,
        lambda options: repair_picks(options, as_picks(wanted.get(options.choice.key, ()))),
    )


def fill_in_as_given(compendium: Compendium, character: Character) -> None:
    """Fill in every choice without changing a score, now or when it is answered again."""
    build = Build(compendium, character)
    for choice in build.open_choices():
        options, stored = options_for(choice, build), stored_picks(character, choice.key)
        if _changes_scores(compendium, choice, character) and options.problem(stored):
            character["Choices"][AS_GIVEN] = [*stored_picks(character, AS_GIVEN), choice.key]
            options = options_for(choice, build)
        _store(build, choice, repair_picks(options, stored))
    _drop_stale_answers(build)


def bonuses_after(compendium: Compendium, character: Character, level: int) -> Counter[Ability]:
    """Return what the scores owe to the choices that came after a character level."""
    bonuses: Counter[Ability] = Counter()
    for options in _all_options(compendium, character):
        choice = options.choice
        if (
            options.build.provenances[choice.key].character_level > level
            and isinstance(choice, FeatureChoice)
            and _changes_scores(compendium, choice, character)
        ):
            picks = stored_picks(character, choice.key)
            for ability in ABILITIES:
                bonuses[ability] += bonus_from(compendium, choice, picks, ability)
    return bonuses


def _all_options(compendium: Compendium, character: Character) -> Iterator[ChoiceOptions]:
    """Yield each choice's options, given the stored answers to the choices before it."""
    build = Build(compendium, character)
    for choice in build.open_choices():
        options = options_for(choice, build)
        yield options
        stored = stored_picks(character, choice.key)
        build.take(choice, tuple(pick for pick in stored if pick in options.allowed))


def _decide_all(
    compendium: Compendium, character: Character, decide: Callable[[ChoiceOptions], tuple[str, ...]]
) -> None:
    """Answer each choice with ``decide``, and adjust the scores for any change in bonuses."""
    build, before = Build(compendium, character), character.copy()
    before["Choices"] = dict(character["Choices"])
    for choice in build.open_choices():
        options = options_for(choice, build)
        stored, picks = stored_picks(character, choice.key), decide(options)
        if picks != stored and len(picks) == options.count:
            still_open = (key for key in stored_picks(character, LEFT_OPEN) if key != choice.key)
            store_names(character, LEFT_OPEN, still_open)
        if (
            picks != stored
            and isinstance(choice, FeatureChoice)
            and _changes_scores(compendium, choice, character)
        ):
            changes = {
                ability: bonus_from(compendium, choice, picks, ability)
                - bonus_from(compendium, choice, stored, ability)
                for ability in ABILITIES
            }
            shift_scores(character, changes)
        _store(build, choice, picks)
    _drop_stale_answers(build)
    _take_back_lost_bonuses(compendium, before, character)


def _take_back_lost_bonuses(compendium: Compendium, before: Character, now: Character) -> None:
    """Undo the choices that went with the option that asked them, such as a feat's +1."""
    lost = before["Choices"].keys() - now["Choices"].keys()
    for options in _all_options(compendium, before) if lost else ():
        choice, picks = options.choice, stored_picks(before, options.choice.key)
        raised = choice.key in lost and _changes_scores(compendium, choice, before)
        if raised and isinstance(choice, FeatureChoice):
            shift_scores(now, {a: -bonus_from(compendium, choice, picks, a) for a in ABILITIES})


def _checked_picks(
    options: ChoiceOptions, changed: Mapping[str, tuple[str, ...]], as_asked: Mapping[str, _AsAsked]
) -> tuple[str, ...]:
    """Return a changed answer, or raise Refusal if it is illegal. Repair an unchanged one."""
    key = options.choice.key
    if key not in changed:
        return repair_picks(options, stored_picks(options.build.character, key))
    problem = options.problem(changed[key])
    # Another of these answers can change the count, which the player had no way to see.
    if problem and key in as_asked and as_asked[key].picks != options.count:
        problem = as_asked[key].problem
    if problem:
        raise Refusal(problem, key)
    return repair_picks(options, changed[key])


def _changes_scores(compendium: Compendium, choice: Choice, character: Character) -> bool:
    if not isinstance(choice, FeatureChoice) or choice.key in stored_picks(character, AS_GIVEN):
        return False
    return any(option.bonuses for option in feature_options(compendium, choice).values())


def _store(build: Build, choice: Choice, picks: tuple[str, ...]) -> None:
    """Store and take an answer: a string for a single pick, and otherwise a list."""
    single = choice.count == 1 and len(picks) == 1
    build.character["Choices"][choice.key] = picks[0] if single else list(picks)
    build.take(choice, picks)


def _drop_stale_answers(build: Build) -> None:
    """Remove the answers to choices that the character no longer has."""
    character, subclasses = build.character, build.compendium.subclasses
    still_open = filter(build.picks.__contains__, stored_picks(character, LEFT_OPEN))
    store_names(character, LEFT_OPEN, still_open)
    waiting = build.classes.keys() - {row.of for row in build.features if isinstance(row, Subclass)}
    early = filter(subclasses.__contains__, stored_picks(character, EARLY_SUBCLASSES))
    store_names(character, EARLY_SUBCLASSES, (n for n in early if subclasses[n].of in waiting))
    stored = character["Choices"]
    keys = (*build.picks, *NON_CHOICE_KEYS)
    build.character["Choices"] = {key: stored[key] for key in keys if key in stored}


def _question(options: ChoiceOptions) -> Question:
    choice = options.choice
    return Question(
        key=choice.key,
        title=_title(choice, options.build),
        explanation=choice.explanation,
        options=tuple(_option(name, options) for name in options.names),
        count=options.count,
        optional=options.optional,
        answer=stored_picks(options.build.character, choice.key),
        default=repair_picks(options),
        step=choice.step,
        origin=options.build.provenances[choice.key].origin,
        levels=() if choice.step == "play" else tuple(options.growth),
        choice=choice,
        class_name=options.build.provenances[choice.key].class_name,
        max_count=sum(options.growth.values()),
    )


def _title(choice: Choice, build: Build) -> str:
    """Return a question's title. With several classes, the first one is named like the rest."""
    first = build.character_class.name
    is_unclear = len(build.classes) > 1 and build.provenances[choice.key].class_name == first
    return (f"{first}: {choice.key}" if is_unclear else choice.key).capitalize()


def _option(name: str, options: ChoiceOptions) -> Option:
    compendium, barred = options.build.compendium, options.barred.get(name, "")
    match options.choice:
        case FeatureChoice() as choice:
            return Option(name, feature_options(compendium, choice)[name].summary, barred)
        case SpellChoice():
            spell = compendium.spells[name]
            group = f"Level {spell.level}" if spell.level else "Cantrips"
            return Option(name, spell.summary, barred, group)
    return Option(name, options.choice.among[name], barred)
