"""The file in which own rows are sent to a friend."""

import json

import pytest

from app.formats.hero_file import write_hero
from app.formats.own_file import MAX_BYTES, read_own_file, write_own_file
from app.formats.text import Unreadable
from app.rules.builder.creation import quick_character
from app.rules.content import SRD
from app.rules.own_content.library import with_new_rows
from app.rules.own_content.rows import blank_row

CLOCKWORK = blank_row(SRD, "subclass", "zoë’s clockwork", "tinker")
OWN, _ = with_new_rows(
    SRD, [blank_row(SRD, "race", "moth"), blank_row(SRD, "class", "tinker"), CLOCKWORK]
)
SPARK = blank_row(SRD, "spell", "spark")
FEAT = {"type": "feat", "name": "knack", "summary": ""}


def names_in(data):
    return [row.name for row in read_own_file(SRD, data)]


def file_of(*rows, version=2):
    return json.dumps({"format": version, "rows": rows}).encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_row_travels_with_those_that_it_needs(encoding):
    data = write_own_file(OWN, [CLOCKWORK]).decode().encode(encoding)
    assert names_in(data) == ["tinker", "zoë’s clockwork"]


def test_names_and_numbers_that_were_typed_by_hand_are_tidied():
    spell = json.loads(write_own_file(SRD.with_rows([SPARK]), [SPARK]))["rows"][0]
    feat = FEAT | {"name": "راه\u200cرو", "level": 4.0, "spell_list": ["Moth  Spark"]}
    spell, feat = read_own_file(SRD, file_of(spell | {"name": "Moth  Spark", "level": "2"}, feat))
    assert (spell.name, spell.level) == ("moth spark", 2)
    assert (feat.name, feat.level, feat.spell_list) == ("راه\u200cرو", 4, ("moth spark",))


def test_a_hero_files_rows_can_be_read_alone():
    assert names_in(write_hero(OWN, quick_character(OWN, "Tam", "moth", "wizard"))) == ["moth"]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"[]", "holds no races"),
        (file_of(), "holds no races"),
        (file_of(FEAT)[:-5], "cut short"),
        (b'{"rows": [' + b"[" * 100_000, "cut short"),
        (b" " * (MAX_BYTES + 1), "bigger than 3 MB"),
        (file_of(FEAT, version=3), "newer tavern"),
        (file_of(*[0] * 501), "the limit is 500"),
        (file_of(FEAT, FEAT), "the same name"),
        (file_of(FEAT, FEAT | {"level": 99}), r"Entry 2 .* <= 20 - at `\$.level`"),
        (file_of({"type": "tool", "name": "loom"}), "Entry 1"),
        (file_of(FEAT | {"name": "grappler"}), "already have the feat grappler"),
        (file_of(FEAT | {"spell_list": ["moth bolt"]}), "needs the spell moth bolt"),
    ],
    ids=lambda value: value if isinstance(value, str) else "file",
)
def test_a_bad_file_is_refused_with_the_reason(data, reason):
    with pytest.raises(Unreadable, match=reason):
        read_own_file(SRD, data)
