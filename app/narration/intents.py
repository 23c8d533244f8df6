"""Say what a foe means to do next, briefly enough for its card."""

from collections.abc import Iterable
from typing import NamedTuple

from app.narration.grammar import capfirst, in_words, join_with_and
from app.narration.wording import bare_name
from app.rules.engine.intents import comes_first, intent_of
from app.rules.engine.orders import stats_on_turn_of
from app.rules.engine.ranks import targets_of
from app.rules.engine.state import Battle, Combatant
from app.rules.engine.stats import EffectiveStats
from app.rules.schema.actions import Action, Attack, Damage, Effect, Save


class IntentLabel(NamedTuple):
    """A foe's next move, in the parts that a card lays out."""

    move: str
    target: Combatant | None = None
    others: str = ""  # who else is caught in it, such as " and two more"
    damage: int = 0  # the average to its target, if every attack hits and every save fails

    def is_like(self, other: "IntentLabel") -> bool:
        """Return whether they differ in nothing but whom they are aimed at."""
        return (self.move, self.damage) == (other.move, other.damage)

    def __str__(self) -> str:
        """Return it as one line, such as "Bite → Aka, about 7"."""
        whom = f" → {self.target.name}{self.others}" if self.target else ""
        return self.move + whom + (f", about {self.damage}" if self.damage else "")


def describe_intent(battle: Battle, foe: Combatant) -> IntentLabel:
    """Return a standing foe's next move."""
    intent = intent_of(battle, foe)
    if intent and not intent.able:
        return IntentLabel("Cannot act")
    action = intent and (intent.action or intent.bonus)
    if not (intent and action):
        return IntentLabel("Waits")
    move, target = capfirst(_title(action)), intent.target
    if target is foe:
        return IntentLabel(move)
    others = len(targets_of(action, battle, foe, target)) - 1
    # Last round's dodge is over by the time that a later foe strikes.
    first = comes_first(battle, foe, target)
    stats = target.stats if first else stats_on_turn_of(target, target, battle)
    damage = int(_damage_if_it_lands(action.effects, stats))
    return IntentLabel(move, target, f" and {in_words(others)} more" if others else "", damage)


def _title(action: Action) -> str:
    """Return a multiattack's attacks, or else the action's name."""
    attacks = [bare_name(effect.name) for effect in action.effects if isinstance(effect, Attack)]
    if action.name != "multiattack" or not attacks:
        return bare_name(action.name)
    if len(set(attacks)) == 1:
        return attacks[0] + f" × {len(attacks)}" * (len(attacks) > 1)
    return join_with_and(attacks) if len(attacks) == 2 else f"{in_words(len(attacks))} attacks"


def _damage_if_it_lands(effects: Iterable[Effect], target: EffectiveStats) -> float:
    total = 0.0
    for effect in filter(target.is_affected_by, effects):
        match effect:
            case Damage(on_self=False):
                # Four times any average is whole, and stays so when it is halved.
                scaled = max(0, int(effect.dice.average * 4))
                total += target.damage_taken(scaled, effect.damage_type, effect.magic) / 4
            case Attack():
                total += _damage_if_it_lands(effect.on_hit, target)
            case Save():
                total += _damage_if_it_lands(effect.on_fail, target)
    return total
