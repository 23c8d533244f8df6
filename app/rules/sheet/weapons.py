"""The attacks on a sheet: each equipped weapon, the off-hand attack and the unarmed strike."""

from collections.abc import Collection
from dataclasses import dataclass

from msgspec.structs import replace

from app.rules.core.character import ABILITIES, Ability
from app.rules.core.dice import NO_DICE, Dice
from app.rules.schema.actions import Damage
from app.rules.schema.damage_types import PHYSICAL, OptionalDamageType
from app.rules.schema.items import Item, Weapon
from app.rules.sheet.armor import Loadout
from app.rules.sheet.breakdown import Bonuses, Breakdown, Term, add_up

# Under this key, ``Choices`` may ask for a versatile weapon to be held in one hand.
GRIP, ONE_HAND = "grip", "one hand"
UNARMED_STRIKE = Weapon("unarmed strike", "simple", Dice(0, 0, bonus=1), "bludgeoning")
MARTIAL_MONK_WEAPONS = ("shortsword",)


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
    unwieldy: bool  # a small character has disadvantage with a heavy weapon

    @property
    def extra_damage(self) -> list[Damage]:
        """Return the damage that the weapon adds to an ordinary hit, at no cost."""
        damages = (rider for rider in self.weapon.riders if isinstance(rider, Damage))
        return [damage for damage in damages if not damage.critical_only]


def skilled_with(weapon: Weapon, proficiencies: Collection[str]) -> bool:
    """Return whether these proficiencies cover a weapon."""
    kind = "ranged" if weapon.ranged else "melee"
    names = (weapon.base, weapon.also_counts_as, f"{weapon.training} weapons", f"{kind} weapons")
    return weapon.base == UNARMED_STRIKE.base or any(name in proficiencies for name in names)


def is_light(item: Item) -> bool:
    """Return whether an item is a light melee weapon, as two-weapon fighting requires."""
    return item.weapon is not None and "light" in item.weapon.properties and not item.weapon.ranged


def is_two_handed(item: Item) -> bool:
    """Return whether an item is a weapon that always takes both hands."""
    return item.weapon is not None and "two-handed" in item.weapon.properties


def abilities_for(weapon: Weapon) -> tuple[Ability, ...]:
    """Return the abilities that a weapon can use, without any class feature."""
    if "finesse" in weapon.properties:
        return ("Strength", "Dexterity")
    return ("Dexterity",) if weapon.ranged else ("Strength",)


@dataclass(frozen=True)
class Wielder:
    """Everything about a character that affects their weapon attacks."""

    loadout: Loadout
    bonuses: Bonuses
    proficiencies: Collection[str]
    small: bool
    one_handed: bool
    casting_abilities: tuple[Ability, ...] = ()

    def attacks(self) -> tuple[WeaponAttack, ...]:
        """Return an attack for each weapon, then the off-hand attack and the unarmed strike."""
        attacks = [self._attack(item) for item in dict.fromkeys(self.loadout.weapons)]
        if second := self._second_weapon():
            attacks.append(self._attack(second, off_hand=True))
        return (*attacks, self._attack(None))

    def _second_weapon(self) -> Item | None:
        light = [item for item in self.loadout.weapons if is_light(item)]
        return light[1] if len(light) > 1 and not self.loadout.shield else None

    def _attack(self, item: Item | None, off_hand: bool = False) -> WeaponAttack:
        weapon = item.weapon if item and item.weapon else self._unarmed_strike()
        two_hands = self._two_hands(weapon)
        martial_die = self._martial_arts_die(weapon)
        ability = self._ability(weapon, martial_arts=bool(martial_die))
        paired = item is not None and is_light(item) and self._second_weapon() is not None
        when = _conditions_met(weapon, ability, alone=bool(item) and not two_hands and not paired)
        dice = weapon.versatile if two_hands and weapon.versatile else weapon.dice
        sides = max(martial_die, self._imbued_die(weapon))
        if sides and Dice(1, sides).average > dice.average:
            dice = Dice(1, sides)
        damage_bonus = self._damage_bonus(weapon, ability, when, off_hand)
        return WeaponAttack(
            name=item.name if item else UNARMED_STRIKE.base,
            item=item,
            weapon=weapon,
            bonus=self._attack_bonus(weapon, ability, when),
            damage=dice.plus(damage_bonus.value)
            if dice.number
            else _flat(dice.bonus + damage_bonus.value),
            damage_bonus=damage_bonus,
            damage_type=weapon.damage_type,
            ability=ability,
            off_hand=off_hand,
            two_hands=two_hands,
            martial_arts=bool(martial_die),
            unwieldy=self.small and "heavy" in weapon.properties,
        )

    def _unarmed_strike(self) -> Weapon:
        """Return the unarmed strike, or the best natural weapon in its place."""
        if not self.bonuses.terms("natural weapon", PHYSICAL):
            return UNARMED_STRIKE
        sides, damage_type = max(
            (self.bonuses.best("natural weapon", (name,)).value, name) for name in PHYSICAL
        )
        return replace(UNARMED_STRIKE, dice=Dice(1, max(1, sides)), damage_type=damage_type)

    def _two_hands(self, weapon: Weapon) -> bool:
        hand_free = not self.loadout.shield and not self.one_handed
        return "two-handed" in weapon.properties or (weapon.versatile is not None and hand_free)

    def _martial_arts_die(self, weapon: Weapon) -> int:
        """Return the sides of the martial arts die, or 0 if it does not apply to this weapon."""
        simple_melee = weapon.training == "simple" and not weapon.ranged
        bulky = "two-handed" in weapon.properties or "heavy" in weapon.properties
        monk_weapon = (simple_melee and not bulky) or weapon.base in MARTIAL_MONK_WEAPONS
        return self.bonuses.best("martial arts").value if monk_weapon else 0

    def _imbued_die(self, weapon: Weapon) -> int:
        """Return the sides of the die that a spell such as shillelagh gives a weapon, or 0."""
        return self.bonuses.best("imbued weapon", (weapon.base,)).value

    def _ability(self, weapon: Weapon, martial_arts: bool) -> Ability:
        either: tuple[Ability, ...] = ("Strength", "Dexterity")
        abilities = either if martial_arts else abilities_for(weapon)
        abilities += self._granted_abilities(weapon)
        abilities += self.casting_abilities if self._imbued_die(weapon) else ()
        return max(abilities, key=self.bonuses.variables.modifiers.__getitem__)

    def _granted_abilities(self, weapon: Weapon) -> tuple[Ability, ...]:
        """Return the abilities that features allow for a weapon. A fist is not a weapon."""
        terms, when = self.bonuses.terms, _kinds_of(weapon)
        if not terms("weapon ability", ABILITIES, when) or weapon.base == UNARMED_STRIKE.base:
            return ()
        return tuple(name for name in ABILITIES if terms("weapon ability", (name,), when))

    def _attack_bonus(self, weapon: Weapon, ability: Ability, when: tuple[str, ...]) -> Breakdown:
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
        from_ability = self.bonuses.ability(ability)
        if off_hand and from_ability.value > 0 and not self.bonuses.terms("off-hand ability"):
            from_ability = Term(0, "off hand")
        others = self.bonuses.terms("weapon damage", (weapon.base,), when)
        return add_up(from_ability, Term(weapon.magic, "magic"), *others)


def _conditions_met(weapon: Weapon, ability: Ability, alone: bool) -> tuple[str, ...]:
    """Return the weapon conditions that an attack meets, to match ``Modifier.when``."""
    met = {"one hand": alone, "strength melee": ability == "Strength"}
    in_melee = (when for when, holds in met.items() if holds and not weapon.ranged)
    return (*_kinds_of(weapon), *in_melee)


def _kinds_of(weapon: Weapon) -> tuple[str, ...]:
    """Return the conditions that a weapon meets however it is used."""
    reach = "ranged" if weapon.ranged else "melee"
    return (reach,) if "two-handed" in weapon.properties else (reach, "not two-handed")


def _flat(damage: int) -> Dice:
    return Dice(0, 0, bonus=max(0, damage))
