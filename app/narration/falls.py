"""Tell how creatures leave a battle: dead, dying, knocked out, sent away or yielding."""

from collections.abc import Iterable

from app.narration import battle_phrases as phrases
from app.narration.clauses import Aside, Clauses, about, together
from app.narration.passages import Outcome
from app.narration.wording import Voice
from app.rules.core.events import Died
from app.rules.core.fight import PARTY
from app.rules.engine import events
from app.rules.engine.state import Combatant


def tell_falls(outcomes: Iterable[Outcome], voice: Voice, *, just_named: bool = False) -> Clauses:
    """Tell of those who fell, with one clause for several who fell alike."""
    asides = []
    fallen = [outcome for outcome in outcomes if outcome.fall]
    for outcome in fallen:
        target, choices = outcome.target, _phrases_for(outcome, mortal=voice.mortal)
        if target.profile.yields and target.side != PARTY:
            yield target.profile.yields
        elif len(fallen) > 1:
            asides.append(Aside(phrases.SLAIN if simply_dies(outcome) else choices[0], target))
        else:
            yield about(target, voice.pick(choices), just_named=just_named)
    yield from together(asides)


def simply_dies(outcome: Outcome) -> bool:
    """Return whether a foe dies who has no last words."""
    target = outcome.target
    return isinstance(outcome.fall, Died) and target.side != PARTY and not target.profile.yields


def dies_of_one_blow(outcome: Outcome) -> bool:
    """Return whether one phrase can tell both the blow and the death."""
    return simply_dies(outcome) and not _manner_of_death(outcome.target) and len(outcome.hits) <= 1


def _phrases_for(outcome: Outcome, *, mortal: bool) -> tuple[str, ...]:
    target, fall = outcome.target, outcome.fall
    if outcome.dismissed:
        return phrases.DISMISSED
    if isinstance(fall, events.Dropped):
        if "petrified" in target.stats.condition_names:
            return phrases.PETRIFIED
        if fall.dying:
            return phrases.DYING if mortal else phrases.DOWNED
        return phrases.KNOCKED_OUT
    if target.side == PARTY:
        return phrases.HERO_DEAD if mortal else phrases.HERO_BEATEN
    return phrases.DEATHS[_manner_of_death(target)]


def _manner_of_death(target: Combatant) -> str:
    kinds = {*target.profile.creature_types, target.profile.kind.partition(" of ")[0]}
    return next(kind for kind in phrases.DEATHS if kind in kinds or not kind)
