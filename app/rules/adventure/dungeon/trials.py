"""Traps and obstacles: three skills to choose from, the bolder for the more gold."""

from typing import NamedTuple

from app.rules.adventure.dungeon.doors import damage_behind, prize_behind
from app.rules.adventure.dungeon.position import current_room, floor_of, room_behind
from app.rules.adventure.dungeon.rewards import break_streak, reward, take_room_damage
from app.rules.adventure.dungeon.run import Check, Door, RoomResult, Run
from app.rules.adventure.hero import Hero, Prize
from app.rules.core.character import Character
from app.rules.core.d20 import roll_d20
from app.rules.core.dice import Roller
from app.rules.core.money import GP
from app.rules.core.refusal import Refusal
from app.rules.schema.compendium import Compendium
from app.rules.schema.dungeon import Approach, Trial
from app.rules.sheet.cache import build_key, cached_sheet
from app.rules.sheet.sheet import Sheet

D20 = range(1, 21)
DC_FOR_DANGER = 2
# For the careful, the plain and the bold approach: what is added to the DC, and the gold's share.
BOLDNESS = ((0, 0.5), (2, 1.0), (4, 2.0))


class Attempt(NamedTuple):
    """An approach as it stands for one hero. ``edge`` is 1 for advantage, -1 for disadvantage."""

    approach: Approach
    bonus: int
    dc: int
    advantage: int
    lucky: bool
    prize: Prize

    @property
    def chance(self) -> float:
        """Give the exact chance to pass, over every way in which the dice can fall."""
        passing = [face + self.bonus >= self.dc for face in D20]
        plain = sum(passing) / len(D20)
        # Luck swaps one 1 for a new die, which matters only if a 1 would fail.
        one = 1 / len(D20) if self.lucky and not passing[0] else 0
        if self.advantage > 0:
            fails = 1 - plain
            return 1 - fails**2 + (fails**2 - (fails - one) ** 2) * plain
        return plain**2 * (1 + 2 * one) if self.advantage else plain * (1 + one)


def attempts(compendium: Compendium, character: Character, run: Run, door: Door) -> list[Attempt]:
    """List the ways through a trial."""
    trial, sheet = (
        room_behind(compendium, run, door, Trial),
        cached_sheet(build_key(compendium, character)),
    )
    prize = prize_behind(compendium, door, run, character)
    dc = floor_of(compendium, run).difficulty + DC_FOR_DANGER * door["danger"]
    return [
        Attempt(
            approach=approach,
            bonus=sheet.skills[approach.skill].value,
            dc=dc + harder,
            advantage=_edge(sheet, approach.skill, carries(compendium, character, trial.tool)),
            lucky=sheet.lucky,
            prize=Prize(xp=prize["xp"], copper=int(prize["copper"] * share / GP) * GP),
        )
        for approach, (harder, share) in zip(trial.approaches, BOLDNESS, strict=True)
    ]


def attempt(hero: Hero, skill: str, roller: Roller) -> None:
    """Roll a skill. A sprung trap wounds, and an obstacle's long way round breaks the streak."""
    run, visit = current_room(hero, "trap", "obstacle")
    character, door = hero.character, visit["door"]
    chosen = {it.approach.skill: it for it in attempts(hero.compendium, character, run, door)}.get(
        skill
    )
    if chosen is None:
        raise Refusal("Choose one of the three ways through.")
    check = roll_check(chosen, roller)
    passed = check["natural"] + check["bonus"] >= check["dc"]
    if passed:
        upshot = reward(hero.compendium, character, run, chosen.prize)
    elif door["kind"] == "trap":
        upshot = take_room_damage(character, damage_behind(hero.compendium, door, run), roller)
    else:
        upshot = break_streak(run)
    visit["result"] = RoomResult(passed=passed, choice=skill, check=check) | upshot


def roll_check(chosen: Attempt, roller: Roller) -> Check:
    """Roll the d20 of an attempt."""
    roll = roll_d20(roller, chosen.bonus, chosen.advantage, lucky=chosen.lucky)
    return Check(faces=roll.faces, natural=roll.natural, bonus=roll.bonus, dc=chosen.dc)


def carries(compendium: Compendium, character: Character, tool: str) -> bool:
    """Say whether the hero has a tool, loose or in a pack."""
    owned = set(character["Inventory"])
    packed = {
        name
        for pack in owned & compendium.items.keys()
        for name, _ in compendium.items[pack].contents
    }
    return tool in owned | packed


def _edge(sheet: Sheet, skill: str, has_tool: bool) -> int:
    stats = {change.stat for change in sheet.modifiers if change.of in ("checks", skill)}
    return (has_tool or "advantage" in stats) - ("disadvantage" in stats)
