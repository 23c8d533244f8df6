"""The inn, its hirelings and the temple. A hero can always afford a bed or a raising."""

from app.rules.adventure.hero import Hero
from app.rules.core.character import CURRENT
from app.rules.core.levels import level_of
from app.rules.core.money import GP, coins
from app.rules.core.refusal import Refusal
from app.rules.core.roller import Roller
from app.rules.encounters.lineup import Hireling
from app.rules.schema.compendium import Compendium
from app.rules.sheet import tracking
from app.rules.sheet.rests import long_rest

BED_PRICE = 2 * GP


def price_of_night(hero: Hero) -> int:
    """Return the price of a bed, which is 0 for a hero who cannot pay."""
    return BED_PRICE if hero.character["Purse"] >= BED_PRICE else 0


def sleep_at_inn(hero: Hero, roller: Roller) -> int:
    """Give the hero and any hireling a long rest, and return the price paid."""
    hero.require_alive_in_town()
    price = price_of_night(hero)
    hero.character["Purse"] -= price
    restore_party(hero, roller)
    return price


def restore_party(hero: Hero, roller: Roller) -> None:
    """Give a living hero and their hireling a long rest, even from 0 hit points."""
    if hero.character["HP"][CURRENT] == 0:
        tracking.heal(hero.character, 1)
    long_rest(hero.compendium, hero.character, roller)
    if hireling := hero.adventure["hireling"]:
        hero.adventure["hireling"] = fresh_hireling(hero.compendium, hireling["kind"])


def price_of_raising(hero: Hero) -> int:
    """Return the temple's price: nothing the first time, and then half of the purse."""
    return hero.character["Purse"] // 2 if hero.adventure["raisings"] else 0


def raise_dead(hero: Hero, roller: Roller) -> int:
    """Bring the hero back to life, fully rested, and return the price paid."""
    hero.require_in_town()
    price = price_of_raising(hero)
    tracking.revive(hero.character)
    hero.character["Purse"] -= price
    hero.adventure["raisings"] += 1
    restore_party(hero, roller)
    return price


def free_hirelings(hero: Hero) -> list[str]:
    """Return the hirelings who are free to hire. Only a hero's first can be."""
    hirelings = () if hero.adventure["hirings"] else hero.compendium.hirelings.values()
    return [hireling.name for hireling in hirelings if hireling.free_at_first]


def will_follow(hero: Hero, kind: str) -> bool:
    """Return whether a hireling thinks the hero's level high enough."""
    return level_of(hero.character) >= hero.compendium.hirelings[kind].level


def waiting_hirelings(hero: Hero) -> list[str]:
    """Return the hirelings who have been hired before, and wait at the inn."""
    return hero.adventure.get("waiting", [])


def fee_for(hero: Hero, kind: str) -> int:
    """Return a hireling's fee. It is paid only once, and may be 0 for a hero's first."""
    is_free = kind in free_hirelings(hero) or kind in waiting_hirelings(hero)
    return 0 if is_free else hero.compendium.hirelings[kind].fee


def hire(hero: Hero, kind: str) -> int:
    """Hire a hireling and return the fee paid. Any other stays behind at the inn."""
    hero.require_alive_in_town()
    if kind not in hero.compendium.hirelings:
        raise Refusal("Choose one of those who are waiting to be hired.", "kind")
    if (current := hero.adventure["hireling"]) and current["kind"] == kind:
        raise Refusal(f"The {kind} is already with you.")
    if not will_follow(hero, kind):
        level = hero.compendium.hirelings[kind].level
        raise Refusal(f"The {kind} follows nobody below level {level}.", "kind")
    fee, purse = fee_for(hero, kind), hero.character["Purse"]
    if fee > purse:
        raise Refusal(f"The {kind} asks {coins(fee)}, and {coins(fee - purse)} is missing.")
    hero.character["Purse"] -= fee
    hero.adventure["hirings"] += 1
    dismiss(hero)
    hero.adventure["waiting"] = [other for other in waiting_hirelings(hero) if other != kind]
    hero.adventure["hireling"] = fresh_hireling(hero.compendium, kind)
    return fee


def dismiss(hero: Hero) -> None:
    """Leave the hireling at the inn, from where they rejoin for nothing."""
    hero.require_in_town()
    if hireling := hero.adventure["hireling"]:
        hero.adventure["waiting"] = [*waiting_hirelings(hero), hireling["kind"]]
    hero.adventure["hireling"] = None


def fresh_hireling(compendium: Compendium, kind: str) -> Hireling:
    """Return a hireling with full hit points and uses."""
    return Hireling(kind=kind, hp=compendium.monsters[kind].hit_points, spent={})
