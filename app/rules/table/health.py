"""Hit points at the table, where resistance, exhaustion, aid and a beast's form all count.

What an effect adds is never stored in ``HP``, so none of it reaches the tavern's own fights. The
effect records the damage that it has taken instead, and takes it before the character does.
"""

from typing import NamedTuple

from app.rules.core.character import CURRENT, MAXIMUM, Character
from app.rules.core.dying import concentration_dc
from app.rules.schema.compendium import Compendium
from app.rules.schema.damage_types import DAMAGE_TYPES
from app.rules.sheet import tracking
from app.rules.sheet.active import end_entries, end_entry
from app.rules.sheet.breakdown import Breakdown, Term, add_up, scaled
from app.rules.table.now import Active, active_effects, active_form, stats_now

NONMAGICAL = "nonmagical "
DAMAGE_KINDS = (*DAMAGE_TYPES, *(NONMAGICAL + name for name in DAMAGE_TYPES))
_SAMPLE_DAMAGE = 100  # so that what gets through is a percentage


class HitPoints(NamedTuple):
    """Hit points as they stand. ``form`` names the beast that they belong to, if any."""

    maximum: Breakdown
    current: int
    form: str = ""


class Hurt(NamedTuple):
    """The damage that got through, and the DC of any save to keep concentrating."""

    taken: int
    dc: int | None


def added_hit_points(compendium: Compendium, active: Active) -> int:
    """Return the hit points that an effect such as aid adds."""
    effect, entry = active
    spell = compendium.spells.get(effect.source)
    return effect.hit_points * (1 + max(0, entry["level"] - spell.level if spell else 0))


def own_hit_points(compendium: Compendium, character: Character) -> HitPoints:
    """Return the character's hit points in their own body."""
    extras = _extras(compendium, character)
    added = (Term(size, active.effect.name) for active, size in extras)
    maximum = _maximum(compendium, character, Term(character["HP"][MAXIMUM], "of your own"), *added)
    return HitPoints(maximum, min(maximum.value, _uncapped(compendium, character)))


def hit_points_now(compendium: Compendium, character: Character) -> HitPoints:
    """Return the hit points that damage would come off: a beast form's, or the character's."""
    if not (form := active_form(compendium, character)):
        return own_hit_points(compendium, character)
    beast = compendium.monsters[form.condition.form]
    maximum = _maximum(compendium, character, Term(beast.hit_points, beast.name))
    return HitPoints(maximum, max(1, maximum.value - form.entry["damage"]), beast.name)


def defences(compendium: Compendium, character: Character) -> dict[int, list[str]]:
    """Return the kinds of damage by the percentage that gets through, 100 first.

    A kind is a damage type, or one such as "nonmagical slashing" where magic makes a difference.
    """
    stats = stats_now(compendium, character)
    kinds: dict[int, list[str]] = {}
    for name in DAMAGE_TYPES:
        magical, plain = (stats.damage_taken(_SAMPLE_DAMAGE, name, it) for it in (True, False))
        kinds.setdefault(magical, []).append(name)
        if plain != magical:
            kinds.setdefault(plain, []).append(NONMAGICAL + name)
    return dict(sorted(kinds.items(), key=lambda group: (group[0] != _SAMPLE_DAMAGE, -group[0])))


def take_damage(
    compendium: Compendium,
    character: Character,
    amount: int,
    kind: str = "",
    critical: bool = False,
) -> Hurt:
    """Take damage of a kind that ``defences`` names. With none, only a defence to all counts."""
    tracking.check_alive(character)
    stats = stats_now(compendium, character)
    types = [kind.removeprefix(NONMAGICAL)] if kind else DAMAGE_TYPES
    magic = not kind.startswith(NONMAGICAL)
    worst = max(stats.damage_taken(amount, damage_type, magic) for damage_type in types)
    taken = worst if kind else min(amount, worst)
    cushioned = min(taken, character["TemporaryHP"])
    character["TemporaryHP"] -= cushioned
    left = _off_extras(compendium, character, _off_form(compendium, character, taken - cushioned))
    if left := _after_ward(compendium, character, left):
        maximum = own_hit_points(compendium, character).maximum.value
        tracking.take_damage(character, min(left, tracking.MAX_DAMAGE), critical, maximum)
    settle(compendium, character)
    return Hurt(taken, concentration_dc(taken) if taken and character["Concentration"] else None)


def heal(compendium: Compendium, character: Character, amount: int) -> int:
    """Regain hit points up to the maximum as it stands, and return how many were regained."""
    tracking.check_alive(character)
    hit_points = hit_points_now(compendium, character)
    healed = left = min(amount, hit_points.maximum.value - hit_points.current)
    form = active_form(compendium, character)
    if left and not form:
        left -= tracking.heal(character, left)
    for active in [form] if form else [active for active, _ in _extras(compendium, character)]:
        restored = min(left, active.entry["damage"])
        active.entry["damage"] -= restored
        left -= restored
    return healed


def settle(compendium: Compendium, character: Character) -> None:
    """Apply what follows from any change: lose hit points above the maximum, and end effects."""
    excess = _uncapped(compendium, character) - own_hit_points(compendium, character).current
    character["HP"][CURRENT] -= _off_extras(compendium, character, excess)
    marked = (compendium.sheet_conditions.get(name) for name in character["Conditions"])
    if not character["HP"][CURRENT] or any(row and row.unconscious for row in marked):
        effects = active_effects(compendium, character)
        ended = {effect.name for effect, _ in effects if effect.ends_if_unconscious}
        end_entries(character, lambda entry: entry["name"] in ended)


def _maximum(compendium: Compendium, character: Character, *terms: Term) -> Breakdown:
    maximum = scaled(add_up(*terms), tracking.hit_point_percents(compendium, character))
    return maximum._replace(value=max(1, maximum.value))


def _extras(compendium: Compendium, character: Character) -> list[tuple[Active, int]]:
    """Return each effect that adds to the character's own hit points, and how many it adds."""
    effects = active_effects(compendium, character)
    return [(it, added_hit_points(compendium, it)) for it in effects if it.effect.hit_points]


def _uncapped(compendium: Compendium, character: Character) -> int:
    left = (max(0, size - it.entry["damage"]) for it, size in _extras(compendium, character))
    return character["HP"][CURRENT] and character["HP"][CURRENT] + sum(left)


def _off_extras(compendium: Compendium, character: Character, damage: int) -> int:
    """Take damage off the hit points that effects add, and return what is left over."""
    for active, size in _extras(compendium, character):
        absorbed = min(damage, max(0, size - active.entry["damage"]))
        active.entry["damage"] += absorbed
        damage -= absorbed
    return damage


def _off_form(compendium: Compendium, character: Character, damage: int) -> int:
    """Take damage off a beast's form, which ends at 0, and return what is left over."""
    if not (form := active_form(compendium, character)):
        return damage
    left = hit_points_now(compendium, character).current
    if damage < left:
        form.entry["damage"] += damage
        return 0
    end_entry(character, form.entry)
    return damage - left


def _after_ward(compendium: Compendium, character: Character, damage: int) -> int:
    """Return the damage that a ward against dropping lets through, and end the ward if it acts."""
    ward = next((it for it in active_effects(compendium, character) if it.effect.spares), None)
    if not ward or not 0 < character["HP"][CURRENT] <= damage:
        return damage
    end_entry(character, ward.entry)
    return character["HP"][CURRENT] - 1
