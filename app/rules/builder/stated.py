"""Completing a character whose subclasses, feats, skills and spells a player has stated.

What is stated answers the character's choices as far as it goes. The rest of it is held outside
any choice, and a choice that it does not fill is left open instead of taking a default.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from app.rules.builder.creation import complete, with_defaults
from app.rules.builder.defaults import repair_picks
from app.rules.builder.options import AS_GIVEN, ChoiceOptions, options_for
from app.rules.core.character import Character
from app.rules.schema.compendium import Compendium, feature_options
from app.rules.schema.features import FeatureChoice, ProficiencyChoice, ScoreChoice, SpellChoice
from app.rules.sheet.additions import (
    ADDED_FEATS,
    ADDED_SKILLS,
    ADDED_SPELLS,
    EARLY_SUBCLASSES,
    LEFT_OPEN,
    REMOVED_SKILLS,
    store_names,
)
from app.rules.sheet.build import Build, build_of, stored_picks


class Stated(NamedTuple):
    """Names of rows in the compendium. None leaves a kind to the defaults, and empty means none."""

    subrace: Sequence[str] | None = None
    subclasses: Sequence[str] | None = None
    background: Sequence[str] | None = None
    feats: Sequence[str] | None = None
    skills: Sequence[str] | None = None
    spells: Sequence[str] | None = None


def complete_as_stated(
    compendium: Compendium, partial: Mapping[str, Any], stated: Stated
) -> Character:
    """Return a complete character as ``complete`` does, who has all that is stated."""
    if stated == Stated():
        return complete(compendium, partial)
    draft = with_defaults(partial)
    _forget_additions(compendium, draft, stated)
    build = Build(compendium, draft)
    for choice in build.open_choices():
        build.take(choice, _decide(options_for(choice, build), stated))
    _add_the_rest(build, stated)
    character = complete(compendium, {**partial, "Choices": draft["Choices"]})
    if stated.skills is not None:
        features = build_of(compendium, character).features
        granted = {name for feature in features for name in feature.proficiencies}
        removed = stored_picks(character, REMOVED_SKILLS)
        store_names(character, REMOVED_SKILLS, filter(granted.__contains__, removed))
    return character


def _forget_additions(compendium: Compendium, character: Character, stated: Stated) -> None:
    """Clear the additions that are stated afresh, and keep features from giving other skills."""
    for key, names in _additions(stated).items():
        if names is not None:
            store_names(character, key, ())
    if stated.skills is not None:
        others = (name for name in compendium.skills if name not in stated.skills)
        store_names(character, REMOVED_SKILLS, others)


def _additions(stated: Stated) -> dict[str, Sequence[str] | None]:
    return {
        EARLY_SUBCLASSES: stated.subclasses,
        ADDED_FEATS: stated.feats,
        ADDED_SKILLS: stated.skills,
        ADDED_SPELLS: stated.spells,
    }


def _add_the_rest(build: Build, stated: Stated) -> None:
    compendium = build.compendium
    held = {
        EARLY_SUBCLASSES: {
            row.name for row in build.features if row is compendium.subclasses.get(row.name)
        },
        ADDED_FEATS: {row.name for row in build.features if row is compendium.feats.get(row.name)},
        ADDED_SKILLS: set(build.proficiencies),
        ADDED_SPELLS: {known.spell for known in build.spells},
    }
    for key, names in _additions(stated).items():
        if names is not None:
            store_names(build.character, key, (name for name in names if name not in held[key]))


def _decide(options: ChoiceOptions, stated: Stated) -> tuple[str, ...]:
    """Return the picks for a choice, and store them if it is one that the statement decides."""
    character, key = options.build.character, options.choice.key
    stored = stored_picks(character, key)
    wanted = _wanted(options, stated, stored)
    if wanted is None:
        return _usual_picks(options, stored)
    # While a choice is open, repairing it adds no defaults.
    others = [name for name in stored_picks(character, LEFT_OPEN) if name != key]
    store_names(character, LEFT_OPEN, [*others, key])
    picks = repair_picks(options, wanted)
    if len(picks) == options.count or options.choice.optional:
        store_names(character, LEFT_OPEN, others)
    character["Choices"][key] = list(picks)
    if _table_of(options) == "subraces" and not stored:
        store_names(character, AS_GIVEN, [*stored_picks(character, AS_GIVEN), key])
    return picks


def _usual_picks(options: ChoiceOptions, stored: tuple[str, ...]) -> tuple[str, ...]:
    """Return the picks that ``complete`` will make for a choice on which nothing is stated."""
    choice, build = options.choice, options.build
    if isinstance(choice, ScoreChoice):  # Scores are as given, so its default changes nothing.
        return () if options.problem(stored) else stored
    picks = repair_picks(options, stored)
    if isinstance(choice, FeatureChoice) and not stored:
        features = feature_options(build.compendium, choice)
        if not any(feature.bonuses for feature in features.values()):
            # Later picks rest on these, and the additions could sway the default.
            build.character["Choices"][choice.key] = list(picks)
    return picks


def _wanted(options: ChoiceOptions, stated: Stated, stored: Sequence[str]) -> list[str] | None:
    """Return the candidates for a choice, the best first, or None if the statement is silent."""
    choice, skills = options.choice, options.build.compendium.skills
    match choice:
        case ProficiencyChoice() if stated.skills is not None and skills.keys() & choice.among:
            kept = (pick for pick in stored if pick not in skills or pick in stated.skills)
            return [*kept, *stated.skills]
        case SpellChoice() if stated.spells is not None:
            return [*stored, *_spells_for(choice, options.build, stated.spells)]
    names = {
        "subraces": stated.subrace,
        "subclasses": stated.subclasses,
        "backgrounds": stated.background,
        "feats": stated.feats,
    }.get(_table_of(options))
    return None if names is None else [*names, *stored]


def _table_of(options: ChoiceOptions) -> str:
    """Return the table that a choice picks from, if it offers nothing else."""
    choice = options.choice
    return choice.table if isinstance(choice, FeatureChoice) and not choice.options else ""


def _spells_for(choice: SpellChoice, build: Build, names: Iterable[str]) -> list[str]:
    """Return the stated spells that a choice may take without changing what they mean."""
    if choice.source == "spellbook" and not choice.prepared:
        return []  # Only the player can say which spells they have mastered.
    known = {known.spell for known in build.spells}
    # A spell on no list has only a name so far, so its level may yet change.
    return [name for name in names if name not in known and build.compendium.spells[name].classes]
