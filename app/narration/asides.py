"""Word the events that are no part of a deed: lost turns, conditions that end, and the like."""

from app.narration import battle_phrases as phrases
from app.narration.clauses import Aside
from app.narration.grammar import in_words, pluralize, with_article
from app.narration.passages import announcement
from app.narration.wording import Voice, bare_name, name_of
from app.rules.core.dying import DEATH_SAVE_DC, wakes
from app.rules.core.events import Event
from app.rules.engine import events
from app.rules.engine.state import Combatant
from app.rules.schema.actions import Condition, Trigger

# The end of a lesser condition is not told, and shows only on the fighter's card.
MIN_NARRATED_WORTH = 0.35


def aside_for(event: Event, voice: Voice) -> Aside | None:
    """Return what is told of an event. Most are bookkeeping, of which nothing is."""
    aside = _of_intents(event, voice) or _of_turns(event) or _of_rolls(event) or _of_bodies(event)
    return aside if aside and aside.phrase else None


def gaining(condition: Condition, bearer: Combatant, *, hostile: bool) -> Aside:
    """Return the words for the start of a condition."""
    if condition.form:
        return Aside("{v} take[s|] the shape of {w}", bearer, with_article(condition.form))
    if any(it.mechanic == "strike_one" for it in condition.triggers):
        summoned = with_article(condition.name.removeprefix("summoned "))
        return Aside("{w} answers the call", bearer, summoned)
    thing = "{v} fall[s|] prey to {w}" if hostile else "{v} gain[s|] {w}"
    phrase = "{v} [is|are] {w}" if condition.adjective else thing
    return Aside(phrases.CONDITION_STARTS.get(condition.name, phrase), bearer, condition.name)


def _of_intents(event: Event, voice: Voice) -> Aside | None:
    match event:
        case events.OrdersSet() if action := announcement(event):
            return Aside(voice.pick(phrases.WARNINGS), event.actor, bare_name(action.name))
        case events.Spoiled():
            return Aside(voice.pick(_spoilings(event)), event.actor, bare_name(event.action.name))
        case events.OrderFailed(order=order) if event.actor.is_hero:
            return Aside("{v_s} plan comes to nothing: {w}", event.actor, order)
        case events.Intercepted():
            return Aside("{v} steps in front of {w}", event.actor, name_of(event.ally))
        case events.UsesSpent() if event.name and event.cost.uses < 0 and not _is_trick(event):
            return Aside("{v_s} {w} [is|are] ready again", event.actor, bare_name(event.name))
    return None


def _of_turns(event: Event) -> Aside | None:
    match event:
        case events.TurnLost(condition=condition) if not _is_gone(event.actor, condition):
            state = condition.name if condition.adjective else f"held by {condition.name}"
            phrase = phrases.LOST_TURNS.get(condition.name, phrases.LOST_TURN)
            return Aside(phrase, event.actor, state)
        case events.Triggered():
            return Aside(_trigger_phrase(event.trigger), event.actor, bare_name(event.trigger.name))
        case events.ConditionApplied(active=active) if not _is_routine(event):
            return gaining(active.condition, event.target, hostile=False)
        case events.ConditionEnded() if not _is_own_spell(event):
            return _losing(event.active.condition, event.target)
    return None


def _of_rolls(event: Event) -> Aside | None:
    match event:
        case events.SaveRolled() if event.reason in phrases.SAVES:
            return Aside(phrases.SAVES[event.reason][event.made], event.target)
        case events.ContestRolled(won=False):
            return Aside("{v} [does|do] not budge", event.target)
        case events.Unaffected():
            return Aside("{v} [is|are] not affected", event.target)
        case events.StealthRolled() if event.roll.total < event.dc:
            return Aside("nobody is fooled", event.actor)
        case events.PercentileRolled():
            answered = event.roll <= event.needed
            return Aside("something answers" if answered else "nothing answers", event.actor)
        case events.SpellChecked():
            return Aside(phrases.UNWEAVING[event.broken], event.actor, bare_name(event.spell))
        case events.DeathSaveRolled() if not event.saves.dead:
            return Aside(_death_save_phrase(event), event.actor)
    return None


def _of_bodies(event: Event) -> Aside | None:
    match event:
        case events.Healed() if event.amount or event.blocked:
            return healing(event.target, [event])
        case events.HurtWhileDying():
            return Aside("{v} [is|are] being digested", event.target)
        case events.StrengthDrained():
            return Aside("{v} lose[s|] {w}", event.target, f"{event.amount} Strength")
        case events.HeadsChanged() if event.change > 0:
            return Aside("{v} sprouts {w}", event.target, f"{in_words(event.change)} new heads")
        case events.HeadsChanged():
            return Aside("{v} loses a head", event.target)
        case events.Revived():
            return Aside("{v} draws breath again", event.target)
        case events.Fled():
            return Aside("{v} gets clear, and does not look back", event.actor)
        case events.Stabilized():
            return Aside(phrases.STABLE, event.target)
        case events.MaximumChanged() if event.change < 0:
            drained = pluralize(-event.change, "maximum hit point")
            return Aside("{v} [is|are] drained of {w}", event.target, drained)
    return None


def healing(target: Combatant, heals: list[events.Healed]) -> Aside:
    """Return the words for the hit points that someone was given."""
    regained = sum(heal.amount for heal in heals if not heal.temporary)
    if regained:
        wakes = any(heal.after == heal.amount and not heal.temporary for heal in heals)
        phrase = "{v} come[s|] round with {w}" if wakes else "{v} regain[s|] {w}"
        return Aside(phrase, target, pluralize(regained, "hit point"))
    if temporary := max((heal.amount for heal in heals if heal.temporary), default=0):
        return Aside("{v} gain[s|] {w}", target, pluralize(temporary, "temporary hit point"))
    if any(heal.blocked for heal in heals):
        return Aside("{v_s} wounds will not close", target)
    return Aside("{v} [is|are] no better for it", target)


def _spoilings(event: events.Spoiled) -> tuple[str, ...]:
    if event.broken:
        return phrases.BROKEN
    if event.action.announced and event.action.announced.provoked:
        return phrases.UNPROVOKED
    return phrases.UNSEEN if event.action.sight else phrases.SPOILED


def _is_trick(recharge: events.UsesSpent) -> bool:
    """Return whether what has recharged is an announced move, which has a warning of its own."""
    action = recharge.actor.stats.actions.get(recharge.name)
    return bool(action and action.announced)


def _trigger_phrase(trigger: Trigger) -> str:
    # One that has effects is told by what they do.
    usual = "" if trigger.effects else "{v} draw[s|] on {w}"
    by_time = phrases.TRIGGERS_BY_TIME.get(trigger.on, usual)
    by_mechanic = phrases.TRIGGERS_BY_MECHANIC.get(trigger.mechanic, by_time)
    return phrases.TRIGGERS.get(trigger.name, by_mechanic)


def _death_save_phrase(event: events.DeathSaveRolled) -> str:
    if wakes(event.roll.natural):
        return "{v} gasps"
    if event.saves.stable:
        return phrases.STABLE
    made, failed = event.saves
    if event.roll.total >= DEATH_SAVE_DC:
        return phrases.DEATH_SAVES_MADE[made - 1]
    return phrases.DEATH_SAVES_FAILED[failed - 1]


def _is_gone(bearer: Combatant, condition: Condition) -> bool:
    """Return whether someone is out of the battle for good, so that no turn of theirs is missed."""
    return bearer.out and condition.has_state("absent")


def _is_own_spell(event: events.ConditionEnded) -> bool:
    """Return whether a caster has let go of a spell on themselves, which is told already."""
    active = event.active
    return (
        active.concentration and active.source == event.target.index and not active.condition.form
    )


def _is_routine(event: events.ConditionApplied) -> bool:
    return event.active.condition.name in phrases.ROUTINE_CONDITIONS


def _losing(condition: Condition, bearer: Combatant) -> Aside | None:
    if condition.form:
        return Aside("fur and claw fall away from {v}", bearer)
    if condition.name in phrases.CONDITION_ENDS:
        return Aside(phrases.CONDITION_ENDS[condition.name], bearer)
    routine = condition.unseen or condition.name in phrases.ROUTINE_CONDITIONS
    if routine or condition.worth < MIN_NARRATED_WORTH:
        return None
    phrase = "{v} [is|are] no longer {w}" if condition.adjective else "{w} end[s|] for {v}"
    return Aside(phrase, bearer, condition.name)
