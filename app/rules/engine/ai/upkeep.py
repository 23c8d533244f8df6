"""What hangs on a combatant: the conditions that end if it drops, or loses its concentration."""

from typing import TYPE_CHECKING, Final

from app.rules.core.dying import concentration_dc
from app.rules.engine.ai.options import Option
from app.rules.engine.state import Combatant

if TYPE_CHECKING:
    from app.rules.engine.ai.valuation import Valuation

# The rounds for which such a condition would otherwise go on.
UPKEPT_ROUNDS: Final = 1.2


class Upkeep:
    """A rough worth of those conditions, by the index of their source."""

    def __init__(self) -> None:
        self.sustained: dict[int, float] = {}
        self.concentrated: dict[int, float] = {}  # the part that is a spell

    def count(self, valuation: "Valuation", bearer: Combatant) -> None:
        """Add a bearer's conditions."""
        ours = bearer.side == valuation.actor.side
        strength = valuation.damage_per_round(bearer) if ours else valuation.lost_turn(bearer)
        for active in bearer.conditions:
            condition, source = active.condition, active.source
            if active.concentration or "source falls" in condition.ends_on:
                rounds = min(UPKEPT_ROUNDS, float(active.rounds))
                worth = max(0.0, min(1.0, condition.worth)) * strength * rounds
                worth += bearer.temporary_hp * valuation.exchange / 2 if condition.form else 0.0
                self.sustained[source] = self.sustained.get(source, 0.0) + worth
                if active.concentration:
                    self.concentrated[source] = self.concentrated.get(source, 0.0) + worth

    def loosening(self, option: Option, foe: Combatant, kills: float) -> float:
        """Value the chance that an option's damage ends what a foe keeps up."""
        damage = int(option.damage / option.lands) if option.lands else 0
        breaks = (option.lands - kills) * breaking_chance(damage, foe.stats.saves["Constitution"])
        return kills * self.sustained[foe.index] + breaks * self.concentrated.get(foe.index, 0.0)


def breaking_chance(damage: int, save_bonus: int) -> float:
    """Return about the chance that so much damage breaks someone's concentration."""
    return min(1.0, max(0.05, (concentration_dc(damage) - 1 - save_bonus) / 20))
