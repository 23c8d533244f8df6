"""What damage, healing and conditions are worth to one combatant, in the present battle.

A battle is taken as a race. Our side drops its foes one at a time, the most dangerous for their hit
points first, and each hurts us until it falls. Everything is valued in damage to the first of them.
A round in which the foes do nothing is worth a round of our own damage, and so is healing that
undoes a round of theirs.
"""

import math
from collections.abc import Callable, Mapping

from app.rules.core.caching import cached
from app.rules.core.dying import concentration_dc
from app.rules.core.fight import PARTY
from app.rules.engine.ai.matchup import matchup_of, threat
from app.rules.engine.ai.options import MAX_ROUNDS_AHEAD, Option
from app.rules.engine.ai.threats import Threats
from app.rules.engine.state import Battle, Combatant
from app.rules.engine.stats import EffectiveStats, effective_stats
from app.rules.schema.actions import Apply, Condition, Cure, Heal, Special

# What a round is worth beside the one before it, since both sides dwindle.
NEXT_ROUND = 0.75
# The chances that a condition outlasts a round, if a save or a blow to its caster can end it.
OUTLASTS_SAVE = 0.55
OUTLASTS_CONCENTRATION = 0.75
ROUNDS_TO_ESCAPE = 2
# A battle is even at this danger, which leaves out reactions, healing and the turn now being taken.
EVEN_DANGER = 1.3
# The odds of losing grow as this power of the danger.
STEEPNESS = 4
# The turns that a foe loses by falling now, beyond what the damage alone would take from it.
TURNS_SAVED_BY_KILL = 0.3
# What the attacks that are left when a foe falls are worth against the next.
SPILLED_SHARE = 0.5
USUAL_HIT_CHANCE = 0.6
# However fast a foe regenerates, this share of the damage to it is taken to stick.
LEAST_PACE = 0.15
# What is left of a foe's claim to be attacked first, if it cannot act or if a blow would wake it.
DISABLED_URGENCY = 0.8
ASLEEP_URGENCY = 0.02
# The blows that reach someone in a back rank, for each that reaches someone in front.
BACK_RANK_EXPOSURE = 0.4
# Healing can wait while a creature has more than this share of its hit points.
HEALING_THRESHOLD = 0.6
# It cannot wait if it could take this much off the chance that a big blow drops them.
AT_RISK = 0.15
# Of a fallen ally who is raised: the weights of the blows that they draw, and of their turns.
RAISED_SHIELD = 1.0
RAISED_TURNS = 1.1

# A foe's place in the race: the worth of a point of damage to it, the rounds at which our side will
# turn to it and drop it, and the damage that the last blow will waste. A plain tuple is quickest.
_Place = tuple[float, float, float, float]

# Values a special effect on its bearer.
Appraisal = Callable[[Special, "Valuation", Combatant], float]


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
        self.foes = foes = battle.foes_of(actor)
        self.friends = [ally for ally in battle.sides[actor.side] if ally.hp or ally is actor]
        self._matchup = matchup = matchup_of(battle)
        self._ease = ease = matchup.ease
        self._damage = damage = matchup.damage.copy()
        for fighter in battle.fighters:
            if fighter.conditions:
                for condition in fighter.stats.conditions:
                    damage[fighter.index] *= matchup.impact(condition, fighter).dealt
        ours = hit_points = front = 0.0
        for ally in self.friends:
            ours += damage[ally.index]
            hit_points += (ally.hp + ally.temporary_hp) / ease[ally.index]
            front += not ally.profile.back_rank
        self.our_damage = ours
        self.their_damage = sum([damage[foe.index] for foe in foes]) or 1.0
        self.exchange = ours / self.their_damage  # the worth of one of our hit points
        self._exposed = front + (len(self.friends) - front) * BACK_RANK_EXPOSURE
        self._blow = matchup.blow[actor.side]
        self._places: dict[Combatant, _Place] = {}
        self._perils: dict[Combatant, tuple[float, float, float]] = {}
        self.kill_order = self._in_order(foes)
        self.rounds_to_win, self._harm, thrift = self._race()
        self.threats = threats = Threats(self, self._appraise_for_foe)
        if threats.announced:
            self._harm += sum(map(threats.surplus, threats.big)) / self.exchange
        # The share of our side's hit points that a win would cost. It weakens as members fall.
        self.danger = self._harm / max(1.0, hit_points * (0.7 + 0.3 / len(self.friends)))
        self.thrifty_danger = self.danger * thrift  # if it spent no slot or use

    def _appraise_for_foe(self, special: Special, foe: Combatant, bearer: Combatant) -> float:
        theirs = Valuation(self.battle, foe, self.round, self._appraisals)
        return self._appraisals[special.mechanic](special, theirs, bearer)

    def _in_order(self, foes: list[Combatant]) -> list[Combatant]:
        if len(foes) == 1:
            return foes
        urgency, overkill = {}, self._blow / 2
        for foe in foes:
            claim = self._damage[foe.index] * self._ease[foe.index]
            if not foe.stats.can_act:
                claim *= ASLEEP_URGENCY if _wakes(foe.stats) else DISABLED_URGENCY
            urgency[foe] = claim / (foe.hp + overkill if foe.hp > overkill else self._blow)
        return sorted(foes, key=urgency.__getitem__, reverse=True)

    def _race(self) -> tuple[float, float, float]:
        """Return the rounds that the foes will last and the damage they will do, and place each.

        The last figure is how many times as long they would last, if our side spent nothing.
        """
        rounds = harm = 0.0
        thrift = self._matchup.thrift
        standing = theirs = self.their_damage
        overkill, in_order = self._blow / 2, self.actor.side == PARTY
        for foe in self.kill_order:
            ease, damage, start = self._ease[foe.index], self._damage[foe.index], rounds
            hp = foe.hp + foe.temporary_hp
            wasted = overkill if hp > overkill else self._blow - hp
            pace = ease * self.our_damage
            if regained := self._matchup.regeneration[foe.index]:
                thrifty_pace = _net_pace(pace / self._matchup.thrift, regained)
                pace = _net_pace(pace, regained)
                thrift = max(thrift, pace / thrifty_pace)
            rounds += (hp + wasted) / pace
            self._places[foe] = standing / theirs / ease, start, rounds, wasted
            harm += damage * rounds
            standing -= damage
        if not in_order:  # Monsters keep to no order, so any of their foes may last to the end.
            self._places = dict.fromkeys(self.foes, (1.0, 0.0, rounds, overkill))
        return rounds, harm, thrift

    def damage_per_round(self, fighter: Combatant) -> float:
        """Return a combatant's expected damage in a round."""
        return self._damage[fighter.index]

    def lost_turn(self, foe: Combatant) -> float:
        """Value one round in which this foe does nothing."""
        return self._damage[foe.index] * self.exchange

    def worth_of_chance(self, gain: float) -> float:
        """Value a gain in the chance to win. It is infinite if there is not so much to gain."""
        losing = 1 - 1 / (1 + min(1.0, self.danger / EVEN_DANGER) ** STEEPNESS)
        if losing <= gain:
            return math.inf
        odds_ratio = losing / (1 - losing) * (1 - losing + gain) / (losing - gain)
        # Dropping every foe would be worth all the harm that they have still to do.
        return math.log(odds_ratio) / STEEPNESS * self._harm * self.exchange

    def damage(self, option: Option, foe: Combatant, spared: float = 1.0) -> float:
        """Value an option's damage to a foe. ``spared`` is the share of other foes not caught."""
        weight, start, _, wasted = self._places[foe]
        hp, dealt, kills = foe.hp + foe.temporary_hp, option.damage, 0.0
        if hp <= option.least:
            dealt, kills = option.lands * hp, option.lands
        elif hp < option.most:
            kills = option.lands * (option.most - hp) / (option.most - option.least)
            dealt -= kills * (option.most - hp - 1) / 2
        worth = dealt + kills * wasted
        # A foe who is dropped early also loses the turns that it would have had meanwhile.
        turns = start * spared * (worth / (hp + wasted)) ** 2
        if kills:
            turns = max(turns, start * spared * kills)
            turns += kills * (TURNS_SAVED_BY_KILL + option.volley)
            if option.spills and len(self.foes) > 1:
                worth += max(0.0, option.damage - dealt - kills * self._blow / 2) * SPILLED_SHARE
        if not foe.stats.can_act and _wakes(foe.stats):
            turns = (kills - option.lands) * min(start, ROUNDS_TO_ESCAPE)
        worth = worth * weight + turns * self._damage[foe.index] * self.exchange
        if foe in self.threats.big:
            worth += self.threats.breaking(option, foe, kills)
        return worth

    def condition(
        self, apply: Apply, bearer: Combatant, *, late: bool, concentration: bool = False
    ) -> float:
        """Value a condition. A ``late`` one uses up the action, so it helps from the next round."""
        condition, stats = apply.condition, bearer.stats
        if condition.name in stats.condition_names or not bearer.hp:
            return 0.0
        if stats.immunities and stats.is_immune_to(condition):
            return 0.0
        lasts = NEXT_ROUND * (OUTLASTS_SAVE if apply.repeat else 1)
        lasts *= OUTLASTS_CONCENTRATION if concentration else 1
        threats = self.threats
        if bearer.side == self.actor.side:
            worth = self._boon(condition, bearer, apply.rounds, lasts, late)
            return worth + threats.warding(condition, bearer) if threats.big else worth
        worth = self._bane(condition, bearer, apply.rounds, lasts) if stats.can_act else 0.0
        return worth + threats.hindering(condition, bearer) if bearer in threats.big else worth

    def most_from(self, option: Option) -> float:
        """Return, quickly, about the most that a helpful option could be worth."""
        if self.threats.announced:
            return math.inf
        worth, rounds = 0.0, min(self.rounds_to_win + 0.5, MAX_ROUNDS_AHEAD)
        for effect, _ in option.others:
            if isinstance(effect, Apply):
                added, stopped = self._matchup.best_gains(effect.condition, self.actor.side)
                saved = stopped * self.our_damage / self._exposed
                worth += (added + saved) * min(rounds, effect.rounds)
            elif isinstance(effect, Heal) and effect.temporary:
                worth += effect.dice.average * self.exchange * 0.7
            else:
                return math.inf
        return worth * min(option.action.targets, len(self.friends))

    def concentration(self) -> float:
        """Value what the actor is concentrating on. Any spell is worth a little."""
        worth, lasts = 0.0, NEXT_ROUND * OUTLASTS_CONCENTRATION
        for bearer in self.battle.fighters:
            for active in bearer.conditions:
                if active.concentration and active.source == self.actor.index:
                    condition, rounds = active.condition, active.rounds
                    if bearer.side == self.actor.side:
                        share = self._boon(condition, bearer, rounds, lasts, late=False)
                    else:
                        share = self._bane(condition, bearer, rounds, lasts)
                    worth += max(share, self._damage[self.actor.index] / 10)
        return worth

    def _bane(self, condition: Condition, foe: Combatant, rounds: float, lasts: float) -> float:
        dealt, taken, disables, removes, unmeasured = self._matchup.impact(condition, foe)
        last = self.rounds_to_win
        weight, start, end, _ = self._places.get(foe) or (0.0, last, last, 0.0)
        lost_turn = self._damage[foe.index] * self.exchange
        if removes and disables:
            # It is left until the others have fallen. If they are put out too, it may be the first.
            others = self.rounds_to_win - (end - start if self.actor.side == PARTY else end / 2)
            return lost_turn * _discounted(min(rounds, others * 0.8 + 0.2), lasts)
        if condition.ends_on:
            rounds = min(rounds, _rounds_until_ended(condition))
            dealt = 1.0 if "turn" in condition.ends_on else dealt
        hindered = _discounted(min(rounds, end / max(1.0, taken) + 0.3), lasts)
        worth = lost_turn * hindered * (1.0 if disables else 1 - dealt)
        if taken != 1:
            focus = 1 / (1 + start) if self.actor.side == PARTY else 1 / len(self.foes)
            extra = (taken - 1) * self.our_damage * _discounted(min(rounds, end), lasts) * focus
            if "attacked" in condition.ends_on:
                extra = min(extra, (taken - 1) * self._blow * USUAL_HIT_CHANCE * focus)
            worth += min(extra, foe.hp * weight * (1 - 1 / max(1.0, taken)))
        return max(worth, unmeasured * lost_turn * hindered) if unmeasured else worth

    def _boon(
        self, condition: Condition, ally: Combatant, rounds: float, lasts: float, late: bool
    ) -> float:
        dealt, taken, disables, _, unmeasured = self._matchup.impact(condition, ally)
        if condition.ends_on and (ending := _rounds_until_ended(condition)) <= 1:
            rounds, late = ending, False
        if taken > 1 and self.foes:
            # Dropping one's guard costs nothing against a foe who has advantage already.
            foe, stats = self.kill_order[0].stats, ally.stats
            exposed = effective_stats(ally.profile, (*stats.conditions, condition))
            taken = threat(foe, exposed) / threat(foe, stats)
        incoming, extra, hit_point = self._perils.get(ally) or self._peril(ally)
        standing = (ally.hp + ally.temporary_hp) / (incoming * taken) + 1
        rounds = _discounted(min(rounds, self.rounds_to_win + 0.5, standing), lasts)
        turns = self._damage[ally.index] * max(0.0, rounds - late)
        worth = -turns if disables else (dealt - 1) * turns
        if taken != 1:
            worth += (1 - taken) * max(0.0, incoming * rounds + extra * min(1, rounds)) * hit_point
        return max(worth, unmeasured * turns) if unmeasured else worth

    def healing(self, heal: Heal, bearer: Combatant) -> float:
        """Value healing by the time that it buys, which matters only as far as there is danger."""
        gain = heal.dice.average
        if heal.temporary:
            gain = gain - bearer.temporary_hp * 2 if bearer.hp else 0.0
        elif not self.needs_healing(bearer) or "no healing" in bearer.stats.states:
            return 0.0
        else:
            gain = min(gain, bearer.max_hp - bearer.hp)
        if gain <= 0:
            return 0.0
        if not bearer.hp:
            return self._raising(bearer, gain)
        incoming, extra, hit_point = self._perils.get(bearer) or self._peril(bearer)
        worth = min(gain, incoming * (self.rounds_to_win + 1) + extra) * hit_point
        if self.threats.big:
            turns = min(self.rounds_to_win, ROUNDS_TO_ESCAPE)
            worth += self.threats.outlasting(bearer, gain) * turns * self._damage[bearer.index]
        return worth

    def needs_healing(self, ally: Combatant) -> bool:
        """Return whether an ally is badly hurt, or hurt enough for a big blow to drop them."""
        if ally.hp <= ally.max_hp * HEALING_THRESHOLD:
            return True
        wounds = ally.max_hp - ally.hp
        return bool(wounds and self.threats.big) and self.threats.outlasting(ally, wounds) > AT_RISK

    def concentration_lasts(self, save_bonus: int) -> float:
        """Return the damage that the actor can expect to take before a blow ends their spell."""
        blow = self._matchup.blow[1 - self.actor.side]
        fails = (concentration_dc(int(blow)) - 1 - save_bonus) / 20
        return blow / min(1.0, max(0.05, fails))

    def singled_out(self, ally: Combatant) -> float:
        """Value the damage beyond their usual share that the foes mean to deal an ally."""
        _, extra, hit_point = self._perils.get(ally) or self._peril(ally)
        return extra * hit_point

    def _raising(self, ally: Combatant, hit_points: float) -> float:
        """Value the turns of an ally who gets up, and the blows that they keep off the rest."""
        blow = self._matchup.blow[1 - ally.side]
        absorbs = max(blow, hit_points + blow / 2) / self._ease[ally.index]
        exposure = BACK_RANK_EXPOSURE if ally.profile.back_rank else 1.0
        share = 1.0 if self.battle.targeting == "weakest" else exposure / (self._exposed + exposure)
        drawn = share * self.their_damage
        rounds = _discounted(min(absorbs / drawn, self.rounds_to_win), NEXT_ROUND)
        shield = RAISED_SHIELD * drawn * self.exchange
        return rounds * (shield + RAISED_TURNS * self._damage[ally.index])

    def cure(self, cure: Cure, bearer: Combatant) -> float:
        """Value the end of some conditions."""
        share = 0.0
        for condition in bearer.stats.conditions:
            named = condition.name in cure.conditions or condition.counts_as in cure.conditions
            if named and not condition.form:
                share += condition.worth
        return share * self._damage[bearer.index] * min(ROUNDS_TO_ESCAPE, self.rounds_to_win)

    def _peril(self, ally: Combatant) -> tuple[float, float, float]:
        """Return an ally's usual damage in a round, this round's extra, and a hit point's worth.

        It is worth more if they hit hard, and less if they are unlikely to fall.
        """
        exposure, ease = BACK_RANK_EXPOSURE if ally.profile.back_rank else 1, self._ease[ally.index]
        incoming = self.their_damage * exposure / self._exposed * ease
        extra = self.threats.damage_shift(ally, exposure / self._exposed) * ease
        peril = (incoming * (self.rounds_to_win + 0.5) + extra) / (ally.hp + ally.temporary_hp + 1)
        need = min(1.0, max(peril, self.danger * 0.7))
        importance = 0.5 + 0.5 * len(self.friends) * self._damage[ally.index] / self.our_damage
        self._perils[ally] = incoming, extra, self.exchange * need * importance / ease
        return self._perils[ally]


def _net_pace(pace: float, regained: float) -> float:
    """Return the damage that sticks in a round, to a foe who regenerates."""
    return max(pace * LEAST_PACE, pace - regained)


def _discounted(rounds: float, lasts: float) -> float:
    """Return what some rounds add up to, if each counts for ``lasts`` of the one before."""
    return rounds if rounds <= 1 else float((1 - lasts**rounds) / (1 - lasts))


def _rounds_until_ended(condition: Condition) -> float:
    endings = condition.ends_on
    if "turn" in endings or "attacked" in endings:
        return 0.5
    return 0.8 if "attack" in endings or "hit" in endings or "hostility" in endings else 99.0


@cached(max_entries=512)
def _wakes(stats: EffectiveStats) -> bool:
    return any("damage" in condition.ends_on for condition in stats.conditions)
