"""A battle saved between rounds. A lone hero's hit points and uses are saved in the character."""

from itertools import zip_longest
from typing import Any

from app.rules.core.caching import cached
from app.rules.core.character import CURRENT, MAXIMUM, Character
from app.rules.core.dying import DeathSaves
from app.rules.core.fight import FOES
from app.rules.encounters.lineup import Hireling, Lineup, lineup_of, supplies_of
from app.rules.engine.profile import Profile
from app.rules.engine.state import ActiveCondition, Battle, Combatant, Orders
from app.rules.schema.actions import Condition
from app.rules.schema.compendium import Compendium
from app.rules.schema.features import UNLIMITED
from app.rules.schema.traversal import every_condition
from app.rules.sheet.gear import spend_ammunition

Snapshot = dict[str, Any]


def load_battle(compendium: Compendium, character: Character, snapshot: Snapshot) -> Battle:
    """Rebuild a battle from its snapshot and the character."""
    lineup = lineup_of(compendium, character, snapshot["hireling"], snapshot["foes"])
    battle = lineup.to_battle(character["Name"])
    (hero,) = battle.heroes
    hero.death_saves = DeathSaves(*character["DeathSaves"])
    restore_fighters(lineup, battle, snapshot["fighters"])
    return battle


def restore_fighters(lineup: Lineup, battle: Battle, fighters: list[Snapshot]) -> None:
    """Put a new battle's combatants in their saved states. There are none before round 1."""
    for fighter, saved in zip(battle.fighters, fighters, strict=False):
        _restore(lineup, fighter, saved, battle)
    battle.order = sorted(battle.fighters, key=lambda fighter: fighter.initiative_rank)


def save_battle(
    compendium: Compendium, battle: Battle, character: Character, snapshot: Snapshot
) -> None:
    """Write a battle into its snapshot, and the hero's state into the character."""
    hero, *others = battle.fighters
    supplies = supplies_of(compendium, character)
    in_character = {*hero.profile.pools, *supplies}
    battle_only = {pool: uses for pool, uses in hero.uses_left.items() if pool not in in_character}
    snapshot["fighters"] = [_standing_of(hero) | {"left": battle_only}, *map(snapshot_of, others)]
    if hero.hp > character["HP"][MAXIMUM]:
        # A spell has raised the maximum for this battle, beyond what the character can hold.
        snapshot["fighters"][0]["hp"] = [hero.hp, hero.temporary_hp]
    character["HP"][CURRENT] = min(hero.hp, character["HP"][MAXIMUM])
    character["TemporaryHP"] = hero.temporary_hp
    character["DeathSaves"] = list(hero.death_saves)
    spent = {pool: uses for pool, uses in character["Spent"].items() if pool in supplies}
    character["Spent"] = spent_by(hero) | spent
    for name, before in supplies.items():
        spend_ammunition(compendium, character, name, before - hero.uses_left[name])


def spent_by(fighter: Combatant) -> dict[str, int]:
    """Return the uses spent from each of a combatant's own pools."""
    pools = fighter.profile.pools.items()
    spent = {pool: size - fighter.uses_left[pool] for pool, size in pools if size != UNLIMITED}
    return {pool: uses for pool, uses in spent.items() if uses > 0}


def new_snapshot(hireling: Hireling | None, foes: list[str]) -> Snapshot:
    """Return the snapshot of a battle that has not begun."""
    return {"foes": foes, "hireling": hireling and hireling.copy(), "fighters": []}


def snapshot_of(fighter: Combatant) -> Snapshot:
    """Return the whole state of a combatant who has no character to hold part of it."""
    saved = _standing_of(fighter)
    saved.update(left=fighter.uses_left, hp=[fighter.hp, fighter.temporary_hp])
    if fighter.side == FOES and fighter.orders:
        saved["intent"] = list(fighter.orders)
    return saved | {"death_saves": list(fighter.death_saves)} if fighter.is_hero else saved


def _standing_of(fighter: Combatant) -> Snapshot:
    return {
        "rank": fighter.initiative_rank,
        "out": fighter.out,
        "dead": fighter.dead,
        "max_hp": fighter.max_hp,
        "used": sorted(fighter.used),
        "conditions": [
            [
                active.condition.name,
                active.source,
                active.rounds,
                active.lingers,
                active.concentration,
                active.repeat_save,
            ]
            for active in fighter.conditions
        ],
        "spell_levels": [active.spell_level for active in fighter.conditions],
    }


def _restore(lineup: Lineup, fighter: Combatant, saved: Snapshot, battle: Battle) -> None:
    fighter.initiative_rank, fighter.out, fighter.dead = saved["rank"], saved["out"], saved["dead"]
    fighter.hp, fighter.temporary_hp = saved.get("hp", (fighter.hp, fighter.temporary_hp))
    fighter.max_hp = saved.get("max_hp", fighter.max_hp)
    fighter.death_saves = DeathSaves(*saved.get("death_saves", fighter.death_saves))
    fighter.orders = Orders(*saved["intent"]) if "intent" in saved else None
    fighter.used = set(saved["used"])
    fighter.uses_left.update(saved["left"])
    fighter.conditions = [
        ActiveCondition(
            condition, source, rounds, lingers, concentration, save and tuple(save), spell_level
        )
        for (name, source, rounds, lingers, concentration, save), spell_level in zip_longest(
            saved["conditions"], saved.get("spell_levels", ())
        )
        if (condition := _condition_named(name, spell_level, lineup, battle.fighters[source]))
    ]
    fighter.refresh_stats()


def _condition_named(
    name: str, spell_level: int | None, lineup: Lineup, source: Combatant
) -> Condition | None:
    known = _conditions_of(lineup.compendium_of(source.index), source.profile)
    return known.get(f"{name} {spell_level}") or known.get(name)


@cached(max_entries=64)
def _conditions_of(compendium: Compendium, profile: Profile) -> dict[str, Condition]:
    """Return, by name and by key, every condition that a profile can cause."""
    found = dict(compendium.lasting_conditions)
    # Drinking the last potion removes its action from the profile, but its effect continues.
    traits = (item.trait for item in compendium.items.values() if item.trait)
    actions = (*profile.actions, *(action for trait in traits for action in trait.actions))
    effects = [effect for action in actions for effect in action.effects]
    effects += [effect for trigger in profile.triggers for effect in trigger.effects]
    for condition in every_condition(effects):
        found.setdefault(condition.name, condition)
        found.setdefault(condition.key, condition)
    for form in profile.forms.values():
        found = _conditions_of(compendium, form) | found
    return found
