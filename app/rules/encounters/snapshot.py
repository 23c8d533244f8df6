"""A battle between rounds, as plain values. The hero's wounds and uses stay in the character."""

from functools import lru_cache
from typing import Any

from app.rules.adventure.hero import Bout, Hireling
from app.rules.content.srd51.conditions import LASTING
from app.rules.content.srd51.items import ITEMS
from app.rules.core.character import CURRENT, Character
from app.rules.encounters.lineup import lineup_of, supplies_of
from app.rules.engine.profile import Profile, monster_profile
from app.rules.engine.state import Affliction, Battle, Combatant
from app.rules.schema.actions import Apply, Condition
from app.rules.schema.heroes import UNLIMITED
from app.rules.schema.nesting import every_effect
from app.rules.sheet.gear import spend_ammunition

Saved = dict[str, Any]
# The last dose of a potion takes its action out of the profile, but its effect goes on.
_DOSES = [action for item in ITEMS.values() if item.trait for action in item.trait.actions]


def load_battle(character: Character, bout: Bout) -> Battle:
    """Set a battle up again where it was left."""
    state = bout["state"]
    battle = lineup_of(character, state["hireling"], state["foes"]).muster(character["Name"])
    battle.round, battle.outcome = bout["round"], bout["outcome"]
    hero = battle.fighters[0]
    hero.successes, hero.failures = character["DeathSaves"]
    for fighter, saved in zip(battle.fighters, state["fighters"], strict=False):
        _restore(fighter, saved, battle)
    battle.order = sorted(battle.fighters, key=lambda fighter: fighter.rank)
    return battle


def save_battle(battle: Battle, character: Character, bout: Bout) -> None:
    """Write a battle into the bout, and what it did to the hero into the character."""
    hero, *others = battle.fighters
    supplies = supplies_of(character)
    kept = {*hero.profile.pools, *supplies}
    passing = {pool: uses for pool, uses in hero.left.items() if pool not in kept}
    bout["state"]["fighters"] = [
        _saved(hero) | {"left": passing},
        *(_saved(it) | {"left": it.left, "hp": [it.hp, it.temporary_hp]} for it in others),
    ]
    character["HP"][CURRENT], character["TemporaryHP"] = hero.hp, hero.temporary_hp
    character["DeathSaves"] = [hero.successes, hero.failures]
    spent = {pool: uses for pool, uses in character["Spent"].items() if pool in supplies}
    character["Spent"] = spent_by(hero) | spent
    for name, had in supplies.items():
        spend_ammunition(character, name, had - hero.left[name])


def spent_by(fighter: Combatant) -> dict[str, int]:
    """Count the uses gone from each of a fighter's own pools."""
    pools = fighter.profile.pools.items()
    spent = {pool: size - fighter.left[pool] for pool, size in pools if size != UNLIMITED}
    return {pool: uses for pool, uses in spent.items() if uses > 0}


def new_state(hireling: Hireling | None, foes: list[str]) -> Saved:
    """Give the state of a battle that has not begun."""
    return {"foes": foes, "hireling": hireling and hireling.copy(), "fighters": []}


def _saved(fighter: Combatant) -> Saved:
    return {
        "rank": fighter.rank,
        "out": fighter.out,
        "dead": fighter.dead,
        "used": sorted(fighter.used),
        "conditions": [
            [it.condition.name, it.source, it.rounds, it.lingers, it.held, it.escape]
            for it in fighter.afflictions
        ],
    }


def _restore(fighter: Combatant, saved: Saved, battle: Battle) -> None:
    fighter.rank, fighter.out, fighter.dead = saved["rank"], saved["out"], saved["dead"]
    fighter.hp, fighter.temporary_hp = saved.get("hp", (fighter.hp, fighter.temporary_hp))
    fighter.used = set(saved["used"])
    fighter.left.update(saved["left"])
    fighter.afflictions = [
        Affliction(condition, source, rounds, lingers, held, escape and tuple(escape))
        for name, source, rounds, lingers, held, escape in saved["conditions"]
        if (condition := _conditions_of(battle.fighters[source].profile).get(name))
    ]
    fighter.take_stance()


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
