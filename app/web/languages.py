"""The language of a page. Pupils' pages are translated, and the rest of the site is English.

Flask-Babel finds its catalogue afresh for each string, through ``g``, which would slow a board
down by a fifth. So English text does not pass through it, and the language is not kept in ``g``.
"""

import re
from contextlib import suppress
from contextvars import ContextVar

import flask_babel
from flask import Flask, has_request_context, request
from markupsafe import Markup
from werkzeug.exceptions import HTTPException

from app.rules.core.translation import PAGE_LANGUAGES

_PUPILS_PAGE = re.compile(r"/class(?:/|$)")
# Empty until the request's language is chosen.
_language = ContextVar("language", default="")


def init_app(app: Flask) -> None:
    """Set up Flask-Babel, and Jinja's i18n extension."""
    # The forms have messages of their own, so WTForms need not load its catalogues.
    app.config["WTF_I18N_ENABLED"] = False
    flask_babel.Babel(app, locale_selector=page_language)
    app.jinja_env.policies["ext.i18n.trimmed"] = True
    app.jinja_env.globals.update(_=_translate_markup, page_language=page_language)
    app.teardown_request(_forget_language)


def use_language(language: str) -> None:
    """Answer this request in the language that a teacher chose."""
    _forget_language()
    _language.set(language)


def page_language() -> str:
    """Return the language of the page that is being made."""
    if not _language.get() and has_request_context():
        _language.set(_language_asked_for())
    return _language.get() or "en"


def gettext(text: str, **values: object) -> str:
    """Return text in the page's language, with its placeholders filled."""
    if page_language() == "en":
        return text % values if values else text
    return flask_babel.gettext(text, **values)


def ngettext(singular: str, plural: str, num: int, **values: object) -> str:
    """Return the form that suits ``num``, which is also a placeholder."""
    if page_language() == "en":
        return (singular if num == 1 else plural) % {"num": num, **values}
    return flask_babel.ngettext(singular, plural, num, **values)


def _translate_markup(text: str, **values: object) -> Markup:
    """Translate a template's text, and escape the values that go into it."""
    translated = Markup(gettext(text))
    return translated % values if values else translated


def _language_asked_for() -> str:
    if request.method == "POST":
        # A form may be refused before its list is looked up, so it says what language it was in.
        # One that was cut short cannot be read.
        with suppress(HTTPException):
            if (shown_in := request.form.get("shown_in", "")) in PAGE_LANGUAGES:
                return shown_in
    if _PUPILS_PAGE.match(request.path):
        return request.accept_languages.best_match(PAGE_LANGUAGES, "en")
    return "en"


def _forget_language(_error: BaseException | None = None) -> None:
    if _language.get():
        _language.set("")
        flask_babel.refresh()
