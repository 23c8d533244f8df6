"""Read a monster from the reference data, and find the parts of our row that answer to it.

Attacks and saves are read from the reference's prose, since its fields leave some of them out.
"""

import re
from collections import defaultdict
from copy import deepcopy
from typing import NamedTuple

from app.rules.schema.actions import Apply, Attack
from tests.reference.monster_errata import FIELDS, WORDS

SECTIONS = ("special_abilities", "actions", "reactions", "legendary_actions")
FIGURE = re.compile(r"DC \d+|\d+d\d+(?:[+-]\d+)?")


class Block(NamedTuple):
    """A trait or an action of the reference."""

    name: str  # in lower case, less any note in brackets
    section: str
    text: str
    fields: dict


def place_of(entry, path):
    """Return the table that holds a dotted field, and its key there."""
    *steps, key = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in steps:
        entry = entry[step]
    return entry, key


def corrected(entry):
    """Return an entry with the errata of its fields put right."""
    entry = deepcopy(entry)
    for (name, path), (_, right) in FIELDS.items():
        if name == entry["name"].lower():
            table, key = place_of(entry, path)
            table[key] = right
    return entry


def plain_name(name):
    return name.lower().split(" (")[0]


def blocks_of(entry):
    """Yield an entry's traits and actions. Each of a dragon's two breaths is one."""
    wrong, right = WORDS.get(entry["name"].lower(), ("", ""))
    for section in SECTIONS:
        for fields in entry.get(section, []):
            text = re.sub(r" ([+-]) (?=\d)", r"\1", fields["desc"].replace(wrong, right))
            parts = [(fields["name"], text)]
            if fields["name"] == "Breath Weapons":
                parts = re.findall(r"(\w+ Breath)\. (.*)", text)
            yield from (Block(plain_name(name), section, words, fields) for name, words in parts)


def nested(effects, *, into_attacks):
    """Yield the effects and all that they hold, with what their conditions do on later turns."""
    for effect in effects:
        if isinstance(effect, Attack) and not into_attacks:
            continue
        yield effect
        inner = [it for key in ("on_hit", "on_fail", "effects") for it in getattr(effect, key, ())]
        if isinstance(effect, Apply):
            inner += [it for trigger in effect.condition.triggers for it in trigger.effects]
        yield from nested(inner, into_attacks=into_attacks)


def actions_of(monster):
    return [*monster.actions, *(action for trait in monster.traits for action in trait.actions)]


def moves_of(monster):
    """Return all that has effects and costs: the actions and the triggers."""
    return [*actions_of(monster), *(it for trait in monster.traits for it in trait.triggers)]


def attacks_of(monster):
    effects = (it for move in moves_of(monster) for it in nested(move.effects, into_attacks=True))
    return [effect for effect in effects if isinstance(effect, Attack)]


def moves_named(monster, name):
    """Return the actions and triggers of that name, and those of the trait of that name."""
    traits = [trait for trait in monster.traits if plain_name(trait.name) == name]
    named = [move for move in moves_of(monster) if plain_name(move.name) == name]
    return [*named, *(move for trait in traits for move in (*trait.actions, *trait.triggers))]


def effects_by_name(monster):
    """Return what each attack, action and trait does, short of any further attack."""
    found = defaultdict(list)
    for attack in attacks_of(monster):
        found[plain_name(attack.name)] += nested(attack.on_hit, into_attacks=False)
    for name in {plain_name(row.name) for row in (*moves_of(monster), *monster.traits)}:
        for move in moves_named(monster, name):
            found[name] += nested(move.effects, into_attacks=False)
    return found


def notes_of(monster, name=None):
    """Return the words that a stat block prints, for one trait or action or else for all."""
    traits = [row for row in monster.traits if name in (None, plain_name(row.name))]
    actions = [row for row in actions_of(monster) if name in (None, plain_name(row.name))]
    notes = [*(row.summary for row in traits), *(row.details for row in (*traits, *actions))]
    return re.sub(r"(?<=\d) ([+-]) (?=\d)", r"\1", " ".join(notes))
