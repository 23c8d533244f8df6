"""Walk through effects, including those nested in other effects."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from app.rules.schema.actions import Apply, Attack, Condition, Effect, Paid, Save, Special

_NESTED_FIELDS: dict[type[Effect], str] = {
    Attack: "on_hit",
    Save: "on_fail",
    Paid: "effects",
    Special: "effects",
}


def every_effect(effects: Iterable[Effect]) -> Iterator[Effect]:
    """Yield each effect, followed by those inside it."""
    for effect in effects:
        yield effect
        if field := _NESTED_FIELDS.get(type(effect)):
            yield from every_effect(getattr(effect, field))


def every_condition(effects: Iterable[Effect]) -> Iterator[Condition]:
    """Yield each condition that some effects apply, followed by those that its triggers apply."""
    for effect in every_effect(effects):
        if isinstance(effect, Apply):
            yield effect.condition
            for trigger in effect.condition.triggers:
                yield from every_condition(trigger.effects)


def rewritten(effects: Iterable[Effect], change: Callable[[Effect], Effect]) -> tuple[Effect, ...]:
    """Return the effects with ``change`` applied to each one, the innermost first."""
    return tuple(change(_with_nested_rewritten(effect, change)) for effect in effects)


def _with_nested_rewritten(effect: Effect, change: Callable[[Effect], Effect]) -> Effect:
    if field := _NESTED_FIELDS.get(type(effect)):
        inner: dict[str, Any] = {field: rewritten(getattr(effect, field), change)}
        return replace(effect, **inner)
    return effect
