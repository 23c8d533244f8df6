"""Tell what attacks and damage did: to one creature, to several at once, or from a crowd."""

from collections.abc import Iterator

from app.narration import blow_phrases as phrases
from app.narration.clauses import Clauses, about
from app.narration.falls import dies_of_one_blow, simply_dies, tell_falls
from app.narration.grammar import in_words, join_with_and, plural, times
from app.narration.passages import Crowd, Deed, Outcome
from app.narration.wording import Voice, bare_name, fill, name_of, noun_for
from app.rules.core.fight import PARTY
from app.rules.engine import events

# A miss by this much or less is a near miss.
NEAR_MISS_MARGIN = 2
# Shares of a creature's maximum: a blow below the first is slight, and it reels below the second.
SLIGHT_SHARE, FAILING_SHARE = 0.05, 0.25
SLIGHT_DAMAGE = 3


def tell_blows(deed: Deed, outcome: Outcome, voice: Voice, *, named: bool) -> Clauses:
    """Tell what a deed did to one creature. Unless ``named``, leave out what struck it."""
    target, source = outcome.target, _source(deed, outcome)
    lead = phrases.LEADS.get(deed.name, "") if deed.trigger else ""
    lingering = bool(deed.trigger and deed.trigger.mechanic in phrases.LINGERING)
    named = named and bool(source) and not lingering
    guards, notes = [*_guard_clauses(outcome)], ""
    if outcome.attacks and not outcome.hits:
        phrase = _miss(outcome, voice, named=named, led=bool(lead))
        if guards and len(outcome.attacks) == 1:
            notes = f", but {guards.pop(0)}"
    elif not outcome.wounds:
        phrase = phrases.CATCHES[named]
    elif not outcome.damage:
        phrase = voice.pick(phrases.HARMLESS, led=bool(lead)) if named else phrases.UNHARMED
        notes = " (immune)" * ("immunity" in _defenses(outcome))
    else:
        phrase = _hit(outcome, voice, named=named, led=bool(lead))
        notes = f" ({f'{deed.name}: ' * lingering}{_notes(outcome, source)})"
    yield fill(lead + phrase, [deed.actor], [target], source) + notes
    yield from guards
    if not (named and outcome.damage and dies_of_one_blow(outcome)):
        yield from _aftermath(outcome, voice, just_named=not guards)


def tell_blast(struck: list[Outcome], voice: Voice) -> Clauses:
    """Tell damage to several creatures by what became of them."""
    hurt = phrases.HURT[_damage_type(max(struck, key=lambda outcome: outcome.damage))]
    groups: dict[str, list[Outcome]] = {}
    for outcome in sorted(struck, key=lambda it: (not it.fall, bool(it.saved))):
        groups.setdefault(_fate_in_blast(outcome), []).append(outcome)
    for phrase, group in groups.items():
        told = fill(phrase, victims=[outcome.target for outcome in group], source=hurt)
        yield told + _shared_damage(group)
    yield from tell_falls([it for it in struck if not simply_dies(it)], voice)


def tell_crowd(crowd: Crowd, voice: Voice) -> Clauses:
    """Tell the attacks of many by what each victim took."""
    victims = crowd.outcomes
    hurt = [outcome for outcome in victims if outcome.hits]
    charges = phrases.SCATTERED_CROWDS if len(victims) > 1 else phrases.CROWDS
    charge = fill(voice.pick(charges), crowd.attackers, [it.target for it in victims][:1])
    if not hurt:
        yield f"{charge}, and {voice.pick(phrases.CROWD_MISSES)}"
    elif len(victims) == 1:
        hits, tries = len(hurt[0].hits), len(hurt[0].attacks)
        landed = f"{in_words(hits)} of {in_words(tries)} blows land{'s' * (hits == 1)}"
        landed = "every blow lands" if hits == tries else landed
        yield f"{charge}, and {landed} ({hurt[0].damage} damage)"
    else:
        shares = join_with_and([f"{name_of(it.target)} ({it.damage} damage)" for it in hurt])
        yield f"{charge}, and {voice.pick(phrases.CROWD_HITS)} {shares}"
    for outcome in victims:
        yield from _guard_clauses(outcome)
        yield from _aftermath(outcome, voice, just_named=False)


def _hit(outcome: Outcome, voice: Voice, *, named: bool, led: bool) -> str:
    """Return a phrase for damage. One that is ``led`` by other words begins with its actor."""
    damage_type, hits = _damage_type(outcome), len(outcome.hits)
    # "Its bite and claw" has said that there were two.
    several = hits > len({noun_for(hit.attack) for hit in outcome.hits})
    often = f" {times(hits)}" * several
    if not named:
        dodged = outcome.dodging and not outcome.fall
        return voice.pick(phrases.DODGED if dodged else phrases.HARMS[damage_type]) + often
    if hits > 1:
        return voice.pick(phrases.FLURRIES.get(damage_type, phrases.FLURRIES[""]), led=led) + often
    if _is_slight(outcome):
        return voice.pick(phrases.SLIGHT_BLOWS, led=led)
    if dies_of_one_blow(outcome):
        choices = phrases.KILLS.get(damage_type, phrases.KILLS[""])
    else:
        choices = phrases.HALF_BLOWS if outcome.saved and not hits else phrases.BLOWS[damage_type]
    if outcome.critical and not led:
        return voice.pick(phrases.CRITICAL) + voice.pick(choices, led=True)
    return voice.pick(choices, led=led)


def _miss(outcome: Outcome, voice: Voice, *, named: bool, led: bool) -> str:
    attack, tries = outcome.attacks[-1], len(outcome.attacks)
    if tries > 1:
        return voice.pick(phrases.ALL_MISSES, led=led).replace("{times}", times(tries))
    if _guards(attack):
        return phrases.ON_TARGET[named]
    if not named:
        return voice.pick(phrases.SPELL_MISSES)
    if attack.roll.natural == 1:
        return voice.pick(phrases.FUMBLES, led=led)
    near = attack.armor_class - attack.roll.total <= NEAR_MISS_MARGIN
    return voice.pick(phrases.NEAR_MISSES if near else phrases.MISSES, led=led)


def _aftermath(outcome: Outcome, voice: Voice, *, just_named: bool) -> Clauses:
    """Tell what state some blows left their target in, if it is a bad one."""
    if outcome.fall and not outcome.dismissed:
        yield from tell_falls([outcome], voice, just_named=just_named)
    elif outcome.wounds and not outcome.fall:
        before, after = outcome.wounds[0].hp_before, outcome.wounds[-1].hp
        if 0 < after <= outcome.target.max_hp * FAILING_SHARE < before:
            yield about(outcome.target, voice.pick(phrases.FAILING), just_named=just_named)


def _guard_clauses(outcome: Outcome) -> Clauses:
    """Tell what turned a hit aside, or took from its damage."""
    guards = [guard for attack in outcome.attacks for guard in _guards(attack)]
    guards += [it.name for wound in outcome.wounds for it in wound.adjustments]
    for guard in dict.fromkeys(map(bare_name, guards)):
        yield fill(phrases.GUARDS.get(guard, phrases.GUARD), victims=[outcome.target], source=guard)


def _guards(attack: events.AttackRolled) -> list[str]:
    """Return what turned an attack from a hit into a miss."""
    if attack.hit:
        return []
    lowered = [it.name for it in attack.roll.adjustments if it.amount < 0]
    raised = [it.name for it in attack.armor_adjustments]
    unguarded = attack.roll.total + sum(it.amount for it in attack.armor_adjustments)
    raised *= unguarded >= attack.armor_class
    return [attack.decided_by] if attack.decided_by else [*lowered, *raised]


def _source(deed: Deed, outcome: Outcome) -> str:
    """Return what struck someone, such as "bite and claw", or "arrows" if several did."""
    attacks = [it.attack for it in outcome.hits or outcome.attacks]
    nouns = list(dict.fromkeys(map(noun_for, attacks))) or [deed.noun]
    if len(outcome.hits) > len(nouns) == 1 and nouns[0].endswith(phrases.SPENT_ONCE):
        return plural(nouns[0])
    return join_with_and(nouns)


def _notes(outcome: Outcome, source: str) -> str:
    """Return the damage, and whatever made it greater or less."""
    untold = (source, *phrases.UNTOLD_RIDERS)
    boosts = [it for it in dict.fromkeys(outcome.riders) if it not in untold]
    halved = not outcome.hits and any(roll.halved_by == "the save" for roll in _rolls(outcome))
    notes = [f"{outcome.damage} damage", *["critical"] * outcome.critical]
    notes += [f"with {join_with_and(boosts)}"] * bool(boosts) + ["halved by a save"] * halved
    return ", ".join([*notes, *(phrases.DEFENSES[defense] for defense in _defenses(outcome))])


def _fate_in_blast(outcome: Outcome) -> str:
    if not outcome.damage:
        return phrases.UNHARMED
    if simply_dies(outcome):
        return "{v} fall[s|] dead"
    if outcome.dodging and not outcome.fall:
        return "{v} dive[s|] for cover"
    return "{v} escape[s|] the worst" if outcome.saved and not outcome.fall else "{v} [is|are] {w}"


def _shared_damage(group: list[Outcome]) -> str:
    """Return the damage to each of a party, who are all named, or else the total."""
    amounts = [outcome.damage for outcome in group]
    if not any(amounts):
        return ""
    if len(group) == 1 or group[0].target.side == PARTY:
        return f" ({join_with_and([str(amount) for amount in amounts])} damage)"
    return f" ({sum(amounts)} damage in all)"


def _is_slight(outcome: Outcome) -> bool:
    share = outcome.damage / outcome.target.max_hp
    slight = share < SLIGHT_SHARE or (outcome.damage <= SLIGHT_DAMAGE and share < FAILING_SHARE)
    return slight and not outcome.fall


def _rolls(outcome: Outcome) -> Iterator[events.DamageRoll]:
    return (roll for wound in outcome.wounds for roll in wound.damage_rolls)


def _defenses(outcome: Outcome) -> list[str]:
    return list(dict.fromkeys(defense for roll in _rolls(outcome) for defense in roll.defenses))


def _damage_type(outcome: Outcome) -> str:
    """Return the type of the first damage that told. An own row's may have none."""
    return next((roll.damage_type for roll in _rolls(outcome) if roll.suffered), "")
