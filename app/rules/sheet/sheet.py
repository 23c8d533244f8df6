"""The character sheet: every number and list that is derived from a character."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from app.rules.core.character import ABILITIES, Ability, Character
from app.rules.core.dice import Dice
from app.rules.core.pools import hit_dice_pool, slot_pool
from app.rules.schema.actions import Trait
from app.rules.schema.amounts import Variables
from app.rules.schema.characters import CharacterClass, Feat, Race, Subclass
from app.rules.schema.compendium import Compendium
from app.rules.schema.features import UNLIMITED, Choice, Feature, FeatureChoice, Rest, WordChoice
from app.rules.schema.items import Item
from app.rules.schema.modifiers import Modifier, Stat
from app.rules.schema.spells import Spell
from app.rules.sheet import adjustments
from app.rules.sheet.additions import EARLY_SUBCLASSES
from app.rules.sheet.armor import (
    Loadout,
    active_modifiers,
    armor_class,
    armor_penalties,
    item_traits,
    loadout_of,
)
from app.rules.sheet.breakdown import Bonuses, Breakdown, Term, add_up, at_least, scaled
from app.rules.sheet.build import (
    Build,
    Origin,
    Provenance,
    build_of,
    choice_key,
    stored_picks,
)
from app.rules.sheet.charges import charges_in
from app.rules.sheet.item_bonuses import (
    effective_scores,
    equipped_items,
    equipped_variables,
    score_changes,
)
from app.rules.sheet.spellcasting import (
    CastableSpell,
    ClassCasting,
    castable_spells,
    casting_by_class,
    slots_of,
)
from app.rules.sheet.weapons import GRIP, ONE_HAND, WeaponAttack, Wielder

POUNDS_PER_STRENGTH = 15
MAX_ATTACKS = 10
MAX_SLOTS = 20
ORIGINS = ("race", "class", "background")


class Pool(NamedTuple):
    """The number of uses of something, and the rest that restores them."""

    size: int
    rest: Rest
    unlimited: bool = False


class FeatureLine(NamedTuple):
    """A feature as listed on the sheet. ``note`` has its current number, or the words picked."""

    title: str
    feature: Feature
    origin: Origin
    character_level: int  # at which it was gained
    note: str
    class_name: str  # if it comes from a class
    class_level: int


@dataclass(frozen=True, eq=False)
class Sheet:
    """A snapshot of a character's derived values. Those that few callers need are lazy.

    ``level`` is the character level, and ``character_class`` is the first class. Slots are keyed
    by spell level. ``classes`` (their levels) and ``casting`` are in the order taken.
    """

    compendium: Compendium
    race: Race
    character_class: CharacterClass
    classes: Mapping[str, int]
    level: int
    proficiency_bonus: int
    scores: Mapping[Ability, int]  # with what is equipped
    variables: Variables
    equipped: tuple[Item, ...]
    charges: Mapping[str, int]  # of each item, when full
    loadout: Loadout
    armor_class: Breakdown
    speed: Breakdown
    attacks: tuple[WeaponAttack, ...]
    attacks_per_action: int
    shared_slots: Mapping[int, int]
    pact_slots: Mapping[int, int]
    casting: Mapping[str, ClassCasting]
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
    def subclasses(self) -> Mapping[str, str]:
        """Return the subclass of each class that has one, or has named one before its level."""
        early = stored_picks(self._build.character, EARLY_SUBCLASSES)
        rows = (*map(self.compendium.subclasses.get, early), *self.features)
        found = {row.of: row.name for row in rows if isinstance(row, Subclass)}
        return {name: found[name] for name in self.classes if name in found}

    @cached_property
    def spell_slots(self) -> Mapping[int, int]:
        """Return the number of slots at each spell level, pact slots included."""
        return dict(sorted((Counter(self.shared_slots) + Counter(self.pact_slots)).items()))

    @property
    def spell_save_dc(self) -> Breakdown | None:
        """Return the spell save DC of the first class that casts."""
        return next((casting.save_dc for casting in self.casting.values()), None)

    @property
    def spell_attack_bonus(self) -> Breakdown | None:
        """Return the spell attack bonus of the first class that casts."""
        return next((casting.attack_bonus for casting in self.casting.values()), None)

    @cached_property
    def hit_dice(self) -> Mapping[str, Dice]:
        """Return the hit dice by the name of their pool, the largest first."""
        sizes = Counter(self._build.classes[name].hit_die for name in self._build.class_by_level)
        return {
            hit_dice_pool(sides, self.character_class.hit_die): Dice(sizes[sides], sides)
            for sides in sorted(sizes, reverse=True)
        }

    @cached_property
    def saves(self) -> Mapping[Ability, Breakdown]:
        """Return the bonus of each saving throw."""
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
        """Return the bonus of each skill."""
        return {
            name: self.check(skill.ability, name) for name, skill in self.compendium.skills.items()
        }

    @cached_property
    def initiative(self) -> Breakdown:
        """Return the bonus to initiative, which is a Dexterity check."""
        return add_up(*self.check("Dexterity").terms, *self._bonuses.terms("initiative"))

    @cached_property
    def passive_perception(self) -> Breakdown:
        """Return the passive Perception score."""
        adjusted = self._bonuses.adjustments(adjustments.PASSIVE_PERCEPTION)
        return add_up(Term(10, "base"), *self.skills["perception"].terms, *adjusted)

    @cached_property
    def disadvantages(self) -> Mapping[str, list[str]]:
        """Return what gives disadvantage on each skill, each kind of save and "initiative"."""
        rolls = {
            **{
                name: check_kinds(row.ability, name) for name, row in self.compendium.skills.items()
            },
            **{f"{ability} saves": ("saves", f"{ability} saves") for ability in ABILITIES},
            "initiative": check_kinds("Dexterity", "initiative"),
        }
        return {
            name: list(
                dict.fromkeys(term.reason for term in self._bonuses.terms("disadvantage", of))
            )
            for name, of in rolls.items()
        }

    @property
    def darkvision(self) -> int:
        """Return the range of darkvision in feet."""
        feet = add_up(self._bonuses.best("darkvision"), *self._bonuses.terms("extra darkvision"))
        return self._bonuses.adjusted(adjustments.DARKVISION, feet.value)

    @cached_property
    def changed_scores(self) -> Mapping[Ability, Breakdown]:
        """Return the scores that equipped items change, with their reasons."""
        return score_changes(self.compendium, self._build.character)

    @property
    def lucky(self) -> bool:
        """Return whether the character rerolls a 1 on a d20."""
        return bool(self._bonuses.terms("lucky"))

    def terms(self, stat: Stat, *of: str, when: Sequence[str] = ()) -> list[Term]:
        """Return each modifier of a stat with its source, such as what gives advantage."""
        return self._bonuses.terms(stat, of, when)

    def check(self, ability: Ability, proficiency: str = "") -> Breakdown:
        """Return the bonus of an ability check, with a skill or tool if one applies."""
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
        """Return every way in which the character can cast a spell."""
        return castable_spells(self._build, self._bonuses)

    @cached_property
    def spellbook(self) -> tuple[Spell, ...]:
        """Return the spells in the character's book, prepared or not."""
        rows = self.compendium.spells
        spells = (rows[name] for name in self._build.spellbook if name in rows)
        return tuple(sorted(spells, key=lambda spell: (spell.level, spell.name)))

    @cached_property
    def pools(self) -> Mapping[str, Pool]:
        """Return everything that is spent and then restored by a rest, by its key in ``Spent``."""
        pools = {name: Pool(dice.number, "long") for name, dice in self.hit_dice.items()}
        for spell_level, size in self.shared_slots.items():
            pools[slot_pool(spell_level)] = Pool(size, "long")
        for spell_level, size in self.pact_slots.items():
            pools[slot_pool(spell_level, pact=bool(self.shared_slots))] = Pool(size, "short")
        pools |= {name: Pool(size, "long") for name, size in self.charges.items()}
        for uses in (feature.uses for feature in self.features if feature.uses):
            size = self._bonuses.adjusted(
                adjustments.USES + uses.pool, self.variables.evaluate(uses.size)
            )
            if uses.pool not in pools or size >= pools[uses.pool].size:
                pools[uses.pool] = Pool(size, uses.rest, unlimited=size == UNLIMITED)
        return pools | {spell.pool: Pool(1, spell.rest) for spell in self.spells if spell.pool}

    @cached_property
    def training(self) -> Mapping[str, list[str]]:
        """Return the proficiencies other than saves and skills, under the sheet's headings."""
        headings: dict[str, list[str]] = {"armor": [], "weapons": [], "tools": [], "languages": []}
        for name in self._build.proficiencies:
            if name not in self.compendium.skills and not name.endswith(" saves"):
                headings[_heading(self.compendium, name)].append(name)
        return headings

    @cached_property
    def feature_lines(self) -> tuple[FeatureLine, ...]:
        """Return the features to list. One that only offers a choice is replaced by the pick."""
        gains = sorted(self._build.gains, key=lambda gain: self._display_order(gain[1]))
        return tuple(
            self._feature_line(feature, provenance)
            for feature, provenance in gains
            if not _is_only_a_choice(feature)
        )

    @property
    def gains(self) -> Sequence[tuple[Feature, Provenance]]:
        """Return each of ``features`` with where it comes from."""
        return self._build.gains

    @property
    def choices(self) -> Sequence[Choice]:
        """Return every choice that the character has, each under its key in ``Choices``."""
        return self._build.choices

    def picked(self, key: str, class_name: str = "") -> str:
        """Return the answer to a choice, such as "subclass" or "alignment", as text."""
        stored_key = choice_key(self._build.character, class_name, key)
        return ", ".join(self._build.picks.get(stored_key, ()))

    def _display_order(self, provenance: Provenance) -> tuple[int, ...]:
        group = ("", *self.classes).index(provenance.class_name)
        origin = ORIGINS.index(provenance.origin)
        return origin, group, provenance.character_level, *provenance.path

    def _feature_line(self, feature: Feature, provenance: Provenance) -> FeatureLine:
        notes = [feature.column.evaluate(self.variables)] if feature.column else []
        notes += [
            self.picked(choice.key, provenance.class_name)
            for choice in feature.choices
            if isinstance(choice, WordChoice)
        ]
        prefixed = provenance.parent and not feature.name.endswith(f" {provenance.parent}")
        title = f"{provenance.parent}: {feature.name}" if prefixed else feature.name
        origin, class_name, level = provenance[:3]
        class_level = self._build.class_level(class_name, level)
        return FeatureLine(title, feature, origin, level, "; ".join(notes), class_name, class_level)


def sheet_of(compendium: Compendium, character: Character, effects: Sequence[Trait] = ()) -> Sheet:
    """Return the character's sheet. It counts no condition or spell but those in ``effects``."""
    build = build_of(compendium, character)
    scores = effective_scores(compendium, character)
    equipped = tuple(equipped_items(compendium, character))
    proficiencies = frozenset(build.proficiencies).union(*(it.proficiencies for it in equipped))
    variables = equipped_variables(compendium, character, scores)
    loadout = loadout_of(compendium, character, scores["Strength"])
    features, traits = tuple(build.features), tuple(item_traits(compendium, character))
    modifiers = [
        *active_modifiers((*features, *traits, *effects), loadout),
        *armor_penalties(loadout, proficiencies),
        *adjustments.adjustment_modifiers(character),
    ]
    bonuses = Bonuses(modifiers, variables)
    casting = casting_by_class(build, bonuses)
    wielder = Wielder(
        loadout,
        bonuses,
        proficiencies,
        small=build.race.size == "small",
        one_handed=ONE_HAND in stored_picks(character, GRIP),
        casting_abilities=tuple(it.ability for it in casting.values()),
    )
    return Sheet(
        compendium=compendium,
        race=build.race,
        character_class=build.character_class,
        classes=dict(variables.class_levels),
        level=build.character_level,
        proficiency_bonus=variables.proficiency,
        scores=scores,
        variables=variables,
        equipped=equipped,
        charges=charges_in(compendium, character["Inventory"]),
        loadout=loadout,
        armor_class=armor_class(loadout, bonuses),
        speed=_speed(build.race, bonuses),
        attacks=wielder.attacks(),
        attacks_per_action=_attacks_per_action(bonuses),
        shared_slots=_adjusted_slots(slots_of(build, "long"), bonuses),
        pact_slots=slots_of(build, "short"),
        casting=casting,
        features=features,
        item_traits=traits,
        modifiers=tuple(modifier for modifier, _ in modifiers),
        proficiencies=proficiencies,
        expertise=frozenset(build.expertise),
        load=weight_of(compendium, character["Inventory"]),
        capacity=bonuses.adjusted(adjustments.CAPACITY, POUNDS_PER_STRENGTH * scores["Strength"]),
        _build=build,
        _bonuses=bonuses,
    )


def _speed(race: Race, bonuses: Bonuses) -> Breakdown:
    speed = add_up(Term(race.speed, race.name), *bonuses.terms("speed"))
    return scaled(at_least(speed, bonuses.best("least speed")), bonuses.terms("speed percent"))


def _attacks_per_action(bonuses: Bonuses) -> int:
    attacks = max(1, bonuses.best("attacks").value)
    return min(MAX_ATTACKS, bonuses.adjusted(adjustments.ATTACKS, attacks, minimum=1))


def _adjusted_slots(slots: Mapping[int, int], bonuses: Bonuses) -> Mapping[int, int]:
    adjusted = {
        level: min(
            MAX_SLOTS, bonuses.adjusted(adjustments.USES + slot_pool(level), slots.get(level, 0))
        )
        for level in range(1, 10)
    }
    return {level: count for level, count in adjusted.items() if count} if slots else {}


def check_kinds(ability: Ability, name: str) -> tuple[str, ...]:
    """Return the kinds of roll that a skill check, or initiative, counts as."""
    return "checks", f"{ability} checks", name


def weight_of(compendium: Compendium, names: Iterable[str]) -> float:
    """Return the weight of some items in pounds. A keepsake weighs nothing."""
    return sum(compendium.items[name].weight for name in names if name in compendium.items)


def _heading(compendium: Compendium, proficiency: str) -> str:
    if proficiency in compendium.languages:
        return "languages"
    if proficiency in compendium.tools:
        return "tools"
    return "armor" if proficiency.endswith((" armor", "shields")) else "weapons"


def _is_only_a_choice(feature: Feature) -> bool:
    has_choice = any(isinstance(choice, FeatureChoice) for choice in feature.choices)
    has_more = feature.modifiers or feature.proficiencies or feature.uses
    return has_choice and not has_more and not isinstance(feature, Feat)
