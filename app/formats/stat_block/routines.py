"""Reads actions that are made of other actions: a multiattack, and most legendary actions."""

import re
from collections.abc import Mapping, Sequence

from app.formats.stat_block.notation import NUMBER, NUMBERS, pattern
from app.rules.schema.actions import Action, Attack, Damage
from app.rules.schema.traversal import every_effect

Routine = list[Action]

_ALTERNATIVE = pattern(rf",? or (?=(?:it |makes |uses )|{NUMBER})")
_OPENS_ALTERNATIVE = pattern(r"alternatively|or |in \w{1,12} form")
_MAKES = pattern(r"\b(?:makes?|uses?|attacks)\b")
_HEDGE = pattern(r"if |when|while|before|\w{1,4} can(?:'t| replace)|.*(?:in place|instead) of")
_ONLY_ONE = pattern(r",? only one of which.{0,80}")
_PART = pattern(rf"({NUMBER}) ((?:(?!{NUMBER})[\w' ,-]){{1,80}})")
_TIMES = pattern(r"(?:uses?|attacks with) ([\w' -]{1,60}?) (twice|thrice|\w{3,5}(?= times))")


def read_routines(
    sentences: Sequence[str], actions: Mapping[str, Action]
) -> tuple[list[Routine], list[str]]:
    """Return each series of attacks that the sentences offer, and those that were not read."""
    attacks = {
        name: action
        for name, action in actions.items()
        if isinstance(action.effects[0], Attack) and not action.recharge and not action.costs
    }
    routines: list[Routine] = []
    unread = []
    for sentence in sentences:
        found = []
        is_offer = not routines or _OPENS_ALTERNATIVE.match(sentence)
        if is_offer and _MAKES.search(sentence) and not _HEDGE.match(sentence):
            found = _alternatives(sentence[:400].lower(), attacks)
        routines += filter(None, found)
        if not found or not all(found) or pattern(r"\b(?:casts|and uses|, uses)").search(sentence):
            unread.append(sentence)
    return routines, unread


def named_in(text: str, actions: Mapping[str, Action]) -> list[Action]:
    """Return the actions that a text names, in the singular or the plural."""
    text = text.lower()
    names = [name for name in actions if re.search(rf"\b{_either_number(name)}\b", text)]
    # "Tail spikes" does not name the tail.
    return [actions[name] for name in names if not any(name in it != name for it in names)]


def _either_number(name: str) -> str:
    return f"{re.escape(name.removesuffix('s'))}(?:s|es)?"


def _alternatives(sentence: str, attacks: Mapping[str, Action]) -> list[Routine]:
    if only_one := _ONLY_ONE.search(sentence):
        once = named_in(only_one[0], attacks)[:1]
        others = {name: action for name, action in attacks.items() if action not in once}
        return [once + _routine(sentence[: only_one.start()], others)[len(once) :]]
    return [_routine(clause, attacks) for clause in _ALTERNATIVE.split(sentence)]


def _routine(clause: str, attacks: Mapping[str, Action]) -> Routine:
    """Return the attacks of "three attacks: one with its bite and two with its claws"."""
    if times := _TIMES.search(clause):
        return _best(named_in(times[1], attacks)) * NUMBERS.get(times[2], 0)
    parts = [(NUMBERS[number], words) for number, words in _PART.findall(clause)]
    routine = [it for count, words in parts for it in _best(named_in(words, attacks)) * count]
    if routine or not parts or "attack" not in parts[0][1]:
        return routine
    count, words = parts[0]
    suited = [it for it in attacks.values() if _suits(it, ranged="ranged" in words)]
    if "different" in clause:
        return sorted(suited, key=_damage, reverse=True)[:count]
    is_plain = re.match(r"(?:melee |ranged |weapon ){0,2}attack", words)
    return _best(suited or list(attacks.values())) * count if is_plain else []


def _suits(action: Action, *, ranged: bool) -> bool:
    attack = action.effects[0]
    return isinstance(attack, Attack) and attack.ranged == ranged


def _best(actions: Sequence[Action]) -> Routine:
    return [max(actions, key=_damage)] if actions else []


def _damage(action: Action) -> float:
    return sum(it.dice.average for it in every_effect(action.effects) if isinstance(it, Damage))
