"""The language of a page. Pupils' pages are translated, and the rest of the site is English."""

import re
from contextlib import suppress

from babel import Locale
from flask import Flask, g, request
from flask_babel import Babel, get_locale, get_translations, refresh
from markupsafe import Markup
from werkzeug.exceptions import HTTPException

from app.rules.core.translation import PAGE_LANGUAGES

_LOCALES = {language: Locale(language) for language in PAGE_LANGUAGES}
_PUPILS_PAGE = re.compile(r"/class(?:/|$)")


def init_app(app: Flask) -> None:
    """Set up Flask-Babel, and Jinja's i18n extension."""
    # The forms have messages of their own, so WTForms need not load its catalogues.
    app.config["WTF_I18N_ENABLED"] = False
    Babel(app, locale_selector=lambda: _LOCALES[_select_language()])
    app.jinja_env.policies["ext.i18n.trimmed"] = True
    app.jinja_env.globals.update(_=_translate, get_locale=get_locale)
    app.teardown_request(_forget_language)


def use_language(language: str) -> None:
    """Answer this request in the language that a teacher chose."""
    _forget_language()
    g.page_language = language


def _select_language() -> str:
    if "page_language" in g:
        return str(g.page_language)
    if request.method == "POST":
        # A form may be refused before its list is looked up, so it says what language it was in.
        # One that was cut short cannot be read.
        with suppress(HTTPException):
            if (shown_in := request.form.get("shown_in", "")) in PAGE_LANGUAGES:
                return shown_in
    if _PUPILS_PAGE.match(request.path):
        return request.accept_languages.best_match(PAGE_LANGUAGES, "en")
    return "en"


def _translate(text: str, **values: object) -> Markup:
    """Translate a template's text, and escape the values that go into it.

    Flask-Babel's own ``_`` finds the catalogue afresh for each string, which slows a board down.
    """
    translations = g.get("translations") or g.setdefault("translations", get_translations())
    translated = Markup(translations.gettext(text))
    return translated % values if values else translated


def _forget_language(_error: BaseException | None = None) -> None:
    # Under a script or a test that holds an application context, g outlives the request.
    g.pop("page_language", None)
    g.pop("translations", None)
    refresh()
