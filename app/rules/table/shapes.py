"""A hero in a beast's form, as by wild shape or polymorph."""

import dataclasses
import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from app.rules.core.character import ABILITIES, Character
from app.rules.core.dice import NO_DICE
from app.rules.schema.actions import Attack, Damage, Trait
from app.rules.schema.amounts import Variables
from app.rules.schema.compendium import Compendium
from app.rules.schema.items import Weapon
from app.rules.schema.lasting import Beasts, LastingEffect
from app.rules.schema.modifiers import Modifier
from app.rules.schema.monsters import Monster
from app.rules.sheet.breakdown import Term, add_up
from app.rules.sheet.sheet import Sheet, sheet_of
from app.rules.sheet.weapons import WeaponAttack

_PHYSICAL_SCORES = 3  # the first of the six
_WALKING = re.compile(r"\d{1,3}")


def with_each_beast(compendium: Compendium, row: LastingEffect) -> list[LastingEffect]:
    """Return an effect for each beast if the row offers beasts, or else only the row."""
    if not row.beasts:
        return [row]
    beasts = (it for it in compendium.bestiary.values() if it.creature_type == "beast")
    return [
        replace(
            row,
            name=f"{row.source}: {beast.name}",
            condition=replace(row.condition, name=f"{beast.name} shape", form=beast.name),
        )
        for beast in sorted(beasts, key=lambda beast: (-beast.challenge, beast.name))
    ]


def is_within(limits: Beasts, beast: Monster, variables: Variables) -> bool:
    """Return whether a hero is experienced enough to take a beast's form."""
    level = variables.level_in(limits.of)
    return (
        4 * beast.challenge <= variables.evaluate(limits.quarters)
        and ("swim" not in beast.speed or level >= limits.swimming_level)
        and ("fly" not in beast.speed or level >= limits.flying_level)
    )


def sheet_in_form(
    compendium: Compendium, character: Character, form: LastingEffect, effects: Sequence[Trait]
) -> Sheet:
    """Return the sheet of a character in a beast's body. Their gear has merged into it."""
    beast = compendium.monsters[form.condition.form]
    keeps_mind = not form.beasts or form.beasts.keeps_mind
    body = character.copy()
    body["Equipped"] = []
    for ability, score in zip(ABILITIES, beast.scores, strict=True):
        if not keeps_mind or ability in ABILITIES[:_PHYSICAL_SCORES]:
            body[ability] = score
    modifiers = tuple(_body_modifiers(beast, sheet_of(compendium, body)))
    sheet = sheet_of(compendium, body, [Trait(beast.name, "", modifiers), *effects])
    attacks = tuple(_natural_attack(attack, beast, sheet) for attack in _attacks_of(beast))
    return dataclasses.replace(sheet, attacks=attacks, attacks_per_action=1)


def _body_modifiers(beast: Monster, bare: Sheet) -> Iterator[Modifier]:
    """Yield the beast's armour class, speed and traits, and any bonus above the hero's own."""
    walking = _WALKING.match(beast.speed)
    yield Modifier("unarmored armor class", beast.armor_class)
    yield Modifier("speed", (int(walking[0]) if walking else 0) - bare.race.speed)
    for skill in beast.skills.keys() & bare.skills.keys():
        yield Modifier("checks", max(0, beast.skills[skill] - bare.skills[skill].value), of=skill)
    for ability, bonus in beast.saves.items():
        yield Modifier("saves", max(0, bonus - bare.saves[ability].value), of=ability)
    for trait in beast.traits:
        yield from trait.modifiers


def _attacks_of(beast: Monster) -> Iterator[Attack]:
    """Yield each attack once, as it first appears. A later one may add a swallow to a bite."""
    attacks: dict[str, Attack] = {}
    for action in beast.actions:
        for effect in action.effects:
            if isinstance(effect, Attack):
                attacks.setdefault(effect.name, effect)
    yield from attacks.values()


def _natural_attack(attack: Attack, beast: Monster, sheet: Sheet) -> WeaponAttack:
    first = next(iter(attack.on_hit), None)
    damage = first if isinstance(first, Damage) else Damage(NO_DICE, "")
    weapon = Weapon(
        attack.name,
        "simple",
        damage.dice._replace(bonus=0),
        damage.damage_type,
        ranged=attack.ranged,
        on_hit=None if first is damage else first,
        riders=attack.on_hit[1:],
    )
    when = ("ranged",) if attack.ranged else ("melee", "strength melee")
    added = sheet.terms("weapon damage", when=when) if first is damage else []
    damage_bonus = add_up(Term(damage.dice.bonus, beast.name), *added)
    return WeaponAttack(
        name=attack.name,
        item=None,
        weapon=weapon,
        bonus=add_up(Term(attack.bonus, beast.name), *sheet.terms("weapon attack", when=when)),
        damage=weapon.dice.plus(damage_bonus.value),
        damage_bonus=damage_bonus,
        damage_type=damage.damage_type,
        ability="Dexterity" if attack.ranged else "Strength",
        off_hand=False,
        two_hands=False,
        martial_arts=False,
        unwieldy=False,
    )
