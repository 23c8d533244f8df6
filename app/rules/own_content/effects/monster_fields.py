"""A monster's plain fields. A figure of an attack changes in every action that makes it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace as with_changes
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from app.rules.core.character import ABILITIES
from app.rules.core.refusal import Refusal
from app.rules.own_content.effects.fields import Field, Values, dice, number, one, text
from app.rules.own_content.limits import MAX_ATTACKS
from app.rules.schema.actions import Action, Attack, Damage, Effect, Save
from app.rules.schema.compendium import Compendium
from app.rules.schema.monsters import CHALLENGES, SIZES, Monster
from app.rules.schema.row import MAX_COUNT, MAX_NAME_LENGTH
from app.rules.schema.traversal import rewritten

MAX_LINE_LENGTH = 400
MAX_FIGURE = 40  # for armour class, a DC and a bonus to hit
MAX_LEGENDARY_USES = 9

_BONUS = re.compile(r"([a-z][a-z ]{1,24}?) ?([-+]\d{1,2})", re.ASCII)
_AS_NAMED = ("armor_class", "hit_dice", "speed", "size", "alignment", "senses", "languages")


def monster_fields(_compendium: Compendium, row: Monster) -> list[Field]:
    """Return the fields of a stat block, with those of the attacks and saves that it has."""
    hint = "A number, or hit dice such as 2d8+2, which count as their average."
    scores = zip(ABILITIES, row.scores, strict=True)
    saves = {ability[:3]: bonus for ability, bonus in row.saves.items()}
    legendary = ("legendary_uses", "Legendary actions a round", 0, MAX_LEGENDARY_USES)
    return [
        one("challenge", "Challenge", CHALLENGES, row.challenge_text),
        number("armor_class", "Armour class", 1, MAX_FIGURE, row.armor_class),
        dice(
            "hit_dice",
            "Hit points",
            default=row.hit_dice,
            required=True,
            hint=hint,
            maximum=MAX_COUNT,
        ),
        _line("speed", "Speed", row.speed),
        *(number(ability, ability, 1, 30, score) for ability, score in scores),
        *_action_fields(row),
        one("size", "Size", SIZES, row.size, advanced=True),
        _line("creature_type", "Kind of creature", row.creature_type, advanced=True),
        _line("alignment", "Alignment", row.alignment, advanced=True),
        _long_line("saves", "Saves", _written(saves), hint="Such as Dex +4, Wis +2."),
        _long_line("skills", "Skills", _written(row.skills), hint="Such as Stealth +6."),
        _long_line("senses", "Senses", row.senses),
        _long_line("languages", "Languages", row.languages),
        number(*legendary, row.legendary_uses, advanced=True),
    ]


def with_monster_fields(compendium: Compendium, row: Monster, values: Values) -> Monster:
    """Return the monster with the values of ``monster_fields``."""
    abilities = {name[:length].lower(): name for name in ABILITIES for length in (3, None)}
    return replace(
        row,
        **{key: values[key] for key in _AS_NAMED},
        creature_type=values["creature_type"].lower(),
        challenge=float(Fraction(values["challenge"])),
        scores=tuple(values[ability] for ability in ABILITIES),
        saves=_bonuses(values, "saves", abilities),
        skills=_bonuses(values, "skills", {name: name for name in compendium.skills}),
        legendary_uses=values["legendary_uses"],
        actions=tuple(_edited(row, place, values) for place in range(len(row.actions))),
    )


def _line(key: str, label: str, default: str, **more: Any) -> Field:
    return with_changes(text(key, label, default, **more), maximum=MAX_NAME_LENGTH)


def _long_line(key: str, label: str, default: str, **more: Any) -> Field:
    field = text(key, label, default, advanced=True, **more)
    return with_changes(field, maximum=max(MAX_LINE_LENGTH, len(default)))


def _written(bonuses: Mapping[str, int]) -> str:
    return ", ".join(f"{name.capitalize()} {bonus:+}" for name, bonus in bonuses.items())


def _bonuses(values: Values, key: str, names: Mapping[str, Any]) -> dict[Any, int]:
    bonuses = {}
    for part in filter(None, map(str.strip, values[key].replace("−", "-").split(","))):
        bonus = _BONUS.fullmatch(part.lower())
        if not bonus or bonus[1] not in names:
            advice = "Give each one's name and bonus, with commas between."
            raise Refusal(f"{key.capitalize()}: we cannot read “{part[:40]}”. {advice}", key)
        bonuses[names[bonus[1]]] = int(bonus[2])
    return bonuses


def _attacks(effects: Iterable[Effect]) -> dict[str, Attack]:
    """Return the first attack of each name."""
    attacks: dict[str, Attack] = {}
    for effect in effects:
        if isinstance(effect, Attack):
            attacks.setdefault(effect.name, effect)
    return attacks


def _every_attack(row: Monster) -> list[Attack]:
    return list(_attacks(effect for action in row.actions for effect in action.effects).values())


def _counts(action: Action) -> Counter[str]:
    """Return how often a multiattack makes each attack. For any other action, it is empty."""
    names = [effect.name for effect in action.effects if isinstance(effect, Attack)]
    return Counter(names if len(names) == len(action.effects) > 1 else ())


def _action_fields(row: Monster) -> Iterator[Field]:
    for place, attack in enumerate(_every_attack(row)):
        label = attack.name.capitalize()
        yield number(f"to_hit_{place}", f"{label}: to hit", -5, MAX_FIGURE, attack.bonus)
        yield from _damage_field(f"damage_{place}", label, attack.on_hit)
    for place, action in enumerate(row.actions):
        label, first = action.name.capitalize(), action.effects[0]
        for step, (name, count) in enumerate(_counts(action).items()):
            yield number(f"count_{place}_{step}", f"{label}: {name} ×", 0, MAX_ATTACKS, count)
        if isinstance(first, Save) and first.dc:
            yield number(f"dc_{place}", f"{label}: DC", 1, MAX_FIGURE, first.dc)
            yield from _damage_field(f"save_damage_{place}", label, first.on_fail)


def _damage_field(key: str, label: str, effects: tuple[Effect, ...]) -> Iterator[Field]:
    if effects and isinstance(first := effects[0], Damage):
        yield dice(key, f"{label}: {first.damage_type} damage", default=first.dice, hint="")


def _with_damage(effects: tuple[Effect, ...], values: Values, key: str) -> tuple[Effect, ...]:
    if key not in values or not effects or not isinstance(effects[0], Damage):
        return effects
    return (replace(effects[0], dice=values[key]), *effects[1:])


def _edited(row: Monster, place: int, values: Values) -> Action:
    action = row.actions[place]
    first, *others = effects = action.effects
    if isinstance(first, Save) and first.dc:
        on_fail = _with_damage(first.on_fail, values, f"save_damage_{place}")
        effects = (replace(first, dc=values[f"dc_{place}"], on_fail=on_fail), *others)
    counts = _counts(action)
    wanted = {name: values[f"count_{place}_{step}"] for step, name in enumerate(counts)}
    if wanted != dict(counts):
        effects = tuple(it for name, it in _attacks(effects).items() for _ in range(wanted[name]))
    return replace(action, effects=rewritten(effects, lambda it: _with_figures(it, row, values)))


def _with_figures(effect: Effect, row: Monster, values: Values) -> Effect:
    """Return an attack with whichever of its figures have been changed."""
    for place, shown in enumerate(_every_attack(row)):
        if isinstance(effect, Attack) and effect.name == shown.name:
            effect = replace(effect, bonus=effect.bonus + values[f"to_hit_{place}"] - shown.bonus)
            damage, key = next(iter(shown.on_hit), None), f"damage_{place}"
            if isinstance(damage, Damage) and values[key] != damage.dice:
                return replace(effect, on_hit=_with_damage(effect.on_hit, values, key))
    return effect
