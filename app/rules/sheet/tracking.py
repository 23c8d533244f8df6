"""What a player tracks on the sheet at a real table: hit points, uses, conditions and notes."""

from collections.abc import Collection, Iterable
from typing import Literal, cast

from app.rules.core.character import (
    CURRENT,
    MAX_HIT_POINTS,
    MAXIMUM,
    Character,
    Extra,
    missing_hit_points,
)
from app.rules.core.dying import DECIDING_SAVES, DeathSaves, concentration_dc, wakes, wound_from
from app.rules.core.money import MAX_PURSE, coins
from app.rules.core.refusal import Refusal
from app.rules.schema.compendium import Compendium
from app.rules.sheet.active import end_all, set_concentration
from app.rules.sheet.breakdown import Term, add_up, scaled
from app.rules.sheet.sheet import Pool, Sheet, sheet_of

MAX_DAMAGE = 9999
MAX_NOTES_LENGTH = 5000
MAX_TITLE_LENGTH = 60
MAX_EXTRA_LENGTH = 1000
MAX_EXTRAS = 40

Vitality = Literal["up", "dying", "stable", "dead"]


def vitality(character: Character) -> Vitality:
    """Return the character's state. At 0 hit points they are dying until stable or dead."""
    if character["Dead"]:
        return "dead"
    if character["HP"][CURRENT] > 0:
        return "up"
    return "stable" if DeathSaves(*character["DeathSaves"]).stable else "dying"


def check_alive(character: Character) -> None:
    """Raise Refusal if the character is dead."""
    if character["Dead"]:
        raise Refusal(f"{character['Name']} is dead, and must be brought back first.")


def _check_amount(amount: int, minimum: int, maximum: int) -> None:
    if not minimum <= amount <= maximum:
        raise Refusal(f"Give a whole number from {minimum} to {maximum:,}.", "amount")


def take_damage(
    character: Character, damage: int, critical: bool = False, maximum: int = 0
) -> int | None:
    """Take damage, temporary hit points first. Return the concentration save's DC, if any.

    ``maximum`` is the hit point maximum, if something has changed it for a while.
    """
    check_alive(character)
    _check_amount(damage, minimum=1, maximum=MAX_DAMAGE)
    maximum, current = maximum or character["HP"][MAXIMUM], character["HP"][CURRENT]
    wound = wound_from(damage, current, maximum, character["TemporaryHP"])
    character["HP"][CURRENT], character["TemporaryHP"] = wound.hp, wound.temporary_hp
    if wound.kills_outright:
        _die(character)
    elif wound.hp_damage and not current:
        _record_death_saves(
            character, DeathSaves(*character["DeathSaves"]).after_damage(critical=critical)
        )
    if not wound.hp:
        set_concentration(character, "")
    return concentration_dc(damage) if character["Concentration"] else None


def heal(character: Character, amount: int) -> int:
    """Regain hit points up to the maximum, and return how many were regained."""
    check_alive(character)
    _check_amount(amount, minimum=1, maximum=MAX_DAMAGE)
    healed = min(amount, missing_hit_points(character))
    character["HP"][CURRENT] += healed
    character["DeathSaves"] = [0, 0]
    return healed


def gain_temporary_hit_points(character: Character, amount: int) -> None:
    """Keep the larger of the old and new amounts, since they do not stack. 0 clears them."""
    check_alive(character)
    _check_amount(amount, minimum=0, maximum=MAX_HIT_POINTS)
    character["TemporaryHP"] = max(amount, character["TemporaryHP"]) if amount else 0


def death_save(character: Character, face: int, bonus: int = 0) -> None:
    """Record a death save: 10 or more succeeds, a 1 fails twice, and a 20 heals 1 hit point."""
    _check_dying(character)
    _check_amount(face, minimum=1, maximum=20)
    if wakes(face):
        heal(character, 1)
    else:
        saves = DeathSaves(*character["DeathSaves"])
        _record_death_saves(character, saves.after_roll(face, face + bonus))


def stabilise(character: Character) -> None:
    """Make a dying character stable, still at 0 hit points."""
    _check_dying(character)
    character["DeathSaves"] = [DECIDING_SAVES, 0]


def revive(character: Character) -> None:
    """Bring a dead character back with 1 hit point."""
    if not character["Dead"]:
        raise Refusal(f"{character['Name']} is not dead.")
    character["Dead"], character["DeathSaves"] = False, [0, 0]
    character["HP"][CURRENT] = 1


def _check_dying(character: Character) -> None:
    if vitality(character) != "dying":
        raise Refusal(f"{character['Name']} is not dying.")


def _record_death_saves(character: Character, saves: DeathSaves) -> None:
    if saves.stable:
        stabilise(character)
        return
    character["DeathSaves"] = list(saves)
    if saves.dead:
        _die(character)


def _die(character: Character) -> None:
    character["Dead"], character["TemporaryHP"] = True, 0
    end_all(character)


def uses_left(
    compendium: Compendium, character: Character, pool: str, sheet: Sheet | None = None
) -> int:
    """Return the uses left in a pool. Pass ``sheet`` to save rebuilding it for each pool."""
    size = _pool(sheet or sheet_of(compendium, character), pool).size
    return max(0, size - character["Spent"].get(pool, 0))


def spend_use(
    compendium: Compendium,
    character: Character,
    pool: str,
    uses: int = 1,
    sheet: Sheet | None = None,
) -> None:
    """Spend slots, hit dice or uses of a feature."""
    check_alive(character)
    sheet = sheet or sheet_of(compendium, character)
    left = uses_left(compendium, character, pool, sheet)
    _check_amount(uses, minimum=1, maximum=MAX_HIT_POINTS)
    if uses > left:
        raise Refusal(f"You have {left or 'none'} left of {pool}.", "amount")
    if not sheet.pools[pool].unlimited:
        character["Spent"][pool] = character["Spent"].get(pool, 0) + uses


def restore_use(
    compendium: Compendium,
    character: Character,
    pool: str,
    uses: int = 1,
    sheet: Sheet | None = None,
) -> None:
    """Restore uses to a pool, up to the number spent."""
    check_alive(character)
    size = _pool(sheet or sheet_of(compendium, character), pool).size
    _check_amount(uses, minimum=1, maximum=MAX_HIT_POINTS)
    still_spent = min(size, character["Spent"].pop(pool, 0)) - uses
    if still_spent > 0:
        character["Spent"][pool] = still_spent


def _pool(sheet: Sheet, name: str) -> Pool:
    if name not in sheet.pools:
        raise Refusal("This hero has nothing of that name to spend.", "pool")
    return sheet.pools[name]


def set_conditions(compendium: Compendium, character: Character, names: list[str]) -> None:
    """Replace the character's conditions. One that incapacitates ends concentration.

    A lasting spell, such as mage armor, can be kept or ended here, but not started.
    """
    known = markable_conditions(compendium, character)
    if any(name not in known for name in names):
        raise Refusal("Choose conditions from the list.", "conditions")
    if len(exhaustion_among(compendium, names)) > 1:
        raise Refusal("Choose one level of exhaustion.", "conditions")
    character["Conditions"] = [name for name in known if name in names]
    if _is_incapacitated(compendium, character):
        set_concentration(character, "")
    if any(row.fatal and row.name in names for row in compendium.sheet_conditions.values()):
        character["HP"][CURRENT] = 0
        character["Conditions"] = eased(compendium, character["Conditions"])  # as they will return
        _die(character)


def eased(compendium: Compendium, names: Iterable[str]) -> list[str]:
    """Return some conditions with one level of exhaustion fewer."""
    exhaustion = exhaustion_among(compendium, compendium.sheet_conditions)
    milder = dict(zip(exhaustion, ("", *exhaustion), strict=False))
    return list(filter(None, (milder.get(name, name) for name in names)))


def hit_point_percents(compendium: Compendium, character: Character) -> list[Term]:
    """Return the percentages of the hit point maximum that marked conditions leave."""
    rows = compendium.sheet_conditions.values()
    marked = (row for row in rows if row.name in character["Conditions"])
    return [Term(row.hit_point_percent, row.name) for row in marked]


def marked_maximum(compendium: Compendium, character: Character) -> int:
    """Return the hit point maximum that the marked conditions leave."""
    maximum = add_up(Term(character["HP"][MAXIMUM], ""))
    return max(1, scaled(maximum, hit_point_percents(compendium, character)).value)


def markable_conditions(compendium: Compendium, character: Character) -> list[str]:
    """Return the conditions that can be marked, which include any lasting spell already there."""
    lasting = (name for name in character["Conditions"] if name in compendium.lasting_conditions)
    return [*compendium.sheet_conditions, *lasting]


def exhaustion_among(compendium: Compendium, names: Collection[str]) -> list[str]:
    """Return those of these conditions that are levels of exhaustion."""
    rows = compendium.sheet_conditions.values()
    return [row.name for row in rows if row.exhaustion and row.name in names]


def _is_incapacitated(compendium: Compendium, character: Character) -> bool:
    rows = compendium.sheet_conditions.values()
    return any(row.incapacitates and row.name in character["Conditions"] for row in rows)


def concentrate(compendium: Compendium, character: Character, spell: str) -> None:
    """Concentrate on a spell, which need not be in the compendium. A blank name stops."""
    _check_length(spell, MAX_TITLE_LENGTH, "A spell's name", "spell")
    able = vitality(character) == "up" and not _is_incapacitated(compendium, character)
    if spell.strip() and not able:
        raise Refusal(f"{character['Name']} is in no state to concentrate.", "spell")
    set_concentration(character, spell.strip())


def change_purse(character: Character, copper: int) -> None:
    """Add copper to the purse, or pay it out if the amount is negative."""
    if character["Purse"] + copper < 0:
        raise Refusal(f"You have only {coins(character['Purse'])}.", "amount")
    if character["Purse"] + copper > MAX_PURSE:
        raise Refusal(f"A purse holds at most {coins(MAX_PURSE)}.", "amount")
    character["Purse"] += copper


def write_notes(character: Character, notes: str) -> None:
    """Replace the notes."""
    _check_length(notes, MAX_NOTES_LENGTH, "The notes", "notes")
    character["Notes"] = notes


def add_extra(character: Character, kind: str, name: str, text: str) -> None:
    """Add a feature or spell from another book, as free text."""
    if kind not in ("feature", "spell"):
        raise Refusal("Say whether it is a feature or a spell.", "kind")
    if not name.strip():
        raise Refusal("Give it a name.", "name")
    _check_length(name, MAX_TITLE_LENGTH, "The name", "name")
    _check_length(text, MAX_EXTRA_LENGTH, "The description", "text")
    if len(character["Extras"]) >= MAX_EXTRAS:
        raise Refusal(f"A sheet has room for {MAX_EXTRAS} of these. Remove one first.", "name")
    extra = {"kind": kind, "name": name.strip(), "text": text.strip()}
    character["Extras"].append(cast(Extra, extra))


def remove_extra(character: Character, index: int) -> Extra:
    """Remove and return the extra feature or spell at an index."""
    if not 0 <= index < len(character["Extras"]):
        raise Refusal("That is no longer on the sheet.")
    return character["Extras"].pop(index)


def _check_length(text: str, max_length: int, label: str, field: str) -> None:
    if len(text) > max_length:
        raise Refusal(f"{label} can have at most {max_length:,} characters.", field)
