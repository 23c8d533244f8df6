"""Whether a fight was one move repeated, by the moves that the tactics suggest in it."""

from app.rules.adventure import battles
from app.rules.engine.orders import available_actions


def move_of(action):
    """Return an action's move. Its slot, smite or metamagic, and throwing it, change nothing."""
    return action.name.partition(" (")[0].removeprefix("throw ")


def broad_move_of(action):
    """Return an action's move, where an attack with any weapon is one move."""
    return "attack" if action.kind == "weapon" else move_of(action)


class Decisions:
    """Watches one fight for a round in which the hero passes over a move made earlier.

    That move must still be open, so running out of arrows or slots is no decision.
    """

    def __init__(self, name_of):
        self.name_of, self.earlier, self.found = name_of, set(), False

    def watch(self, battle):
        """Look at the coming round."""
        if self.found or not battles.hero_can_act(battle):
            return
        hero = battle.heroes[0]
        if action := hero.stats.actions.get(battles.suggested_orders(battle).action):
            on_offer = available_actions(
                hero.stats.actions.values(), hero, battle, battle.round + 1
            )
            passed_over = set(map(self.name_of, on_offer)) - {self.name_of(action)}
            self.found = not self.earlier.isdisjoint(passed_over)
            self.earlier.add(self.name_of(action))
