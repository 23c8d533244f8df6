"""Names, descriptions and dice as other tools write them."""

import re
from collections.abc import Iterable

from markupsafe import Markup

from app.formats.hero_file import remarks
from app.formats.user_text import clean_line, clean_paragraphs
from app.rules.core.dice import Dice

MAX_NAME_LENGTH = 60
MAX_TEXT_LENGTH = 2000
MAX_NAMES_IN_REMARK = 20
# Enough to fill any text that we keep, however much of it is markup.
MAX_HTML_LENGTH = 20_000

_MAX_SHOWN_LENGTH = 160
_BLOCK_END = re.compile(r"</(?:p|div|li|tr|h\d)>|<br ?/?>", re.IGNORECASE)
_CELL_END = re.compile(r"</t[dh]>", re.IGNORECASE)
# Foundry's links and rolls, and D&D Beyond's tooltips. The group is what a reader would see.
_LINKS = re.compile(
    r"[@&]\w{1,20}\[[^\[\]]{0,200}\]\{([^{}]{0,200})\}"
    r"|&Reference\[([^\[\]]{0,200})\]"
    r"|\[\[(?:/\w{1,20} )?([^\[\]]{0,200})\]\]"
    r"|\[/?(?:action|condition|items?|magicitem|monster|rules?|sense|skill|spells?|wprop)\]"
)
_DICE = re.compile(r"\(?(\d{1,3})d(\d{1,3})(?: ?\+ ?(\d{1,3})(?![\dd]))?")


def plain_text(html: str) -> str:
    r"""Return HTML as plain text, with a line for each paragraph.

    >>> plain_text("<p>Cast <em>@UUID[Item.x]{Light}</em>.</p><p>Fish &amp; chips</p>")
    'Cast Light.\nFish & chips'
    """
    blocks = _BLOCK_END.split(_CELL_END.sub(" ", html[:MAX_HTML_LENGTH]))
    text = "\n".join(filter(None, (Markup(block).striptags() for block in blocks)))
    return clean_paragraphs(_LINKS.sub(lambda link: "".join(link.groups("")), text))


def shorten(text: str, max_length: int) -> str:
    """Return text, cut short with an ellipsis if it is too long."""
    return text if len(text) <= max_length else f"{text[: max_length - 1].rstrip()}…"


def own_name(name: str) -> str:
    """Return a name as that of an own row.

    >>> own_name(" Moth’s  Blessing ")
    "moth's blessing"
    """
    return shorten(clean_line(name.lower().replace("’", "'")), MAX_NAME_LENGTH)


def dice_of(number: int, sides: int, bonus: int = 0) -> Dice | None:
    """Return these dice, or None if nobody could roll them."""
    return Dice(number, sides, bonus) if 1 <= number <= 100 and 2 <= sides <= 100 else None


def leading_dice(formula: str) -> Dice | None:
    """Return the dice that a formula starts with.

    >>> str(leading_dice("2d4 + 2")), str(leading_dice("1d8 + @mod")), leading_dice("@mod")
    ('2d4+2', '1d8', None)
    """
    match = _DICE.match(formula.strip())
    return dice_of(*map(int, match.groups("0"))) if match else None


def listing(lead: str, names: Iterable[str]) -> list[str]:
    """Return one remark that lists names from a file, or none if there are none."""
    shown = (shorten(clean_line(name), _MAX_SHOWN_LENGTH) for name in names)
    return remarks.listing(lead, filter(None, shown), MAX_NAMES_IN_REMARK)


def counted(number: int, unit: str) -> str:
    """Return a number of some unit, or "" without both.

    >>> counted(1, "action"), counted(10, "minute"), counted(0, "hour")
    ('1 action', '10 minutes', '')
    """
    return f"{number} {unit}{'' if number == 1 else 's'}" if number and unit else ""
