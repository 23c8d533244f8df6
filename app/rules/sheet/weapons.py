"""The attacks on a sheet: each weapon at hand, a second light one, and a bare fist."""

from collections.abc import Collection
from dataclasses import dataclass

from app.rules.core.character import Ability
from app.rules.core.dice import NO_DICE, Dice
from app.rules.schema.damage_types import OptionalDamageType
from app.rules.schema.items import Item, Weapon
from app.rules.sheet.armor import Loadout
from app.rules.sheet.breakdown import Bonuses, Breakdown, Term, add_up

# Under this key, ``Choices`` may ask for a versatile weapon to be held in one hand.
GRIP, ONE_HAND = "grip", "one hand"
FIST = Weapon("unarmed strike", "simple", Dice(0, 0, 1), "bludgeoning")
MONK_BLADES = ("shortsword",)


@dataclass(frozen=True)
class WeaponAttack:
    """One line of the attacks table. ``damage`` already includes ``damage_bonus``."""

    name: str
    item: Item | None
    weapon: Weapon
    bonus: Breakdown
    damage: Dice
    damage_bonus: Breakdown
    damage_type: OptionalDamageType
    ability: Ability
    off_hand: bool
    two_hands: bool
    martial_arts: bool
    unwieldy: bool  # heavy, in a small hero's hands: rolled with disadvantage


def skilled_with(weapon: Weapon, proficiencies: Collection[str]) -> bool:
    """Say whether these proficiencies cover a weapon."""
    reach = "ranged" if weapon.ranged else "melee"
    names = (weapon.base, f"{weapon.training} weapons", f"{reach} weapons")
    return weapon is FIST or any(name in proficiencies for name in names)


def is_light(item: Item) -> bool:
    """Say whether an item is a light melee weapon, of which a hero can fight with two."""
    return item.weapon is not None and "light" in item.weapon.properties and not item.weapon.ranged


def is_two_handed(item: Item) -> bool:
    """Say whether an item is a weapon that always takes both hands."""
    return item.weapon is not None and "two-handed" in item.weapon.properties


def abilities_for(weapon: Weapon) -> tuple[Ability, ...]:
    """Give the abilities with which anyone may wield a weapon."""
    if "finesse" in weapon.properties:
        return ("Strength", "Dexterity")
    return ("Dexterity",) if weapon.ranged else ("Strength",)


@dataclass(frozen=True)
class Wielder:
    """Everything about a hero that bears on an attack."""

    loadout: Loadout
    bonuses: Bonuses
    proficiencies: Collection[str]
    small: bool
    one_handed: bool

    def attacks(self) -> tuple[WeaponAttack, ...]:
        """List the weapons in order, then the off-hand attack, then the unarmed strike."""
        lines = [self._attack(item) for item in dict.fromkeys(self.loadout.weapons)]
        if second := self._second_weapon():
            lines.append(self._attack(second, off_hand=True))
        return (*lines, self._attack(None))

    def _second_weapon(self) -> Item | None:
        light = [item for item in self.loadout.weapons if is_light(item)]
        return light[1] if len(light) > 1 and not self.loadout.shield else None

    def _attack(self, item: Item | None, off_hand: bool = False) -> WeaponAttack:
        weapon = item.weapon if item and item.weapon else FIST
        two_hands = self._two_hands(weapon)
        martial_die = self._martial_die(weapon)
        ability = self._ability(weapon, bool(martial_die))
        paired = item is not None and is_light(item) and self._second_weapon() is not None
        when = _circumstances(weapon, ability, alone=bool(item) and not two_hands and not paired)
        dice = weapon.versatile if two_hands and weapon.versatile else weapon.dice
        if martial_die and Dice(1, martial_die).average > dice.average:
            dice = Dice(1, martial_die)
        extra = self._damage_bonus(weapon, ability, when, off_hand)
        return WeaponAttack(
            name=item.name if item else FIST.base,
            item=item,
            weapon=weapon,
            bonus=self._bonus(weapon, ability, when),
            damage=dice.plus(extra.value) if dice.number else _flat(dice.bonus + extra.value),
            damage_bonus=extra,
            damage_type=weapon.damage_type,
            ability=ability,
            off_hand=off_hand,
            two_hands=two_hands,
            martial_arts=bool(martial_die),
            unwieldy=self.small and "heavy" in weapon.properties,
        )

    def _two_hands(self, weapon: Weapon) -> bool:
        hand_free = not self.loadout.shield and not self.one_handed
        return "two-handed" in weapon.properties or (weapon.versatile is not None and hand_free)

    def _martial_die(self, weapon: Weapon) -> int:
        """Give the sides of the martial arts die, if the hero has one for this weapon."""
        plain = weapon.training == "simple" and not weapon.ranged
        handy = not {"two-handed", "heavy"} & set(weapon.properties)
        suits = (plain and handy) or weapon.base in MONK_BLADES
        return self.bonuses.best("martial arts").value if suits else 0

    def _ability(self, weapon: Weapon, martial_arts: bool) -> Ability:
        either: tuple[Ability, ...] = ("Strength", "Dexterity")
        abilities = either if martial_arts else abilities_for(weapon)
        return max(abilities, key=self.bonuses.variables.modifiers.__getitem__)

    def _bonus(self, weapon: Weapon, ability: Ability, when: tuple[str, ...]) -> Breakdown:
        return add_up(
            self.bonuses.ability(ability),
            self.bonuses.proficiency(skilled_with(weapon, self.proficiencies)),
            Term(weapon.magic, "magic"),
            *self.bonuses.terms("weapon attack", (weapon.base,), when),
        )

    def _damage_bonus(
        self, weapon: Weapon, ability: Ability, when: tuple[str, ...], off_hand: bool
    ) -> Breakdown:
        if weapon.dice == NO_DICE:
            return add_up()
        own = self.bonuses.ability(ability)
        if off_hand and own.value > 0 and not self.bonuses.terms("off-hand ability"):
            own = Term(0, "off hand")
        others = self.bonuses.terms("weapon damage", (weapon.base,), when)
        return add_up(own, Term(weapon.magic, "magic"), *others)


def _circumstances(weapon: Weapon, ability: Ability, alone: bool) -> tuple[str, ...]:
    """Give the conditions about a weapon that an attack meets."""
    if weapon.ranged:
        return ("ranged",)
    met = {"melee": True, "one hand": alone, "strength melee": ability == "Strength"}
    return tuple(when for when, holds in met.items() if holds)


def _flat(damage: int) -> Dice:
    return Dice(0, 0, max(0, damage))
