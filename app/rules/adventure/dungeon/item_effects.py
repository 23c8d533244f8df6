"""What a find would do for this hero, found by giving it to a copy of them."""

from copy import deepcopy
from dataclasses import replace
from typing import NamedTuple

from app.rules.adventure.dungeon.loot import give_item
from app.rules.adventure.hero import Hero
from app.rules.builder.level_gains import Change
from app.rules.core.character import ABILITIES, MAXIMUM
from app.rules.schema.items import Item
from app.rules.sheet.cache import build_key, cached_sheet
from app.rules.sheet.gear import can_attune
from app.rules.sheet.sheet import Sheet
from app.rules.sheet.weapons import WeaponAttack


class ItemEffects(NamedTuple):
    """The numbers that taking an item would change, and what it would displace."""

    item: Item
    changes: tuple[Change, ...]
    put_away: tuple[str, ...]
    equipped: bool
    needs_attunement: bool  # it waits in the pack until another attunement is given up


def effects_of(hero: Hero, name: str) -> ItemEffects:
    """Return what taking an item would do, without doing it."""
    after = replace(hero, character=deepcopy(hero.character))
    found = give_item(after, name)
    was, now = _numbers(hero), _numbers(after)
    changes = [Change(what, was[what], now[what]) for what in was if what in now]
    changes += _attack_changes(_sheet(hero), _sheet(after))
    equipped = found.get("equipped", False)
    return ItemEffects(
        item=hero.compendium.items[name],
        changes=tuple(change for change in changes if change.was != change.now),
        put_away=tuple(found.get("put_away", ())),
        equipped=equipped,
        needs_attunement=not (equipped or can_attune(hero.compendium, after.character, name)),
    )


def _sheet(hero: Hero) -> Sheet:
    return cached_sheet(build_key(hero.compendium, hero.character))


def _numbers(hero: Hero) -> dict[str, str]:
    sheet = _sheet(hero)
    numbers: dict[str, str] = {
        "AC": str(sheet.armor_class.value),
        "maximum HP": str(hero.character["HP"][MAXIMUM]),
        "speed": str(sheet.speed.value),
    }
    numbers.update((ability, str(sheet.scores[ability])) for ability in ABILITIES)
    if sheet.spell_attack_bonus and sheet.spell_save_dc:
        numbers["spell attacks"] = f"{sheet.spell_attack_bonus.value:+}"
        numbers["spell save DC"] = str(sheet.spell_save_dc.value)
    return numbers


def _attack_changes(before: Sheet, after: Sheet) -> list[Change]:
    """Compare the best attack that is new or changed with the one that it stands in for."""
    known = {_figures(attack) for attack in before.attacks}
    if not (changed := [attack for attack in after.attacks if _figures(attack) not in known]):
        return []
    new = max(changed, key=lambda attack: attack.damage.average)
    alike = [attack for attack in before.attacks if attack.weapon.base == new.weapon.base]
    old = max(alike or before.attacks, key=lambda attack: attack.damage.average)
    return [
        Change("attack", f"{old.bonus.value:+}", f"{new.bonus.value:+}"),
        Change("damage", str(old.damage), str(new.damage)),
    ]


def _figures(attack: WeaponAttack) -> tuple[object, ...]:
    return attack.name, attack.bonus.value, attack.damage
