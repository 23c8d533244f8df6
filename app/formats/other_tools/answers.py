"""Answer a character's choices with what another tool says that they have.

A choice that the file does not fill is left open, so that nothing is picked for the player.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from app.formats.other_tools.matching import Names
from app.rules.builder.defaults import repair_picks
from app.rules.builder.options import ChoiceOptions, options_for
from app.rules.core.character import Character
from app.rules.schema.compendium import Compendium
from app.rules.schema.features import (
    Choice,
    ExpertiseChoice,
    FeatureChoice,
    ProficiencyChoice,
    ScoreChoice,
    SpellChoice,
)
from app.rules.sheet.additions import ADDED_SPELLS, LEFT_OPEN, store_names
from app.rules.sheet.build import Build, stored_picks


class ListedSpell(NamedTuple):
    """A spell by our name. ``class_name`` is blank if any class may have it."""

    name: str
    prepared: bool
    class_name: str


class Holdings(NamedTuple):
    """What a character has. All but ``options`` are spelt as we spell them."""

    rows: Sequence[str]  # their subrace, subclasses and background
    options: Sequence[str]
    proficiencies: Sequence[str]
    expertise: Sequence[str]
    spells: Sequence[ListedSpell]


def answer_choices(compendium: Compendium, draft: Character, holdings: Holdings) -> Build:
    """Store the answers and any spells that no choice takes, and return the resulting build."""
    build = Build(compendium, draft)
    learns = set()  # the classes that know their spells, and do not prepare them
    for choice in build.open_choices():
        if isinstance(choice, ScoreChoice):  # the scores already have every improvement
            build.take(choice, ())
            continue
        if isinstance(choice, ExpertiseChoice):
            skills = compendium.skills.keys() & holdings.proficiencies
            build.proficiencies |= dict.fromkeys(skills, "the file")
        if isinstance(choice, SpellChoice) and choice.exchanges is not None:
            learns |= {"", build.class_asking(choice).name}
        build.take(choice, _answer(options_for(choice, build), holdings))
    held = {known.spell for known in build.spells}
    castable = (
        spell.name
        for spell in holdings.spells
        if spell.prepared
        or not compendium.spells[spell.name].level
        or (spell.class_name in learns and spell.name not in build.spellbook)
    )
    store_names(draft, ADDED_SPELLS, dict.fromkeys(name for name in castable if name not in held))
    return build


def _answer(options: ChoiceOptions, holdings: Holdings) -> tuple[str, ...]:
    character, key = options.build.character, options.choice.key
    already_open = stored_picks(character, LEFT_OPEN)
    # While a choice is open, repairing it adds no defaults.
    store_names(character, LEFT_OPEN, (*already_open, key))
    picks = repair_picks(options, list(_candidates(options, holdings)))
    if len(picks) == options.count or options.choice.optional:
        store_names(character, LEFT_OPEN, already_open)
    if not _picks_a_row(options.choice):
        character["Choices"][key] = list(picks)
    return picks


def _picks_a_row(choice: Choice) -> bool:
    """Return whether a choice is one that the hero file answers under a key of its own."""
    return isinstance(choice, FeatureChoice) and bool(choice.table)


def _candidates(options: ChoiceOptions, holdings: Holdings) -> Iterable[str]:
    choice = options.choice
    match choice:
        case ProficiencyChoice():
            return holdings.proficiencies
        case ExpertiseChoice():
            # A feat's expertise is in one skill, so a class's choice leaves that for last.
            narrow = {
                name
                for feature in options.build.features
                for other in feature.choices
                if isinstance(other, ExpertiseChoice) and other.count == len(other.among)
                for name in other.among
            }
            return sorted(holdings.expertise, key=narrow.__contains__)
        case SpellChoice():
            return _spells_for(choice, options.build, holdings.spells)
    if _picks_a_row(choice):
        return holdings.rows
    return map(Names(options.names).find, holdings.options)


def _spells_for(choice: SpellChoice, build: Build, spells: Iterable[ListedSpell]) -> list[str]:
    if choice.source == "spellbook" and not choice.prepared:
        return []  # Neither tool records which spells a wizard has mastered.
    class_name = build.provenances[choice.key].class_name
    known = {known.spell for known in build.spells}
    return [
        spell.name
        for spell in spells
        if spell.class_name in ("", class_name) and spell.name not in known
        if spell.prepared or not choice.prepared
    ]
