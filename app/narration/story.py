"""Tell a passage of a battle in a few sentences."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import dropwhile

from app.narration import battle_phrases as phrases
from app.narration.asides import Aside, aside_for, gaining, healing
from app.narration.grammar import in_words, join_with_and, times, with_article
from app.narration.passages import Crowd, Deed, Fall, Outcome, Passage
from app.narration.wording import (
    Phrasebook,
    as_typed,
    bare_name,
    fill,
    is_nameless,
    name_of,
    names_of,
    noun_for,
    sentence,
)
from app.rules.adventure.fights import LevelGained
from app.rules.core.events import Died, Drawn
from app.rules.core.fight import PARTY, Event
from app.rules.engine import events
from app.rules.engine.state import Combatant

# A miss by this much or less is a near miss.
NEAR_MISS_MARGIN = 2
# Shares of a creature's maximum: a blow below the first is slight, and it reels below the second.
SLIGHT_SHARE, FAILING_SHARE = 0.05, 0.25
SLIGHT_DAMAGE = 3

Clauses = Iterator[str]


class Storyteller:
    """Tells the passages of one round. Unless ``mortal``, a hero is beaten instead of killed."""

    def __init__(self, round_number: int, *, mortal: bool) -> None:
        self._pick = Phrasebook(round_number).pick
        self._mortal = mortal

    def tell(self, passage: Passage) -> str:
        """Return a passage's story, which is empty if it was all bookkeeping."""
        told: list[str] = []
        asides: list[Aside] = []
        for part in _worth_telling(passage):
            if isinstance(part, Event) and (aside := aside_for(part)):
                asides.append(aside)
            elif clauses := list(self._part(part)):
                told += [*_together(asides), *clauses]
                asides = []
        return " ".join(map(_finished, filter(None, [*told, *_together(asides)])))

    def _part(self, part: Deed | Crowd | Event) -> Clauses:
        match part:
            case Deed():
                yield from self._deed(part)
            case Crowd():
                yield from self._crowd(part)
            case events.InitiativeRolled():
                yield fill(self._pick(phrases.FIRST), [part.rolls[0][0]])
            case Died(victim=Combatant() as victim):
                yield from self._falls([Outcome(victim, fall=part)])
            case events.Dropped() | events.Dismissed():
                yield from self._falls([Outcome(part.target, fall=part)])
            case Drawn():
                yield phrases.DRAW
            case LevelGained():
                yield f"{as_typed(part.name)} rises to level {part.level}!"

    def _deed(self, deed: Deed) -> Clauses:
        """Tell how a deed began, joined to the first thing that came of it, and then the rest."""
        opening, outcomes = self._opening(deed), list(deed.outcomes.values())
        struck = [it for it in outcomes if it.attacks or it.wounds]
        if deed.action and (flourish := _flourish(deed.action.name)):
            yield fill(flourish, [deed.actor])
        if len(struck) > 1 and not any(it.attacks for it in struck):
            opening = opening or fill(self._pick(phrases.SWEEPS), [deed.actor], source=_noun(deed))
            results = [*self._blast(struck)]
        else:
            results = [it for each in struck for it in self._blows(deed, each, named=not opening)]
        results += _together(_lesser_results(deed, outcomes, self._pick(phrases.RESISTED)))
        results += self._falls([it for it in outcomes if it not in struck or _is_dismissed(it)])
        if not opening and not struck and results:
            opening = fill(self._pick(phrases.MENACES), [deed.actor], source=_noun(deed))
        replies = list(_together(filter(None, map(aside_for, deed.replies))))
        clauses = [*results, *replies] if not opening else [*replies, *results]
        yield from _after(opening, deed.actor, _without_repeats(clauses, list(deed.outcomes)))

    def _opening(self, deed: Deed) -> str:
        """Return how a deed began, or "" if its blows can say so themselves."""
        action, name = deed.action, deed.name
        other = deed.aim if deed.aim is not deed.actor else None
        if action is None:
            phrase = phrases.REACTIONS.get(name, "")
        elif action.kind == "spell":
            phrase = _casting(deed)
        elif name.startswith("potion"):
            phrase, name = phrases.POTIONS[other is not None], with_article(name)
        elif phrase := _own_opening(name):
            phrase = phrase if other or "{v" not in phrase else self._pick(phrases.POWERS)
        elif action.announced:
            phrase = self._pick(phrases.ANNOUNCED)
        elif action.kind in phrases.OPENINGS_BY_KIND:
            phrase = phrases.OPENINGS_BY_KIND[action.kind]
        elif action.aim != "foe" or not deed.outcomes:
            phrase = self._pick(phrases.POWERS)
        return fill(phrase, [deed.actor], [other or deed.actor], name)

    def _blows(self, deed: Deed, outcome: Outcome, *, named: bool) -> Clauses:
        """Tell what attacks or damage did to one creature. Unless ``named``, omit their source."""
        target, hits = outcome.target, outcome.hits
        sources = [noun_for(it.attack) for it in hits or outcome.attacks] or [_noun(deed)]
        source = join_with_and(list(dict.fromkeys(sources)))
        lead = phrases.LEADS.get(deed.name, "") if deed.trigger else ""
        if outcome.attacks and not hits:
            phrase = self._miss(outcome, named=named)
        elif not outcome.wounds:
            phrase = "{a_s} {w} catch[es|] {v}" if named else "it catches {v}"
        elif not outcome.damage:
            phrase = self._pick(phrases.HARMLESS) if named and source else phrases.UNHARMED
        else:
            lingering = bool(deed.trigger and deed.trigger.mechanic in phrases.LINGERING)
            own = named and bool(source) and not lingering
            phrase = lead + self._hit(outcome, named=own, plain=bool(lead)) + " ({notes})"
            notes = [f"{deed.name}: "] * lingering + [_notes(outcome)]
            yield fill(phrase, [deed.actor], [target], source, notes="".join(notes))
            yield from self._aftermath(outcome, killed=own and _dies_of_one_blow(outcome))
            return
        yield fill(lead + phrase, [deed.actor], [target], source)
        yield from self._aftermath(outcome, killed=False)

    def _hit(self, outcome: Outcome, *, named: bool, plain: bool) -> str:
        """Return a phrase for damage. A ``plain`` one has no flourish for a critical hit."""
        damage_type, hits, tries = _damage_type(outcome), len(outcome.hits), len(outcome.attacks)
        often = times(hits) + f" in {in_words(tries)} tries" * (hits < tries)
        if not named:
            harm = self._pick(phrases.HARMS[damage_type])
            return harm + f" {often}" * (hits > 1)
        if hits > 1:
            return f"{self._pick(phrases.FLURRIES.get(damage_type, phrases.FLURRIES['']))} {often}"
        if _dies_of_one_blow(outcome):
            phrase = self._pick(phrases.KILLS.get(damage_type, phrases.KILLS[""]))
        elif outcome.saved and not hits:
            phrase = self._pick(phrases.HALF_BLOWS)
        elif _is_slight(outcome):
            phrase = self._pick(phrases.SLIGHT_BLOWS)
        else:
            phrase = self._pick(phrases.BLOWS[damage_type])
        critical = not plain and any(attack.critical for attack in outcome.hits)
        return (self._pick(phrases.CRITICAL) if critical else "") + phrase

    def _miss(self, outcome: Outcome, *, named: bool) -> str:
        attack, tries = outcome.attacks[-1], len(outcome.attacks)
        if tries > 1:
            return self._pick(phrases.ALL_MISSES).replace("{times}", times(tries))
        if _guards(attack):
            return "{a_s} {w} [is|are] about to find {v}" if named else "it is about to find {v}"
        if not named:
            return self._pick(phrases.SPELL_MISSES)
        if attack.roll.natural == 1:
            return self._pick(phrases.FUMBLES)
        near = attack.armor_class - attack.roll.total <= NEAR_MISS_MARGIN
        return self._pick(phrases.NEAR_MISSES if near else phrases.MISSES)

    def _aftermath(self, outcome: Outcome, *, killed: bool) -> Clauses:
        """Tell how the target met the blows, and what state they left it in."""
        target = outcome.target
        guards = [guard for attack in outcome.attacks for guard in _guards(attack)]
        guards += [it.name for wound in outcome.wounds for it in wound.adjustments]
        for guard in dict.fromkeys(map(bare_name, guards)):
            yield fill(phrases.GUARDS.get(guard, phrases.GUARD), victims=[target], source=guard)
        if outcome.fall and not (killed or _is_dismissed(outcome)):
            yield from self._falls([outcome], just_named=not guards)
        elif outcome.wounds and not outcome.fall:
            before, after = outcome.wounds[0].hp_before, outcome.wounds[-1].hp
            if 0 < after <= target.max_hp * FAILING_SHARE < before:
                yield _about(target, self._pick(phrases.FAILING), just_named=not guards)

    def _blast(self, struck: list[Outcome]) -> Clauses:
        """Tell damage to several creatures by what became of them."""
        hurt = phrases.HURT[_damage_type(max(struck, key=lambda outcome: outcome.damage))]
        groups: dict[str, list[Outcome]] = {}
        for outcome in sorted(struck, key=lambda it: (not it.fall, bool(it.saved))):
            if not outcome.damage:
                phrase = phrases.UNHARMED
            elif _simply_dies(outcome):
                phrase = "{v} fall[s|] dead"
            elif outcome.saved and not outcome.fall:
                phrase = "{v} escape[s|] the worst"
            else:
                phrase = "{v} [is|are] {w}"
            groups.setdefault(phrase, []).append(outcome)
        for phrase, group in groups.items():
            told = fill(phrase, victims=[outcome.target for outcome in group], source=hurt)
            damage = sum(outcome.damage for outcome in group)
            yield told + f" ({damage} damage{' in all' * (len(group) > 1)})" * bool(damage)
        yield from self._falls([it for it in struck if it.fall and not _simply_dies(it)])

    def _crowd(self, crowd: Crowd) -> Clauses:
        """Tell the attacks of many by what each victim took."""
        victims = _by_victim(crowd.deeds)
        attackers = list(dict.fromkeys(deed.actor for deed in crowd.deeds))
        tries = sum(len(outcome.attacks) for outcome in victims)
        hurt = [outcome for outcome in victims if outcome.hits]
        charge = fill(self._pick(phrases.CROWDS), attackers, [it.target for it in victims][:1])
        if len(victims) > 1:
            charge = fill(self._pick(phrases.SCATTERED_CROWDS), attackers)
        if not hurt:
            yield f"{charge}, and {self._pick(phrases.CROWD_MISSES)}"
        elif len(victims) == 1:
            hits = len(hurt[0].hits)
            landed = f"{in_words(hits)} of {in_words(tries)} blows land{'s' * (hits == 1)}"
            landed = "every blow lands" if hits == tries else landed
            yield f"{charge}, and {landed} ({hurt[0].damage} damage)"
        else:
            shares = [_share(outcome) for outcome in hurt]
            yield f"{charge}, and {self._pick(phrases.CROWD_HITS)} {join_with_and(shares)}"
        for outcome in victims:
            yield from self._aftermath(outcome, killed=False)
        yield from _together(_lesser_results(crowd.deeds[0], victims, ""))

    def _falls(self, fallen: Sequence[Outcome], *, just_named: bool = False) -> Clauses:
        """Tell how some creatures left the fight."""
        asides = []
        fallen = [outcome for outcome in fallen if outcome.fall]
        for outcome in fallen:
            target = outcome.target
            if target.profile.yields and target.side != PARTY:
                yield target.profile.yields
            elif len(fallen) > 1 and _simply_dies(outcome):
                asides.append(Aside("{v} [is|are] slain", target))
            elif outcome.fall and len(fallen) > 1:
                asides.append(Aside(self._fall_phrases(target, outcome.fall)[0], target))
            elif outcome.fall:
                phrase = self._pick(self._fall_phrases(target, outcome.fall))
                yield _about(target, phrase, just_named=just_named)
        yield from _together(asides)

    def _fall_phrases(self, target: Combatant, fall: Fall) -> tuple[str, ...]:
        if isinstance(fall, events.Dismissed):
            return phrases.DISMISSED
        if isinstance(fall, events.Dropped):
            if "petrified" in target.stats.condition_names:
                return phrases.PETRIFIED
            return phrases.DYING if fall.dying and self._mortal else phrases.KNOCKED_OUT
        if target.side == PARTY:
            return phrases.HERO_DEAD if self._mortal else phrases.HERO_BEATEN
        return phrases.DEATHS[_manner_of_death(target)]


def _worth_telling(passage: Passage) -> Iterator[Deed | Crowd | Event]:
    """Leave out the end of a condition if its bearer fell, or if it was renewed at once."""
    fallen = {it.victim for it in passage.happened if isinstance(it, Died)}
    fallen |= {it.target for it in passage.happened if isinstance(it, events.Dropped)}
    for part in passage.parts:
        if isinstance(part, events.ConditionEnded) and (
            part.target in fallen or _is_renewed(part, passage.happened)
        ):
            continue
        yield part


def _is_renewed(ended: events.ConditionEnded, happened: list[Event]) -> bool:
    later = dropwhile(lambda event: event is not ended, happened)
    return any(
        it.target is ended.target and it.active.condition.name == ended.active.condition.name
        for it in later
        if isinstance(it, events.ConditionApplied)
    )


def _lesser_results(deed: Deed, outcomes: Iterable[Outcome], resisted: str) -> Iterator[Aside]:
    """Yield what a deed did besides damage. ``resisted`` is the phrase for a save made."""
    for outcome in outcomes:
        target, hostile = outcome.target, outcome.target.side != deed.actor.side
        if outcome.heals:
            yield healing(target, outcome.heals)
        for condition in outcome.conditions:
            # "Aka casts barkskin" has said it, as has "Aka flies into a rage".
            said = not (hostile or condition.form) and deed.name in phrases.OPENINGS
            said &= condition.name != "hidden"
            said |= not (hostile or condition.adjective) and condition.name.startswith(deed.name)
            if not said and (not outcome.fall or not outcome.wounds or _is_dismissed(outcome)):
                yield gaining(condition, target, hostile=hostile)
        if outcome.conditions or outcome.wounds or outcome.fall:
            continue
        if outcome.unaffected:
            yield Aside("{v} [is|are] not affected", target)
        elif outcome.saved and not outcome.attacks:
            yield Aside(resisted, target)


def _together(asides: Iterable[Aside]) -> Clauses:
    """Fill in some asides, with one clause for all those of whom the same is said."""
    groups: dict[tuple[str, str], dict[Combatant, None]] = {}
    for phrase, who, source in asides:
        groups.setdefault((phrase, source), {})[who] = None
    for (phrase, source), whom in groups.items():
        shared = "[" in phrase and "{v_s}" not in phrase
        for group in [list(whom)] if shared or "{v" not in phrase else ([it] for it in whom):
            yield fill(phrase, victims=group, source=source, state=source)


def _about(target: Combatant, phrase: str, *, just_named: bool) -> str:
    """Fill in a phrase about one creature, who is "it" if nameless and just spoken of."""
    if just_named and is_nameless(target):
        return fill(phrase.replace("{v}", "{w}"), source="it")
    return fill(phrase, victims=[target])


def _after(opening: str, actor: Combatant, clauses: list[str]) -> list[str]:
    """Return an opening and what followed, with the first clause joined on if that reads well."""
    if not (opening and clauses) or ", " in opening or " and " in clauses[0].partition(" (")[0]:
        return [opening, *clauses]
    subject = f"{name_of(actor)} "
    first = clauses[0].removeprefix(subject) if opening.startswith(subject) else clauses[0]
    return [f"{opening}, and {first}", *clauses[1:]]


def _without_repeats(clauses: list[str], victims: list[Combatant]) -> list[str]:
    """Say "both" or "all of them" where a list of every victim would come a second time."""
    names, pronoun = f"{names_of(victims)} ", "both " if len(victims) == 2 else "all of them "
    listing = [index for index, clause in enumerate(clauses) if clause.startswith(names)]
    repeated = listing[1:] if len(victims) > 1 else []
    return [
        pronoun + clause.removeprefix(names) if index in repeated else clause
        for index, clause in enumerate(clauses)
    ]


def _own_opening(name: str) -> str:
    """Return the phrase of a row such as "rage", or of its family, such as "wild shape: wolf"."""
    return phrases.OPENINGS.get(name) or phrases.OPENINGS.get(name.partition(":")[0], "")


def _is_slight(outcome: Outcome) -> bool:
    share = outcome.damage / outcome.target.max_hp
    slight = share < SLIGHT_SHARE or (outcome.damage <= SLIGHT_DAMAGE and share < FAILING_SHARE)
    return slight and not outcome.fall and not any(attack.critical for attack in outcome.hits)


def _is_dismissed(outcome: Outcome) -> bool:
    return isinstance(outcome.fall, events.Dismissed)


def _casting(deed: Deed) -> str:
    """Return the opening phrase of a spell."""
    aided = deed.action and deed.action.aim == "ally" and deed.aim is not deed.actor
    named_later = any(it.heals or it.conditions[0].adjective for it in _touched(deed))
    on_whom = aided and not named_later
    if on_whom and len(deed.outcomes) > 1:
        return "{a} casts {w} on " + in_words(len(deed.outcomes)) + " at once"
    return "{a} casts {w}" + " on {v}" * bool(on_whom)


def _touched(deed: Deed) -> list[Outcome]:
    return [outcome for outcome in deed.outcomes.values() if outcome.heals or outcome.conditions]


def _flourish(action_name: str) -> str:
    variants = (variant.strip() for variant in action_name.split(",")[1:])
    return next((phrases.FLOURISHES[it] for it in variants if it in phrases.FLOURISHES), "")


def _noun(deed: Deed) -> str:
    return phrases.NOUNS.get(deed.name, deed.name)


def _guards(attack: events.AttackRolled) -> list[str]:
    """Return what turned an attack from a hit into a miss."""
    if attack.hit:
        return []
    lowered = [it.name for it in attack.roll.adjustments if it.amount < 0]
    raised = [it.name for it in attack.armor_adjustments]
    unguarded = attack.roll.total + sum(it.amount for it in attack.armor_adjustments)
    raised *= unguarded >= attack.armor_class
    return [attack.decided_by] if attack.decided_by else [*lowered, *raised]


def _notes(outcome: Outcome) -> str:
    """Return the damage, and whatever made it greater or less."""
    rolls = [roll for wound in outcome.wounds for roll in wound.damage_rolls]
    defenses = dict.fromkeys(defense for roll in rolls for defense in roll.defenses)
    boosts = [it for it in dict.fromkeys(outcome.riders) if it not in phrases.UNTOLD_RIDERS]
    notes = [f"{outcome.damage} damage"]
    if len(outcome.hits) == 1 < len(outcome.attacks):
        notes.append(f"one hit in {in_words(len(outcome.attacks))}")
    notes += ["critical"] * any(attack.critical for attack in outcome.hits)
    notes += [f"with {join_with_and(boosts)}"] * bool(boosts)
    notes += ["halved by a save"] * any(roll.halved_by == "the save" for roll in rolls)
    return ", ".join([*notes, *(phrases.DEFENSES[defense] for defense in defenses)])


def _share(outcome: Outcome) -> str:
    often = f" {times(len(outcome.hits))}" * (len(outcome.hits) > 1)
    return f"{name_of(outcome.target)}{often} ({outcome.damage} damage)"


def _by_victim(deeds: Iterable[Deed]) -> list[Outcome]:
    totals: dict[Combatant, Outcome] = {}
    for outcome in (outcome for deed in deeds for outcome in deed.outcomes.values()):
        total = totals.setdefault(outcome.target, Outcome(outcome.target))
        total.attacks += outcome.attacks
        total.wounds += outcome.wounds
        total.conditions += outcome.conditions
        total.fall = outcome.fall or total.fall
    return list(totals.values())


def _damage_type(outcome: Outcome) -> str:
    """Return the type of the first damage that told. An own row's may have none."""
    rolls = (roll for wound in outcome.wounds for roll in wound.damage_rolls if roll.suffered)
    return next((roll.damage_type for roll in rolls), "")


def _simply_dies(outcome: Outcome) -> bool:
    target = outcome.target
    return isinstance(outcome.fall, Died) and target.side != PARTY and not target.profile.yields


def _dies_of_one_blow(outcome: Outcome) -> bool:
    """Return whether one phrase can tell both the blow and the death."""
    ordinary = not _manner_of_death(outcome.target)
    return _simply_dies(outcome) and ordinary and len(outcome.hits) <= 1


def _manner_of_death(target: Combatant) -> str:
    kinds = {*target.profile.creature_types, target.profile.kind.partition(" of ")[0]}
    return next(kind for kind in phrases.DEATHS if kind in kinds or not kind)


def _finished(clause: str) -> str:
    return sentence(clause if clause.endswith(tuple('.!?"”')) else f"{clause}.")
