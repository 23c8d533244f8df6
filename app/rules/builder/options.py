"""A choice's options for one character: which are barred and why, and how many to pick."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from app.rules.builder.scores import class_bonuses, score_without
from app.rules.core.caching import cached
from app.rules.core.character import Ability
from app.rules.schema.compendium import Compendium, feature_options
from app.rules.schema.features import (
    Choice,
    ExpertiseChoice,
    Feature,
    FeatureChoice,
    ProficiencyChoice,
    ScoreChoice,
    SpellChoice,
)
from app.rules.sheet.additions import LEFT_OPEN
from app.rules.sheet.build import Build, stored_picks, variables_of

# Under this key, ``Choices`` lists the choices whose bonuses were never added to the scores, as in
# a classic or imported character. Answering one of them neither raises nor lowers a score.
AS_GIVEN = "scores as given"
NATURAL_LIMIT = 20


@dataclass(frozen=True, eq=False)
class ChoiceOptions:
    """The options of one choice. They read the build, so are valid only until it is taken."""

    choice: Choice
    build: Build
    names: Sequence[str]
    barred: Mapping[str, str]

    @cached_property
    def allowed(self) -> Mapping[str, None]:
        """Return the names that may be picked, in order."""
        return dict.fromkeys(name for name in self.names if name not in self.barred)

    @cached_property
    def count(self) -> int:
        """Return how many to pick, which is never more than the number allowed."""
        variables = variables_of(self.build.compendium, self.build.character)
        return min(variables.evaluate(self.choice.count), len(self.allowed))

    @property
    def optional(self) -> bool:
        """Return whether fewer picks than the count will do."""
        left_open = stored_picks(self.build.character, LEFT_OPEN)
        return self.choice.optional or self.choice.key in left_open

    @cached_property
    def growth(self) -> Mapping[int, int]:
        """Return how many picks the choice gained at each character level that added any."""
        build = self.build
        first = build.provenances[self.choice.key].character_level
        growth, previous = {}, 0
        for character_level in range(first, build.character_level + 1):
            variables = variables_of(build.compendium, build.character, character_level)
            count = variables.evaluate(self.choice.count)
            if count > previous:
                growth[character_level] = count - previous
                previous = count
        return growth

    @cached_property
    def max_spell_levels(self) -> Sequence[int]:
        """Return, for each pick, the highest spell level available when it was gained."""
        return [
            max_spell_level(self.choice, self.build, character_level)
            for character_level, picks in self.growth.items()
            for _ in range(picks)
        ]

    def problem(self, picks: Sequence[str]) -> str:
        """Return what is wrong with an answer, or "" if it is legal."""
        for index, pick in enumerate(picks):
            if pick in picks[:index]:
                return f"You picked {pick} twice. Each pick must be different."
            if pick not in self.allowed:
                reason = self.barred.get(pick, "it is not on offer")
                return f"You cannot pick {pick[:40]}: {reason}."
        if len(picks) > self.count or (len(picks) < self.count and not self.optional):
            at_most = "at most " if self.optional else ""
            return f"Pick {at_most}{self.count} for {self.choice.key}, not {len(picks)}."
        return self.spell_level_problem(picks)

    def spell_level_problem(self, picks: Sequence[str]) -> str:
        """Return a message if levelling up could not have taught so many high-level spells."""
        if not isinstance(self.choice, SpellChoice) or self.choice.exchanges is None:
            return ""
        build = self.build
        first = build.provenances[self.choice.key].character_level
        class_name = build.class_asking(self.choice).name
        # An exchange at a later level in the class can bring a spell of the level available then.
        exchanges = self.choice.exchanges * [
            max_spell_level(self.choice, build, level)
            for level, taken in enumerate(build.class_by_level, start=1)
            if level > first and taken == class_name
        ]
        limits = sorted([*self.max_spell_levels, *exchanges], reverse=True)
        spell_levels = sorted((build.compendium.spells[pick].level for pick in picks), reverse=True)
        for count, (spell_level, limit) in enumerate(zip(spell_levels, limits, strict=False)):
            if spell_level > limit:
                return f"By now you can have learnt only {count} of level {spell_level} or higher."
        return ""


def max_spell_level(choice: Choice, build: Build, character_level: int) -> int:
    """Return the highest spell level of a choice's class at a character level, or 0."""
    return max(build.class_slots(build.class_asking(choice).name, character_level), default=0)


def options_for(choice: Choice, build: Build) -> ChoiceOptions:
    """Return a choice's options, given the choices that the build has already taken."""
    match choice:
        case FeatureChoice():
            options = _feature_options(choice, build)
            reasons = {option.name: _feature_problem(option, choice, build) for option in options}
            barred = {name: reason for name, reason in reasons.items() if reason}
            return ChoiceOptions(choice, build, tuple(reasons), barred)
        case SpellChoice():
            names = _spell_names(choice, build)
            return ChoiceOptions(choice, build, names, _barred_spells(choice, build))
        case ProficiencyChoice():
            return ChoiceOptions(
                choice, build, tuple(choice.among), _barred_as_held(build.proficiencies)
            )
        case ExpertiseChoice():
            untrained = (name for name in choice.among if name not in build.proficiencies)
            barred = dict.fromkeys(untrained, "you are not proficient in it")
            barred |= _barred_as_held(build.expertise)
            return ChoiceOptions(choice, build, tuple(choice.among), barred)
    return ChoiceOptions(choice, build, tuple(choice.among), {})


def _barred_as_held(held: Mapping[str, str]) -> dict[str, str]:
    return {name: f"you already have it, from {source}" for name, source in held.items()}


def _feature_options(choice: FeatureChoice, build: Build) -> Sequence[Feature]:
    """Return the features to pick from, less score increases if the scores are as given."""
    options = feature_options(build.compendium, choice).values()
    if isinstance(choice, ScoreChoice) and choice.key in stored_picks(build.character, AS_GIVEN):
        return [option for option in options if not option.bonuses]
    return list(options)


def _feature_problem(option: Feature, choice: FeatureChoice, build: Build) -> str:
    """Return why an option cannot be picked, or "" if it can."""
    if not build.level_reaching(option.level, build.provenances[choice.key]):
        return f"it needs level {option.level}"
    if not option.repeatable and any(option.name == feature.name for feature, _ in build.gains):
        return "you already have it"
    for need in option.needs:
        if not _has_feature_or_spell(build, need):
            return f"it needs {need}"
    # A score that is edited afterwards does not undo a choice that was legal when it was made.
    held = stored_picks(build.character, choice.key)
    return "" if option.name in held else _score_problem(option, choice, build)


def _has_feature_or_spell(build: Build, name: str) -> bool:
    features = (feature.name for feature, _ in build.gains)
    return name in features or name in (known.spell for known in build.spells)


def _score_problem(option: Feature, choice: FeatureChoice, build: Build) -> str:
    """Return why the scores rule out an option (too low for it, or raised too high), or ""."""
    for ability, minimum in option.needs_scores.items():
        if score_without(choice, build, ability) < minimum:
            return f"it needs {ability} {minimum}"
    for ability, bonus in option.bonuses.items():
        raised = score_without(choice, build, ability) + bonus
        if isinstance(choice, ScoreChoice) and raised > _max_score(build, ability):
            return f"it would take {ability} above {_max_score(build, ability)}"
    return ""


def _max_score(build: Build, ability: Ability) -> int:
    """Return how high a choice may raise a score. A class's own bonuses raise the limit too."""
    bonuses = (class_bonuses(row, build.class_level(name)) for name, row in build.classes.items())
    return NATURAL_LIMIT + sum(bonus[ability] for bonus in bonuses)


def _spell_names(choice: SpellChoice, build: Build) -> Sequence[str]:
    compendium = build.compendium
    if choice.level is not None:
        spell_levels = range(choice.level, choice.level + 1)
    else:
        lowest = 0 if choice.source == "any" else 1
        spell_levels = range(lowest, max_spell_level(choice, build, build.character_level) + 1)
    if choice.source == "spellbook":
        names = spell_list(compendium, "any", spell_levels)
        return [name for name in names if name in build.spellbook]
    if choice.source == "own":
        return _class_spells(choice, build, spell_levels)
    return spell_list(compendium, choice.source, spell_levels, rituals=choice.rituals)


def _class_spells(choice: SpellChoice, build: Build, spell_levels: range) -> Sequence[str]:
    """Return the list of the class that asks, with any list that it borrows and any additions."""
    compendium, class_name = build.compendium, build.class_asking(choice).name
    added = tuple(
        name
        for feature, provenance in build.gains
        for name in feature.spell_list
        if provenance.class_name in ("", class_name)
    )
    spellcasting = build.spellcasting.get(class_name)
    if spellcasting and spellcasting.spell_list:
        added += spell_list(compendium, spellcasting.spell_list, spell_levels)
    return spell_list(compendium, class_name, spell_levels, added, rituals=choice.rituals)


@cached(max_entries=256)
def spell_list(
    compendium: Compendium,
    source: str,
    spell_levels: range,
    added: tuple[str, ...] = (),
    rituals: bool = False,
) -> tuple[str, ...]:
    """Return the names of a class's spells, or of every class's, by spell level and name."""
    spells = sorted(
        (spell.level, name)
        for name, spell in compendium.spells.items()
        if spell.level in spell_levels and (spell.ritual or not rituals)
        if source == "any" or source in spell.classes or name in added
    )
    return tuple(name for _, name in spells)


def _barred_spells(choice: SpellChoice, build: Build) -> dict[str, str]:
    """Return the spells already known in the way this choice would give them, with reasons.

    Each class picks as if alone, so a spell that another class knows is not barred.
    """
    if not choice.castings:
        return _barred_as_held(build.spellbook)
    how, classes = choice.castings[0].how, ("", build.class_asking(choice).name)
    held = (known for known in build.spells if known.class_name in classes)
    return _barred_as_held(
        {known.spell: known.source for known in held if known.casting.how == how}
    )
