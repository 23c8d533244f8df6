"""Tell a passage of a battle in a few sentences."""

from collections.abc import Iterable, Iterator
from itertools import dropwhile

from app.narration import battle_phrases as phrases
from app.narration.asides import aside_for, gaining, healing
from app.narration.blows import tell_blast, tell_blows, tell_crowd
from app.narration.clauses import Aside, Clauses, after, paragraph, together, without_repeats
from app.narration.falls import tell_falls
from app.narration.grammar import in_words, with_article
from app.narration.passages import Crowd, Deed, Outcome, Passage
from app.narration.wording import Voice, as_typed, fill
from app.rules.adventure.fights import LevelGained
from app.rules.core.events import Died, Drawn, Event
from app.rules.engine import events
from app.rules.engine.state import Combatant
from app.rules.schema.actions import Condition


def tell(passage: Passage, voice: Voice) -> str:
    """Return a passage's story, which is empty if it was all bookkeeping."""
    told: list[str] = []
    asides: list[Aside] = []
    for part in _worth_telling(passage):
        if isinstance(part, Event) and (aside := aside_for(part, voice)):
            asides.append(aside)
        elif clauses := list(_tell_part(part, voice)):
            told += [*together(asides), *clauses]
            asides = []
    return paragraph([*told, *together(asides)], passage.fighters)


def _tell_part(part: Deed | Crowd | Event, voice: Voice) -> Clauses:
    match part:
        case Deed():
            yield from _tell_deed(part, voice)
        case Crowd():
            yield from tell_crowd(part, voice)
            yield from together(_lesser_results(part.deeds[0], part.outcomes, ""))
        case Died(victim=Combatant() as victim):
            yield from tell_falls([Outcome(victim, fall=part)], voice)
        case events.Dropped() | events.Dismissed():
            yield from tell_falls([Outcome(part.target, fall=part)], voice)
        case Drawn():
            yield phrases.DRAW
        case LevelGained():
            yield f"{as_typed(part.name)} rises to level {part.level}!"


def _tell_deed(deed: Deed, voice: Voice) -> Clauses:
    """Tell how a deed began, joined to the first thing that came of it, and then the rest."""
    opening, outcomes = _opening(deed, voice), list(deed.outcomes.values())
    struck = [it for it in outcomes if it.attacks or it.wounds]
    if deed.action and (flourishes := _flourishes(deed.action.name)):
        yield fill(voice.pick(flourishes), [deed.actor])
    if len(struck) > 1 and not any(it.attacks for it in struck):
        opening = opening or fill(voice.pick(phrases.SWEEPS), [deed.actor], source=deed.noun)
        results = [*tell_blast(struck, voice)]
    else:
        results = [it for each in struck for it in tell_blows(deed, each, voice, named=not opening)]
    results += together(_lesser_results(deed, outcomes, voice.pick(phrases.RESISTED)))
    results += tell_falls([it for it in outcomes if it not in struck or it.dismissed], voice)
    if not opening and not struck and results:
        opening = fill(voice.pick(phrases.MENACES), [deed.actor], source=deed.noun)
    replies = list(together(filter(None, (aside_for(it, voice) for it in deed.replies))))
    clauses = [*replies, *results] if opening else [*results, *replies]
    victims = list(deed.outcomes)
    yield from after(opening, without_repeats(clauses, victims), [deed.actor, *victims])


def _opening(deed: Deed, voice: Voice) -> str:
    """Return how a deed began, or "" if its blows can say so themselves."""
    action, name = deed.action, deed.name
    other = deed.aim if deed.aim is not deed.actor else None
    if action is None:
        phrase = phrases.REACTIONS.get(name, "")
    elif action.kind == "spell":
        _, joint, item = action.name.partition(" from the ")
        phrase, name = _casting(deed), name + joint + item
    elif name.startswith("potion"):
        phrase, name = phrases.POTIONS[other is not None], with_article(name)
    elif phrase := _own_opening(name):
        phrase = phrase if other or "{v" not in phrase else voice.pick(phrases.POWERS)
    elif action.announced:
        phrase = voice.pick(phrases.ANNOUNCED)
    elif action.kind in phrases.OPENINGS_BY_KIND:
        phrase = phrases.OPENINGS_BY_KIND[action.kind]
    elif action.aim != "foe" or not deed.outcomes:
        phrase = voice.pick(phrases.POWERS)
    return fill(phrase, [deed.actor], [other or deed.actor], name)


def _own_opening(name: str) -> str:
    """Return the phrase of a row such as "rage", or of a family: "leave the wolf shape"."""
    family = name.partition(":")[0].partition(" the ")[0]
    return phrases.OPENINGS.get(name) or phrases.OPENINGS.get(family, "")


def _casting(deed: Deed) -> str:
    """Return the opening phrase of a spell."""
    aided = deed.action and deed.action.aim == "ally" and deed.aim is not deed.actor
    named_later = any(_lesser_results(deed, deed.outcomes.values(), ""))
    if not aided or named_later:
        return "{a} casts {w}"
    several = len(deed.outcomes) > 1
    return "{a} casts {w} on " + (f"{in_words(len(deed.outcomes))} at once" if several else "{v}")


def _flourishes(action_name: str) -> tuple[str, ...]:
    variants = (variant.strip() for variant in action_name.split(",")[1:])
    return next((phrases.FLOURISHES[it] for it in variants if it in phrases.FLOURISHES), ())


def _lesser_results(deed: Deed, outcomes: Iterable[Outcome], resisted: str) -> Iterator[Aside]:
    """Yield what a deed did besides damage. ``resisted`` is the phrase for a save made."""
    for outcome in outcomes:
        target, hostile = outcome.target, outcome.target.side != deed.actor.side
        if outcome.heals and not any(it.form for it in outcome.conditions):
            yield healing(target, outcome.heals)
        if outcome.dismissed or not (outcome.fall and outcome.wounds):
            for condition in outcome.conditions:
                if hostile or not _goes_without_saying(condition, deed):
                    yield gaining(condition, target, hostile=hostile)
        if outcome.conditions or outcome.wounds or outcome.fall:
            continue
        if outcome.unaffected:
            yield Aside("{v} [is|are] not affected", target)
        elif outcome.saved and not outcome.attacks:
            yield Aside(resisted, target)


def _goes_without_saying(boon: Condition, deed: Deed) -> bool:
    """Return whether "Aka casts barkskin" or "Aka flies into a rage" has told of it already."""
    if boon.form:
        return deed.name.endswith(f" into {with_article(boon.form)}")
    if boon.name == "hidden":
        return False
    if deed.name in phrases.OPENINGS or boon.name in phrases.ROUTINE_CONDITIONS:
        return True
    return boon.name.startswith(deed.name)


def _worth_telling(passage: Passage) -> Iterator[Deed | Crowd | Event]:
    """Leave out what ends for someone who fell, and a condition that is renewed at once."""
    fallen = {it.victim for it in passage.happened if isinstance(it, Died)}
    fallen |= {it.target for it in passage.happened if isinstance(it, events.Dropped)}
    for part in passage.parts:
        match part:
            case events.Spoiled() if part.actor in fallen:
                continue
            case events.ConditionEnded() if part.target in fallen or _is_renewed(part, passage):
                continue
        yield part


def _is_renewed(ended: events.ConditionEnded, passage: Passage) -> bool:
    later = dropwhile(lambda event: event is not ended, passage.happened)
    return any(
        it.target is ended.target and it.active.condition.name == ended.active.condition.name
        for it in later
        if isinstance(it, events.ConditionApplied)
    )
