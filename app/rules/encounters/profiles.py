"""Compile heroes and monsters into the profiles that the engine plays."""

import dataclasses
from collections.abc import Iterator, Mapping
from functools import lru_cache

from msgspec.structs import replace

from app.rules.core.dice import Dice
from app.rules.engine.binding import Owner, SpellCast, slot_casts
from app.rules.engine.mechanics.variants import prepare
from app.rules.engine.profile import Profile, monster_profile
from app.rules.schema.actions import Action, Apply, Attack, Cost, Damage, Effect, Heal
from app.rules.schema.amounts import SPELLCASTING
from app.rules.schema.compendium import Compendium
from app.rules.schema.modifiers import Stat
from app.rules.sheet.cache import BuildKey, cached_sheet
from app.rules.sheet.sheet import Sheet
from app.rules.sheet.spellcasting import CastableSpell
from app.rules.sheet.weapons import WeaponAttack, is_light


@lru_cache(maxsize=512)
def profile_of_monster(compendium: Compendium, name: str) -> Profile:
    """Compile a stat block."""
    monster = compendium.monsters[name]
    spells = [compendium.spells[spell] for spell in monster.caster.spells] if monster.caster else []
    return monster_profile(monster, spells)


@lru_cache(maxsize=48)
def profile_of_hero(build: BuildKey) -> Profile:
    """Compile a hero's build. Their hit points and spent uses are the combatant's, not its."""
    sheet = cached_sheet(build)
    owner = _owner(sheet)
    traits = (*sheet.features, *sheet.item_traits)
    castings = [casting for spell in sheet.spells for casting in _castings(spell, sheet)]
    rows = [trigger for trait in traits for trigger in trait.triggers]
    triggers = [owner.trigger(row) for row in rows if sheet.loadout.shield or not row.with_shield]
    triggers += [trigger for casting in castings for trigger in casting.triggers()]
    pools = {name: pool.size for name, pool in sheet.pools.items()}
    own = owner.actions(action for trait in traits for action in trait.actions)
    forms = {
        name: profile_of_monster(build.compendium, name)
        for action in own
        for name in _forms_taken(action)
    }
    own = [_with_form_hit_points(action, forms) for action in own]
    actions = [
        *(action for attack in sheet.attacks for action in _weapon_actions(attack, sheet)),
        *(action for casting in castings for action in casting.actions()),
        *(_in_full(action, sheet) if action.kind == "weapon" else action for action in own),
    ]
    return Profile(
        creature_types=frozenset({"humanoid", sheet.race.name}),
        size=sheet.race.size,
        owner=owner,
        max_hp=0,
        armor_class=sheet.armor_class.value,
        unarmored_bonus=None if sheet.loadout.armor else _beside_formula(sheet),
        initiative=sheet.initiative.value,
        saves={ability: save.value for ability, save in sheet.saves.items()},
        stealth=sheet.skills["stealth"].value,
        perception=sheet.passive_perception.value,
        pools=pools,
        actions=(*prepare(actions, triggers, pools), *build.compendium.basic_actions.values()),
        triggers=tuple(trigger for trigger in triggers if trigger.on != "prepare"),
        modifiers=sheet.modifiers,
        forms=forms,
    )


def _forms_taken(action: Action) -> list[str]:
    applied = (effect for effect in action.effects if isinstance(effect, Apply))
    return [effect.condition.form for effect in applied if effect.condition.form]


def _with_form_hit_points(action: Action, forms: Mapping[str, Profile]) -> Action:
    """Add the hit points of any body that the action takes, as temporary ones."""
    gains = [Heal(Dice(0, 0, forms[name].max_hp), temporary=True) for name in _forms_taken(action)]
    return replace(action, effects=(*action.effects, *gains)) if gains else action


def _owner(sheet: Sheet) -> Owner:
    dc, attack = sheet.spell_save_dc, sheet.spell_attack_bonus
    return Owner(sheet.variables, dc.value if dc else 0, attack.value if attack else 0)


def _beside_formula(sheet: Sheet) -> int:
    shield = sheet.loadout.shield
    return _total(sheet, "armor class") + (
        shield.armor.armor_class if shield and shield.armor else 0
    )


def _total(sheet: Sheet, stat: Stat) -> int:
    return sum(
        sheet.variables.evaluate(each.value) for each in sheet.modifiers if each.stat == stat
    )


def _castings(castable: CastableSpell, sheet: Sheet) -> list[SpellCast]:
    spell, modifiers = castable.spell, sheet.variables.modifiers
    if not spell.played or castable.how == "ritual":
        return []
    variables = dataclasses.replace(
        sheet.variables, modifiers={**modifiers, SPELLCASTING: modifiers[castable.ability]}
    )
    owner = Owner(variables, castable.save_dc, castable.attack_bonus)
    daily = (Cost(castable.pool),) if castable.pool else ()
    if castable.how in ("at will", "pool"):
        return [SpellCast(spell, owner, castable.level, daily)]
    by_slot = slot_casts(spell, owner, sheet.spell_slots)
    return [dataclasses.replace(casting, costs=casting.costs + daily) for casting in by_slot]


def _weapon_actions(line: WeaponAttack, sheet: Sheet) -> Iterator[Action]:
    weapon, attack = line.weapon, _attack(line, sheet)
    reserves = (Cost(weapon.ammunition),) if weapon.ammunition else ()
    action = Action(line.name, (attack,), reserves=reserves, kind="weapon")
    if line.off_hand:
        light = tuple({item.name: 0 for item in sheet.loadout.weapons if is_light(item)})
        name = f"off-hand {line.name}"
        yield replace(
            action, name=name, time="bonus", needs="attack", follows=light, after_action=True
        )
        return
    yield action if "loading" in weapon.properties else _in_full(action, sheet)
    if "thrown" in weapon.properties and not weapon.ranged:
        thrown = replace(attack, ranged=True, on_hit=(_damage(line, sheet, thrown=True),))
        yield Action(f"throw {line.name}", (thrown,), needs="range", kind="weapon")


def _in_full(action: Action, sheet: Sheet) -> Action:
    return replace(action, effects=action.effects * sheet.attacks_per_action)


def _attack(line: WeaponAttack, sheet: Sheet) -> Attack:
    weapon = line.weapon
    return Attack(
        line.name,
        (_damage(line, sheet, thrown=False),),
        bonus=line.bonus.value,
        ranged=weapon.ranged,
        finesse="finesse" in weapon.properties,
        strength=line.ability == "Strength",
        martial=line.martial_arts,
        disadvantage=line.unwieldy or "special" in weapon.properties,
        ammunition=weapon.ammunition,
    )


def _damage(line: WeaponAttack, sheet: Sheet, *, thrown: bool) -> Effect:
    weapon = line.weapon
    if weapon.on_hit:
        return weapon.on_hit
    in_hand = not (weapon.ranged or thrown)
    one_handed = weapon.dice.plus(line.damage_bonus.value)
    return Damage(
        one_handed if thrown and line.two_hands else line.damage,
        line.damage_type,
        magic=bool(weapon.magic),
        reroll=_total(sheet, "damage reroll") if in_hand and line.two_hands else 0,
        critical_dice=_total(sheet, "critical dice") if in_hand and line.damage.number else 0,
    )
