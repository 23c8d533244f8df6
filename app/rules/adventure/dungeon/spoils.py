"""The three rewards of a keeper or a deadly room, of which the winner takes one."""

from app.rules.adventure import town
from app.rules.adventure.dungeon.doors import DEADLY, MILD, ROUTE_GOLD, offers_spoils
from app.rules.adventure.dungeon.loot import give_item, helpful_item
from app.rules.adventure.dungeon.position import floor_of, run_of
from app.rules.adventure.dungeon.rewards import reward
from app.rules.adventure.dungeon.run import Door, RoomResult, Spoil
from app.rules.adventure.hero import Hero, Prize
from app.rules.core.character import missing_hit_points
from app.rules.core.levels import level_of
from app.rules.core.money import GP
from app.rules.core.refusal import Refusal
from app.rules.core.roller import Roller
from app.rules.schema.dungeon import Floor
from app.rules.sheet.tracking import gain_temporary_hit_points

SPOILS_OFFERED = 3
# The gold on offer is what so many mild rooms pay, and more for each step of danger.
GOLD_IN_ROOMS, GOLD_PER_DANGER = 6, 2


def deal_spoils(hero: Hero, door: Door, roller: Roller) -> list[Spoil]:
    """Deal a door's three rewards, each of a different kind, or none if it offers no choice.

    They are an item that would help, supplies, and a boon or gold. If no item would help, both
    the boon and the gold are offered.
    """
    if not offers_spoils(run_of(hero), door):
        return []
    floor, danger = floor_of(hero), door["danger"]
    supplies = Spoil(kind="supplies", items=_supplies(floor, danger, roller), amount=0)
    boon = Spoil(kind="boon", items=[], amount=2 * (level_of(hero.character) + danger))
    rooms = GOLD_IN_ROOMS + GOLD_PER_DANGER * danger
    room_gold = ROUTE_GOLD if "route" in run_of(hero) else floor.gold
    gold = Spoil(kind="gold", items=[], amount=room_gold * rooms * GP)
    if not (item := helpful_item(hero, floor, roller)):
        return [supplies, boon, gold]
    # A keeper stands next to a free trip to the inn, which leaves a rest little to offer.
    third = gold if door["kind"] in ("stairs", "boss") else boon
    return [Spoil(kind="item", items=[item], amount=0), supplies, third]


def chosen_spoil(spoils: list[Spoil], kind: str) -> Spoil:
    """Return the reward of a kind, or the first if none is named. Raise Refusal for any other."""
    for spoil in spoils:
        if kind in ("", spoil["kind"]):
            return spoil
    raise Refusal("Choose one of the three rewards.")


def give_spoil(hero: Hero, spoil: Spoil, roller: Roller) -> RoomResult:
    """Give the hero a reward. A boon is a long rest that keeps the streak, and a little more."""
    match spoil["kind"]:
        case "item":
            return give_item(hero, spoil["items"][0])
        case "supplies":
            return RoomResult(supplies=[name for name in spoil["items"] if give_item(hero, name)])
        case "boon":
            healed = missing_hit_points(hero.character)
            town.restore_party(hero, roller)
            gain_temporary_hit_points(hero.character, spoil["amount"])
            return RoomResult(choice="sleep", healed=healed, temporary_hp=spoil["amount"])
        case "gold":
            return reward(hero, Prize(xp=0, copper=spoil["amount"]))


def _supplies(floor: Floor, danger: int, roller: Roller) -> list[str]:
    """Return potions and flasks. A floor with no flasks has another potion in their place."""
    potions = [roller.pick(floor.supplies) for _ in range(2 if danger == DEADLY else 1)]
    if not floor.flasks:
        return [*potions, roller.pick(floor.supplies)]
    return potions + [roller.pick(floor.flasks)] * (1 if danger == MILD else 2)
