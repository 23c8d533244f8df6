"""What a study's fighters have that would matter in a fight, and that the engine leaves out."""

from collections.abc import Iterable

from app.rules.encounters.lineup import PartyHero
from app.rules.lab.report import Who
from app.rules.lab.study import Study
from app.rules.schema.actions import Trait
from app.rules.schema.compendium import Compendium
from app.rules.schema.spells import Spell
from app.rules.sheet.cache import cached_sheet
from app.rules.sheet.sheet import Sheet


def not_played(study: Study) -> dict[Who, list[str]]:
    """Return the names of what is left out, for each fighter who has any."""
    found: dict[Who, list[str]] = {}
    for place, member in enumerate(study.party):
        if isinstance(member, PartyHero):
            found[place] = _of_hero(cached_sheet(member.build))
        else:
            found[place] = _of_monster(member.compendium, member.kind)
    for kind in dict.fromkeys(foe for encounter in study.encounters for foe in encounter.foes):
        found[kind] = _of_monster(study.compendium, kind)
    return {who: names for who, names in found.items() if names}


def _of_hero(sheet: Sheet) -> list[str]:
    features = (line.feature for line in sheet.feature_lines)
    # An item that casts a spell or sets a score does so without its trait.
    working = {item.trait for item in sheet.equipped if item.spells or item.scores}
    items = (trait for trait in sheet.item_traits if trait not in working)
    names = [row.spell for item in sheet.equipped for row in item.spells]
    spells = (castable.spell for castable in sheet.spells if castable.how != "ritual")
    return _left_out((*features, *items, *spells, *_spells(sheet.compendium, names)))


def _of_monster(compendium: Compendium, kind: str) -> list[str]:
    monster = compendium.monsters[kind]
    caster = monster.caster
    names = (*caster.spells, *caster.at_will, *caster.per_day) if caster else ()
    return _left_out((*monster.traits, *_spells(compendium, names)))


def _spells(compendium: Compendium, names: Iterable[str]) -> list[Spell]:
    return [compendium.spells[name] for name in names if name in compendium.spells]


def _left_out(rows: Iterable[Trait | Spell]) -> list[str]:
    return list(dict.fromkeys(row.name for row in rows if not (row.played or row.noncombat)))
