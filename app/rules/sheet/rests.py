"""Short and long rests."""

from copy import deepcopy
from typing import NamedTuple

from app.rules.core.character import CURRENT, MAXIMUM, Character, missing_hit_points
from app.rules.core.dice import Roller
from app.rules.core.pools import HIT_DICE, slot_pool
from app.rules.core.refusal import Refusal
from app.rules.schema.compendium import Compendium
from app.rules.schema.features import Feature, ShortRestBenefit
from app.rules.sheet.sheet import Sheet, sheet_of
from app.rules.sheet.tracking import (
    check_alive,
    exhaustion_among,
    heal,
    restore_use,
    spend_use,
    uses_left,
    vitality,
)

MAX_RECOVERED_SLOT_LEVEL = 5


class Rested(NamedTuple):
    """The result of a rest: the faces rolled, hit points healed and uses regained by pool."""

    faces: list[int]
    healed: int
    regained: dict[str, int]


def needs_rest(compendium: Compendium, character: Character) -> bool:
    """Return whether the character is hurt or has spent a slot or use. Hit dice do not count."""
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
    """Take a short rest, spending up to ``hit_dice`` dice but stopping at full hit points."""
    _check_can_rest(character)
    sheet, before = sheet_of(compendium, character), dict(character["Spent"])
    left = uses_left(compendium, character, HIT_DICE, sheet)
    if not 0 <= hit_dice <= left:
        raise Refusal(f"You can spend from 0 to {left} hit dice.", "hit_dice")
    hp_before = character["HP"][CURRENT]
    faces = _spend_hit_dice(character, sheet, hit_dice, roller)
    for feature in sheet.features:
        match feature.short_rest_benefit:
            case ShortRestBenefit("healing", sides) if faces:
                faces.append(roller.die(sheet.variables.evaluate(sides)))
                heal(character, faces[-1])
    _regain_uses(character, sheet, recover_slots)
    return Rested(faces, character["HP"][CURRENT] - hp_before, _regained(before, character))


def short_rest_helps(compendium: Compendium, character: Character) -> bool:
    """Return whether a short rest could heal the character or bring back any use."""
    sheet, trial = sheet_of(compendium, character), deepcopy(character)
    _regain_uses(trial, sheet, recover_slots=True)
    can_heal = missing_hit_points(character) and uses_left(compendium, character, HIT_DICE, sheet)
    return bool(can_heal or _regained(character["Spent"], trial))


def _regain_uses(character: Character, sheet: Sheet, recover_slots: bool) -> None:
    for name, pool in sheet.pools.items():
        if pool.rest == "short":
            character["Spent"].pop(name, None)
    for feature in sheet.features:
        match feature.short_rest_benefit:
            case ShortRestBenefit("uses", uses, pool_name):
                restore_use(sheet.compendium, character, pool_name, sheet.variables.evaluate(uses))
            case ShortRestBenefit("slots", budget) if recover_slots:
                _recover_slots(character, sheet, feature, sheet.variables.evaluate(budget))


def long_rest(compendium: Compendium, character: Character) -> Rested:
    """Take a long rest: regain all hit points and uses, and half the hit dice (at least one)."""
    _check_can_rest(character)
    before = dict(character["Spent"])
    healed = heal(character, character["HP"][MAXIMUM])
    hit_dice = max(1, sheet_of(compendium, character).level // 2)
    restore_use(compendium, character, HIT_DICE, hit_dice)
    spent = character["Spent"].items()
    character["Spent"] = {
        name: uses for name, uses in spent if name == HIT_DICE or name in compendium.items
    }
    character["TemporaryHP"], character["Concentration"] = 0, ""
    _ease_conditions(compendium, character)
    return Rested(faces=[], healed=healed, regained=_regained(before, character))


def _ease_conditions(compendium: Compendium, character: Character) -> None:
    """Remove one level of exhaustion, and end any lasting spell."""
    exhaustion = exhaustion_among(compendium, compendium.sheet_conditions)
    milder = dict(zip(exhaustion, ("", *exhaustion), strict=False))
    eased = (milder.get(name, name) for name in character["Conditions"])
    character["Conditions"] = [
        name for name in eased if name and name not in compendium.lasting_conditions
    ]


def _check_can_rest(character: Character) -> None:
    check_alive(character)
    if vitality(character) == "dying":
        raise Refusal(f"{character['Name']} is dying, and must be healed or made stable first.")


def _spend_hit_dice(character: Character, sheet: Sheet, maximum: int, roller: Roller) -> list[int]:
    faces: list[int] = []
    while len(faces) < maximum and character["HP"][CURRENT] < character["HP"][MAXIMUM]:
        spend_use(sheet.compendium, character, HIT_DICE)
        faces.append(roller.die(sheet.character_class.hit_die))
        if (amount := faces[-1] + sheet.variables.modifiers["Constitution"]) > 0:
            heal(character, amount)
    return faces


def _recover_slots(character: Character, sheet: Sheet, feature: Feature, budget: int) -> None:
    """Regain slots whose spell levels total at most ``budget``, highest first.

    A feature with limited uses must have one left, and spends it only if a slot is regained.
    """
    if feature.uses and not uses_left(sheet.compendium, character, feature.uses.pool, sheet):
        return
    left = budget
    for spell_level in range(MAX_RECOVERED_SLOT_LEVEL, 0, -1):
        pool = slot_pool(spell_level)
        spent = character["Spent"].get(pool, 0) if spell_level in sheet.spell_slots else 0
        if slots := min(spent, left // spell_level):
            restore_use(sheet.compendium, character, pool, slots)
            left -= slots * spell_level
    if feature.uses and left < budget:
        spend_use(sheet.compendium, character, feature.uses.pool)


def _regained(before: dict[str, int], character: Character) -> dict[str, int]:
    changes = {name: uses - character["Spent"].get(name, 0) for name, uses in before.items()}
    return {name: uses for name, uses in changes.items() if uses > 0}
