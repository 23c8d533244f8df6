"""What damage, healing and conditions are worth to one combatant, in the present battle.

A battle is taken as a race. Our side drops its foes one at a time, the most dangerous for their hit
points first, and each hurts us until it falls. Everything is valued in damage to the first of them.
A round in which the foes do nothing is worth a round of our own damage, and so is healing that
undoes a round of theirs.
"""

import math
from collections.abc import Callable, Mapping
from typing import Final

from app.rules.core.fight import FOES, PARTY
from app.rules.engine.ai.conditions import bane_worth, boon_worth
from app.rules.engine.ai.healing import healing_worth
from app.rules.engine.ai.matchup import MAX_EASE, MIN_EASE, Impact, matchup_of
from app.rules.engine.ai.options import MAX_ROUNDS_AHEAD, Option
from app.rules.engine.ai.perils import Perils
from app.rules.engine.ai.targeting import is_asleep
from app.rules.engine.ai.threats import Threats
from app.rules.engine.ai.upkeep import Upkeep, breaking_chance
from app.rules.engine.state import Battle, Combatant
from app.rules.schema.actions import Apply, Condition, Heal, Special

# The chance that a condition outlasts a save, where the save is not known.
OUTLASTS_SAVE: Final = 0.55
# A battle is even at this danger, which leaves out reactions, healing and the turn now being taken.
EVEN_DANGER: Final = 1.3
# A choice matters most if the battle is closer than it looks. So our hit points are worth more in
# one that looks lost, and less in one that looks won, by this power of the danger.
DOUBT: Final = 0.25
LEAST_DOUBTED: Final = 0.7
MOST_DOUBTED: Final = 4.0
# A monster whose strength is not in its damage is taken to do at least this much in a round.
DAMAGE_PER_CHALLENGE: Final = 1.5
# The turns that a foe loses by falling now, beyond what the damage alone would take from it.
TURNS_SAVED_BY_KILL: Final = 0.3
# The most turns that a foe is taken to gain by being woken.
TURNS_IF_WOKEN: Final = 1.4
# What the attacks that are left when a foe falls are worth against the next.
SPILLED_SHARE: Final = 0.6
# However fast a foe regenerates, this share of the damage to it is taken to stick.
LEAST_PACE: Final = 0.15
# What is left of a foe's claim to be attacked first, if it cannot act or if a blow would wake it.
DISABLED_URGENCY: Final = 0.8
ASLEEP_URGENCY: Final = 0.02
# The share of the rounds to come in which someone who now cannot act will.
DISABLED_ACTIVITY: Final = 0.6
ASLEEP_ACTIVITY: Final = 0.3

# Values a special effect on its bearer.
Appraisal = Callable[[Special, "Valuation", Combatant], float]


class Place:
    """A foe's place in the race."""

    def __init__(
        self, weight: float, start: float, end: float, wasted: float, behind: float
    ) -> None:
        self.weight = weight  # the worth of a point of damage to it
        self.start, self.end = start, end  # the rounds at which our side turns to it, and drops it
        self.wasted = wasted  # the damage that the last blow will waste
        self.behind = behind  # the damage in a round of those who come after it


class Valuation:
    """One combatant's view of the battle. The lists go by the combatants' indexes."""

    def __init__(
        self,
        battle: Battle,
        actor: Combatant,
        round_number: int,
        appraisals: Mapping[str, Appraisal],
    ) -> None:
        self._appraisals = appraisals
        # The round being planned, which is one ahead of the battle's while a player chooses.
        self.battle, self.actor, self.round = battle, actor, round_number
        self.foes, side = battle.foes_of(actor), battle.sides[actor.side]
        self.friends = [it for it in side if it is actor or (it.hp and not it.stats.absent)]
        self.matchup = matchup = matchup_of(battle)
        self._damage, self._ease = matchup.damage.copy(), matchup.ease.copy()
        self.our_blow, self.their_blow = matchup.blow[actor.side], matchup.blow[1 - actor.side]
        spent = self._count_output(self.friends, len(self.foes))
        self._count_output(self.foes, len(self.friends))
        afflicted = [fighter for fighter in battle.fighters if fighter.conditions]
        for fighter in afflicted:
            self._count_conditions(fighter)
        self.our_damage, hit_points = self._our_strength()
        self.their_damage = sum([self._damage[foe.index] for foe in self.foes]) or 1.0
        self.exchange = self.our_damage / self.their_damage  # the worth of one of our hit points
        self.upkeep = Upkeep()
        for fighter in afflicted:
            self.upkeep.count(self, fighter)
        self.takes_action = True  # whether the special that is being valued takes the action
        self._banes: dict[tuple[Condition, Combatant, float, float, bool], float] = {}
        self._places: dict[Combatant, Place] = {}
        self.kill_order = self._in_order(self.foes)
        free_share = max(0.2, 1 - spent / self.our_damage)
        self.rounds_to_win, self.harm, thrift = self._race(free_share)
        self.threats, self.perils = Threats(self), Perils(self)
        if actor.side == PARTY:
            doubt = min(MOST_DOUBTED, max(LEAST_DOUBTED, self.harm / hit_points / EVEN_DANGER))
            self.exchange *= math.pow(doubt, DOUBT)
        for foe in self.threats.big if self.threats.announced else ():
            self.harm += self.threats.surplus(foe) / self.exchange
        self.danger = self.harm / hit_points  # the share of our hit points that a win would cost
        self.thrifty_danger = self.danger * thrift  # if we spent no slot or use

    def _count_output(self, fighters: list[Combatant], crowd: int) -> float:
        """Set each one's damage against a crowd. Return how much of it all takes slots and uses."""
        total = 0.0
        for fighter in fighters:
            output, spent = self.matchup.output(fighter, crowd or 1), 0.0
            if output.spendings and fighter.stats.profile is fighter.profile:
                spent = output.spent(fighter.uses_left)
            least = DAMAGE_PER_CHALLENGE * (fighter.profile.challenge or 0)
            self._damage[fighter.index] = max(least, output.free + spent)
            total += spent
        return total

    def _count_conditions(self, fighter: Combatant) -> None:
        at = fighter.index
        for condition in fighter.stats.conditions:
            impact = self.matchup.impact(condition, fighter)
            self._damage[at] += impact.added or (impact.dealt - 1) * self._damage[at]
            if fighter.side == self.actor.side:
                self._ease[at] = min(MAX_EASE, max(MIN_EASE, self._ease[at] * impact.taken))

    def _our_strength(self) -> tuple[float, float]:
        """Return our side's damage in a round, and its hit points. It weakens as members fall."""
        damage = hit_points = 0.0
        for ally in self.friends:
            activity = 1.0 if ally is self.actor else self.activity(ally)
            damage += self._damage[ally.index] * activity
            hit_points += (ally.hp + ally.temporary_hp) / self._ease[ally.index]
        return damage, max(1.0, hit_points * (0.7 + 0.3 / len(self.friends)))

    def _in_order(self, foes: list[Combatant]) -> list[Combatant]:
        if len(foes) == 1:
            return foes
        urgency, blow, sustained = {}, self.our_blow, self.upkeep.sustained
        for foe in foes:
            claim = self._damage[foe.index]
            if foe.index in sustained:
                claim += sustained[foe.index] / self.exchange / 2
            if not foe.stats.can_act:
                claim *= ASLEEP_URGENCY if is_asleep(foe.stats) else DISABLED_URGENCY
            urgency[foe] = claim * self._ease[foe.index] / max(foe.hp + blow / 2, blow)
        return sorted(foes, key=urgency.__getitem__, reverse=True)

    def _race(self, free_share: float) -> tuple[float, float, float]:
        """Return the rounds that the foes will last and the damage they will do, and place each.

        The last figure is how many times as long they would last, against only the share of our
        damage that costs nothing.
        """
        rounds, harm, thrift = 0.0, self._harm_from_the_absent(), 1 / free_share
        standing = theirs = self.their_damage
        for foe in self.kill_order:
            ease, damage, start = self._ease[foe.index], self._damage[foe.index], rounds
            hp, pace = foe.hp + foe.temporary_hp, ease * self.our_damage
            wasted = max(self.our_blow / 2, self.our_blow - hp)
            if regained := self.matchup.regeneration[foe.index]:
                thrifty_pace = _net_pace(pace * free_share, regained)
                pace = _net_pace(pace, regained)
                thrift = max(thrift, pace / thrifty_pace)
            rounds += (hp + wasted) / pace
            weight, standing = standing / theirs / ease, standing - damage
            self._places[foe] = Place(weight, start, rounds, wasted, standing)
            harm += damage * (rounds - start if is_asleep(foe.stats) else rounds)
        if self.actor.side == FOES:  # Monsters keep to no order, so any foe may last to the end.
            others = theirs - theirs / max(1, len(self.foes))
            anywhere = Place(1.0, 0.0, rounds, self.our_blow / 2, others)
            self._places = dict.fromkeys(self.foes, anywhere)
        return rounds, harm, thrift

    def _harm_from_the_absent(self) -> float:
        """Return the damage from foes who will be back, and will then be fought one by one."""
        harm = 0.0
        for foe in self.battle.sides[1 - self.actor.side]:
            if foe.stats.absent and not foe.out:
                harm += self._damage[foe.index] * foe.hp / self._ease[foe.index] / self.our_damage
        return harm

    def damage_per_round(self, fighter: Combatant) -> float:
        """Return a combatant's expected damage in a round."""
        return self._damage[fighter.index]

    def ease(self, fighter: Combatant) -> float:
        """Return the damage that a combatant takes, as a multiple of the usual on its side."""
        return self._ease[fighter.index]

    def activity(self, fighter: Combatant) -> float:
        """Return the share of the rounds to come in which a combatant is expected to act."""
        if fighter.stats.can_act:
            return 1.0
        return ASLEEP_ACTIVITY if is_asleep(fighter.stats) else DISABLED_ACTIVITY

    def impact(self, condition: Condition, bearer: Combatant) -> Impact:
        """Return what a condition does to a combatant who has no other."""
        return self.matchup.impact(condition, bearer)

    def place_of(self, foe: Combatant) -> Place:
        """Return a foe's place in the race. One who is absent comes after it."""
        return self._places.get(foe) or Place(0.0, self.rounds_to_win, self.rounds_to_win, 0.0, 0.0)

    def lost_turn(self, foe: Combatant) -> float:
        """Value one round in which this foe does nothing."""
        return self._damage[foe.index] * self.exchange

    def concentration_lasts(self, save_bonus: int) -> float:
        """Return the damage that one of our side can expect to take before losing a spell."""
        blow = max(1.0, self.their_blow)
        return blow / 2 + blow / breaking_chance(int(blow), save_bonus)

    def damage(self, option: Option, foe: Combatant, spared: float = 1.0) -> float:
        """Value an option's damage to a foe. ``spared`` is the share of other foes not caught."""
        place = self._places[foe]
        hp, dealt, kills = foe.hp + foe.temporary_hp, option.damage, 0.0
        if hp <= option.least:
            dealt, kills = option.lands * hp, option.lands
        elif hp < option.most:
            kills = option.lands * (option.most - hp) / (option.most - option.least)
            dealt -= kills * (option.most - hp - 1) / 2
        worth = dealt + kills * place.wasted
        # A foe who is dropped early also loses the turns that it would have had meanwhile.
        progress = worth / (hp + place.wasted)
        turns = place.start * spared * max(kills, progress * progress)
        if kills:
            turns += kills * (TURNS_SAVED_BY_KILL * (1 + (len(self.foes) == 1)) + option.volley)
            if option.spills and len(self.foes) > 1:
                worth += max(0.0, option.damage - dealt - kills * self.our_blow / 2) * SPILLED_SHARE
        if not foe.stats.can_act and is_asleep(foe.stats):
            turns = (kills - option.lands) * min(place.start, TURNS_IF_WOKEN)
        worth = worth * place.weight + turns * self._damage[foe.index] * self.exchange
        if foe.index in self.upkeep.sustained:
            worth += self.upkeep.loosening(option, foe, kills)
        if foe in self.threats.big:
            worth += self.threats.breaking(option, foe, kills)
        return worth

    def condition(
        self,
        apply: Apply,
        bearer: Combatant,
        *,
        late: bool,
        concentration: bool = False,
        fails: float = OUTLASTS_SAVE,
    ) -> float:
        """Value a condition. A ``late`` one uses up the action, so it helps from the next round.

        ``fails`` is the bearer's chance to fail a save against it.
        """
        condition, stats, rounds = apply.condition, bearer.stats, float(apply.rounds)
        if condition.name in stats.condition_names or not bearer.hp:
            return 0.0
        if stats.immunities and stats.is_immune_to(condition):
            return 0.0
        if bearer.side == self.actor.side:
            return boon_worth(self, condition, bearer, rounds, late, concentration)
        return self._bane(condition, bearer, rounds, fails if apply.repeat else 1.0, concentration)

    def _bane(
        self, condition: Condition, foe: Combatant, rounds: float, holds: float, concentration: bool
    ) -> float:
        """Value a condition on a foe, and remember it, since each slot of a spell asks again."""
        key = condition, foe, rounds, holds, concentration
        if (known := self._banes.get(key)) is not None:
            return known
        worth = 0.0
        if foe.stats.can_act:
            worth = bane_worth(self, condition, foe, rounds, holds, concentration)
        if foe in self.threats.big:
            worth += self.threats.hindering(condition, foe)
        self._banes[key] = worth
        return worth

    def healing(self, hit_points: float, bearer: Combatant, *, temporary: bool = False) -> float:
        """Value hit points, or temporary ones."""
        return healing_worth(self, hit_points, bearer, temporary)

    def special(self, special: Special, bearer: Combatant, *, takes_action: bool = True) -> float:
        """Value a special effect."""
        self.takes_action = takes_action
        return self._appraisals[special.mechanic](special, self, bearer)

    def to_foe(self, special: Special, foe: Combatant, bearer: Combatant) -> float:
        """Value a special effect of a foe's as that foe does, in damage to our side."""
        return Valuation(self.battle, foe, self.round, self._appraisals).special(special, bearer)

    def concentration(self) -> float:
        """Value what the actor is concentrating on. Any spell is worth a little."""
        worth, actor = 0.0, self.actor
        if actor.index not in self.upkeep.concentrated:
            return worth
        for bearer, active in self.battle.caused_by(actor):
            if active.concentration:
                condition, rounds = active.condition, float(active.rounds)
                if bearer.side == actor.side:
                    share = boon_worth(self, condition, bearer, rounds, False, True)
                else:
                    holds = OUTLASTS_SAVE if active.repeat_save else 1.0
                    share = bane_worth(self, condition, bearer, rounds, holds, True)
                worth += max(share, self._damage[actor.index] / 10)
        return worth

    def most_from(self, option: Option) -> float:
        """Return, quickly, about the most that a helpful option could be worth."""
        worth, rounds = 0.0, min(self.rounds_to_win + 0.5, MAX_ROUNDS_AHEAD)
        for effect, _ in option.others:
            if isinstance(effect, Apply):
                added, stopped = self.matchup.best_gains(effect.condition, self.actor.side)
                saved = stopped * self.their_damage * self.exchange
                worth += (added + saved) * min(rounds, effect.rounds)
            elif isinstance(effect, Heal) and effect.temporary:
                worth += effect.dice.average * self.exchange
            else:
                return math.inf
        return worth * min(option.action.targets, len(self.friends))


def _net_pace(pace: float, regained: float) -> float:
    """Return the damage that sticks in a round, to a foe who regenerates."""
    return max(pace * LEAST_PACE, pace - regained)
