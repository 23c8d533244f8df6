"""A whole D&D Beyond character. The file holds inputs, so the totals are worked out here."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from app.formats.other_tools.beyond import shapes
from app.formats.other_tools.beyond.features import Features
from app.formats.other_tools.beyond.items import items_of
from app.formats.other_tools.beyond.modifiers import (
    ABILITY_BY_ID,
    CONDITION_BY_ID,
    SKILL_BY_ID,
    proficiency_name,
    raised_score,
)
from app.formats.other_tools.beyond.spells import spells_of
from app.formats.other_tools.outline import HitPoints, Outline
from app.formats.other_tools.shapes import convert, damaged
from app.formats.text import Unreadable
from app.rules.builder.options import NATURAL_LIMIT
from app.rules.core.character import Ability, Companion, modifier
from app.rules.core.dying import DECIDING_SAVES
from app.rules.sheet.adjustments import SKILL

TOOL = "D&D Beyond"

_PRIVATE = (
    "This is D&D Beyond's error message, not a character. "
    "Set the character's privacy to Public, and save the page again."
)
_SOURCES_OF_2024 = {145, 148}  # the Player's Handbook and the free rules
_ALIGNMENTS = dict(
    enumerate(
        (
            *("lawful good", "neutral good", "chaotic good", "lawful neutral", "neutral"),
            *("chaotic neutral", "lawful evil", "neutral evil", "chaotic evil"),
        ),
        start=1,
    )
)
_NOTE_HEADINGS = {
    "personalityTraits": "Personality",
    "personalPossessions": "Possessions",
    "otherHoldings": "Holdings",
    "otherNotes": "Other notes",
}
# The types of character value, which is whatever a player changed by hand.
_ARMOR_CLASS, _ARMOR_CLASS_BONUSES = 1, (2, 3)
_SKILL_TRAINING, _SKILL_BONUSES = 26, (24, 25)
_OTHER_VALUES = dict.fromkeys((8, 9), "names and notes of items or spells")
_PROFICIENT, _EXPERT = 3, 4
_TRAINING = {"proficiency": _PROFICIENT, "language": _PROFICIENT, "expertise": _EXPERT}


def read(document: dict[str, Any]) -> Outline:
    """Return the character in a file, or raise Unreadable."""
    character = convert(_unwrap(document), shapes.Character, TOOL)
    if not character.classes:
        raise Unreadable(f"This character has no class yet. Finish them in {TOOL} first.")
    features, saves = Features(character), character.death_saves
    scores = {name: _score(character, features, name) for name in ABILITY_BY_ID.values()}
    outline = Outline(
        name=character.name,
        race=features.race,
        classes=features.classes,
        scores=scores,
        hit_points=_hit_points(character, features, scores["Constitution"]),
        xp=character.current_xp,
        rules_2024=_is_2024(character),
        background=features.background,
        feats=features.feats,
        options=features.options,
        answers=[_ALIGNMENTS.get(character.alignment_id, ""), *_chosen_labels(character.choices)],
        spells=list(spells_of(character)),
        items=list(items_of(character)),
        companions=[
            Companion(name=each.name, kind=each.definition.name, damage=each.removed_hit_points)
            for each in character.creatures
        ],
        coins=character.currencies,
        slots={slots.level: slots.used for slots in character.spell_slots},
        pact_slots=sum(slots.used for slots in character.pact_magic),
        uses_spent=dict(_uses_spent(character)),
        conditions=list(_conditions(character)),
        death_saves=(
            DECIDING_SAVES if saves.is_stabilized else saves.success_count,
            saves.fail_count,
        ),
        notes=dict(_notes(character)),
        left_out=[*features.unowned.unread, *_left_out(character)],
    )
    _add_values_set_by_hand(character, outline)
    _add_training(character, features, outline)
    return outline


def _unwrap(document: dict[str, Any]) -> object:
    """Return the character, which the site has wrapped in "character" and later in "data"."""
    if document.get("success") is False:
        raise Unreadable(_PRIVATE)
    for key in ("data", "character"):
        if "stats" not in document and isinstance(document.get(key), dict):
            document = document[key]
    return document


def _score(character: shapes.Character, features: Features, ability: Ability) -> int:
    base, other, override = (
        next((score.value for score in scores if ABILITY_BY_ID.get(score.id) == ability), 0)
        for scores in (character.stats, character.bonus_stats, character.override_stats)
    )
    if not (base or override):
        raise damaged(TOOL, f"it has no {ability} score")
    active = [modifier for modifier, _ in features.active]
    bonus = sum(each.value for each in active if raised_score(each) == ability)
    limit = NATURAL_LIMIT + sum(
        each.value
        for each in active
        if each.sub_type == "ability-score-maximum" and ABILITY_BY_ID.get(each.stat_id) == ability
    )
    return override or min(max(base, limit), base + bonus) + other


def _hit_points(character: shapes.Character, features: Features, constitution: int) -> HitPoints:
    """Return the hit points. The file's base is the hit dice alone."""
    level = sum(taken.level for taken in character.classes)
    bonus = character.bonus_hit_points + modifier(constitution) * level
    for each, class_entry in features.active:
        if (each.type, each.sub_type) == ("bonus", "hit-points-per-level"):
            bonus += each.value * (class_entry.level if class_entry else level)
    return HitPoints(
        natural=character.base_hit_points + bonus,
        override=character.override_hit_points,
        temporary=character.temporary_hit_points,
        damage=character.removed_hit_points,
    )


def _add_values_set_by_hand(character: shapes.Character, outline: Outline) -> None:
    for value in character.character_values:
        number = value.value if isinstance(value.value, int) else 0
        skill = SKILL_BY_ID.get(str(value.value_id))
        if value.type_id == _ARMOR_CLASS:
            outline.armor_class = number
        elif value.type_id in _ARMOR_CLASS_BONUSES:
            outline.adjustments["armor class"] += number
        elif value.type_id in _SKILL_BONUSES and skill:
            outline.adjustments[SKILL + skill] += number
        elif value.type_id != _SKILL_TRAINING:
            what = _OTHER_VALUES.get(value.type_id, "other values")
            outline.left_out.append(f"{what} changed by hand")


def _add_training(character: shapes.Character, features: Features, outline: Outline) -> None:
    """Add every proficiency. A skill that the player set by hand overrides its modifiers."""
    levels = Counter[str]()
    for each, _ in features.active:
        if each.type in _TRAINING and not each.sub_type.startswith("choose"):
            name = proficiency_name(each)
            levels[name] = max(levels[name], _TRAINING[each.type])
    for custom in character.custom_proficiencies:
        levels[custom.name] = custom.proficiency_level
    for value in character.character_values:
        skill = SKILL_BY_ID.get(str(value.value_id))
        if value.type_id == _SKILL_TRAINING and skill and isinstance(value.value, int):
            levels[skill] = value.value
    outline.proficiencies = [name for name, level in levels.items() if level >= _PROFICIENT]
    outline.expertise = [name for name, level in levels.items() if level >= _EXPERT]


def _is_2024(character: shapes.Character) -> bool:
    sourced = (taken.definition.sources for taken in character.classes)
    return any(
        source.source_id in _SOURCES_OF_2024
        for sources in (character.race.sources, character.background.definition.sources, *sourced)
        for source in sources
    )


def _chosen_labels(choices: shapes.Choices) -> Iterable[str]:
    """Return what was chosen for the race and the classes, such as a favoured enemy."""
    chosen = (*choices.race, *choices.of_class)
    ids = {choice.option_value for choice in chosen}
    offered = (each for choice in (*chosen, *choices.choice_definitions) for each in choice.options)
    return dict.fromkeys(option.label for option in offered if option.id in ids)


def _uses_spent(character: shapes.Character) -> Iterator[tuple[str, int]]:
    for actions in character.actions.values():
        yield from ((act.name, act.limited_use.number_used) for act in actions if act.limited_use)
    for origin, spells in character.spells.items():
        for spell in spells:
            if spell.limited_use and origin != "item":
                yield spell.definition.name, spell.limited_use.number_used


def _conditions(character: shapes.Character) -> Iterator[str]:
    for condition in character.conditions:
        name = CONDITION_BY_ID.get(condition.id, f"condition {condition.id}")
        yield f"{name} {condition.level}" if name == "exhaustion" else name


def _notes(character: shapes.Character) -> Iterator[tuple[str, str]]:
    for key, text in {"faith": character.faith, **character.traits, **character.notes}.items():
        yield _NOTE_HEADINGS.get(key, key.capitalize()), text


def _left_out(character: shapes.Character) -> Iterator[str]:
    yield from (f"the custom action {action.name}" for action in character.custom_actions)
    present = {
        "custom speeds": character.custom_speeds,
        "custom senses": character.custom_senses,
        "custom defences": character.custom_defense_adjustments,
        "optional class features": character.optional_class_features,
        "inspiration": character.inspiration,
    }
    yield from (name for name, value in present.items() if value)
