"""A whole Foundry actor. Its scores have every improvement in them, but no active effect."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from app.formats.other_tools.foundry import shapes
from app.formats.other_tools.foundry.features import Features, advancements_of
from app.formats.other_tools.foundry.fields import (
    ABILITY_BY_KEY,
    SKILL_BY_KEY,
    source_of,
    uses_spent,
    whole,
)
from app.formats.other_tools.foundry.items import GEAR_TYPES, item_entry
from app.formats.other_tools.foundry.spells import spell_entry
from app.formats.other_tools.outline import COPPER_IN, HitPoints, Outline
from app.formats.other_tools.shapes import convert, damaged
from app.formats.other_tools.wording import MAX_NAME_LENGTH, plain_text, shorten
from app.formats.text import Unreadable
from app.formats.user_text import clean_line
from app.rules.core.character import Ability, modifier
from app.rules.core.levels import MAX_LEVEL
from app.rules.schema.amounts import Variables
from app.rules.schema.modifiers import immunity, resistance
from app.rules.sheet.adjustments import SKILL, SPELL_SAVE_DC

TOOL = "Foundry"

_NOT_CHARACTERS = {"npc": "an NPC", "vehicle": "a vehicle", "group": "a group"}
_READ_TYPES = (*GEAR_TYPES, "race", "class", "subclass", "background", "feat", "spell")
# The keys that are not simply the start of a name, as "herb" is of "herbalism kit".
_PROFICIENCIES = {
    "sim": "simple weapons",
    "mar": "martial weapons",
    "lgt": "light armor",
    "med": "medium armor",
    "hvy": "heavy armor",
    "shl": "shields",
    "cant": "thieves' cant",
    "thief": "thieves' tools",
    "disg": "disguise kit",
    "navg": "navigator's tools",
    "card": "playing card set",
}


def read(document: dict[str, Any]) -> Outline:
    """Return the character in a file, or raise Unreadable."""
    _check_is_character(document)
    actor = _actor(document)
    if sum(item.type == "class" for item in actor.items) > MAX_LEVEL:
        raise damaged(TOOL, f"it has more than {MAX_LEVEL} classes")
    features, system = Features(actor), actor.system
    if not (features.classes and features.race.name):
        missing = "race" if features.classes else "class"
        raise Unreadable(f"This character has no {missing} yet. Give them one in {TOOL} first.")
    attributes, traits = system.attributes, system.traits
    scores = dict(_scores(system, features))
    outline = Outline(
        name=actor.name,
        race=features.race,
        classes=features.classes,
        scores=scores,
        hit_points=_hit_points(attributes.hp, features, scores["Constitution"]),
        xp=system.details.xp.value,
        rules_2024=any(
            str(source_of(item.system).rules) == "2024" for item in features.class_items
        ),
        background=features.background,
        feats=features.feats,
        options=features.options,
        answers=[system.details.alignment, *(entry.name for entry in features.from_srd)],
        proficiencies=list(_proficiencies(actor, features)),
        expertise=list(_trained(system, minimum=2)),
        defenses=[*resistance(*traits.dr.value), *immunity(*traits.di.value, *traits.ci.value)],
        speed=whole(attributes.movement.walk),
        armor_class=attributes.ac.flat if attributes.ac.calc == "flat" else 0,
        adjustments=_adjustments(system),
        spells=[spell_entry(item) for item in actor.items if item.type == "spell"],
        items=[item_entry(item) for item in actor.items if item.type in GEAR_TYPES],
        coins=_coins(actor),
        slots={
            level: system.spells.get(f"spell{level}", shapes.Slots()).value for level in range(10)
        },
        pact_slots=system.spells.get("pact", shapes.Slots()).value,
        counts_slots_left=True,
        uses_spent={i.name: uses_spent(i.system.uses) for i in actor.items if i.type == "feat"},
        conditions=list(_conditions(actor)),
        death_saves=(attributes.death.success, attributes.death.failure),
        notes=_notes(system.details),
        left_out=list(_left_out(actor)),
    )
    if not attributes.hp.max and len(list(_hit_die_faces(features))) != outline.level:
        outline.left_out.append("hit points for the levels at which the file records none")
    return outline


def _check_is_character(document: dict[str, Any]) -> None:
    flags = document.get("flags")
    exported = flags.get("exportSource") if isinstance(flags, dict) else None
    for record, key in ((document.get("_stats"), "systemId"), (exported, "system")):
        game = record.get(key, "dnd5e") if isinstance(record, dict) else "dnd5e"
        if game != "dnd5e":
            name = shorten(clean_line(str(game)[:80]), 40)
            raise Unreadable(f"This {TOOL} file is for the game system “{name}”. We read dnd5e.")
    if (kind := document.get("type")) != "character":
        what = _NOT_CHARACTERS.get(kind, "something else") if isinstance(kind, str) else "no actor"
        raise Unreadable(f"This {TOOL} file holds {what}. We read a player character's actor.")


def _actor(document: dict[str, Any]) -> shapes.Actor:
    """Return the actor. Modules write all sorts into items, so an odd one keeps only its name."""
    listed = convert(document, shapes.Listing, TOOL).items
    actor = convert(_with_system(document) | {"items": ()}, shapes.Actor, TOOL)
    return replace(actor, items=tuple(map(_item, listed)))


def _item(fields: dict[str, Any]) -> shapes.Item:
    try:
        return convert(_with_system(fields), shapes.Item, TOOL)
    except Unreadable:
        if fields.get("type") in ("race", "class", "subclass"):
            raise
        return shapes.Item(name=str(fields.get("name", "an item"))[:MAX_NAME_LENGTH])


def _with_system(fields: dict[str, Any]) -> dict[str, Any]:
    """Rename "data" to "system", as Foundry 10 did."""
    return {"system": fields["data"]} | fields if "data" in fields else fields


def _scores(system: shapes.ActorSystem, features: Features) -> Iterator[tuple[Ability, int]]:
    for key, ability in ABILITY_BY_KEY.items():
        if key not in system.abilities:
            raise damaged(TOOL, f"it has no {ability} score")
        bonus = sum(entry.bonuses[ability] for entry in features.entries())
        yield ability, system.abilities[key].value + bonus


def _hit_points(hp: shapes.HitPoints, features: Features, constitution: int) -> HitPoints:
    """Return the hit points. The maximum is stored only where it overrides the sum."""
    level = sum(entry.level for entry in features.classes)
    levels = [max(1, face + modifier(constitution)) for face in _hit_die_faces(features)]
    variables = Variables(level, 0, dict.fromkeys(ABILITY_BY_KEY.values(), 0))
    effects = (each for entry in features.entries() for each in entry.modifiers)
    bonus = sum(variables.evaluate(each.value) for each in effects if each.stat == "hit points")
    bonus += whole(hp.bonuses.get("level")) * level + whole(hp.bonuses.get("overall"))
    override = hp.max if hp.max or levels else hp.value or 1
    return HitPoints(sum(levels) + bonus, override, hp.temp, current=hp.value)


def _adjustments(system: shapes.ActorSystem) -> Counter[str]:
    """Return the bonuses typed into the sheet's settings that are plain numbers."""
    to_all = system.bonuses.get("abilities", {})
    amounts = {
        "initiative": system.attributes.init.bonus,
        "every save": to_all.get("save"),
        "every check": to_all.get("check"),
        SPELL_SAVE_DC: system.bonuses.get("spell", {}).get("dc"),
    }
    for key, skill in SKILL_BY_KEY.items():
        amounts[SKILL + skill] = system.skills.get(key, shapes.Training()).bonuses.get("check")
    return Counter({figure: whole(formula) for figure, formula in amounts.items()})


def _has_other_bonuses(system: shapes.ActorSystem) -> bool:
    """Return whether any typed bonus is a formula, or is to something that we cannot adjust."""
    groups = (*system.bonuses.values(), *(skill.bonuses for skill in system.skills.values()))
    typed = [system.attributes.init.bonus, *(bonus for group in groups for bonus in group.values())]
    kept = sum(map(bool, _adjustments(system).values()))
    return sum(bonus not in (0, "0") for bonus in typed) > kept


def _hit_die_faces(features: Features) -> Iterator[int]:
    for item, entry in zip(features.class_items, features.classes, strict=True):
        named = {"max": entry.hit_die, "avg": entry.hit_die // 2 + 1}
        for advancement in advancements_of(item):
            if advancement.type == "HitPoints" and isinstance(advancement.value, dict):
                for level, face in advancement.value.items():
                    if whole(level) <= entry.level:
                        yield named.get(str(face)) or whole(face)


def _trained(system: shapes.ActorSystem, minimum: int) -> Iterator[str]:
    for names, trainings in ((SKILL_BY_KEY, system.skills), (_PROFICIENCIES, system.tools)):
        yield from (names.get(key, key) for key, each in trainings.items() if each.value >= minimum)


def _proficiencies(actor: shapes.Actor, features: Features) -> Iterator[str]:
    system, traits = actor.system, actor.system.traits
    yield from _trained(system, minimum=1)
    yield from (
        f"{ability} saves"
        for key, ability in ABILITY_BY_KEY.items()
        if system.abilities[key].proficient
    )
    for names in (traits.languages, traits.weapon_prof, traits.armor_prof, traits.tool_prof):
        yield from (_PROFICIENCIES.get(key, key) for key in names.value)
        yield from filter(None, map(str.strip, names.custom.split(";")))
    for entry in features.entries():
        entry.proficiencies = [_PROFICIENCIES.get(key, key) for key in entry.proficiencies]
        yield from entry.proficiencies


def _coins(actor: shapes.Actor) -> dict[str, int]:
    """Return the coins that the actor holds, with those in their containers."""
    purses = (actor.system.currency, *(item.system.currency for item in actor.items))
    return {coin: sum(whole(purse.get(coin)) for purse in purses) for coin in COPPER_IN}


def _statuses(effect: shapes.Effect) -> list[str]:
    return [status for status in (*effect.statuses, effect.flags.core.status_id) if status]


def _conditions(actor: shapes.Actor) -> Iterator[str]:
    for effect in actor.effects:
        if not effect.disabled:
            yield from (status for status in _statuses(effect) if status != "exhaustion")
    if level := actor.system.attributes.exhaustion:
        yield f"exhaustion {level}"


def _notes(details: shapes.Details) -> dict[str, str]:
    notes = {
        "Personality": details.trait,
        "Ideals": details.ideal,
        "Bonds": details.bond,
        "Flaws": details.flaw,
        "Appearance": details.appearance,
        "Backstory": details.biography.value,
    }
    return {heading: plain_text(html) for heading, html in notes.items()}


def _left_out(actor: shapes.Actor) -> Iterator[str]:
    system, attributes = actor.system, actor.system.attributes
    yield from (item.name for item in actor.items if item.type not in _READ_TYPES)
    # An older file keeps a copy of each item's effects on the actor.
    ids = {item.id for item in actor.items if item.id and item.type != "spell"}
    for effect in actor.effects:
        if not (effect.disabled or _statuses(effect) or effect.origin.rpartition(".")[2] in ids):
            yield f"the active effect {effect.name or effect.label}"
    usual_armor = ("default", "flat", "unarmoredMonk", "unarmoredBarb", "draconic")
    present = {
        "a special way of working out armour class": attributes.ac.calc not in usual_armor,
        "some bonuses in the sheet's settings": _has_other_bonuses(system),
        "a temporary change to maximum hit points": attributes.hp.tempmax,
        "inspiration": attributes.inspiration,
    }
    yield from (name for name, value in present.items() if value)
