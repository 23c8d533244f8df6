"""Checking that a form acts on what its page showed."""

from flask import request

from app.web.moves import StaleForm


def require_shown(field: str, actual: object, reason: str) -> None:
    """Raise StaleForm if the form has this hidden field, and it differs from the actual value."""
    if request.form.get(field, str(actual)) != str(actual):
        raise StaleForm(reason)


def require_price_shown(paid: int) -> None:
    """Raise StaleForm, which undoes the move, if the page showed another price."""
    require_shown("price", paid, "The price has changed since that page, so nothing was paid.")
