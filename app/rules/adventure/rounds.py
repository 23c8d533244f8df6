"""One round of the hero's fight, under whichever rules it was started with."""

from collections.abc import Mapping

from app.rules.adventure import arena, battles, fights
from app.rules.adventure.hero import Hero
from app.rules.core.events import Event
from app.rules.core.roller import Roller


def play_round(hero: Hero, roller: Roller, orders: Mapping[str, str | int]) -> list[Event]:
    """Play a round. A duel ignores the orders; a battle fills any gaps with suggested ones."""
    if fights.current_fight(hero)["rules"] == "classic":
        return arena.play_round(hero, roller)
    return battles.play(hero, roller, orders)
