"""What a study's fighters have that would matter in a fight, and that the engine leaves out."""

from collections.abc import Iterable

from app.rules.encounters.lineup import PartyHero
from app.rules.lab.report import Who
from app.rules.lab.study import Study
from app.rules.schema.actions import Trait
from app.rules.schema.compendium import Compendium
from app.rules.schema.items import Item
from app.rules.schema.spells import Spell
from app.rules.sheet.cache import cached_sheet


def not_played(study: Study) -> dict[Who, list[str]]:
    """Return the names of what is left out, for each fighter who has any."""
    found: dict[Who, list[str]] = {}
    for place, member in enumerate(study.party):
        if isinstance(member, PartyHero):
            found[place] = _of_hero(member)
        else:
            found[place] = _of_monster(member.compendium, member.kind)
    for kind in dict.fromkeys(foe for encounter in study.encounters for foe in encounter.foes):
        found[kind] = _of_monster(study.compendium, kind)
    return {who: names for who, names in found.items() if names}


def _of_hero(hero: PartyHero) -> list[str]:
    sheet = cached_sheet(hero.build)
    features = (line.feature for line in sheet.feature_lines)
    owned = (sheet.compendium.items[name] for name in hero.build.character()["Inventory"])
    names = [row.spell for item in sheet.equipped for row in item.spells]
    spells = (castable.spell for castable in sheet.spells if castable.how != "ritual")
    return _left_out((*features, *owned, *spells, *_spells(sheet.compendium, names)))


def _of_monster(compendium: Compendium, kind: str) -> list[str]:
    monster = compendium.monsters[kind]
    caster = monster.caster
    names = (*caster.spells, *caster.at_will, *caster.per_day) if caster else ()
    return _left_out((*monster.traits, *_spells(compendium, names)))


def _spells(compendium: Compendium, names: Iterable[str]) -> list[Spell]:
    return [compendium.spells[name] for name in names if name in compendium.spells]


def _left_out(rows: Iterable[Trait | Item | Spell]) -> list[str]:
    return list(dict.fromkeys(row.name for row in rows if not (row.played or row.noncombat)))
