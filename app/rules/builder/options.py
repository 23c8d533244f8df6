"""What one choice offers one hero: its options, why any is barred, and how many to pick."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from app.rules.core.character import ABILITIES, Ability
from app.rules.schema.characters import CharacterClass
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
from app.rules.sheet.build import Build, stored_picks, variables_of

# Under this key, ``Choices`` lists the choices whose bonuses we never added to the scores: those
# of a classic or imported hero. Answering them moves no score, in either direction.
AS_GIVEN = "scores as given"
NATURAL_LIMIT = 20


@dataclass(frozen=True, eq=False)
class ChoiceOptions:
    """A choice in its turn. It reads the build, so it holds only until the choice is taken."""

    choice: Choice
    build: Build
    names: Sequence[str]
    barred: Mapping[str, str]

    @cached_property
    def allowed(self) -> Mapping[str, None]:
        """Give the names that may be picked, in order."""
        return dict.fromkeys(name for name in self.names if name not in self.barred)

    @cached_property
    def count(self) -> int:
        """Give how many to pick, which is never more than there are."""
        return min(
            variables_of(self.build.compendium, self.build.character).evaluate(self.choice.count),
            len(self.allowed),
        )

    @cached_property
    def growth(self) -> Mapping[int, int]:
        """Give the levels at which the choice gained picks, and how many at each."""
        first = self.build.provenances[self.choice.key].level
        growth, had = {}, 0
        for level in range(first, self.build.level + 1):
            has = variables_of(self.build.compendium, self.build.character, level).evaluate(
                self.choice.count
            )
            if has > had:
                growth[level], had = has - had, has
        return growth

    @cached_property
    def max_spell_levels(self) -> Sequence[int]:
        """Give, for each pick, the highest spell level within reach when it was gained."""
        return [
            highest_slot(self.build, level)
            for level, picks in self.growth.items()
            for _ in range(picks)
        ]

    def problem(self, picks: Sequence[str]) -> str:
        """Say what is wrong with an answer, if anything is."""
        for index, pick in enumerate(picks):
            if pick in picks[:index]:
                return f"You picked {pick} twice. Each pick must be different."
            if pick not in self.allowed:
                return (
                    f"You cannot pick {pick[:40]}: {self.barred.get(pick, 'it is not on offer')}."
                )
        if len(picks) > self.count or (len(picks) < self.count and not self.choice.optional):
            most = "at most " if self.choice.optional else ""
            return f"Pick {most}{self.count} for {self.choice.key}, not {len(picks)}."
        return self.spell_level_problem(picks)

    def spell_level_problem(self, picks: Sequence[str]) -> str:
        """Say so if there are more high spells than levelling up could have taught."""
        if not isinstance(self.choice, SpellChoice) or self.choice.exchanges is None:
            return ""
        later = range(self.build.provenances[self.choice.key].level + 1, self.build.level + 1)
        within_reach = [*self.max_spell_levels]
        within_reach += [highest_slot(self.build, level) for level in later] * self.choice.exchanges
        levels = sorted((self.build.compendium.spells[pick].level for pick in picks), reverse=True)
        for most, (level, highest) in enumerate(
            zip(levels, sorted(within_reach)[::-1], strict=False)
        ):
            if level > highest:
                return f"By now you can have learnt only {most} of level {level} or higher."
        return ""


def highest_slot(build: Build, level: int) -> int:
    """Give the level of the class's best spell slot at a hero's level."""
    magic = build.character_class.spellcasting
    return max(magic.slots[build.class_level(level) - 1], default=0) if magic else 0


def options_for(choice: Choice, build: Build) -> ChoiceOptions:
    """Work out what a choice offers, given every choice before it."""
    match choice:
        case FeatureChoice():
            options = _feature_options(choice, build)
            reasons = {option.name: _feature_bar(option, choice, build) for option in options}
            barred = {name: reason for name, reason in reasons.items() if reason}
            return ChoiceOptions(choice, build, tuple(reasons), barred)
        case SpellChoice():
            return ChoiceOptions(
                choice, build, _spell_names(choice, build), _spell_bars(choice, build)
            )
        case ProficiencyChoice():
            return ChoiceOptions(choice, build, tuple(choice.among), _already(build.proficiencies))
        case ExpertiseChoice():
            untrained = (name for name in choice.among if name not in build.proficiencies)
            barred = dict.fromkeys(untrained, "you are not proficient in it")
            return ChoiceOptions(
                choice, build, tuple(choice.among), barred | _already(build.expertise)
            )
    return ChoiceOptions(choice, build, tuple(choice.among), {})


def _already(held: Mapping[str, str]) -> dict[str, str]:
    return {name: f"you already have it, from {source}" for name, source in held.items()}


def _feature_options(choice: FeatureChoice, build: Build) -> Sequence[Feature]:
    """Leave out the bonuses of a choice that must move no score."""
    options = feature_options(build.compendium, choice).values()
    if isinstance(choice, ScoreChoice) and choice.key in stored_picks(build.character, AS_GIVEN):
        return [option for option in options if not option.bonuses]
    return list(options)


def _feature_bar(option: Feature, choice: FeatureChoice, build: Build) -> str:
    """Say why an option cannot be picked, if it cannot."""
    if not build.level_reaching(option.level, build.provenances[choice.key]):
        return f"it needs level {option.level}"
    if not option.repeatable and any(option.name == feature.name for feature, _ in build.gains):
        return "you already have it"
    for need in option.needs:
        if not _has(build, need):
            return f"it needs {need}"
    # A score that is edited afterwards does not undo a choice that was legal when it was made.
    held = stored_picks(build.character, choice.key)
    return "" if option.name in held else _score_bar(option, choice, build)


def _has(build: Build, name: str) -> bool:
    features = (feature.name for feature, _ in build.gains)
    return name in features or name in (learnt.spell for learnt in build.spells)


def _score_bar(option: Feature, choice: FeatureChoice, build: Build) -> str:
    """Hold an option to its least scores, and to the limit of the scores that it raises."""
    for ability, least in option.needs_scores.items():
        if score_without(choice, build, ability) < least:
            return f"it needs {ability} {least}"
    for ability, bonus in option.bonuses.items():
        raised = score_without(choice, build, ability) + bonus
        if isinstance(choice, ScoreChoice) and raised > _limit(build, ability):
            return f"it would take {ability} above {_limit(build, ability)}"
    return ""


def _limit(build: Build, ability: Ability) -> int:
    """Give how high a choice may take a score. A class's own bonuses lift the limit too."""
    return NATURAL_LIMIT + class_bonuses(build.character_class, build.class_level())[ability]


@lru_cache(maxsize=512)
def class_bonuses(character_class: CharacterClass, class_level: int) -> Mapping[Ability, int]:
    """Add up what a class gives to each score, without a choice, by a class level."""
    features = [feature for feature in character_class.features if feature.level <= class_level]
    return {
        ability: sum(feature.bonuses.get(ability, 0) for feature in features)
        for ability in ABILITIES
    }


def score_without(choice: FeatureChoice, build: Build, ability: Ability) -> int:
    """Give a score as it would be if this choice had added nothing to it."""
    held = stored_picks(build.character, choice.key)
    return build.character[ability] - bonus_from(build.compendium, choice, held, ability)


def bonus_from(
    compendium: Compendium, choice: FeatureChoice, picks: Sequence[str], ability: Ability
) -> int:
    """Add up what some picks give to one score."""
    options = feature_options(compendium, choice)
    return sum(options[pick].bonuses.get(ability, 0) for pick in picks if pick in options)


def _spell_names(choice: SpellChoice, build: Build) -> Sequence[str]:
    if choice.level is not None:
        levels = range(choice.level, choice.level + 1)
    else:
        levels = range(0 if choice.source == "any" else 1, highest_slot(build, build.level) + 1)
    if choice.source == "spellbook":
        return [
            name for name in spell_list(build.compendium, "any", levels) if name in build.spellbook
        ]
    if choice.source == "own":
        added = tuple(name for feature, _ in build.gains for name in feature.spell_list)
        return spell_list(
            build.compendium, build.character_class.name, levels, added, choice.rituals
        )
    return spell_list(build.compendium, choice.source, levels, (), choice.rituals)


@lru_cache(maxsize=256)
def spell_list(
    compendium: Compendium,
    source: str,
    levels: range,
    added: tuple[str, ...] = (),
    rituals: bool = False,
) -> tuple[str, ...]:
    """List a class's spells, or any class's, by level and then by name."""
    spells = sorted(
        (spell.level, name)
        for name, spell in compendium.spells.items()
        if spell.level in levels and (spell.ritual or not rituals)
        if source == "any" or source in spell.classes or name in added
    )
    return tuple(name for _, name in spells)


def _spell_bars(choice: SpellChoice, build: Build) -> dict[str, str]:
    """Bar the spells that the hero already has in the way that this choice would give them."""
    if not choice.castings:
        return _already(build.spellbook)
    how = choice.castings[0].how
    return _already(
        {spell: source for spell, casting, source in build.spells if casting.how == how}
    )
