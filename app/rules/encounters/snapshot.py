"""A battle between rounds, as plain values. The hero's wounds and uses stay in the character."""

from functools import lru_cache
from typing import Any

from app.rules.content.srd51.conditions import LASTING
from app.rules.content.srd51.items import ITEMS
from app.rules.core.character import CURRENT, Character
from app.rules.encounters.lineup import Hireling, lineup_of, supplies_of
from app.rules.engine.profile import Profile, monster_profile
from app.rules.engine.state import ActiveCondition, Battle, Combatant
from app.rules.schema.actions import Apply, Condition
from app.rules.schema.heroes import UNLIMITED
from app.rules.schema.nesting import every_effect
from app.rules.sheet.gear import spend_ammunition

Snapshot = dict[str, Any]
# The last dose of a potion takes its action out of the profile, but its effect goes on.
_DOSES = [action for item in ITEMS.values() if item.trait for action in item.trait.actions]


def load_battle(character: Character, snapshot: Snapshot) -> Battle:
    """Set a battle up again where it was left."""
    lineup = lineup_of(character, snapshot["hireling"], snapshot["foes"])
    battle = lineup.to_battle(character["Name"])
    hero = battle.fighters[0]
    hero.successes, hero.failures = character["DeathSaves"]
    for fighter, saved in zip(battle.fighters, snapshot["fighters"], strict=False):
        _restore(fighter, saved, battle)
    battle.order = sorted(battle.fighters, key=lambda fighter: fighter.initiative_rank)
    return battle


def save_battle(battle: Battle, character: Character, snapshot: Snapshot) -> None:
    """Write a battle into its snapshot, and what it did to the hero into the character."""
    hero, *others = battle.fighters
    supplies = supplies_of(character)
    kept = {*hero.profile.pools, *supplies}
    passing = {pool: uses for pool, uses in hero.uses_left.items() if pool not in kept}
    snapshot["fighters"] = [
        _saved(hero) | {"left": passing},
        *(_saved(it) | {"left": it.uses_left, "hp": [it.hp, it.temporary_hp]} for it in others),
    ]
    character["HP"][CURRENT], character["TemporaryHP"] = hero.hp, hero.temporary_hp
    character["DeathSaves"] = [hero.successes, hero.failures]
    spent = {pool: uses for pool, uses in character["Spent"].items() if pool in supplies}
    character["Spent"] = spent_by(hero) | spent
    for name, had in supplies.items():
        spend_ammunition(character, name, had - hero.uses_left[name])


def spent_by(fighter: Combatant) -> dict[str, int]:
    """Count the uses gone from each of a fighter's own pools."""
    pools = fighter.profile.pools.items()
    spent = {pool: size - fighter.uses_left[pool] for pool, size in pools if size != UNLIMITED}
    return {pool: uses for pool, uses in spent.items() if uses > 0}


def new_snapshot(hireling: Hireling | None, foes: list[str]) -> Snapshot:
    """Give the state of a battle that has not begun."""
    return {"foes": foes, "hireling": hireling and hireling.copy(), "fighters": []}


def _saved(fighter: Combatant) -> Snapshot:
    return {
        "rank": fighter.initiative_rank,
        "out": fighter.out,
        "dead": fighter.dead,
        "used": sorted(fighter.used),
        "conditions": [
            [it.condition.name, it.source, it.rounds, it.lingers, it.concentration, it.repeat_save]
            for it in fighter.conditions
        ],
    }


def _restore(fighter: Combatant, saved: Snapshot, battle: Battle) -> None:
    fighter.initiative_rank, fighter.out, fighter.dead = saved["rank"], saved["out"], saved["dead"]
    fighter.hp, fighter.temporary_hp = saved.get("hp", (fighter.hp, fighter.temporary_hp))
    fighter.used = set(saved["used"])
    fighter.uses_left.update(saved["left"])
    fighter.conditions = [
        ActiveCondition(
            condition, source, rounds, lingers, concentration, repeat_save and tuple(repeat_save)
        )
        for name, source, rounds, lingers, concentration, repeat_save in saved["conditions"]
        if (condition := _conditions_of(battle.fighters[source].profile).get(name))
    ]
    fighter.refresh_stats()


@lru_cache(maxsize=64)
def _conditions_of(profile: Profile) -> dict[str, Condition]:
    """Find, by name, every condition that a profile can be the source of."""
    found = dict(LASTING)
    effects = [effect for action in (*profile.actions, *_DOSES) for effect in action.effects]
    effects += [effect for trigger in profile.triggers for effect in trigger.effects]
    for effect in every_effect(effects):
        if isinstance(effect, Apply) and effect.condition.name not in found:
            found[effect.condition.name] = effect.condition
            if effect.condition.form:
                found |= _conditions_of(monster_profile(effect.condition.form))
    return found
