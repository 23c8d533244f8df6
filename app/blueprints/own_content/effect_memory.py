"""The forms that made the latest effects, so that "Change" opens one as it was filled in.

A row holds only its parts, and not how they were asked for. An effect whose form is not remembered
is changed by choosing its kind again.
"""

from typing import Any, TypedDict

from flask import session

from app.rules.own_content.effects import ListedEffect, Values, effects_of
from app.rules.own_content.rows import OwnRow, kind_of

EFFECT_FORMS = "effect_forms"
MAX_REMEMBERED = 20


class EffectForm(TypedDict):
    """A form as it was sent, and the effect that it made."""

    effect: str
    kind: str
    values: dict[str, Any]


def remember_form(before: OwnRow, after: OwnRow, kind: str, values: Values) -> None:
    """Remember a form, unless it made several effects or was merged into another."""
    old, new = (
        {_identity(row, effect) for effect in effects_of(row) if not effect.heading}
        for row in (before, after)
    )
    if old < new and len(new) == len(old) + 1:
        # The description is its feature's, which stays when the effect is replaced.
        kept = {key: value for key, value in values.items() if key != "description"}
        latest = EffectForm(effect=(new - old).pop(), kind=kind, values=kept)
        session[EFFECT_FORMS] = [latest, *session.get(EFFECT_FORMS, ())][:MAX_REMEMBERED]


def recall_form(row: OwnRow, effect: ListedEffect) -> tuple[str, Values]:
    """Return the kind and the values that made an effect, or "" and none."""
    forms: list[EffectForm] = session.get(EFFECT_FORMS, [])
    found = (form for form in forms if form["effect"] == _identity(row, effect))
    return next(((form["kind"], form["values"]) for form in found), ("", {}))


def _identity(row: OwnRow, effect: ListedEffect) -> str:
    return f"{kind_of(row)} {row.name} {effect.feature} {effect.level} {effect.sentence}"
