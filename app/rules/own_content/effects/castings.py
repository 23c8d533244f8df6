"""What an own spell does when it is cast in a battle."""

from msgspec.structs import replace

from app.rules.core.refusal import Refusal
from app.rules.own_content.effects.sentences import modifier_words, sentence, trigger_words
from app.rules.schema.actions import (
    HOUR,
    MINUTE,
    Action,
    ActionTime,
    Apply,
    Condition,
    Effect,
    Trigger,
)
from app.rules.schema.features import Feature
from app.rules.schema.modifiers import Modifier
from app.rules.schema.spells import Spell, stated_rounds
from app.rules.schema.traversal import rewritten

# For the tactics, which cannot see into a condition: about what the SRD's first-level spells get.
MODIFIER_WORTH = 0.25
TRIGGER_WORTH = 0.4
MAX_WORTH = 1.0
MAX_SUMMARY_LENGTH = 500


def rounds_of(duration: str) -> int:
    """Return a spell's duration in rounds, or a minute if it gives none.

    >>> rounds_of("up to 1 hour"), rounds_of("instantaneous")
    (600, 10)
    """
    rounds = stated_rounds(duration)
    return MINUTE if rounds is None else max(1, min(24 * HOUR, rounds))


def time_of(spell: Spell) -> ActionTime:
    """Return whether a spell takes the action or the bonus action."""
    return "bonus" if "bonus" in spell.casting_time else "action"


def boon(name: str, modifiers: tuple[Modifier, ...], triggers: tuple[Trigger, ...]) -> Condition:
    """Return a helpful condition, with a description and a worth that follow from its parts."""
    words = (*map(modifier_words, modifiers), *map(trigger_words, triggers))
    worth = min(MAX_WORTH, MODIFIER_WORTH * len(modifiers) + TRIGGER_WORTH * len(triggers))
    summary = " ".join(map(sentence, words))[:MAX_SUMMARY_LENGTH]
    return Condition(name, summary, modifiers, triggers, worth=worth)


def with_casting(spell: Spell, gift: Feature) -> Spell:
    """Return the spell with the gift in its casting. Modifiers and triggers last as it does."""
    if gift.actions:
        new = gift.actions[0]
    else:
        lasting = Apply(boon(spell.name, gift.modifiers, gift.triggers), rounds_of(spell.duration))
        on_self = gift.triggers or spell.range.lower().startswith("self")
        new = Action(spell.name, (lasting,), aim="self" if on_self else "ally")
    casting = _combined(spell.actions[0], new) if spell.actions else new
    casting = replace(casting, name=spell.name, time=time_of(spell))
    return replace(spell, actions=(casting, *spell.actions[1:]))


def _combined(old: Action, new: Action) -> Action:
    """Return one action with the effects of two. If one is aimed at foes, the other helps you."""
    if old.aim == new.aim or "foe" not in (old.aim, new.aim):
        effects = _with_one_boon((*old.effects, *new.effects), old.name)
        return replace(old, effects=effects, targets=max(old.targets, new.targets))
    harm, help_ = (old, new) if old.aim == "foe" else (new, old)
    if help_.targets > 1:
        raise Refusal("One spell cannot be aimed at both foes and several allies.")
    on_self = tuple(replace(effect, on_self=True) for effect in help_.effects)
    return replace(harm, effects=_with_one_boon((*on_self, *harm.effects), old.name))


def _with_one_boon(effects: tuple[Effect, ...], name: str) -> tuple[Effect, ...]:
    """Merge the conditions with the spell's name, since a creature can bear only one of them."""
    own = [each for each in effects if isinstance(each, Apply) and each.condition.name == name]
    if len(own) < 2:
        return effects
    modifiers = tuple(part for each in own for part in each.condition.modifiers)
    triggers = tuple(part for each in own for part in each.condition.triggers)
    merged = replace(own[0], condition=boon(name, modifiers, triggers))
    return (merged, *(effect for effect in effects if effect not in own))


def retimed(spell: Spell, before: Spell) -> Spell:
    """Return a spell whose casting follows any change to its casting time or its duration."""
    if not spell.actions:
        return spell
    casting = spell.actions[0]
    if spell.casting_time != before.casting_time:
        casting = replace(casting, time=time_of(spell))
    if spell.duration != before.duration:
        old, new = rounds_of(before.duration), rounds_of(spell.duration)

        def lasting(effect: Effect) -> Effect:
            follows = isinstance(effect, Apply) and effect.rounds == old
            return replace(effect, rounds=new) if follows else effect

        casting = replace(casting, effects=rewritten(casting.effects, lasting))
    return replace(spell, actions=(casting, *spell.actions[1:]))
