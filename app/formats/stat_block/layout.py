"""Divides a stat block's lines into its name, its labelled figures and its named abilities."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from app.rules.core.refusal import Refusal
from app.rules.schema.monsters import SIZES

_LABELS = {
    "armor class": r"(?:Armou?r Class|AC)(?=[.:]? ?(?:\d|$))",
    "hit points": r"(?:Hit Points|HP)(?=[.:]? ?(?:\d|$))",
    "initiative": r"Initiative",
    "speed": r"Speed",
    "scores": r"(?:STR|Str|Strength)(?=\.? ?(?:$|\d|D(?:EX|ex))|: ?\d)",
    "saves": r"Saving Throws|Saves",
    "skills": r"Skills",
    "vulnerabilities": r"(?:Damage )?Vulnerabilit(?:ies|y)",
    "resistances": r"Damage Resistances?|Resistances",
    "condition immunities": r"Condition Immunit(?:ies|y)",
    "immunities": r"Damage Immunit(?:ies|y)|Immunities",
    "gear": r"Gear",
    "senses": r"Senses",
    "languages": r"Languages?",
    "challenge": r"(?:Challenge(?: Rating)?|CR)(?=[.:]? ?(?:[-—.\d]|$))",
    "proficiency": r"Proficiency Bonus",
}
_ANY_LABEL = "|".join(f"({pattern})" for pattern in _LABELS.values())
_LABEL = re.compile(rf"(?:{_ANY_LABEL})(?![a-z])[.:]? ?", re.IGNORECASE)
_INNER_LABEL = re.compile(rf"(?<!\w)(?:{_ANY_LABEL})(?![a-z])")
_SECTIONS = {
    "traits": "trait",
    "actions": "action",
    "bonus actions": "bonus",
    "reactions": "reaction",
    "legendary actions": "legendary",
    "description": "description",
}
_OTHER_HEADING = re.compile(
    r"(?i)(?:lair actions|mythic actions|regional effects|variant:.{0,60})\.?$"
)
# Where a paste has lost its line breaks.
_INNER_HEADING = re.compile(
    r"(?<=[.)]) ((?:Bonus |Legendary )?Actions|Reactions|(?:BONUS |LEGENDARY |RE)?ACTIONS)"
    r" (?=[A-Z])"
)
_CHALLENGE = re.compile(r"\b(?:Challenge|CR) [\d/]{1,4} ?\([^()]{1,60}\)(?! Proficiency)")
KIND_LINE = re.compile(
    rf"(?i)\b(?P<size>{'|'.join(SIZES)})(?: or \w{{4,10}})? (?P<type>[a-z][a-z ]{{1,40}}?) ?"
    r"(?:\((?P<subtype>[^()]{1,60})\))?(?:, ?(?P<alignment>.{0,80}))?$"
)
_NOTE = r"(?: ?\((?P<note>[^()]{1,80})\))?"
_SMALL_WORD = "(?:of|the|and|or|a|an|in|to|from|with|by|on|for|at)"
_WORD = r"[A-ZÀ-Þ][\w'/-]{0,24}"
_TITLE = re.compile(rf"(?P<name>{_WORD}(?:,? (?:{_WORD}|{_SMALL_WORD}|\+\d)){{0,6}}){_NOTE}[.!]")
# A short phrase is a title too, whatever its case, if it opens a line or comes before an attack.
_LOOSE_TITLE = re.compile(
    rf"(?!(?:It|Its|The|They|He|She|Hit|Half)\b)(?P<name>{_WORD}(?: [\w'+-]{{1,24}}){{0,2}})"
    rf"{_NOTE}\."
)
_ATTACK_OPENING = r"(?:Melee|Ranged)[A-Za-z ]{0,25} [Aa]ttack"
_BEFORE_ATTACK = re.compile(
    rf"^(?!Melee|Ranged)({_WORD}(?: [\w'+-]{{1,24}}){{0,3}}(?: \([^()]{{1,80}}\))?)"
    rf"[.:] (?={_ATTACK_OPENING})"
)
SPELL_LIST = re.compile(
    r"(?i)(?:cantrips?(?: \(at will\))?|(?P<at_will>at will)|(?P<daily>\d) ?/ ?day(?: each)?"
    r"|(?:\d\w\w ?- ?)?(?P<level>[1-9])\w\w[ -]level ?\((?P<slots>\d) "
    r"(?:(?P<slot_level>[1-9])\w\w-level )?slots?\)) ?:"
)
_TITLE_IN_LIST = re.compile(rf"(?<=[a-z]) (?=(?:{_WORD} ){{0,3}}{_WORD}\. [A-Z])")
_FRONT_MATTER = re.compile(r"[a-z_]{1,20}: ")
_SCORE_HEADINGS = re.compile(r"(?i)(?:(?:ability|score|mod|save)\.? ?)+$")


@dataclass
class Entry:
    """A trait or an action. Its ``note`` is what stood in brackets, such as "Recharge 5-6"."""

    section: str
    name: str
    note: str = ""
    sentences: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        """Return all that follows its name."""
        return " ".join(self.sentences)


@dataclass
class Layout:
    """A stat block's parts. What opens a section, before any name, is an entry with no name."""

    name: str
    kind: str  # its size, type and alignment
    figures: dict[str, str]
    entries: list[Entry]
    skipped: list[str]


def layout_of(lines: list[str]) -> Layout:
    """Divide the lines. Raise Refusal if they are those of several stat blocks."""
    lines = [part for line in lines for part in _unjoined(line)]
    labels = [_label_of(line) for line in lines]
    if min(labels.count("armor class"), labels.count("hit points")) > 1:
        raise Refusal("That is more than one stat block. Paste one at a time.", "text")
    start = next((at for at, label in enumerate(labels) if label), len(lines))
    name, kind, skipped = _heading([line for line in lines[:start] if line])
    figures, body = _figures(lines[start:])
    return Layout(name, kind, figures, list(_entries(body)), skipped)


def _unjoined(line: str) -> list[str]:
    """Return a line as several, if it holds several figures or runs on into the abilities."""
    if len(line) > 200:
        line = _INNER_HEADING.sub(r"\n\1\n", _CHALLENGE.sub(r"\g<0>\n", line, count=1))
    first, *rest = (part.strip() for part in line.split("\n"))
    if _label_of(first) or re.search(r"Armou?r Class \d.{1,80}Hit Points \d", first):
        first = _INNER_LABEL.sub(r"\n\g<0>", first)
    return [*(part.strip() for part in first.strip().split("\n")), *rest]


def _label_of(line: str) -> str:
    label = _LABEL.match(line)
    if not label or _FRONT_MATTER.match(line) or not line[0].isupper():
        return ""
    title = _TITLE.match(line)  # such as "Speed Burst."
    if title and label.end() < title.end() < len(line):
        return ""
    return list(_LABELS)[(label.lastindex or 1) - 1]


def _heading(lines: list[str]) -> tuple[str, str, list[str]]:
    """Return the name, the line of size and type, and whatever else comes before the figures."""
    lines = [line for line in lines if not _FRONT_MATTER.match(line) and line != "Legacy"]
    for at in reversed(range(len(lines))):
        # An alignment may be wrapped, and a name may be on the same line.
        line = " ".join(lines[at : at + 2])[:300]
        kind = KIND_LINE.search(line) if "," in lines[at] else None
        if kind := kind or (KIND_LINE.match(lines[at]) if at else None):
            before = [*lines[:at], *filter(None, [line[: kind.start()].strip()])]
            *skipped, name = before or [""]
            return name, kind[0], skipped
    return next(iter(lines), ""), "", lines[1:]


def _figures(lines: list[str]) -> tuple[dict[str, str], list[str]]:
    """Return the text after each label, and the lines that follow the last."""
    figures: dict[str, str] = {}
    latest = ""
    for at, line in enumerate(lines):
        label = _label_of(line)
        if label and label not in figures:
            figures[latest := label] = line if label == "scores" else _LABEL.sub("", line, count=1)
        elif _ends_figures(line, latest, figures[latest]):
            return figures, lines[at:]
        elif not _SCORE_HEADINGS.match(line):
            figures[latest] = f"{figures[latest]} {line}".strip()
    return figures, []


def _ends_figures(line: str, label: str, so_far: str) -> bool:
    if _section_of(line) or _BEFORE_ATTACK.match(line):
        return True
    if label in ("challenge", "proficiency"):
        return bool(line and so_far) and so_far.count("(") == so_far.count(")") and line[0] != "("
    title = _TITLE.match(line)
    return bool(title and re.match(r" [A-Z]\w* [a-z]", line[title.end() :]))


def _section_of(line: str) -> str:
    if _OTHER_HEADING.match(line):
        return line.rstrip(".").lower()
    return _SECTIONS.get(line.lower().rstrip(".:"), "") if line[:1].isupper() else ""


def _entries(lines: list[str]) -> Iterator[Entry]:
    sections: list[tuple[str, list[str]]] = [("trait", [])]
    for line in lines:
        if section := _section_of(line):
            sections.append((section, []))
        else:
            sections[-1][1].append(line)
    for section, held in sections:
        entries = [Entry(section, "")]
        for sentence, opens_line in _sentences(held):
            title = _TITLE.fullmatch(sentence) or (opens_line and _LOOSE_TITLE.fullmatch(sentence))
            has_titles = section in _SECTIONS.values() and section != "description"
            if title and has_titles and (entries[-1].sentences or not entries[-1].name):
                entries.append(Entry(section, title["name"].lower(), title["note"] or ""))
            else:
                entries[-1].sentences.append(sentence)
        yield from (entry for entry in entries if entry.name or entry.sentences)


def _sentences(lines: list[str]) -> Iterator[tuple[str, bool]]:
    """Yield each sentence, and whether it opens a line. A list of spells counts as a sentence."""
    text, in_list = "", False
    for before, line in zip(["", *lines], lines, strict=False):
        attack = _BEFORE_ATTACK.match(line)
        line = f"{attack[1]}. {line[attack.end() :]}" if attack else line
        is_title = attack or (_TITLE.match(line) and (in_list or not before))
        if is_title and text and not text.endswith((".", "!")):
            text += "."
        in_list = bool(SPELL_LIST.search(line)) or (in_list and not is_title)
        if heading := SPELL_LIST.search(line):
            line = line[: heading.end()] + _TITLE_IN_LIST.sub(". ", line[heading.end() :], count=1)
        text += f"\n{line}" if line else ""
    text = re.sub(r"(?<=\d) ?(ft|feet)\b", r" \1", text)
    text = re.sub(r"\bft\.(?=,|\)|\s[a-z(])", "ft", text)
    text = re.sub(r"\.\s(\([^()]{1,60}\))\.", r" \1.", text)
    for match in re.finditer(r"(?s)(\s*)(.+?(?:[.!](?=\s)|$))", text):
        yield " ".join(match[2].split()), "\n" in match[1]
