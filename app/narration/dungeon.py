"""Describe how a dungeon room turned out. Each room's own text is in its row."""

from collections import Counter
from collections.abc import Sequence

from app.narration.grammar import pluralize
from app.rules.adventure.dungeon.run import RoomResult
from app.rules.core.money import coins
from app.rules.schema.dungeon import Room, Site, Trial

# A door is labelled by what it pays. How hard it is depends on the hero, so its odds say that.
PRIZE_LABELS = {1: "Small prize", 2: "Good prize", 3: "Rich prize"}
ROOM_LABELS = {
    "fight": "fight",
    "trap": "trap",
    "obstacle": "obstacle",
    "treasure": "treasure",
    "rest": "place to rest",
    "runes": "rune lock",
    "stairs": "keeper",
    "boss": "boss",
}
SEARCHED = "You turn the place over instead. Whoever rested here last was careless with money."


def narrate_room(room: Room, result: RoomResult) -> str:
    """Return the story of a trial, lock, cache or camp."""
    if isinstance(room, Trial):
        successes = {approach.skill: approach.success for approach in room.approaches}
        return successes[result["choice"]] if result["passed"] else room.failure
    assert isinstance(room, Site)
    if result.get("choice") == "search":
        return SEARCHED
    return room.success if result["passed"] else room.failure


def list_gains_and_losses(result: RoomResult) -> list[str]:
    """Return a sentence for each thing that the hero gained or lost in a room.

    >>> list_gains_and_losses(RoomResult(damage=1, copper=1600, xp=0))
    ['You lose 1 hit point.', 'You gain 16 gp.']
    """
    damage, healed = result.get("damage"), result.get("healed")
    copper, xp = result.get("copper"), result.get("xp")
    amounts = (coins(copper) if copper else "", f"{xp:,} XP" if xp else "")
    gains = " and ".join(filter(None, amounts))
    lines = (
        damage and _describe_damage(damage, knocked_out="knocked_out" in result),
        damage == 0 and "You have no hit points to spare, and cling to the last.",
        healed and f"You regain {pluralize(healed, 'hit point')}.",
        result.get("choice") == "sleep" and "Every spell and use is back.",
        "temporary_hp" in result and f"You have {result['temporary_hp']} temporary hit points.",
        result.get("supplies") and f"Into your pack: {list_items(result['supplies'])}.",
        result.get("streak_lost") and "Your streak is over.",
        gains and f"You gain {gains}.",
        describe_found_item(result),
    )
    return [line for line in lines if isinstance(line, str) and line]


def list_items(names: Sequence[str]) -> str:
    """Return some items, with a count after any that is there more than once.

    >>> list_items(["potion of healing", "acid (vial)", "acid (vial)"])
    'potion of healing, acid (vial) ×2'
    """
    counts = Counter(names)
    return ", ".join(name + f" ×{count}" * (count > 1) for name, count in counts.items())


def _describe_damage(damage: int, *, knocked_out: bool) -> str:
    if knocked_out:
        return f"You take {damage} damage, and it knocks you out."
    return f"You lose {pluralize(damage, 'hit point')}."


def describe_found_item(result: RoomResult) -> str:
    """Return where a magic item went, or "" if none was found."""
    if "item" not in result:
        return ""
    if put_away := " and ".join(result.get("put_away", ())):
        return f"The {result['item']} is now equipped, in place of your {put_away}."
    return f"The {result['item']} is {'now equipped' if result['equipped'] else 'in your pack'}."
