"""Effects hold other effects. These walk through all of them."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from app.rules.schema.actions import Attack, Effect, Paid, Save, Special

_NESTS: dict[type[Effect], str] = {
    Attack: "on_hit",
    Save: "on_fail",
    Paid: "effects",
    Special: "effects",
}


def every_effect(effects: Iterable[Effect]) -> Iterator[Effect]:
    """Yield each effect, followed by those inside it."""
    for effect in effects:
        yield effect
        if nest := _NESTS.get(type(effect)):
            yield from every_effect(getattr(effect, nest))


def rewritten(effects: Iterable[Effect], change: Callable[[Effect], Effect]) -> tuple[Effect, ...]:
    """Change each effect, the innermost first."""
    return tuple(change(_with_nest_rewritten(effect, change)) for effect in effects)


def _with_nest_rewritten(effect: Effect, change: Callable[[Effect], Effect]) -> Effect:
    if nest := _NESTS.get(type(effect)):
        inner: dict[str, Any] = {nest: rewritten(getattr(effect, nest), change)}
        return replace(effect, **inner)
    return effect
