"""Reads a monster's spellcasting, whether it is innate or from slots."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from app.formats.stat_block.layout import SPELL_LIST, Entry
from app.formats.stat_block.notation import ABILITY, ability_of, pattern
from app.rules.core.character import ABILITIES, modifier
from app.rules.core.levels import MAX_LEVEL
from app.rules.encounters.bestiary import search_key
from app.rules.schema.compendium import Compendium
from app.rules.schema.monsters import Caster, Monster

BASE_DC = 8

_ABILITY = pattern(rf"ability is ({ABILITY})\b|\b({ABILITY}) as (?:the|its|her|his) spellcasting")
_LEVEL = pattern(r"(\d{1,2})\w\w[- ]{1,2}level spellcaster")
_DC = pattern(r"DC (\d{1,2})")
_ATTACK = pattern(r"\+ ?(\d{1,2}) to hit")
_IN_PROSE = pattern(
    r"can (?:innately )?cast (?!the following)([\w' /]{1,80}?)(?: at will| \(|,|\.)"
)
_DAILY = pattern(r"(\d) ?/ ?day")
# The books name some spells after a wizard, and the SRD does not.
_WIZARD = pattern(r"^\w{3,12}'s ")


def with_spellcasting(
    monster: Monster, entry: Entry, compendium: Compendium, unread: list[str]
) -> Monster | None:
    """Return the monster with an entry's spells too, or None if it lists none that we have."""
    caster = before = monster.caster or _caster(monster, entry.text)
    known = {search_key(name): name for name in compendium.spells}
    unknown = []
    for heading, listed in _lists(entry):
        found = {
            name: known.get(search_key(name)) or known.get(search_key(_WIZARD.sub("", name)))
            for name in listed
        }
        unknown += [name for name, spell in found.items() if not spell]
        caster = _with_list(caster, heading, tuple(filter(None, found.values())))
    if caster is before or not (caster.spells or caster.at_will or caster.per_day):
        return None
    if unknown:
        unread.append(f"Spells that are neither ours nor yours: {', '.join(unknown)}.")
    if level := _LEVEL.search(entry.text):
        caster = replace(caster, level=max(1, min(int(level[1]), MAX_LEVEL)))
    return replace(monster, caster=caster)


def _caster(monster: Monster, text: str) -> Caster:
    """Return a caster with no spells. What the text leaves out is worked out by the rules."""
    named, dc, attack = _ABILITY.search(text), _DC.search(text), _ATTACK.search(text)
    ability = ability_of(named[1] or named[2]) if named else "Charisma"
    bonus = monster.proficiency + modifier(monster.scores[ABILITIES.index(ability)])
    save_dc = int(dc[1]) if dc else BASE_DC + bonus
    level = max(1, min(int(monster.challenge), MAX_LEVEL))
    return Caster(ability, level, save_dc, int(attack[1]) if attack else save_dc - BASE_DC)


def _lists(entry: Entry) -> Iterator[tuple[dict[str, str], list[str]]]:
    """Yield each list of spells, with the parts of its heading."""
    if prose := _IN_PROSE.search(entry.text):
        daily = _DAILY.search(entry.note)
        yield {"daily": daily[1]} if daily else {"at_will": "yes"}, prose[1].split(" and ")
    headings = list(SPELL_LIST.finditer(entry.text))
    for heading, following in zip(headings, [*headings[1:], None], strict=False):
        listed = entry.text[heading.end() : following.start() if following else None]
        # A footnote may follow the last list.
        listed = re.split(r"\.| The ", re.sub(r"\([^()]{0,80}\)", "", listed))[0]
        yield heading.groupdict(""), [name.strip() for name in listed.split(",") if name.strip()]


def _with_list(caster: Caster, heading: dict[str, str], names: tuple[str, ...]) -> Caster:
    if daily := heading.get("daily"):
        return replace(caster, per_day={**caster.per_day, **dict.fromkeys(names, int(daily))})
    if heading["at_will"]:
        return replace(caster, at_will=tuple(dict.fromkeys(caster.at_will + names)))
    slots = dict(enumerate(caster.slots, start=1))
    if heading["level"]:
        slots[int(heading["slot_level"] or heading["level"])] = int(heading["slots"])
    return replace(
        caster,
        slots=tuple(slots.get(level, 0) for level in range(1, max(slots, default=0) + 1)),
        spells=tuple(dict.fromkeys(caster.spells + names)),
    )
