"""Reads the top of a stat block: everything above its traits."""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from app.formats.stat_block.layout import KIND_LINE, Layout
from app.formats.stat_block.notation import ABILITY, DICE, ability_of, dice_of, pattern
from app.rules.core.character import ABILITIES, MAX_SCORE, Ability, modifier
from app.rules.core.dice import Dice
from app.rules.core.refusal import Refusal
from app.rules.own_content.rows import row_name
from app.rules.schema.compendium import Compendium
from app.rules.schema.damage_types import DAMAGE_TYPES, PHYSICAL
from app.rules.schema.monsters import XP_BY_CHALLENGE, Monster
from app.rules.schema.row import MAX_COUNT, MAX_NAME_LENGTH

UNNAMED = "unnamed monster"

_READY = pattern(r"\b(\d{1,2}) (with mage armou?r|[a-z() ]{1,60} form)")
_BONUS = pattern(r"([a-z][a-z ]{1,24}?)[.:]? ?([-+]) ?(\d{1,2})\b")
# The 2024 books give a modifier and a save after each score.
_NAMED_SCORE = pattern(rf"\b({ABILITY})[.:]? ?(\d{{1,2}})\b(?: [-+]\d{{1,2}} ([-+]?\d{{1,2}})\b)?")
_MODIFIER = pattern(r"\([^()]{0,9}\)|[-+] ?\d{1,2}")
_NONMAGICAL = pattern(r"non-? ?magical|(?:aren't|isn't|not) magic")
_FILLER = pattern(r"\b(?:and|damage|from|attacks|weapons|none|non-? ?magical)\b|[-—,.]")


def monster_of(layout: Layout, compendium: Compendium, unread: list[str]) -> Monster:
    """Return a monster with no abilities, and add to ``unread`` what is not understood."""
    figures = {label: text.strip(" .") for label, text in layout.figures.items()}
    armor_class, armor = _armor(figures.get("armor class", "").lower())
    scores, saves = _scores(figures.get("scores", ""), unread)
    skills = _bonuses(figures.get("skills", ""), {name: name for name in compendium.skills}, unread)
    abilities = {name[:length].lower(): name for name in ABILITIES for length in (3, None)}
    defences = {
        label: _defences(figures.get(label, ""), compendium, unread)
        for label in ("resistances", "vulnerabilities", "immunities", "condition immunities")
    }
    senses = pattern(r"[,;]? ?passive perception:? ?\d{0,2}").sub("", figures.get("senses", ""))
    unread += _left_out(figures, modifier(scores[ABILITIES.index("Dexterity")]))
    return Monster(
        row_name(layout.name.rstrip("."))[:MAX_NAME_LENGTH].strip() or UNNAMED,
        **_kind(layout.kind, unread),
        challenge=_challenge(figures.get("challenge", ""), unread),
        armor_class=armor_class,
        armor=armor[:MAX_NAME_LENGTH],
        hit_dice=_hit_dice(figures.get("hit points", ""), unread),
        scores=scores,
        speed=_distances(figures.get("speed", ""))[:MAX_NAME_LENGTH],
        summary="",
        actions=(),
        saves=saves | _bonuses(figures.get("saves", ""), abilities, unread),
        skills=skills,
        resistances=defences["resistances"],
        vulnerabilities=defences["vulnerabilities"],
        immunities=defences["immunities"] + defences["condition immunities"],
        senses=_distances(senses),
        languages=figures.get("languages", "").strip("-— "),
    )


def _left_out(figures: Mapping[str, str], dexterity: int) -> Iterator[str]:
    """Yield what the 2024 books list, and a row has no place for."""
    initiative = figures.get("initiative", "").partition(" ")[0]
    if initiative not in ("", f"{dexterity:+}"):
        yield f"Its initiative is its Dexterity modifier, not {initiative}."
    if gear := figures.get("gear"):
        yield f"Its gear is left out: {gear}."


def _missing(what: str, example: str) -> Refusal:
    return Refusal(f"We could not find its {what}. It needs a line such as “{example}”.", "text")


def _distances(text: str) -> str:
    return re.sub(r"(?<=\d) ?(?:ft\b\.?|feet\b)", " ft", text.lower()).strip(" ,;-—")


def _kind(line: str, unread: list[str]) -> dict[str, Any]:
    kind = KIND_LINE.match(line.lower())
    if not kind:
        unread.append("We found no size and type, so it is a Medium monstrosity.")
        return {"size": "medium", "creature_type": "monstrosity"}
    creature_type, _, members = kind["type"].strip().partition(" ")
    return {
        "size": kind["size"],
        "creature_type": creature_type,
        "subtype": kind["subtype"] or members,
        "alignment": (kind["alignment"] or "").strip(" ."),
    }


def _armor(text: str) -> tuple[int, str]:
    """Return the armour class that it has when ready for a fight, and where that comes from."""
    stated = pattern(r"(\d{1,2})\b ?(.*)").match(text)
    if not stated:
        raise _missing("armour class", "Armor Class 15")
    if (ready := _READY.search(stated[2])) and int(ready[1]) > int(stated[1]):
        return int(ready[1]), f"{ready[2]}; otherwise {stated[1]}".replace("(", "").replace(")", "")
    return int(stated[1]), re.sub(r"^\(([^()]*)\)$", r"\1", stated[2])


def _hit_dice(text: str, unread: list[str]) -> Dice:
    stated = pattern(rf"(?:(\d[\d,]{{0,5}})(?![\dd]) ?)?\(? ?({DICE})?").match(text)
    if not stated or not any(stated.groups()):
        raise _missing("hit points", "Hit Points 22 (4d8 + 4)")
    dice = dice_of(stated[2]) if stated[2] else None
    average = max(1, int(dice.average)) if dice else 0
    points = int(stated[1].replace(",", "")) if stated[1] else average
    if not (1 <= points <= MAX_COUNT or (dice and points == average)):
        raise Refusal(f"Hit points without dice must be from 1 to {MAX_COUNT}.", "text")
    if dice and points != average:
        unread.append(f"Hit points: {dice} makes {average}, not {points}. We kept {points}.")
    return dice if dice and points == average else Dice(0, 0, points)


def _challenge(text: str, unread: list[str]) -> float:
    stated = pattern(r"(?:1 ?/ ?[248]|\d{0,2}\.\d{1,3}|\d{1,2})(?![\d/])").match(text)
    challenge = float(Fraction(stated[0].replace(" ", ""))) if stated else None
    if challenge not in XP_BY_CHALLENGE:
        unread.append("We found no challenge rating from 0 to 30, so it counts as 0.")
        return 0.0
    return challenge


def _scores(text: str, unread: list[str]) -> tuple[Any, dict[Ability, int]]:
    """Return the six scores, and any saves in their table that are not just the modifier."""
    named = {ability_of(match[1]): match for match in _NAMED_SCORE.finditer(text)}
    if len(named) == len(ABILITIES):
        scores = [int(named[ability][2]) for ability in ABILITIES]
    else:
        named, scores = {}, list(map(int, pattern(r"\d{1,3}").findall(_MODIFIER.sub(" ", text))))
    if len(scores) != len(ABILITIES):
        unread.append("We did not find six ability scores, so each is 10.")
        return (10,) * len(ABILITIES), {}
    for at, score in enumerate(scores):
        if not 1 <= score <= MAX_SCORE:
            unread.append(f"{ABILITIES[at]} {score} is not from 1 to {MAX_SCORE}, so it is 10.")
            scores[at] = 10
    saves = {
        ability: int(match[3])
        for ability, match in named.items()
        if match[3] and int(match[3]) != modifier(int(match[2]))
    }
    return tuple(scores), saves


def _bonuses(text: str, names: Mapping[str, Any], unread: list[str]) -> dict[Any, int]:
    bonuses = {}
    for match in _BONUS.finditer(text):
        if name := names.get(match[1].lower().strip()):
            bonuses[name] = int(match[2] + match[3])
        else:
            unread.append(f"“{match[0]}” is no skill or save that we know.")
    if rest := _BONUS.sub("", text).strip(" ,;.-—"):
        unread.append(f"Among its saves and skills: “{rest}”")
    return bonuses


def _defences(text: str, compendium: Compendium, unread: list[str]) -> tuple[str, ...]:
    """Return the damage types and conditions in a line of resistances or the like."""
    terms = (*DAMAGE_TYPES, *compendium.base.sheet_conditions, "exhaustion")
    known = pattern(rf"\b(?:{'|'.join(terms)})\b")
    found = []
    for clause in text.lower().replace("paralysed", "paralyzed").split(";"):
        names = known.findall(clause)
        rest = _FILLER.sub("", known.sub("", clause)).strip()
        mundane = _NONMAGICAL.search(clause)
        kept = [f"nonmagical {name}" if mundane and name in PHYSICAL else name for name in names]
        found += kept
        if rest:
            how = f"counts as {', '.join(kept)}" if kept else "is not played"
            unread.append(f"Among its defences, “{clause.strip()}” {how}.")
    return tuple(dict.fromkeys(found))
