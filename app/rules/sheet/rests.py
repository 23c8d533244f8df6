"""Short and long rests."""

from typing import NamedTuple

from app.rules.core.character import CURRENT, MAXIMUM, Character, missing_hit_points
from app.rules.core.dice import Roller
from app.rules.core.refusal import Refusal
from app.rules.schema.compendium import Compendium
from app.rules.schema.features import Feature, ShortRestBenefit
from app.rules.sheet.sheet import HIT_DICE, Sheet, sheet_of
from app.rules.sheet.tracking import (
    check_alive,
    exhaustion_among,
    heal,
    restore_use,
    spend_use,
    uses_left,
    vitality,
)

MAX_RECOVERED_SLOT = 5


class Rested(NamedTuple):
    """What a rest gave: the faces rolled, the hit points, and the uses back in each pool."""

    faces: list[int]
    healed: int
    regained: dict[str, int]


def needs_rest(compendium: Compendium, character: Character) -> bool:
    """Say whether the hero is hurt, or has spent a slot or a use. Hit dice do not count."""
    return bool(
        missing_hit_points(character)
        or character["Spent"].keys() - compendium.items.keys() - {HIT_DICE}
    )


def short_rest(
    compendium: Compendium,
    character: Character,
    hit_dice: int,
    roller: Roller,
    recover_slots: bool = True,
) -> Rested:
    """Rest for an hour, spending up to so many hit dice: no more once the hero is whole."""
    _check_can_rest(character)
    sheet, before = sheet_of(compendium, character), dict(character["Spent"])
    left = uses_left(compendium, character, HIT_DICE, sheet)
    if not 0 <= hit_dice <= left:
        raise Refusal(f"You can spend from 0 to {left} hit dice.", "hit_dice")
    had = character["HP"][CURRENT]
    faces = _spend_hit_dice(character, sheet, hit_dice, roller)
    for name, pool in sheet.pools.items():
        if pool.rest == "short":
            character["Spent"].pop(name, None)
    for feature in sheet.features:
        match feature.short_rest_benefit:
            case ShortRestBenefit("healing", sides) if faces:
                faces.append(roller.die(sheet.variables.evaluate(sides)))
                heal(character, faces[-1])
            case ShortRestBenefit("uses", uses, pool_name):
                restore_use(compendium, character, pool_name, sheet.variables.evaluate(uses))
            case ShortRestBenefit("slots", levels) if recover_slots:
                _recover_slots(character, sheet, feature, sheet.variables.evaluate(levels))
    return Rested(faces, character["HP"][CURRENT] - had, _regained(before, character))


def long_rest(compendium: Compendium, character: Character) -> Rested:
    """Sleep: regain every hit point and use, and half of the hit dice, at least one."""
    _check_can_rest(character)
    before = dict(character["Spent"])
    healed = heal(character, character["HP"][MAXIMUM])
    restore_use(compendium, character, HIT_DICE, max(1, sheet_of(compendium, character).level // 2))
    spent = character["Spent"].items()
    character["Spent"] = {
        name: uses for name, uses in spent if name == HIT_DICE or name in compendium.items
    }
    character["TemporaryHP"], character["Concentration"] = 0, ""
    exhaustion = exhaustion_among(compendium, compendium.sheet_conditions)
    milder = dict(zip(exhaustion, ("", *exhaustion), strict=False))
    eased = (milder.get(name, name) for name in character["Conditions"])
    character["Conditions"] = [
        name for name in eased if name and name not in compendium.lasting_conditions
    ]
    return Rested([], healed, _regained(before, character))


def _check_can_rest(character: Character) -> None:
    check_alive(character)
    if vitality(character) == "dying":
        raise Refusal(f"{character['Name']} is dying, and must be healed or made stable first.")


def _spend_hit_dice(character: Character, sheet: Sheet, most: int, roller: Roller) -> list[int]:
    faces: list[int] = []
    while len(faces) < most and character["HP"][CURRENT] < character["HP"][MAXIMUM]:
        spend_use(sheet.compendium, character, HIT_DICE)
        faces.append(roller.die(sheet.character_class.hit_die))
        if (amount := faces[-1] + sheet.variables.modifiers["Constitution"]) > 0:
            heal(character, amount)
    return faces


def _recover_slots(character: Character, sheet: Sheet, feature: Feature, levels: int) -> None:
    """Regain slots worth so many levels, the highest first, if the feature has a use left."""
    if feature.uses and not uses_left(sheet.compendium, character, feature.uses.pool, sheet):
        return
    left = levels
    for level in range(MAX_RECOVERED_SLOT, 0, -1):
        spent = character["Spent"].get(f"slot {level}", 0) if level in sheet.spell_slots else 0
        if slots := min(spent, left // level):
            restore_use(sheet.compendium, character, f"slot {level}", slots)
            left -= slots * level
    if feature.uses and left < levels:
        spend_use(sheet.compendium, character, feature.uses.pool)


def _regained(before: dict[str, int], character: Character) -> dict[str, int]:
    changes = {name: uses - character["Spent"].get(name, 0) for name, uses in before.items()}
    return {name: uses for name, uses in changes.items() if uses > 0}
