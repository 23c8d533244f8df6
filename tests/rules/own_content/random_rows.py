"""Random own rows and the heroes who use them. Everything follows from a seeded ``Random``."""

import json
from collections import Counter, defaultdict
from contextlib import suppress
from copy import deepcopy
from functools import cache
from random import Random

import msgspec

from app.rules.builder.choices import answer, fill_in, questions
from app.rules.builder.creation import give_kit, new_character
from app.rules.content import SRD
from app.rules.core.character import ABILITIES
from app.rules.core.refusal import Refusal
from app.rules.engine.mechanics.triggers import TRIGGERS
from app.rules.engine.mechanics.variants import PREPARATIONS
from app.rules.own_content.effects import (
    add_effect,
    effect_fields,
    fields_of,
    kinds_for,
    with_fields,
)
from app.rules.own_content.library import with_row
from app.rules.own_content.renaming import copy_of
from app.rules.own_content.rows import KINDS, OwnRow, blank_row, kind_of, own_rows, rows_of_kind
from app.rules.sheet.companions import add_companion
from app.rules.sheet.gear import compatible

# Text that would show itself if it were ever taken for markup or for a format string.
MARKUP = "<script>{0}%s</script>"
ODD_VALUES = {
    int: (-999, -1, 0, 1, 2, 9, 20, 99, 100, 999),
    float: (-10.0, 0.0, 0.5, 10.0),
    bool: (True, False),
    str: ("", "nothing", MARKUP, "slot 1", "x" * 80),
    list: ([],),
    dict: ({},),
}


def formed_row(compendium, kind, name, of, random):
    """Return a row made as the forms make one: plain fields, then effects from the table."""
    row = blank_row(compendium, kind, name, of)
    with suppress(Refusal):
        row = with_fields(compendium, row, values_for(fields_of(compendium, row), random))
    for _ in range(random.randint(1, 5)):
        effect = random.choice(kinds_for(row)).key
        with suppress(Refusal):
            values = values_for(effect_fields(compendium, row, effect), random)
            row = add_effect(compendium, row, effect, values)
    return row


def values_for(fields, random):
    chosen = [field for field in fields if field.required or random.random() < 0.6]
    return {field.key: _value_for(field, random) for field in chosen}


def _value_for(field, random):
    options = list(field.options)
    match field.type:
        case "number":
            return random.choice((field.minimum, field.maximum, field.default, field.default))
        case "dice":
            return random.choice(("1d4", "2d6+1", "3", "1d8-9", "12d12"))
        case "flag":
            return random.random() < 0.5
        case "one":
            return random.choice(options)
        case "several" | "names":
            return random.sample(options, min(len(options), field.maximum, random.randint(1, 3)))
    return random.choice((MARKUP, "knack", f"trick {random.randint(1, 99)}"))


def mutated_row(compendium, kind, name, of, random):
    """Return a row from edited JSON, with odd values and with parts of other rows grafted on."""
    if random.random() < 0.3:
        row = formed_row(compendium, kind, name, of, random)
    else:
        rows = list(rows_of_kind(SRD, kind).values())
        row = copy_of(max(random.choices(rows, k=3), key=lambda row: len(_json(row))), name)
    data = json.loads(_json(row)) | ({"of": of} if kind.startswith("sub") else {})
    for _ in range(random.randint(1, 8)):
        trial = deepcopy(data)
        _mutate(trial, random)
        with suppress(msgspec.DecodeError):
            row = msgspec.json.decode(json.dumps(trial | {"name": name}), type=OwnRow)
            data = trial
    return row


def _mutate(data, random):
    holder, key = random.choice(list(_places(data)))
    value, by_field = holder[key], _srd_values()
    match random.randrange(6):
        case 0:
            holder[key] = deepcopy(random.choice(ODD_VALUES.get(type(value), (None,))))
        case 1 if key in by_field:
            holder[key] = deepcopy(random.choice(by_field[key]))
        case 2 if isinstance(holder, dict):
            # A field that goes with this one somewhere in the SRD.
            holder.update(deepcopy([random.choice(list(_srd_sibling(key, random).items()))]))
        case 3 | 4:
            # A trigger or an action, made of the fields of three others.
            field = random.choice(("triggers", "triggers", "actions"))
            donors = [random.choice(random.choice(by_field[field]) or [{}]) for _ in range(3)]
            part = deepcopy(donors[0] | donors[1] | _some_of(donors[2], random))
            if field == "triggers":
                part["mechanic"] = random.choice(
                    sorted(PREPARATIONS if part.get("on") == "prepare" else TRIGGERS)
                )
                part |= {"costs": []} if random.random() < 0.5 else {}
            data[field] = [*data.get(field, ()), part]
        case _:
            field = random.choice(("actions", "triggers", "modifiers", "features", "choices"))
            data[field] = [*data.get(field, ()), *deepcopy(random.choice(by_field[field]))]


def _some_of(fields, random):
    return {key: value for key, value in fields.items() if random.random() < 0.5}


def _places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list) and key not in ("among", "slots"):
            yield from _places(value[key])


@cache
def _srd_holders():
    holders = defaultdict(list)
    rows = [json.loads(_json(row)) for kind in KINDS for row in rows_of_kind(SRD, kind).values()]
    for holder, key in _places(rows):
        if isinstance(key, str):
            holders[key].append(holder)
    return dict(holders)


@cache
def _srd_values():
    return {key: [holder[key] for holder in holders] for key, holders in _srd_holders().items()}


def _srd_sibling(key, random):
    return random.choice(_srd_holders().get(key, _srd_holders()["name"]))


def _json(row):
    return msgspec.json.encode(row)


def random_hero(seed, make_row):
    """Return a compendium with those random rows that passed, and a character who uses them."""
    random = Random(seed)
    compendium, race = SRD, random.choice(("elf", "dwarf", "moth"))
    classes = random.sample([*SRD.classes, *["tinker"] * 6], random.randint(1, 3))
    parents = {"subrace": race, "subclass": classes[0], "spell": classes[0]}
    for kind in (*KINDS, "feat", "spell", "item"):
        name = {"race": "moth", "class": "tinker"}.get(kind, f"own {len(compendium.own)}")
        row = make_row(compendium, kind, name, parents.get(kind, ""), random)
        for candidate in (row, blank_row(compendium, kind, name, parents.get(kind, ""))):
            with suppress(Refusal):
                compendium = with_row(compendium, candidate)
                break
    levels = {name: random.randint(1, 20 // len(classes)) for name in classes}
    return compendium, _character(compendium, race, levels, random)


def _character(compendium, race, levels, random):
    names = defaultdict(list)
    for row in own_rows(compendium):
        names[kind_of(row)].append(row.name)
    scores = {ability: random.randint(6, 18) for ability in ABILITIES}
    character = new_character(compendium, "Tam", race, Counter(levels), scores, {}, "quick")
    give_kit(compendium, character)
    character["Choices"] |= {"added feats": names["feat"], "added spells": names["spell"]}
    fill_in(compendium, character)
    own = {name for listed in names.values() for name in listed}
    for question in questions(compendium, character):
        for option in question.options:
            if option.name in own and question.count == 1:
                with suppress(Refusal):
                    answer(compendium, character, {question.key: option.name})
    character["Inventory"] += names["item"]
    wanted = [*names["item"], *character["Equipped"]]
    character["Equipped"] = compatible(compendium, character["Inventory"], wanted)
    add_companion(compendium, character, names["companion"][0])
    return character
