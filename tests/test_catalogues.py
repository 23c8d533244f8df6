"""The catalogues hold every marked string, and the compiled ones say the same."""

import gettext
import io
import re
import subprocess
import sys
from pathlib import Path

import pytest
from babel.messages.mofile import read_mo, write_mo
from babel.messages.pofile import read_po

from app.web.languages import PAGE_LANGUAGES

CHECKOUT = Path(__file__).parent.parent
TRANSLATIONS = CHECKOUT / "app" / "translations"
TRANSLATED = [language for language in PAGE_LANGUAGES if language != "en"]
# Templates do not escape a translation, so a quotation mark or a tag in one is markup.
SPECIAL = re.compile(r'%\(\w+\)\w|<[^<>]*>|[%<>&"]')

each_language = pytest.mark.parametrize("language", TRANSLATED)


def catalogue_path(language, suffix):
    return TRANSLATIONS / language / "LC_MESSAGES" / f"messages.{suffix}"


def read_catalogue(language):
    return read_po(io.BytesIO(catalogue_path(language, "po").read_bytes()), abort_invalid=True)


def forms(text):
    """List a message's singular and plurals."""
    return [text] if isinstance(text, str) else list(text)


def ids(catalogue):
    return {tuple(forms(message.id)) for message in catalogue if message.id}


def compiled(data):
    """Give a compiled catalogue's messages, and its rule for plurals."""
    messages = {forms(it.id)[0]: forms(it.string) for it in read_mo(io.BytesIO(data)) if it.id}
    return messages, gettext.GNUTranslations(io.BytesIO(data)).info()["plural-forms"]


def test_each_language_but_english_has_a_catalogue():
    assert {folder.name for folder in TRANSLATIONS.iterdir()} == set(TRANSLATED)


@pytest.mark.slow
def test_the_catalogues_hold_exactly_the_marked_strings(tmp_path):
    template = tmp_path / "messages.pot"
    pybabel = [sys.executable, "-m", "babel.messages.frontend", "-q"]
    extract = ["extract", "-F", "pyproject.toml", "-o", template, "."]
    subprocess.run([*pybabel, *extract], cwd=CHECKOUT, check=True)
    marked = ids(read_po(io.BytesIO(template.read_bytes())))
    for language in TRANSLATED:
        assert ids(read_catalogue(language)) == marked, "run `make translations`"


@each_language
def test_every_string_is_translated_with_the_same_placeholders_and_tags(language):
    catalogue = read_catalogue(language)
    for message in filter(lambda message: message.id, catalogue):
        english, translations = forms(message.id), forms(message.string)
        if message.pluralizable:
            english += english[1:] * (catalogue.num_plurals - 2)
        assert not message.fuzzy, message.id
        for source, translation in zip(english, translations, strict=True):
            assert translation, source
            assert sorted(SPECIAL.findall(translation)) == sorted(SPECIAL.findall(source))


@each_language
def test_the_compiled_catalogue_is_up_to_date(language):
    fresh = io.BytesIO()
    write_mo(fresh, read_catalogue(language))
    committed = catalogue_path(language, "mo").read_bytes()
    assert compiled(committed) == compiled(fresh.getvalue()), "run `make translations`"
