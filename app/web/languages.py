"""The language of a page. Pupils' pages are translated, and the rest of the site is English."""

import re

from flask import Flask, g, request
from flask_babel import Babel, get_locale, refresh

# Each language, by its own name. All but English have a catalogue in app/translations.
PAGE_LANGUAGES = {"en": "English", "es": "Español", "fr": "Français", "de": "Deutsch"}
_PUPILS_PAGE = re.compile(r"/class(?:/|$)")


def init_app(app: Flask) -> None:
    """Set up Flask-Babel."""
    # The forms have messages of their own, so WTForms need not load its catalogues.
    app.config["WTF_I18N_ENABLED"] = False
    Babel(app, locale_selector=_select_language)
    app.jinja_env.policies["ext.i18n.trimmed"] = True
    app.jinja_env.globals["get_locale"] = get_locale
    app.teardown_request(_forget_language)


def use_language(language: str) -> None:
    """Answer this request in the language that a teacher chose."""
    g.page_language = language
    refresh()


def _select_language() -> str | None:
    if "page_language" in g:
        return str(g.page_language)
    if not _PUPILS_PAGE.match(request.path):
        return None
    # A form may be refused before its list is looked up, so it says what language it was in.
    if (shown_in := request.form.get("shown_in")) in PAGE_LANGUAGES:
        return shown_in
    return request.accept_languages.best_match(PAGE_LANGUAGES)


def _forget_language(_error: BaseException | None) -> None:
    # Under a script or a test that holds an application context, g outlives the request.
    g.pop("page_language", None)
    refresh()
