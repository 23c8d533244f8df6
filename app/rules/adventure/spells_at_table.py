"""A hero's casting at the table, and what follows: healing, later rolls and concentration saves."""

from collections.abc import Iterator

from app.rules.adventure.hero import Hero
from app.rules.adventure.roll_log import fresh_rolls, latest_rolls, record
from app.rules.core.refusal import Refusal
from app.rules.core.roller import Roller
from app.rules.schema.actions import Damage
from app.rules.schema.traversal import every_effect
from app.rules.sheet import tracking
from app.rules.sheet.active import set_concentration
from app.rules.sheet.cache import build_key
from app.rules.table import casting, health
from app.rules.table.casting import Casting, Order
from app.rules.table.follow_ups import MAX_SAVES_OWED, FollowUps, Healing, SaveOwed
from app.rules.table.named_rolls import roll_named
from app.rules.table.rolls import damage_total
from app.rules.table.spell_rolls import boosts_of
from app.rules.table.spell_ways import Way, ways_by_spell


def cast(hero: Hero, order: Order, roller: Roller) -> Casting:
    """Cast a spell, record its rolls, and remember how it was cast while it lasts."""
    done = casting.cast(hero.compendium, hero.character, order, roller)
    ways = {name: way.key for name, way in ongoing_spells(hero).items()}
    _update(hero, FollowUps(ways={**ways, done.way.cast.spell.name: done.way.key}))
    if done.way.cast.spell.concentration:
        _update(hero, FollowUps(saves=[]))
    _record(hero, done)
    return done


def ongoing_spells(hero: Hero) -> dict[str, Way]:
    """Return the spells that can be rolled again, each with the way that it was cast."""
    ways = ways_by_spell(build_key(hero.compendium, hero.character))
    return {
        name: way
        for name, key in _follow_ups(hero).get("ways", {}).items()
        for way in ways.get(name, ())
        if way.key == key and casting.is_ongoing(hero.compendium, hero.character, way.cast.spell)
    }


def roll_again(hero: Hero, spell: str, roller: Roller, mode: int = 0) -> Casting:
    """Roll an ongoing spell again, for no slot."""
    way = ongoing_spells(hero).get(spell)
    if not way:
        raise Refusal("That spell has ended. Cast it again first.")
    done = casting.roll_again(hero.compendium, hero.character, way, roller, mode)
    _record(hero, done)
    return done


def healing_offered(hero: Hero) -> list[Healing]:
    """Return the healing that the latest move rolled, if it would do the hero some good."""
    return _untaken_healing(hero) if fresh_rolls(hero) else []


def take_healing(hero: Hero, source: str) -> Healing:
    """Take one offer of healing, which withdraws them all."""
    offer = next((offer for offer in _untaken_healing(hero) if offer["source"] == source), None)
    if not offer:
        raise Refusal("That healing is no longer on offer.")
    if offer["temporary"]:
        tracking.gain_temporary_hit_points(hero.character, offer["amount"])
    else:
        health.heal(hero.compendium, hero.character, offer["amount"])
    _update(hero, FollowUps(healing=[]))
    return offer


def owe_save(hero: Hero, dc: int) -> None:
    """Remember that damage calls for a save to keep concentrating."""
    owed = SaveOwed(spell=hero.character["Concentration"], dc=dc)
    _update(hero, FollowUps(saves=[*saves_owed(hero), owed][-MAX_SAVES_OWED:]))


def saves_owed(hero: Hero) -> list[SaveOwed]:
    """Return the saves that are still to be made for the spell that the hero concentrates on."""
    saves = _follow_ups(hero).get("saves", ())
    return [save for save in saves if save["spell"] == hero.character["Concentration"]]


def roll_save(hero: Hero, roller: Roller, mode: int = 0) -> SaveOwed:
    """Roll the oldest save that is owed, and settle it."""
    owed = _oldest_save(hero)
    roll = roll_named(hero.compendium, hero.character, "Constitution save", mode, roller)
    record(hero, roll)
    made = roll["total"] >= owed["dc"] and roll["verdict"] != "automatic failure"
    return settle_save(hero, made)


def settle_save(hero: Hero, made: bool) -> SaveOwed:
    """Settle the oldest save that is owed. A failure ends the spell."""
    owed = _oldest_save(hero)
    if not made:
        set_concentration(hero.character, "")
    _update(hero, FollowUps(saves=saves_owed(hero)[1:]))
    return owed


def _oldest_save(hero: Hero) -> SaveOwed:
    if not (saves := saves_owed(hero)):
        raise Refusal("There is no concentration save to make.")
    return saves[0]


def _record(hero: Hero, done: Casting) -> None:
    record(hero, *done.rolls)
    offers = [
        Healing(amount=amount, temporary=temporary, source=source, roll=_latest_number(hero))
        for amount, temporary, source in _healing_from(hero, done)
        if amount > 0
    ]
    _update(hero, FollowUps(healing=offers))


def _healing_from(hero: Hero, done: Casting) -> Iterator[tuple[int, bool, str]]:
    """Yield each amount that the caster may take, whether it is temporary, and its source."""
    cast, healing = done.way.cast, list(casting.healing_of(done))
    for amount, heal in healing:
        yield min(amount, tracking.MAX_DAMAGE), heal.temporary, cast.spell.name
    if any(isinstance(effect, Damage) and effect.drains for effect in every_effect(done.effects)):
        yield sum(map(damage_total, done.rolls)) // 2, False, cast.spell.name
    if cast.level and any(not heal.temporary for _, heal in healing):
        for boost in boosts_of(build_key(hero.compendium, hero.character)):
            if boost.gives == "healing in return":
                yield cast.owner.variables.evaluate(boost.plus) + cast.level, False, boost.name


def _untaken_healing(hero: Hero) -> list[Healing]:
    offers = _follow_ups(hero).get("healing", ())
    return [it for it in offers if it["roll"] == _latest_number(hero) and _helps(hero, it)]


def _helps(hero: Hero, offer: Healing) -> bool:
    if tracking.vitality(hero.character) != "up":
        return False
    if offer["temporary"]:
        return offer["amount"] > hero.character["TemporaryHP"]
    hit_points = health.hit_points_now(hero.compendium, hero.character)
    return hit_points.current < hit_points.maximum.value


def _latest_number(hero: Hero) -> int:
    return next((roll.get("number", 0) for roll in latest_rolls(hero)), 0)


def _follow_ups(hero: Hero) -> FollowUps:
    return hero.adventure.get("follow_ups", {})


def _update(hero: Hero, changes: FollowUps) -> None:
    hero.adventure["follow_ups"] = _follow_ups(hero) | changes
