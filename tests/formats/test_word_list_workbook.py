import io
import re
import subprocess
import sys
import zipfile
from contextlib import suppress
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from app.formats.text import Unreadable
from app.formats.word_list.files import open_file
from app.formats.word_list.reader import read_text

SHEET = "xl/worksheets/sheet1.xml"
ROWS = [("Word", "Clue"), ("otter", "It swims"), ("café", "It sells coffee")]


def read_file(data, sheet=0):
    return read_text(open_file(data, sheet=sheet).text)


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def altered(pattern, replacement, part=SHEET, rows=ROWS):
    file = io.BytesIO()
    source = zipfile.ZipFile(io.BytesIO(workbook(Words=rows)))
    with source, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as copy:
        for name in source.namelist():
            content = source.read(name)
            copy.writestr(name, re.sub(pattern, replacement, content) if name == part else content)
    return file.getvalue()


def test_a_sheet_is_read_with_its_own_row_numbers():
    rows = [
        ["Animals"],
        [],
        [None, "No.", "Word", "Clue"],
        [None, 1, "otter", '"Swims"\nand\tdives'],
        [None, 2, 1066, "A year"],
        [None, 3, "Hastings", date(2020, 10, 14)],
    ]
    data = workbook(Words=rows)
    found = read_file(data)
    assert found.entries == [("otter", '"Swims" and dives'), ("Hastings", "2020-10-14")]
    assert [skipped.line for skipped in found.skipped] == [1, 3, 5]


def test_the_sheet_with_the_list_is_read_and_the_others_can_be_chosen():
    data = workbook(Cover=[["Class four"]] * 50, Empty=[], Words=ROWS)
    assert open_file(data).sheets == ("Words", "Cover")
    assert read_file(data).entries == ROWS[1:]
    assert read_file(data, sheet=1).entries == [("Class four", "")]


@pytest.mark.parametrize("cell", ["A200000", "XFD1048576"])
def test_a_formatted_empty_cell_far_away_changes_nothing(cell):
    book, file = Workbook(), io.BytesIO()
    for row in ROWS:
        book.active.append(row)
    book.active[cell].number_format = "0.00"
    book.save(file)
    assert read_file(file.getvalue()).entries == ROWS[1:]


def test_a_workbook_bloated_with_styles_is_still_read():
    data = altered(b"</cellXfs>", b"<xf/>" * 300_000 + b"</cellXfs>", "xl/styles.xml")
    assert read_file(data).entries == ROWS[1:]


def test_an_empty_workbook_has_no_entries():
    assert read_file(workbook(Words=[])).entries == []


def test_a_sheet_that_declares_too_few_rows_is_read_in_full():
    assert read_file(altered(b"A1:B3", b"A1:A1")).entries == ROWS[1:]


@pytest.mark.parametrize(
    "change",
    [
        (b'<row r="3"', b'<row r="999999999999"'),
        (b"</sheetData>", b" " * 9_000_000 + b"</sheetData>"),
        (b"</sheetData>", b"<row/>" * 300_000 + b"</sheetData>"),
        (b"</sheetData>", b'<row><c r="XFD9"/></row>' * 200 + b"</sheetData>"),
        (b"<sheet .*?/>", rb"\g<0>" * 500, "xl/workbook.xml", ROWS * 100),
    ],
    ids=["far row", "bytes", "tags", "wide rows", "one part many times"],
)
def test_a_small_file_that_opens_to_something_huge_is_refused(change):
    data = altered(*change)
    assert len(data) < 30_000
    with pytest.raises(Unreadable, match="too big once it is opened"):
        read_file(data)


def test_a_damaged_workbook_or_one_with_xml_entities_is_refused():
    entities = altered(b"<worksheet", b'<!DOCTYPE w [<!ENTITY a "aaaa">]><worksheet')
    for data in (workbook(Words=ROWS)[:-200], altered(b"</row>", b""), entities):
        with pytest.raises(Unreadable, match="damaged"):
            read_file(data)


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore::UserWarning")
@given(st.sampled_from([b"A1", b"inlineStr", b"<row", b"otter", b'r="2"']), st.binary(max_size=8))
def test_a_corrupted_sheet_gives_a_list_or_a_refusal(target, junk):
    with suppress(Unreadable):
        assert len(read_file(altered(target, lambda _: junk)).entries) <= len(ROWS)


def test_openpyxl_is_not_loaded_until_a_workbook_arrives():
    script = "import sys, app.formats.word_list.files; sys.exit('openpyxl' in sys.modules)"
    root = Path(__file__).parents[2]
    assert subprocess.run([sys.executable, "-c", script], cwd=root).returncode == 0
