"""The sheet: everything that follows from a character dictionary."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from app.rules.core.character import ABILITIES, Ability, Character
from app.rules.schema.actions import Trait
from app.rules.schema.amounts import Variables
from app.rules.schema.characters import CharacterClass, Race
from app.rules.schema.compendium import Compendium
from app.rules.schema.features import UNLIMITED, Feature, FeatureChoice, Rest, WordChoice
from app.rules.schema.modifiers import Modifier
from app.rules.schema.spells import Spell
from app.rules.sheet.armor import (
    Loadout,
    active_modifiers,
    armor_class,
    armor_penalties,
    item_traits,
    loadout_of,
)
from app.rules.sheet.breakdown import Bonuses, Breakdown, Term, add_up
from app.rules.sheet.build import Build, Origin, Provenance, build_of, stored_picks, variables_of
from app.rules.sheet.spellcasting import (
    CastableSpell,
    attack_bonus,
    castable_spells,
    save_dc,
    slots_of,
)
from app.rules.sheet.weapons import GRIP, ONE_HAND, WeaponAttack, Wielder

HIT_DICE = "hit dice"
POUNDS_PER_STRENGTH = 15
ORIGINS = ("race", "class", "background")


class Pool(NamedTuple):
    """How many uses there are of something, and the rest that brings them back."""

    size: int
    rest: Rest
    unlimited: bool = False


class FeatureLine(NamedTuple):
    """A feature as the sheet lists it. ``note`` has its current number, or the words picked."""

    title: str
    feature: Feature
    origin: Origin
    level: int
    note: str


@dataclass(frozen=True, eq=False)
class Sheet:
    """A hero's derived numbers at one moment. What few callers need is worked out on demand."""

    compendium: Compendium
    race: Race
    character_class: CharacterClass
    level: int
    proficiency_bonus: int
    variables: Variables
    loadout: Loadout
    armor_class: Breakdown
    speed: Breakdown
    attacks: tuple[WeaponAttack, ...]
    attacks_per_action: int
    spell_slots: Mapping[int, int]
    spell_save_dc: Breakdown | None
    spell_attack_bonus: Breakdown | None
    features: tuple[Feature, ...]
    item_traits: tuple[Trait, ...]
    modifiers: tuple[Modifier, ...]
    proficiencies: frozenset[str]
    expertise: frozenset[str]
    load: float
    capacity: int
    _build: Build = field(repr=False)
    _bonuses: Bonuses = field(repr=False)

    @cached_property
    def saves(self) -> Mapping[Ability, Breakdown]:
        """Give the bonus of each saving throw."""
        return {
            ability: add_up(
                self._bonuses.ability(ability),
                self._bonuses.proficiency(f"{ability} saves" in self.proficiencies),
                *self._bonuses.terms("saves", (ability,)),
            )
            for ability in ABILITIES
        }

    @cached_property
    def skills(self) -> Mapping[str, Breakdown]:
        """Give the bonus of each skill."""
        return {
            name: self.check(skill.ability, name) for name, skill in self.compendium.skills.items()
        }

    @cached_property
    def initiative(self) -> Breakdown:
        """Give the bonus to initiative, which is a Dexterity check."""
        return add_up(*self.check("Dexterity").terms, *self._bonuses.terms("initiative"))

    @cached_property
    def passive_perception(self) -> Breakdown:
        """Give what the hero notices without looking."""
        return add_up(Term(10, "base"), *self.skills["perception"].terms)

    @property
    def darkvision(self) -> int:
        """Give how many feet the hero sees in the dark."""
        return self._bonuses.best("darkvision").value

    @property
    def lucky(self) -> bool:
        """Return whether the character rerolls a 1 on a d20."""
        return bool(self._bonuses.terms("lucky"))

    def check(self, ability: Ability, proficiency: str = "") -> Breakdown:
        """Give the bonus of an ability check, with a skill or tool if one applies."""
        bonuses = self._bonuses
        trained = proficiency in self.proficiencies
        return add_up(
            bonuses.ability(ability),
            bonuses.proficiency() if trained else bonuses.best("untrained checks", (ability,)),
            Term(self.proficiency_bonus if proficiency in self.expertise else 0, "expertise"),
            *bonuses.terms("checks", (ability, proficiency)),
        )

    @cached_property
    def spells(self) -> tuple[CastableSpell, ...]:
        """Give every way in which the hero can cast a spell."""
        return castable_spells(self._build, self._bonuses)

    @cached_property
    def spellbook(self) -> tuple[Spell, ...]:
        """Give the spells in the hero's book, prepared or not."""
        spells = (
            self.compendium.spells[name]
            for name in self._build.spellbook
            if name in self.compendium.spells
        )
        return tuple(sorted(spells, key=lambda spell: (spell.level, spell.name)))

    @cached_property
    def pools(self) -> Mapping[str, Pool]:
        """Give everything that is spent and comes back with rest, by its key in ``Spent``."""
        pools = {HIT_DICE: Pool(self.level, "long")}
        if magic := self.character_class.spellcasting:
            slots = self.spell_slots.items()
            pools |= {f"slot {level}": Pool(size, magic.rest) for level, size in slots}
        for uses in (feature.uses for feature in self.features if feature.uses):
            size = self.variables.evaluate(uses.size)
            pools[uses.pool] = Pool(size, uses.rest, size == UNLIMITED)
        return pools | {spell.pool: Pool(1, spell.rest) for spell in self.spells if spell.pool}

    @cached_property
    def training(self) -> Mapping[str, list[str]]:
        """Sort the proficiencies, saves and skills aside, under the sheet's four headings."""
        headings: dict[str, list[str]] = {"armor": [], "weapons": [], "tools": [], "languages": []}
        for name in self._build.proficiencies:
            if name not in self.compendium.skills and not name.endswith(" saves"):
                headings[_heading(self.compendium, name)].append(name)
        return headings

    @cached_property
    def feature_lines(self) -> tuple[FeatureLine, ...]:
        """List the features to print. One that only asks for another gives way to the answer."""
        gains = sorted(self._build.gains, key=_printing_order)
        return tuple(self._entry(*gain) for gain in gains if not _only_asks(gain[0]))

    def picked(self, key: str) -> str:
        """Give an answer in words, such as the "subclass", "background" or "alignment"."""
        return ", ".join(self._build.picks.get(key, ()))

    def _entry(self, feature: Feature, provenance: Provenance) -> FeatureLine:
        notes = [feature.column.evaluate(self.variables)] if feature.column else []
        notes += [
            self.picked(choice.key) for choice in feature.choices if isinstance(choice, WordChoice)
        ]
        headed = provenance.parent and not feature.name.endswith(f" {provenance.parent}")
        title = f"{provenance.parent}: {feature.name}" if headed else feature.name
        return FeatureLine(title, feature, provenance.origin, provenance.level, "; ".join(notes))


def sheet_of(compendium: Compendium, character: Character) -> Sheet:
    """Work out a hero's sheet."""
    build, variables, loadout = (
        build_of(compendium, character),
        variables_of(compendium, character),
        loadout_of(compendium, character),
    )
    features, traits = tuple(build.features), tuple(item_traits(compendium, character))
    sourced = [
        *active_modifiers((*features, *traits), loadout),
        *armor_penalties(loadout, build.proficiencies),
    ]
    bonuses = Bonuses(sourced, variables)
    one_handed = ONE_HAND in stored_picks(character, GRIP)
    wielder = Wielder(loadout, bonuses, build.proficiencies, build.race.size == "small", one_handed)
    slots = slots_of(build)
    magic = build.character_class.spellcasting if slots else None
    return Sheet(
        compendium=compendium,
        race=build.race,
        character_class=build.character_class,
        level=build.level,
        proficiency_bonus=variables.proficiency,
        variables=variables,
        loadout=loadout,
        armor_class=armor_class(loadout, bonuses),
        speed=add_up(Term(build.race.speed, build.race.name), *bonuses.terms("speed")),
        attacks=wielder.attacks(),
        attacks_per_action=max(1, bonuses.best("attacks").value),
        spell_slots=slots,
        spell_save_dc=save_dc(magic.ability, bonuses) if magic else None,
        spell_attack_bonus=attack_bonus(magic.ability, bonuses) if magic else None,
        features=features,
        item_traits=traits,
        modifiers=tuple(change for change, _ in sourced),
        proficiencies=frozenset(build.proficiencies),
        expertise=frozenset(build.expertise),
        load=weight_of(compendium, character["Inventory"]),
        capacity=POUNDS_PER_STRENGTH * character["Strength"],
        _build=build,
        _bonuses=bonuses,
    )


def weight_of(compendium: Compendium, names: Iterable[str]) -> float:
    """Weigh some items in pounds. A keepsake weighs nothing."""
    return sum(compendium.items[name].weight for name in names if name in compendium.items)


def _heading(compendium: Compendium, proficiency: str) -> str:
    if proficiency in compendium.languages:
        return "languages"
    if proficiency in compendium.tools:
        return "tools"
    return "armor" if proficiency.endswith((" armor", "shields")) else "weapons"


def _printing_order(gain: tuple[Feature, Provenance]) -> tuple[int, int, tuple[int, ...]]:
    _, provenance = gain
    return ORIGINS.index(provenance.origin), provenance.level, provenance.path


def _only_asks(feature: Feature) -> bool:
    asks = any(isinstance(choice, FeatureChoice) for choice in feature.choices)
    return asks and not (feature.modifiers or feature.proficiencies or feature.uses)
