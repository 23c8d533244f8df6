"""Unicode normalisation is quadratic in a run of accents, so long text must never reach it."""

import ast
import json

import pytest

from app.formats.backup import read_backup
from app.formats.hero_file import normalize, read_hero
from app.formats.text import Unreadable
from app.rules.content import SRD
from tests.storage.old_databases import CASES

HERO = json.loads((CASES / "hero-1.json").read_bytes())["character"]
ACCENTS = "a" + "\u0301\u0316" * 150_000


def read_as_backup(compendium, data):
    backup = b'{"format": 1, "heroes": [%b]}' % data
    return read_backup(compendium, backup, {}, max_heroes=1, max_lists=1)


@pytest.mark.parametrize("read", [read_hero, read_as_backup])
@pytest.mark.parametrize(
    "fields",
    [
        *({key: ACCENTS} for key in ("Name", "Race", "Notes", "Dead", "Concentration", "XP")),
        *({key: [ACCENTS]} for key in ("Inventory", "Conditions")),
        {ACCENTS: 1},
        {"Choices": {"skills": ACCENTS}},
        {"Extras": [{"kind": "spell", "name": "Spark", "text": ACCENTS}]},
    ],
    ids=lambda fields: next(iter(fields))[:13],
)
def test_long_text_is_refused_before_it_is_cleaned(monkeypatch, read, fields):
    lengths = []
    for name in ("clean_line", "clean_paragraphs", "fold"):
        monkeypatch.setattr(normalize, name, lambda text: lengths.append(len(text)) or text)
    with pytest.raises(Unreadable, match="must be"):
        read(SRD, json.dumps(HERO | fields, ensure_ascii=False).encode())
    assert max(lengths) < 1000


@pytest.mark.parametrize("accents", ["\u0301\u0316", "\u0f73", "\u0301" * 60 + "\x00"])
def test_accents_outside_quotes_never_reach_pythons_parser(monkeypatch, accents):
    with monkeypatch.context() as patch:
        patch.delattr(ast, "parse")
        with pytest.raises(Unreadable, match="accents on one letter"):
            read_hero(SRD, f"{{'Name': a{accents * 500}}}".encode())
