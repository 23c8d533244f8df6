import io

import pytest
from pypdf import PdfReader

from app.rules.words.lessons import MAX_TITLE_LENGTH
from tests.browser.scenes import SCENES, Scene, stage
from tests.routes.test_lists import make

# The width in CSS pixels that each paper leaves between the sheet's margins.
PAPERS = {"A4": 710, "Letter": 732}
WIDEST_CODE = "WWWWWW"

_CUT_OFF = """() => [...document.querySelectorAll("main *:not(svg *, .unseen, .unseen *)")]
    .filter(part => {
        const clips = getComputedStyle(part).overflow !== "visible" && part.tagName !== "svg";
        const spills = part.scrollHeight > part.clientHeight || part.scrollWidth > part.clientWidth;
        return part.getBoundingClientRect().right > innerWidth + 1 || clips && spills;
    }).map(part => part.outerHTML.slice(0, 120))"""


def pages(pdf):
    """Return the text of each page, without its white space."""
    return ["".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf)).pages]


@pytest.mark.parametrize("paper", PAPERS)
def test_a_level_1_fighter_prints_on_one_page(paper, visitor, new_player):
    page = stage(SCENES["sheet"], visitor, new_player, color_scheme="dark").page
    assert len(pages(page.pdf(format=paper))) == 1


@pytest.mark.parametrize("paper", PAPERS)
def test_a_level_20_wizard_prints_with_nothing_cut_off(paper, visitor, new_player):
    page = stage(SCENES["sheet of a wizard"], visitor, new_player).page
    entries = page.locator("main :is(.entries li, .spells li, .pack li, .attack, .pool)")
    page.set_viewport_size({"width": PAPERS[paper], "height": 1000})
    page.emulate_media(media="print")
    assert entries.filter(visible=True).count() == entries.count() > 60
    assert not page.evaluate(_CUT_OFF)
    printed = pages(page.pdf(format=paper))
    assert len(printed) > 1
    assert all(visitor.character["Name"] in text for text in printed)


def test_every_page_of_the_spells_in_full_carries_the_heros_name(visitor, new_player):
    printed = pages(stage(SCENES["spells in full"], visitor, new_player).page.pdf(format="A4"))
    assert len(printed) > 1
    assert all(visitor.character["Name"] in text for text in printed)


@pytest.mark.parametrize("title", ["", "W" * MAX_TITLE_LENGTH], ids=["untitled", "longest"])
def test_the_poster_prints_on_one_page_with_its_code_on_one_line(title, visitor, new_player):
    code = make(visitor, title=title)
    page = stage(Scene(f"/lists/{code}/poster"), visitor, new_player, color_scheme="dark").page
    page.locator(".code").evaluate("(code, widest) => code.textContent = widest", WIDEST_CODE)
    for paper in PAPERS:
        for landscape in (False, True):
            [sheet] = PdfReader(io.BytesIO(page.pdf(format=paper, landscape=landscape))).pages
            lines = ["".join(line.split()) for line in sheet.extract_text().splitlines()]
            assert lines[-2:] == ["andtypethiscode:", WIDEST_CODE], (paper, landscape)
            assert title in "".join(lines)
    for width in (320, *PAPERS.values(), 1280):
        page.set_viewport_size({"width": width, "height": 720})
        assert page.locator(".code").evaluate("code => code.scrollWidth <= code.clientWidth")
