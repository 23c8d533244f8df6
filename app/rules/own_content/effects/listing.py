"""Listing the effects of any row, and removing one.

Nothing records which form made an effect. The list is read from the row's own parts, so a copy of
an SRD row and an imported row are listed in the same way.
"""

import zlib
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeVar, cast

from msgspec.structs import replace

from app.rules.core.refusal import Refusal
from app.rules.own_content.effects import sentences
from app.rules.own_content.effects.fields import MAX_DESCRIPTION_LENGTH
from app.rules.own_content.effects.sentences import listed, sentence
from app.rules.own_content.rows import OwnRow
from app.rules.schema.actions import Trait
from app.rules.schema.characters import CharacterClass
from app.rules.schema.features import Feature
from app.rules.schema.items import Charges, ItemSpell, ScoreChange
from app.rules.schema.monsters import Monster
from app.rules.schema.row import Row
from app.rules.schema.spells import Spell

R = TypeVar("R", bound=OwnRow)
T = TypeVar("T", bound=Trait)
# The way from a row to one of its parts: field names, and positions in tuples.
Path = tuple[str | int, ...]


class ListedEffect(NamedTuple):
    """One effect of a row, with the feature that has it, if any, and the level at which it starts.

    A ``heading`` stands for a whole feature, and its sentence is the feature's description. The
    feature's effects follow it, and removing it removes them too.
    """

    key: str
    sentence: str
    feature: str
    level: int
    heading: bool
    path: Path


def effects_of(row: OwnRow) -> list[ListedEffect]:
    """Return a row's effects as sentences. A key is valid until that effect moves or changes."""
    return list(_listed(row, (), "", 1))


def remove_effect(row: R, key: str) -> R:
    """Return the row without an effect. Raise Refusal if it has none with that key."""
    for effect in effects_of(row):
        if effect.key == key:
            changed = _without(row, effect.path)
            return cast(R, described(changed, row) if isinstance(row, Trait) else changed)
    raise Refusal("That effect has changed or gone already. Look at the list again.")


def described(changed: T, before: Trait) -> T:
    """Return a changed trait with its effects as its description, unless it has the player's."""
    if before.summary and before.summary != _description(before):
        return changed
    return replace(changed, summary=_description(changed))


def _description(trait: Trait) -> str:
    return " ".join(words for _, words in _sentences(trait))[:MAX_DESCRIPTION_LENGTH]


def _listed(holder: Row, path: Path, feature: str, level: int) -> Iterator[ListedEffect]:
    for steps, words in _sentences(holder):
        yield _entry((*path, *steps), words, feature, level, heading=False)
    for name in ("weapon", "trait"):
        if part := getattr(holder, name, None):
            yield from _listed(part, (*path, name), feature, level)
    for name in ("features", "traits"):
        for index, trait in enumerate(getattr(holder, name, ())):
            where = (*path, name, index)
            start = max(level, trait.level) if isinstance(trait, Feature) else level
            if not trait.summary or trait.summary != _description(trait):
                yield _entry(where, trait.summary, trait.name, start, heading=True)
            yield from _listed(trait, where, trait.name, start)


def _entry(path: Path, words: str, feature: str, level: int, *, heading: bool) -> ListedEffect:
    # With the checksum, a second press of "Remove" cannot take the effect that moved up.
    checksum = zlib.crc32(f"{feature} {level} {words}".encode(errors="replace"))
    key = "-".join(map(str, (*path, checksum)))
    return ListedEffect(key, words, feature, level, heading, path)


def _sentences(holder: Row) -> Iterator[tuple[Path, str]]:
    """Yield the holder's own effects, without those of the features inside it."""
    if isinstance(holder, Spell) and holder.actions:
        # Any later actions follow from the casting, so they are listed and removed with it.
        yield ("actions",), sentence(sentences.outcome_words(holder.actions[0]))
    for name, words in _WHOLE_FIELDS.items():
        if (value := getattr(holder, name, None)) and (type(holder), name) not in _NOT_PARTS:
            yield (name,), sentence(words(value))
    for name, words in _FIELDS_OF_PARTS.items():
        if (type(holder), name) not in _NOT_PARTS:
            for index, part in enumerate(getattr(holder, name, ())):
                yield (name, index), sentence(words(part))


def _without(holder: Any, path: Path) -> Any:
    step, rest = path[0], path[1:]
    if isinstance(step, int):
        kept = [_tidied(holder[step], rest)] if rest else []
        return (*holder[:step], *filter(None, kept), *holder[step + 1 :])
    value: Any = getattr(holder, step)
    if not rest:
        return replace(holder, **{step: None if isinstance(value, Row) else type(value)()})
    return replace(holder, **{step: _tidied(value, rest)})


def _tidied(part: Any, path: Path) -> Any:
    """Return a part without something inside it, or None for a trait with nothing left to say."""
    changed = _without(part, path)
    if not isinstance(changed, Trait):
        return changed
    changed = described(changed, part)
    holds_features = isinstance(changed, Feature) and changed.features
    return changed if changed.summary or holds_features else None


def _charges_words(charges: Charges) -> str:
    regain = "all" if charges.regain is None else charges.regain
    return f"charges: {charges.size}, with {regain} back after a long rest"


def _score_words(change: ScoreChange) -> str:
    if change.minimum:
        return f"your {change.ability} is at least {change.minimum}"
    return f"+{change.bonus} {change.ability}, to at most {change.maximum}"


def _item_spell_words(spell: ItemSpell) -> str:
    cost = f"(charges: {spell.charges})" if spell.charges else "at will"
    return f"casts {spell.spell} {cost}"


# Fields that are one effect each.
_WHOLE_FIELDS: dict[str, Callable[[Any], str]] = {
    "bonuses": sentences.bonuses_words,
    "proficiencies": lambda names: f"proficiency in {listed(names)}",
    "spellcasting": lambda casting: f"spell slots, and casting with {casting.ability}",
    "spell_list": lambda names: f"added to your spell list: {listed(names)}",
    "uses": sentences.uses_words,
    "charges": _charges_words,
    "resistances": lambda names: f"resistance to {listed(names)} damage",
    "vulnerabilities": lambda names: f"vulnerability to {listed(names)} damage",
    "immunities": lambda names: "; ".join(map(sentences.immunity_words, names)),
}
# Fields that hold several.
_FIELDS_OF_PARTS: dict[str, Callable[[Any], str]] = {
    "modifiers": sentences.modifier_words,
    "choices": sentences.choice_words,
    "grants": sentences.grant_words,
    "actions": sentences.action_words,
    "triggers": sentences.trigger_words,
    "riders": lambda effect: f"on a hit with it, add {sentences.effect_words(effect)}",
    "scores": _score_words,
    "spells": _item_spell_words,
}
# These are listed in another way, or are among a row's plain fields.
_NOT_PARTS = {(Spell, "actions"), (Monster, "scores"), (CharacterClass, "proficiencies")}
