"""Short and long rests."""

from collections.abc import Mapping
from copy import deepcopy
from typing import NamedTuple

from app.rules.core.character import CURRENT, MAXIMUM, Character, missing_hit_points
from app.rules.core.pools import is_hit_dice_pool, slot_pool
from app.rules.core.refusal import Refusal
from app.rules.core.roller import Roller
from app.rules.schema.actions import HOUR
from app.rules.schema.compendium import Compendium
from app.rules.schema.features import Feature, ShortRestBenefit
from app.rules.sheet.active import active_entries, pass_time, set_concentration
from app.rules.sheet.charges import recharge
from app.rules.sheet.companions import rest_companions
from app.rules.sheet.gear import end_potions
from app.rules.sheet.sheet import Sheet, sheet_of
from app.rules.sheet.tracking import (
    check_alive,
    eased,
    heal,
    marked_maximum,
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
    spent = character["Spent"].keys() - compendium.items.keys()
    return bool(missing_hit_points(character)) or not all(map(is_hit_dice_pool, spent))


def hit_dice_left(character: Character, sheet: Sheet) -> dict[str, int]:
    """Return the hit dice left in each of their pools, the largest size first."""
    return {pool: uses_left(sheet.compendium, character, pool, sheet) for pool in sheet.hit_dice}


def short_rest(
    compendium: Compendium,
    character: Character,
    hit_dice: int | Mapping[str, int],
    roller: Roller,
    recover_slots: bool = True,
    own_total: int = 0,
    sheet: Sheet | None = None,
) -> Rested:
    """Take a short rest, spending up to ``hit_dice`` dice but stopping at full hit points.

    ``hit_dice`` is a number for each pool of them, or one total. The largest dice go first.
    ``own_total`` is what they showed, if the player rolled real ones. Then all are spent.
    Pass ``sheet`` to save rebuilding it.
    """
    _check_can_rest(character)
    sheet, before = sheet or sheet_of(compendium, character), dict(character["Spent"])
    _check_hit_dice(character, sheet, hit_dice)
    hp_before = character["HP"][CURRENT]
    pools, faces = _pools_to_spend(character, sheet, hit_dice), []
    if own_total:
        _spend_own_dice(character, sheet, pools, own_total)
    else:
        faces = _spend_hit_dice(character, sheet, pools, roller)
    _regain_uses(character, sheet, recover_slots)
    end_potions(compendium, character)
    pass_time(compendium, character, HOUR)
    return Rested(faces, character["HP"][CURRENT] - hp_before, _regained(before, character))


def short_rest_helps(compendium: Compendium, character: Character) -> bool:
    """Return whether a short rest could heal the character or bring back any use."""
    sheet, trial = sheet_of(compendium, character), deepcopy(character)
    _regain_uses(trial, sheet, recover_slots=True)
    can_heal = missing_hit_points(character) and any(hit_dice_left(character, sheet).values())
    return bool(can_heal or _regained(character["Spent"], trial))


def _regain_uses(character: Character, sheet: Sheet, recover_slots: bool) -> None:
    for name, pool in sheet.pools.items():
        if pool.rest == "short":
            character["Spent"].pop(name, None)
    for feature in sheet.features:
        match feature.short_rest_benefit:
            case ShortRestBenefit("uses", uses, pool_name) if pool_name in sheet.pools:
                restore_use(
                    sheet.compendium, character, pool_name, sheet.variables.evaluate(uses), sheet
                )
            case ShortRestBenefit("slots", budget) if recover_slots:
                _recover_slots(character, sheet, feature, sheet.variables.evaluate(budget))


def long_rest(compendium: Compendium, character: Character, roller: Roller) -> Rested:
    """Take a long rest: regain all hit points and uses, and half the hit dice (at least one).

    Each item regains charges by its own rule.
    """
    _check_can_rest(character)
    before = dict(character["Spent"])
    healed = heal(character, character["HP"][MAXIMUM])
    sheet = sheet_of(compendium, character)
    _regain_hit_dice(character, sheet)
    spent = character["Spent"].items()
    character["Spent"] = {
        name: uses for name, uses in spent if name in sheet.hit_dice or name in compendium.items
    }
    recharge(compendium, character, roller)
    end_potions(compendium, character)
    character["TemporaryHP"] = 0
    set_concentration(character, "")
    pass_time(compendium, character, 8 * HOUR)
    for entry in active_entries(character):
        entry["damage"] = 0
    _ease_conditions(compendium, character)
    rest_companions(compendium, character)
    return Rested(faces=[], healed=healed, regained=_regained(before, character))


def _regain_hit_dice(character: Character, sheet: Sheet) -> None:
    """Regain half of all the hit dice, and at least one. The largest come back first."""
    budget = max(1, sheet.level // 2)
    for pool, left in hit_dice_left(character, sheet).items():
        if regained := min(budget, sheet.hit_dice[pool].number - left):
            restore_use(sheet.compendium, character, pool, regained)
            budget -= regained


def _ease_conditions(compendium: Compendium, character: Character) -> None:
    """Remove one level of exhaustion, and end any lasting spell."""
    names = eased(compendium, character["Conditions"])
    character["Conditions"] = [name for name in names if name not in compendium.lasting_conditions]


def _check_can_rest(character: Character) -> None:
    check_alive(character)
    if vitality(character) == "dying":
        raise Refusal(f"{character['Name']} is dying, and must be healed or made stable first.")


def _check_hit_dice(character: Character, sheet: Sheet, hit_dice: int | Mapping[str, int]) -> None:
    left = hit_dice_left(character, sheet)
    if isinstance(hit_dice, int):
        limits = [("hit dice", hit_dice, sum(left.values()))]
    else:
        limits = [(pool, number, left.get(pool, 0)) for pool, number in hit_dice.items()]
    for pool, number, maximum in limits:
        if not 0 <= number <= maximum:
            raise Refusal(f"You can spend from 0 to {maximum} {pool}.", pool.replace(" ", "_"))


def _pools_to_spend(
    character: Character, sheet: Sheet, hit_dice: int | Mapping[str, int]
) -> list[str]:
    """Return the pool of each hit die to spend, the largest first."""
    left = hit_dice_left(character, sheet)
    if isinstance(hit_dice, int):
        return [pool for pool in left for _ in range(left[pool])][:hit_dice]
    return [pool for pool in left for _ in range(hit_dice.get(pool, 0))]


def _extra_healing_dice(sheet: Sheet) -> list[int]:
    """Return the sides of each die that a feature adds to hit dice, as song of rest does."""
    benefits = (feature.short_rest_benefit for feature in sheet.features)
    sides = (sheet.variables.evaluate(it.amount) for it in benefits if it and it.gives == "healing")
    return list(filter(None, sides))


def _spend_own_dice(character: Character, sheet: Sheet, pools: list[str], total: int) -> None:
    if not pools:
        raise Refusal("Say how many hit dice you rolled.", "hit_dice")
    maximum = sum(sheet.hit_dice[pool].sides for pool in pools) + sum(_extra_healing_dice(sheet))
    if not len(pools) <= total <= maximum:
        raise Refusal(f"Those dice show from {len(pools)} to {maximum}.", "own_total")
    for pool in pools:
        spend_use(sheet.compendium, character, pool)
    missing = marked_maximum(sheet.compendium, character) - character["HP"][CURRENT]
    if (amount := min(missing, total + len(pools) * sheet.variables.modifiers["Constitution"])) > 0:
        heal(character, amount)


def _spend_hit_dice(
    character: Character, sheet: Sheet, pools: list[str], roller: Roller
) -> list[int]:
    faces: list[int] = []
    maximum = marked_maximum(sheet.compendium, character)
    for pool in pools:
        if (missing := maximum - character["HP"][CURRENT]) <= 0:
            break
        spend_use(sheet.compendium, character, pool, sheet=sheet)
        faces.append(roller.die(sheet.hit_dice[pool].sides))
        if (amount := faces[-1] + sheet.variables.modifiers["Constitution"]) > 0:
            heal(character, min(amount, missing))
    for sides in _extra_healing_dice(sheet) if faces else ():
        faces.append(roller.die(sides))
        heal(character, faces[-1])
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
        spent = character["Spent"].get(pool, 0) if spell_level in sheet.shared_slots else 0
        if slots := min(spent, left // spell_level):
            restore_use(sheet.compendium, character, pool, slots, sheet)
            left -= slots * spell_level
    if feature.uses and left < budget:
        spend_use(sheet.compendium, character, feature.uses.pool, sheet=sheet)


def _regained(before: dict[str, int], character: Character) -> dict[str, int]:
    changes = {name: uses - character["Spent"].get(name, 0) for name, uses in before.items()}
    return {name: uses for name, uses in changes.items() if uses > 0}
