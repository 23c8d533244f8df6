"""What levels give and take, found by comparing the character before and after."""

from collections.abc import Iterator
from typing import NamedTuple

from app.rules.builder.choices import questions
from app.rules.builder.levelling import with_xp
from app.rules.builder.scores import hit_points_by_feature, level_face, level_hit_points
from app.rules.core.character import ABILITIES, MAXIMUM, Character, modifier
from app.rules.core.levels import XP_FOR_LEVEL, level_of
from app.rules.core.pools import slot_level
from app.rules.schema.compendium import Compendium
from app.rules.sheet.breakdown import Breakdown, Term, add_up
from app.rules.sheet.build import stored_picks
from app.rules.sheet.sheet import FeatureLine, Sheet, sheet_of


class Change(NamedTuple):
    """A number on the sheet that a level changed."""

    what: str
    was: str
    now: str


class Gains(NamedTuple):
    """A level's hit points, new features, automatic spells and increased numbers."""

    hit_points: Breakdown
    features: tuple[FeatureLine, ...]
    spells: tuple[str, ...]
    rises: tuple[Change, ...]
    proficiencies: tuple[str, ...]  # the new ones that came with a further class


class Correction(NamedTuple):
    """What another total of XP would do: the numbers it changes, and what it takes away."""

    level: int
    changes: tuple[Change, ...]
    lost_features: tuple[str, ...]
    lost_picks: dict[str, list[str]]  # by the title of their question


def gains_at(compendium: Compendium, character: Character, level: int) -> Gains:
    """Return what a character level gave. Level 1 is compared with itself, so nothing rises."""
    reached = with_xp(compendium, character, XP_FOR_LEVEL[level])
    earlier = with_xp(compendium, reached, XP_FOR_LEVEL[max(1, level - 1)])
    before, after = sheet_of(compendium, earlier), sheet_of(compendium, reached)
    had = {castable.spell.name for castable in before.spells}
    automatic = (
        castable.spell.name
        for castable in after.spells
        if castable.source not in character["Choices"]
    )
    return Gains(
        hit_points=_hit_points(compendium, earlier, reached),
        features=tuple(line for line in after.feature_lines if line.character_level == level),
        spells=tuple(name for name in dict.fromkeys(automatic) if name not in had),
        rises=tuple(change for change in _compare(before, after) if change.was != change.now),
        proficiencies=tuple(
            name
            for added in after.classes.keys() - before.classes.keys()
            for name in compendium.classes[added].later_proficiencies
            if name not in before.proficiencies
        ),
    )


def correction_to(compendium: Compendium, character: Character, xp: int) -> Correction:
    """Return what setting the XP would do, without doing it."""
    corrected = with_xp(compendium, character, xp)
    before, after = sheet_of(compendium, character), sheet_of(compendium, corrected)
    changes = (
        Change("level", str(before.level), str(after.level)),
        *_class_changes(before, after),
        Change("hit points", str(character["HP"][MAXIMUM]), str(corrected["HP"][MAXIMUM])),
        *(Change(name, str(character[name]), str(corrected[name])) for name in ABILITIES),
        *_compare(before, after),
    )
    titles = dict.fromkeys(line.title for line in before.feature_lines)
    remaining = {line.title for line in after.feature_lines}
    picks = {
        asked.title: [
            pick for pick in asked.answer if pick not in stored_picks(corrected, asked.key)
        ]
        for asked in questions(compendium, character)
    }
    return Correction(
        level=after.level,
        changes=tuple(change for change in changes if change.was != change.now),
        lost_features=tuple(title for title in titles if title not in remaining),
        lost_picks={title: lost for title, lost in picks.items() if lost},
    )


def _hit_points(compendium: Compendium, earlier: Character, reached: Character) -> Breakdown:
    """Return all that a level added to the hit point maximum."""
    level = level_of(reached)
    face = level_face(compendium, reached, level)
    features = hit_points_by_feature(compendium, reached)
    if level > 1:
        features.subtract(hit_points_by_feature(compendium, earlier))
    raised = modifier(reached["Constitution"]) - modifier(earlier["Constitution"])
    return add_up(
        Term(face, "your hit die"),
        Term(level_hit_points(compendium, reached, level) - face, "Constitution"),
        *(Term(value, name) for name, value in features.items()),
        Term(raised * (level - 1), "your new Constitution at earlier levels"),
    )


def _class_changes(before: Sheet, after: Sheet) -> Iterator[Change]:
    """Yield the level in each class, if there is more than one."""
    if len(before.classes) > 1:
        for name, level in before.classes.items():
            yield Change(f"{name} level", str(level), str(after.classes.get(name, 0)))


def _slot_changes(before: Sheet, after: Sheet, spell_level: int) -> Iterator[Change]:
    """Yield the slots of one level. Pact slots are named only beside slots of the other kind."""
    apart = any(sheet.pact_slots and sheet.shared_slots for sheet in (before, after))
    kinds = {"spell": (before.spell_slots, after.spell_slots)}
    if apart:
        kinds["spell"] = before.shared_slots, after.shared_slots
        kinds["pact"] = before.pact_slots, after.pact_slots
    for kind, slots in kinds.items():
        was, now = (str(each.get(spell_level, 0)) for each in slots)
        yield Change(f"level {spell_level} {kind} slots", was, now)


def _compare(before: Sheet, after: Sheet) -> Iterator[Change]:
    yield Change("proficiency bonus", f"+{before.proficiency_bonus}", f"+{after.proficiency_bonus}")
    for spell_level in sorted({*before.spell_slots, *after.spell_slots}):
        yield from _slot_changes(before, after, spell_level)
    for name, pool in after.pools.items():
        if name in before.pools and not slot_level(name):
            size = "unlimited" if pool.unlimited else str(pool.size)
            was = before.pools[name]
            yield Change(name, size if was.unlimited else str(was.size), size)
    notes = {line.title: line.note for line in before.feature_lines if line.feature.column}
    for line in after.feature_lines:
        if line.title in notes:
            yield Change(line.title, notes[line.title], line.note)
