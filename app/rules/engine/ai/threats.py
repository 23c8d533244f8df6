"""What the foes have shown that they mean to do, as one of the party sees it.

The race that ``valuation`` runs takes each foe's turns to be alike. This says how the next one
differs: whom it is aimed at, and how much worse than usual a big blow is. It reads only what the
page shows: the foes' intents, and the order of initiative once that has been rolled.
"""

from typing import TYPE_CHECKING, Final

from app.rules.core.caching import cached
from app.rules.core.fight import PARTY
from app.rules.engine.advantage import shared_situation
from app.rules.engine.ai.options import Option, Other, option_against
from app.rules.engine.intents import spoils
from app.rules.engine.orders import aimed_at
from app.rules.engine.ranks import targets_of
from app.rules.engine.state import Battle, Combatant
from app.rules.engine.stats import EffectiveStats, with_condition
from app.rules.schema.actions import Action, Apply, Condition, Heal, Special

if TYPE_CHECKING:
    from app.rules.engine.ai.valuation import Valuation

# The most rounds that a condition from a blow is counted for.
ROUNDS_SUFFERED: Final = 1.3
# Being dropped costs the hit points that were left, and this many times as much again.
DROP_COST: Final = 1.0
# A big blow that is put off and not spoilt will come later, so only this share of it is saved.
PUT_OFF_SHARE: Final = 0.5
# What a share of the damage that breaks an announced action is worth, if allies may add the rest.
PART_BROKEN_SHARE: Final = 0.5
# A spell that does something special to an ally is taken to cost this many of their turns.
SPECIAL_TURNS: Final = 1.0


class Blow:
    """A foe's intent. With the ``chance`` it comes after the turn being planned, else before."""

    def __init__(
        self,
        battle: Battle,
        foe: Combatant,
        action: Action,
        aim: Combatant,
        chance: float,
        in_melee: bool,
    ) -> None:
        self.foe, self.action, self.aim, self.chance = foe, action, aim, chance
        self.is_area = action.targets > 1
        self.caught = targets_of(action, battle, foe, aim) if self.is_area else [aim]
        self._has_ally, self._in_melee = battle.has_ally(foe), in_melee

    def option_on(self, target: Combatant, stats: EffectiveStats) -> Option:
        """Return what it does to a target who has these stats."""
        return self.option_by(self.action, self.foe.stats, target, stats)

    def option_by(
        self, action: Action, attacker: EffectiveStats, target: Combatant, stats: EffectiveStats
    ) -> Option:
        """Return what an action of the foe's would do in its place, under other stats."""
        situation = shared_situation(self._has_ally, self._in_melee, target.hp < target.max_hp)
        return option_against(action, attacker, stats, situation)


class Threats:
    """The intents of this round. Worths are in the valuation's units."""

    def __init__(self, valuation: "Valuation") -> None:
        self._valuation = valuation
        self._worths: dict[Combatant, float] = {}
        # Monsters are told nothing of the party's orders.
        self.blows = _intents(valuation) if valuation.actor.side == PARTY else []
        self._chances: dict[Combatant, float] = {}
        self.big: dict[Combatant, Blow] = {}  # those to come that a foe announces, or must pay for
        self.announced = False
        # Those to come that catch many, and the rest by whom they are aimed at.
        self._areas: list[Blow] = []
        self._at: dict[Combatant, list[Blow]] = {}
        for blow in self.blows:
            if blow.chance:
                (self._areas if blow.is_area else self._at.setdefault(blow.aim, [])).append(blow)
            self._chances[blow.foe] = 1.0 if blow.action.announced else blow.chance
            if blow.action.announced or (blow.chance and blow.action.costs):
                self.big[blow.foe] = blow
                self.announced |= bool(blow.action.announced)

    def unknown(self, foe: Combatant) -> float:
        """Return the chance that a foe's turn after the actor's is one that it has not shown."""
        return 1 - self._chances.get(foe, 0.0)

    def at(self, ally: Combatant | None) -> list[Blow]:
        """Return the blows to come that are aimed at an ally alone."""
        return self._at[ally] if ally and ally in self._at else []

    def meeting(
        self, bearer: Combatant, aim: Combatant | None, other_aim: Combatant | None
    ) -> list[Blow]:
        """Return the areas to come that catch the bearer, and the blows at either aim alone."""
        areas = [blow for blow in self._areas if bearer in blow.caught]
        return areas + self.at(aim) + self.at(other_aim)

    def effects_on(self, ally: Combatant) -> float:
        """Value what the blows to come would do to an ally, apart from their damage."""
        worth = 0.0
        for blow in self.meeting(ally, ally, None):
            worth += blow.chance * self._effects(blow, blow.option_on(ally, ally.stats), ally)
        return worth

    def early_damage(self, ally: Combatant) -> float:
        """Return the damage that an ally can expect before the turn being planned."""
        damage = 0.0
        for blow in self.blows:
            if blow.chance < 1 and ally in blow.caught:
                damage += self.unknown(blow.foe) * blow.option_on(ally, ally.stats).damage
        return damage

    def surplus(self, foe: Combatant) -> float:
        """Value how much worse a foe's big blow is than its usual turn, if it has one coming."""
        if foe not in self.big:
            return 0.0
        excess = max(0.0, self._whole(foe) - self._valuation.lost_turn(foe))
        return self.big[foe].chance * excess

    def breaking(self, option: Option, foe: Combatant, kills: float) -> float:
        """Value the chance that damage kills a foe with a big blow coming, or breaks the blow."""
        worth, announcement = kills * self.surplus(foe), self.big[foe].action.announced
        if foe.is_waiting() and foe.is_staggered_by(self._valuation.actor):
            return -max(0.0, option.lands - kills) * self._whole(foe)
        if announcement and announcement.breaks_at:
            needed = announcement.breaks_at - foe.staggered
            breaks = option.chance_of(needed)
            if self._valuation.battle.has_ally(self._valuation.actor):
                breaks = max(breaks, PART_BROKEN_SHARE * min(1.0, option.damage / needed))
            worth += max(0.0, breaks - kills) * self._whole(foe)
        return worth

    def hindering(self, condition: Condition, foe: Combatant) -> float:
        """Value what a condition does to a foe's big blow, beyond what it does to a usual turn."""
        blow, after = self.big[foe], with_condition(foe.stats, foe.profile, condition)
        stopped = after.absent or not after.can_act
        if not blow.chance:
            return 0.0
        if spoils(condition, blow.action):
            return self.surplus(foe) if stopped else self._whole(foe)
        if stopped or blow.action.name not in after.actions:
            return self.surplus(foe) * PUT_OFF_SHARE
        whole = self._whole(foe)
        if "turn" in condition.ends_on or whole <= 0:
            return 0.0
        return self.surplus(foe) * (1 - self._worth(blow, after) / whole)

    def warding(self, ally: Combatant, stats: EffectiveStats) -> float:
        """Value what other stats save an ally of the coming blows, apart from their damage."""
        return self.guarding(ally, ally, stats)

    def guarding(self, ally: Combatant, guard: Combatant, stats: EffectiveStats) -> float:
        """Value the same for a guard, who also takes the blows that are aimed at an ally alone."""
        worth = 0.0
        for blow in self.meeting(guard, guard, None if ally is guard else ally):
            meant = guard if blow.is_area else blow.aim
            saved = self._effects(blow, blow.option_on(meant, meant.stats), meant)
            if saved and blow.foe.stats.can_aim(blow.action, stats):
                saved -= self._effects(blow, blow.option_on(guard, stats), guard)
            worth += blow.chance * saved
        return worth

    def _whole(self, foe: Combatant) -> float:
        if foe not in self._worths:
            self._worths[foe] = self._worth(self.big[foe], foe.stats)
        return self._worths[foe]

    def _worth(self, blow: Blow, attacker: EffectiveStats) -> float:
        """Value stopping a blow, by a foe who has these stats."""
        worth = 0.0
        for target in blow.caught:
            if target.hp and attacker.can_aim(blow.action, target.stats):
                option = blow.option_by(blow.action, attacker, target, target.stats)
                worth += self._damage(blow, option, target) + self._effects(blow, option, target)
        return worth

    def _damage(self, blow: Blow, option: Option, target: Combatant) -> float:
        """Value a blow's damage to one target.

        It is measured against the foe's plain attack, since to someone whom any hit would drop, a
        big blow is no worse than the next small one.
        """
        hp, stats = target.hp + target.temporary_hp, blow.foe.stats
        harm = _harm(option, hp)
        if harm and (plain := _plain_action(stats)):
            usual = blow.option_by(plain, stats, target, target.stats)
            harm *= usual.damage / _harm(usual, hp) if usual.damage > 0 else 1
        return harm * self._valuation.exchange

    def _effects(self, blow: Blow, option: Option, target: Combatant) -> float:
        worth = 0.0
        for effect, chance in option.others:
            if not effect.on_self or target is blow.aim:
                worth += chance * self._effect(effect, blow, blow.foe if effect.on_self else target)
        return worth

    def _effect(self, effect: Other, blow: Blow, bearer: Combatant) -> float:
        valuation, is_foe = self._valuation, bearer.side == blow.foe.side
        if isinstance(effect, Apply) and effect.condition.name not in bearer.stats.condition_names:
            rounds = min(float(effect.rounds), ROUNDS_SUFFERED)
            strength = valuation.lost_turn(bearer) if is_foe else valuation.damage_per_round(bearer)
            return effect.condition.worth * max(1.0, rounds) * strength
        if isinstance(effect, Heal) and is_foe:
            room = effect.dice.average if effect.temporary else bearer.max_hp - bearer.hp
            return min(effect.dice.average, room + valuation.our_damage)
        if isinstance(effect, Special) and blow.action.announced:
            return valuation.to_foe(effect, blow.foe, bearer) * valuation.exchange
        if isinstance(effect, Special) and blow.action.costs and not is_foe:
            return SPECIAL_TURNS * valuation.damage_per_round(bearer)
        return 0.0


def _intents(valuation: "Valuation") -> list[Blow]:
    """Return the foes' intents. In round 1, most have an even chance to follow the actor's turn."""
    battle, actor, blows = valuation.battle, valuation.actor, []
    for foe in valuation.foes:
        orders = foe.orders
        if orders and foe.stats.can_act and (action := foe.stats.actions.get(orders.action)):
            target, friend = battle.fighters[orders.target], battle.fighters[orders.friend]
            if action.announced:
                chance = 0.0 if foe.is_waiting() else 1.0
            elif valuation.round == 1:
                chance = 0.5
            else:
                chance = 1.0 if foe.initiative_rank > actor.initiative_rank else 0.0
            aim = aimed_at(action, foe, target, friend)
            if aim.hp or action.announced:  # Or else the foe will choose afresh.
                blows.append(Blow(battle, foe, action, aim, chance, valuation.round > 1))
    return blows


@cached(max_entries=256)
def _plain_action(stats: EffectiveStats) -> Action | None:
    """Return the weapon action with the most steps, of those that a foe can always take."""
    free = (it for it in stats.actions.values() if not (it.costs or it.announced or it.needs))
    weapons = (action for action in free if action.kind == "weapon")
    return max(weapons, key=lambda action: len(action.effects), default=None)


def _harm(option: Option, hp: int) -> float:
    """Return the hit points that an option takes, with the cost of being dropped."""
    drops = option.chance_of(hp)
    return option.damage_within(hp) + drops * hp * DROP_COST
