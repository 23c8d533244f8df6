"""The checks that a schema cannot make: fields against the content, and against each other."""

from collections.abc import Collection, Mapping
from typing import Any

from app.formats.hero_file.schema import HitDieRoll, ScoreRoll, describe, must_be, validate
from app.formats.hero_file.spelling import HIT_DIE_KEYS, OTHER_HIT_DICE, condition_names
from app.formats.text import Unreadable
from app.rules.core.character import ABILITIES
from app.rules.schema.compendium import Compendium
from app.rules.sheet.charges import most_spent
from app.rules.sheet.tracking import exhaustion_among


def check_consistency(compendium: Compendium, fields: Mapping[str, Any]) -> None:
    """Raise Unreadable if fields that each fit the schema do not make a possible character."""
    maximum, current = fields["HP"]
    if maximum < max(current, 1):
        raise must_be(
            "HP is [maximum, current], and the maximum", f"at least {current or 1}", maximum
        )
    for companion in fields.get("Companions", ()):
        if companion["kind"] not in compendium.monsters:
            raise must_be("A companion’s kind", "a monster or an own companion", companion["kind"])
    _check_conditions(compendium, fields.get("Conditions", ()))
    hit_dice = dict.fromkeys(HIT_DIE_KEYS, compendium.classes[fields["Class"]].hit_die)
    _check_rolls(fields.get("Rolls", {}), hit_dice | OTHER_HIT_DICE)
    _check_inventory(
        compendium, fields["Inventory"], fields.get("Equipped", ()), fields.get("Spent", {})
    )


def _check_name(field: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        raise must_be(field, f"one of: {', '.join(known)}", name)


def _check_conditions(compendium: Compendium, conditions: Collection[str]) -> None:
    known = condition_names(compendium)
    if len(conditions) > len(known):
        raise must_be("Conditions", f"a list of 0 to {len(known)} entries", conditions)
    for name in conditions:
        _check_name("Each of the Conditions", name, known)
    if len(exhaustion_among(compendium, conditions)) > 1:
        raise Unreadable("Conditions has more than one level of exhaustion. Keep one.")


def _check_rolls(rolls: Mapping[str, Any], hit_dice: Mapping[str, int]) -> None:
    for key, faces in rolls.items():
        if key not in (*ABILITIES, *hit_dice):
            raise Unreadable(f"Rolls has {describe(key)}, which is neither an ability nor HP.")
        validate(faces, ScoreRoll if key in ABILITIES else HitDieRoll, f"“{key}” in Rolls")
        if key in hit_dice and faces[0] > (hit_die := hit_dice[key]):
            raise Unreadable(f"Rolls has {faces[0]} for {key}, which a d{hit_die} cannot show.")


def _check_inventory(
    compendium: Compendium, inventory: list[str], equipped: list[str], spent: Mapping[str, int]
) -> None:
    carried = {name.casefold() for name in inventory}
    for name in equipped:
        if name.casefold() not in carried:
            raise Unreadable(f"Equipped has {describe(name)}, which is not in the Inventory.")
    for name, uses in spent.items():
        if name in compendium.items and uses > most_spent(
            compendium.items[name], inventory.count(name)
        ):
            raise Unreadable(f"Spent has more of {describe(name)} than the Inventory holds.")
