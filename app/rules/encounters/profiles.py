"""Compiling characters and monsters into the profiles that the engine plays."""

import dataclasses
from collections.abc import Collection, Iterator, Mapping

from msgspec.structs import replace

from app.rules.core.caching import BUDGET, cached
from app.rules.core.character import Ability
from app.rules.core.dice import NO_DICE, Dice
from app.rules.encounters.item_spells import item_spell_actions
from app.rules.encounters.spell_boosts import boosted_actions, spell_boosts
from app.rules.engine.binding import Owner, SpellCast, slot_casts
from app.rules.engine.mechanics.variants import in_place_of_an_attack, prepare
from app.rules.engine.profile import Profile, fights_from_afar, monster_profile
from app.rules.schema.actions import (
    Action,
    Apply,
    Attack,
    Cost,
    Damage,
    Effect,
    Heal,
    Trait,
    Trigger,
)
from app.rules.schema.amounts import SPELLCASTING, Variables
from app.rules.schema.compendium import Compendium
from app.rules.schema.modifiers import Stat
from app.rules.schema.traversal import every_condition
from app.rules.sheet.cache import BuildKey, cached_sheet
from app.rules.sheet.sheet import Sheet
from app.rules.sheet.spellcasting import CastableSpell
from app.rules.sheet.weapons import WeaponAttack, is_light

# About what an action takes, with the forecasts that are cached for it.
_ACTION_BYTES = 2000


@cached(max_entries=512)
def profile_of_monster(compendium: Compendium, name: str) -> Profile:
    """Return the profile of a monster's stat block."""
    return _within_budget(monster_profile(compendium.monsters[name], compendium.spells))


@cached(max_entries=48)
def profile_of_hero(build: BuildKey) -> Profile:
    """Return the profile of a build. Hit points and spent uses are set on the combatant."""
    return profile_of_sheet(cached_sheet(build))


def profile_of_sheet(sheet: Sheet) -> Profile:
    """Compile a sheet. The caller caches the result."""
    return _within_budget(_compile(sheet))


def _within_budget(profile: Profile) -> Profile:
    BUDGET.spend(_ACTION_BYTES * len(profile.actions))
    return profile


def _compile(sheet: Sheet) -> Profile:
    owner = owner_of(sheet)
    traits = _owned_traits(sheet)
    casts = [cast for spell in best_spells(sheet) for cast in _spell_casts(spell, sheet)]
    triggers = [
        _bound_trigger(trigger, holder, sheet)
        for trait, holder in traits
        for trigger in trait.triggers
        if sheet.loadout.shield or not trigger.with_shield
    ]
    # A reaction that is cast at will is tried before the same one with a slot.
    free_first = sorted(casts, key=lambda cast: bool(cast.costs))
    triggers += [trigger for cast in free_first for trigger in cast.triggers()]
    boosts = spell_boosts(sheet)
    pools = {name: pool.size for name, pool in sheet.pools.items()}
    trait_actions = [action for trait, holder in traits for action in holder.actions(trait.actions)]
    forms = {
        name: profile_of_monster(sheet.compendium, name)
        for action in trait_actions
        for name in _form_names(action)
    }
    trait_actions = [_with_form_hit_points(action, forms) for action in trait_actions]
    actions = [
        *(action for attack in sheet.attacks for action in _weapon_actions(attack, sheet)),
        *(action for cast in casts for action in boosted_actions(cast, boosts)),
    ]
    taken = {*sheet.compendium.basic_actions, *(action.name for action in actions)}
    actions += [
        _with_extra_attacks(action, sheet) if action.kind == "weapon" else _apart(action, taken)
        for action in trait_actions
    ]
    prepared = prepare(actions, triggers, pools)
    return Profile(
        kind=next(iter(sheet.classes)),
        creature_types=frozenset({"humanoid", sheet.race.name}),
        size=sheet.race.size,
        owner=owner,
        max_hp=0,
        armor_class=sheet.armor_class.value,
        unarmored_bonus=None if sheet.loadout.armor else _unarmored_bonus(sheet),
        initiative=sheet.initiative.value,
        saves={ability: save.value for ability, save in sheet.saves.items()},
        stealth=sheet.skills["stealth"].value,
        perception=sheet.passive_perception.value,
        athletics=sheet.skills["athletics"].value,
        acrobatics=sheet.skills["acrobatics"].value,
        pools=pools,
        actions=(
            *prepared,
            *in_place_of_an_attack(sheet.compendium.basic_actions.values(), prepared),
            *item_spell_actions(sheet, owner),
            *sheet.compendium.basic_actions.values(),
        ),
        triggers=tuple(trigger for trigger in triggers if trigger.on != "prepare"),
        modifiers=sheet.modifiers,
        consumables=frozenset(
            item.name for item in sheet.equipped if item.charges and item.charges.regain == NO_DICE
        ),
        forms={**_forms_of_spells(sheet.compendium), **forms},
        back_rank=fights_from_afar(actions),
    )


def _bound_trigger(row: Trigger, holder: Owner, sheet: Sheet) -> Trigger:
    """Bind a trigger. What it gives to others, as an aura does, has its holder's numbers."""
    trigger = holder.trigger(row)
    if row.picks:
        keys = (sheet.picked(row.picks, class_name) for class_name in sheet.classes)
        picks = ", ".join(filter(None, keys)).split(", ")
        trigger = replace(trigger, names=tuple(map(_creature_type, picks)))
    if row.allies:
        effects = (_with_numbers_of(holder, effect) for effect in trigger.effects)
        trigger = replace(trigger, effects=tuple(effects))
    return trigger


def _creature_type(creatures: str) -> str:
    """Return the type of some creatures.

    >>> [_creature_type(it) for it in ("oozes", "monstrosities", "two races of humanoid")]
    ['ooze', 'monstrosity', 'humanoid']
    """
    return creatures.rpartition(" ")[2].replace("ies", "y").removesuffix("s")


def _with_numbers_of(holder: Owner, effect: Effect) -> Effect:
    if not isinstance(effect, Apply):
        return effect
    evaluate, condition = holder.variables.evaluate, effect.condition
    modifiers = tuple(replace(row, value=evaluate(row.value)) for row in condition.modifiers)
    return replace(effect, condition=replace(condition, modifiers=modifiers))


def _apart(action: Action, taken: Collection[str]) -> Action:
    """Rename a trait's action that would hide another, as a sword's power would its attack."""
    if action.name in taken:
        return replace(action, name=f"{action.name} ({action.kind})")
    return action


@cached(max_entries=32)
def _forms_of_spells(compendium: Compendium) -> dict[str, Profile]:
    """Return the forms that anyone's spell could give a hero, as polymorph does."""
    actions = (action for spell in compendium.spells.values() for action in spell.actions)
    names = (it.form for action in actions for it in every_condition(action.effects))
    return {
        name: profile_of_monster(compendium, name) for name in names if name in compendium.monsters
    }


def _form_names(action: Action) -> list[str]:
    applied = (effect for effect in action.effects if isinstance(effect, Apply))
    return [effect.condition.form for effect in applied if effect.condition.form]


def _with_form_hit_points(action: Action, forms: Mapping[str, Profile]) -> Action:
    """If the action changes the user's form, add that form's hit points as temporary ones."""
    gains = [Heal(Dice(0, 0, forms[name].max_hp), temporary=True) for name in _form_names(action)]
    return replace(action, effects=(*action.effects, *gains)) if gains else action


def preparations_of(sheet: Sheet) -> list[Trigger]:
    """Return the bound triggers that change a hero's actions, such as agonizing blast's."""
    rows = ((row, holder) for trait, holder in _owned_traits(sheet) for row in trait.triggers)
    return [holder.trigger(row) for row, holder in rows if row.on == "prepare"]


def _owned_traits(sheet: Sheet) -> list[tuple[Trait, Owner]]:
    """Return each feature and item trait, with the numbers that it uses."""
    owners = {name: owner_of(sheet, name) for name in ("", *sheet.classes)}
    return [
        *((feature, owners[provenance.class_name]) for feature, provenance in sheet.gains),
        *((trait, owners[""]) for trait in sheet.item_traits),
    ]


def owner_of(sheet: Sheet, class_name: str = "") -> Owner:
    """Return the numbers of a class if it casts, or else of the first class that does."""
    casting = sheet.casting.get(class_name) or next(iter(sheet.casting.values()), None)
    if not casting:
        return Owner(sheet.variables)
    variables = _casting_with(casting.ability, sheet)
    return Owner(variables, casting.save_dc.value, casting.attack_bonus.value)


def caster_of(castable: CastableSpell, sheet: Sheet) -> Owner:
    """Return the numbers with which a spell is cast."""
    return Owner(_casting_with(castable.ability, sheet), castable.save_dc, castable.attack_bonus)


def _casting_with(ability: Ability, sheet: Sheet) -> Variables:
    modifiers = sheet.variables.modifiers
    return dataclasses.replace(
        sheet.variables, modifiers={**modifiers, SPELLCASTING: modifiers[ability]}
    )


def _unarmored_bonus(sheet: Sheet) -> int:
    """Return what is added to an unarmoured formula for armour class, such as mage armour's."""
    shield = sheet.loadout.shield
    shield_bonus = shield.armor.armor_class if shield and shield.armor else 0
    return _modifier_total(sheet, "armor class") + shield_bonus


def _modifier_total(sheet: Sheet, stat: Stat) -> int:
    amounts = (modifier.value for modifier in sheet.modifiers if modifier.stat == stat)
    return sum(map(sheet.variables.evaluate, amounts))


def best_spells(sheet: Sheet) -> list[CastableSpell]:
    """Return the spells. One that two classes cast in the same way keeps only its higher DC."""
    best: dict[tuple[str, str, int], CastableSpell] = {}
    for castable in sheet.spells:
        key = (castable.spell.name, castable.how, castable.level)
        if key not in best or castable.save_dc > best[key].save_dc:
            best[key] = castable
    return list(best.values())


def payable_from(castable: CastableSpell, sheet: Sheet) -> list[str]:
    """Return the pools that may pay for a spell. An invocation's spell needs a pact slot."""
    casting = sheet.casting.get(castable.class_name)
    pact_only = castable.how == "slot and pool" and casting and casting.pact
    return [name for name, pool in sheet.pools.items() if pool.rest == "short" or not pact_only]


def _spell_casts(castable: CastableSpell, sheet: Sheet) -> list[SpellCast]:
    spell = castable.spell
    if not spell.played or castable.how == "ritual":
        return []
    owner = caster_of(castable, sheet)
    pool_costs = (Cost(castable.pool),) if castable.pool else ()
    if castable.how in ("at will", "pool"):
        return [SpellCast(spell, owner, castable.level, pool_costs)]
    by_slot = slot_casts(spell, owner, payable_from(castable, sheet))
    return [dataclasses.replace(cast, costs=cast.costs + pool_costs) for cast in by_slot]


def _weapon_actions(weapon_attack: WeaponAttack, sheet: Sheet) -> Iterator[Action]:
    weapon = weapon_attack.weapon
    attack = attack_effect(weapon_attack, sheet)
    reserves = (Cost(weapon.ammunition),) if weapon.ammunition else ()
    action = Action(weapon_attack.name, (attack,), reserves=reserves, kind="weapon")
    if weapon_attack.off_hand:
        light = tuple(dict.fromkeys(item.name for item in sheet.loadout.weapons if is_light(item)))
        name = f"off-hand {weapon_attack.name}"
        yield replace(
            action, name=name, time="bonus", needs="attack", follows=light, after_action=True
        )
        return
    once = "loading" in weapon.properties or weapon.on_hit  # a net is thrown once, too
    yield action if once else _with_extra_attacks(action, sheet)
    if weapon.bonus_attack:
        yield replace(action, name=f"bonus {weapon_attack.name}", time="bonus", after_action=True)
    if "thrown" in weapon.properties and not weapon.ranged:
        damage = _damage_effect(weapon_attack, sheet, thrown=True)
        thrown = replace(attack, ranged=True, thrown=True, on_hit=(damage, *weapon.riders))
        yield Action(f"throw {weapon_attack.name}", (thrown,), needs="range", kind="weapon")


def _with_extra_attacks(action: Action, sheet: Sheet) -> Action:
    return replace(action, effects=action.effects * sheet.attacks_per_action)


def attack_effect(weapon_attack: WeaponAttack, sheet: Sheet) -> Attack:
    """Return a line of the sheet's attacks as the engine plays it."""
    weapon = weapon_attack.weapon
    return Attack(
        weapon_attack.name,
        (_damage_effect(weapon_attack, sheet, thrown=False), *weapon.riders),
        bonus=weapon_attack.bonus.value,
        ranged=weapon.ranged,
        finesse="finesse" in weapon.properties,
        strength=weapon_attack.ability == "Strength",
        martial=weapon_attack.martial_arts,
        heavy="heavy" in weapon.properties,
        disadvantage=weapon_attack.unwieldy or "special" in weapon.properties,
        ammunition=weapon.ammunition,
        never=weapon.on_hit.never if weapon.on_hit else (),
    )


def _damage_effect(weapon_attack: WeaponAttack, sheet: Sheet, *, thrown: bool) -> Effect:
    weapon = weapon_attack.weapon
    if weapon.on_hit:
        return weapon.on_hit
    melee = not (weapon.ranged or thrown)
    one_handed = weapon.dice.plus(weapon_attack.damage_bonus.value)
    two_hands = weapon_attack.two_hands
    has_dice = weapon_attack.damage.number > 0
    return Damage(
        one_handed if thrown and two_hands else weapon_attack.damage,
        weapon_attack.damage_type,
        magic=bool(weapon.magic or (weapon_attack.item and weapon_attack.item.rarity)),
        reroll=_modifier_total(sheet, "damage reroll") if melee and two_hands else 0,
        critical_dice=_modifier_total(sheet, "critical dice") if melee and has_dice else 0,
    )
