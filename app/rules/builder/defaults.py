"""Default answers to choices, and repairs to answers that are no longer legal."""

from collections.abc import Collection, Sequence

from app.rules.builder.options import ChoiceOptions
from app.rules.builder.scores import score_without
from app.rules.core.character import ABILITIES, modifier
from app.rules.schema.compendium import feature_options
from app.rules.schema.features import Feature, ScoreChoice, SpellChoice
from app.rules.sheet.additions import EARLY_SUBCLASSES
from app.rules.sheet.build import Build, stored_picks


def repair_picks(options: ChoiceOptions, picks: Sequence[str] = ()) -> tuple[str, ...]:
    """Return the picks that are legal, topped up to the required count with defaults."""
    kept = [pick for pick in dict.fromkeys(picks) if pick in options.allowed][: options.count]
    while kept and options.spell_level_problem(kept):
        kept.remove(max(kept, key=lambda pick: options.build.compendium.spells[pick].level))
    if len(kept) == options.count or options.optional:
        return tuple(kept)
    ranked = [name for name in _ranked(options) if name not in kept]
    if isinstance(options.choice, SpellChoice) and options.choice.level is None:
        return (*kept, *_default_spells(options, kept, ranked))
    return (*kept, *ranked)[: options.count]


def _ranked(options: ChoiceOptions) -> list[str]:
    """Return the allowed names, the most recommended first."""
    choice = options.choice
    if isinstance(choice, ScoreChoice):
        features = feature_options(options.build.compendium, choice)
        return sorted(options.allowed, key=lambda name: -_rating(features[name], choice, options))
    early = stored_picks(options.build.character, EARLY_SUBCLASSES)
    recommended = (*early, *choice.default, *options.build.class_asking(choice).suggestions)
    names = dict.fromkeys(name for name in recommended if name in options.allowed) | {
        **options.allowed
    }
    taken = {*_picked_later(options), *_known_to_other_classes(options)}
    return sorted(names, key=taken.__contains__)


def _known_to_other_classes(options: ChoiceOptions) -> Collection[str]:
    """Return the spells that another class casts, which are legal to pick again but add little."""
    own = ("", options.build.class_asking(options.choice).name)
    return {known.spell for known in options.build.spells if known.class_name not in own}


def _picked_later(options: ChoiceOptions) -> Collection[str]:
    """Return the picks of later choices, so that a default for this one can avoid them."""
    if isinstance(options.choice, SpellChoice) and options.choice.source == "spellbook":
        return frozenset()
    character = options.build.character
    later = character["Choices"].keys() - options.build.picks.keys() - {EARLY_SUBCLASSES}
    own = set(stored_picks(character, options.choice.key))
    return {pick for key in later for pick in stored_picks(character, key)} - own


def _rating(option: Feature, choice: ScoreChoice, options: ChoiceOptions) -> float:
    """Rate an option by the prerequisites that it meets, and then by the modifiers it raises.

    Each of the class's priorities counts a third as much as the one before it.
    """
    rating = 10.0 * _prerequisite_points(option, choice, options.build)
    for ability, bonus in option.bonuses.items():
        score = score_without(choice, options.build, ability)
        raised = modifier(score + bonus) - modifier(score)
        rank = options.build.class_asking(choice).priorities.index(ability)
        rating += (raised + bonus / 100) / 3**rank
    return rating


def _prerequisite_points(option: Feature, choice: ScoreChoice, build: Build) -> int:
    """Return how many of the points lacking for a class that is yet to come an option gives."""
    so_far = build.class_by_level[: build.provenances[choice.key].character_level]
    if build.classes.keys() == set(so_far):
        return 0
    scores = {ability: score_without(choice, build, ability) for ability in ABILITIES}
    raised = {ability: scores[ability] + option.bonuses.get(ability, 0) for ability in ABILITIES}
    return sum(row.shortfall(scores) - row.shortfall(raised) for row in build.classes.values())


def _default_spells(options: ChoiceOptions, kept: Sequence[str], ranked: list[str]) -> list[str]:
    """Pick the missing spells as if levelling up, each of the highest spell level then allowed.

    A recommended spell of a lower level comes before one that nobody has recommended.
    """
    recommended = {*options.choice.default, *options.build.class_asking(options.choice).suggestions}
    spells = options.build.compendium.spells
    limits = list(options.max_spell_levels)
    for spell_level in sorted(spells[pick].level for pick in kept):
        limits.remove(next((limit for limit in limits if limit >= spell_level), limits[-1]))
    by_spell_level: dict[int, list[str]] = {}
    for name in ranked:
        by_spell_level.setdefault(spells[name].level, []).append(name)
    picks = []
    for limit in limits[: options.count - len(kept)]:
        available = [spell_level for spell_level, names in by_spell_level.items() if names]
        allowed = [level for level in available if level <= limit] or [min(available)]
        best = max(allowed, key=lambda level: (by_spell_level[level][0] in recommended, level))
        picks.append(by_spell_level[best].pop(0))
    return picks
