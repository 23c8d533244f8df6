"""Traps and obstacles. Each offers three skill checks, and a higher DC pays more gold."""

from typing import NamedTuple

from app.rules.adventure.dungeon.doors import damage_behind, prize_behind
from app.rules.adventure.dungeon.hazards import take_room_damage
from app.rules.adventure.dungeon.position import current_room, floor_of, room_behind
from app.rules.adventure.dungeon.rewards import break_streak, reward
from app.rules.adventure.dungeon.run import Check, Door, RoomResult
from app.rules.adventure.hero import Hero, Prize
from app.rules.core.money import GP
from app.rules.core.refusal import Refusal
from app.rules.core.roller import Roller, roll_d20
from app.rules.schema.dungeon import Approach, Trial
from app.rules.sheet.cache import build_key, cached_sheet
from app.rules.sheet.sheet import Sheet, check_kinds

D20_FACES = range(1, 21)
DC_PER_DANGER = 2
# The DC increase and the gold multiplier of the careful, the plain and the bold approach.
BOLDNESS = ((0, 0.5), (2, 1.0), (4, 2.0))


class Attempt(NamedTuple):
    """An approach to a trial, with one hero's bonus, DC and prize."""

    approach: Approach
    bonus: int
    dc: int
    advantage: int  # ADVANTAGE, DISADVANTAGE or 0
    lucky: bool
    prize: Prize

    @property
    def chance(self) -> float:
        """Return the exact chance to pass the check."""
        passing = [face + self.bonus >= self.dc for face in D20_FACES]
        single = sum(passing) / len(D20_FACES)
        # A lucky hero rerolls one 1, which matters only if a 1 would fail.
        reroll = 1 / len(D20_FACES) if self.lucky and not passing[0] else 0
        if self.advantage > 0:
            fails = 1 - single
            return 1 - fails**2 + (fails**2 - (fails - reroll) ** 2) * single
        return single**2 * (1 + 2 * reroll) if self.advantage else single * (1 + reroll)


def attempts(hero: Hero, door: Door) -> list[Attempt]:
    """Return the three ways through a trial."""
    trial = room_behind(hero, door, Trial)
    sheet = cached_sheet(build_key(hero.compendium, hero.character))
    prize = prize_behind(hero, door)
    dc = floor_of(hero).difficulty + DC_PER_DANGER * door["danger"]
    has_tool = carries(hero, trial.tool)
    return [
        Attempt(
            approach=approach,
            bonus=sheet.skills[approach.skill].value,
            dc=dc + dc_increase,
            advantage=_advantage(sheet, approach.skill, has_tool),
            lucky=sheet.lucky,
            prize=Prize(xp=prize["xp"], copper=int(prize["copper"] * multiplier / GP) * GP),
        )
        for approach, (dc_increase, multiplier) in zip(trial.approaches, BOLDNESS, strict=True)
    ]


def attempt(hero: Hero, skill: str, roller: Roller) -> None:
    """Roll a skill check. Failing a trap deals damage, and failing an obstacle ends the streak."""
    run, visit = current_room(hero, "trap", "obstacle")
    door = visit["door"]
    chosen = {option.approach.skill: option for option in attempts(hero, door)}.get(skill)
    if chosen is None:
        raise Refusal("Choose one of the three ways through.")
    check = roll_check(chosen, roller)
    passed = check["natural"] + check["bonus"] >= check["dc"]
    if passed:
        result = reward(hero, chosen.prize)
    elif door["kind"] == "trap":
        result = take_room_damage(hero.character, damage_behind(hero, door), roller)
    else:
        result = break_streak(run)
    visit["result"] = RoomResult(passed=passed, choice=skill, check=check) | result


def roll_check(chosen: Attempt, roller: Roller) -> Check:
    """Roll the d20 of an attempt."""
    roll = roll_d20(roller, chosen.bonus, chosen.advantage, lucky=chosen.lucky)
    return Check(faces=roll.faces, natural=roll.natural, bonus=roll.bonus, dc=chosen.dc)


def carries(hero: Hero, tool: str) -> bool:
    """Return whether the hero has a tool, loose or in a pack."""
    items = hero.compendium.items
    owned = set(hero.character["Inventory"])
    packed = {name for pack in owned & items.keys() for name, _ in items[pack].contents}
    return tool in owned | packed


def _advantage(sheet: Sheet, skill: str, has_tool: bool) -> int:
    kinds = check_kinds(sheet.compendium.skills[skill].ability, skill)
    stats = {modifier.stat for modifier in sheet.modifiers if modifier.of in kinds}
    return (has_tool or "advantage" in stats) - ("disadvantage" in stats)
