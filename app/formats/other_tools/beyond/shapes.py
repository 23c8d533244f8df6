"""The parts of a D&D Beyond character that we read."""

from typing import Annotated, Any

from msgspec import Meta, field

from app.formats.other_tools.shapes import Entries, Fraction, Keyed, Label, Shape, Whole
from app.rules.core.levels import MAX_LEVEL

# 1 to 6 are Strength to Charisma, in the usual order.
AbilityId = Annotated[int, Meta(ge=0, le=6)]


class Die(Shape, frozen=True):
    dice_count: Whole = 0
    dice_value: Whole = 0
    fixed_value: Whole = 0


class Step(Shape, frozen=True):
    """What a spell gains at a higher level."""

    dice: Die | None = None


class Scaling(Shape, frozen=True):
    higher_level_definitions: Entries[Step] = ()


class Modifier(Shape, frozen=True):
    """One effect, such as a "bonus" to "armor-class". Its component is whatever gives it."""

    type: Label = ""
    sub_type: Label = ""
    friendly_subtype_name: Label = ""
    value: Whole = 0
    stat_id: AbilityId = 0
    bonus_types: Entries[Whole] = ()
    dice: Die | None = None
    die: Die | None = None  # a spell's
    use_primary_stat: bool = False
    at_higher_levels: Scaling = Scaling()
    restriction: str = ""
    component_id: Whole = 0
    available_to_multiclass: bool = True
    requires_attunement: bool = False


class Source(Shape, frozen=True):
    source_id: Whole = 0


class Category(Shape, frozen=True):
    tag_name: Label = ""


class Definition(Shape, frozen=True):
    """A trait, a class feature, a feat or an option."""

    id: Whole = 0
    name: Label = ""
    description: str = ""
    required_level: Whole = 1
    sources: Entries[Source] = ()
    categories: Entries[Category] = ()


class Held(Shape, frozen=True):
    """A definition that the character has, and the id of whatever gave it."""

    definition: Definition = Definition()
    component_id: Whole = 0


class Speeds(Shape, frozen=True):
    walk: Whole = 30
    fly: Whole = 0
    swim: Whole = 0
    climb: Whole = 0
    burrow: Whole = 0


class WeightSpeeds(Shape, frozen=True):
    normal: Speeds = Speeds()


class Race(Shape, frozen=True):
    full_name: Label
    description: str = ""
    size_id: Whole = 0
    weight_speeds: WeightSpeeds = WeightSpeeds()
    racial_traits: Entries[Held] = ()
    sources: Entries[Source] = ()


class BackgroundDefinition(Definition, frozen=True):
    short_description: str = ""
    feature_name: Label = ""
    feature_description: str = ""


class Background(Shape, frozen=True):
    has_custom_background: bool = False
    definition: BackgroundDefinition = BackgroundDefinition()
    custom_background: BackgroundDefinition = BackgroundDefinition()


class SpellRules(Shape, frozen=True):
    multi_class_spell_slot_divisor: Whole = 1


class ClassDefinition(Definition, frozen=True):
    hit_dice: Whole = 8
    can_cast_spells: bool = False
    spell_casting_ability_id: AbilityId = 0
    spell_prepare_type: Whole = 0
    spell_rules: SpellRules = SpellRules()
    class_features: Entries[Definition] = ()


class CharacterClass(Shape, frozen=True):
    definition: ClassDefinition
    level: Annotated[int, Meta(ge=1, le=MAX_LEVEL)]
    id: Whole = 0
    is_starting_class: bool = False
    hit_dice_used: Whole = 0
    subclass_definition: ClassDefinition | None = None
    class_features: Entries[Held] = ()


class LimitedUse(Shape, frozen=True):
    max_uses: Whole = 0
    number_used: Whole = 0
    reset_type: Whole | Label = 0
    stat_modifier_uses_id: AbilityId = 0
    use_proficiency_bonus: bool = False


class Action(Shape, frozen=True):
    name: Label = ""
    component_id: Whole = 0
    limited_use: LimitedUse | None = None


class Activation(Shape, frozen=True):
    activation_time: Whole = 1
    activation_type: Whole = 0


class Duration(Shape, frozen=True):
    duration_interval: Whole = 0
    duration_unit: Label = ""
    duration_type: Label = ""


class Range(Shape, frozen=True):
    origin: Label = ""
    range_value: Whole = 0
    aoe_value: Whole = 0


class SpellDefinition(Definition, frozen=True):
    level: Annotated[int, Meta(ge=0, le=9)] = 0
    school: Label = ""
    activation: Activation = Activation()
    duration: Duration = Duration()
    range: Range = Range()
    components: Entries[Whole] = ()
    concentration: bool = False
    ritual: bool = False
    requires_attack_roll: bool = False
    requires_saving_throw: bool = False
    as_part_of_weapon_attack: bool = False
    attack_type: Whole = 0
    save_dc_ability_id: AbilityId = 0
    modifiers: Entries[Modifier] = ()


class Spell(Shape, frozen=True):
    definition: SpellDefinition = SpellDefinition()
    prepared: bool = False
    always_prepared: bool = False
    uses_spell_slot: bool = True
    cast_only_as_ritual: bool = False
    limited_use: LimitedUse | None = None
    spell_casting_ability_id: AbilityId = 0
    component_id: Whole = 0


class ClassSpells(Shape, frozen=True):
    character_class_id: Whole = 0
    spells: Entries[Spell] = ()


class Named(Shape, frozen=True):
    name: Label = ""


class ItemDefinition(Definition, frozen=True):
    filter_type: Label = ""
    type: Label = ""  # of a weapon, the name of its plain form
    base_armor_name: Label = ""
    magic: bool = False
    can_attune: bool = False
    weight: Fraction = 0
    cost: Fraction = 0
    bundle_size: Whole = 1
    granted_modifiers: Entries[Modifier] = ()
    armor_class: Whole = 0
    armor_type_id: Whole = 0
    strength_requirement: Whole = 0
    stealth_check: Whole = 0
    damage: Die | None = None
    damage_type: Label = ""
    attack_type: Whole = 0
    category_id: Whole = 0
    properties: Entries[Named] = ()


class Item(Shape, frozen=True):
    definition: ItemDefinition = ItemDefinition()
    id: Whole = 0
    quantity: Whole = 1
    equipped: bool = False
    is_attuned: bool = False
    limited_use: LimitedUse | None = None


class CustomItem(Shape, frozen=True):
    name: Label = ""
    description: str = ""
    quantity: Whole = 1
    weight: Fraction = 0
    cost: Fraction = 0


class Score(Shape, frozen=True):
    id: AbilityId
    value: Whole = 0


class CharacterValue(Shape, frozen=True):
    """Something that the player changed by hand. ``value_id`` says on what."""

    type_id: Whole = 0
    value_id: Whole | Label = 0
    value: Any = None


class CustomProficiency(Shape, frozen=True):
    name: Label = ""
    proficiency_level: Whole = 3


class Condition(Shape, frozen=True):
    id: Whole = 0
    level: Whole = 1


class DeathSaves(Shape, frozen=True):
    success_count: Whole = 0
    fail_count: Whole = 0
    is_stabilized: bool = False


class Slots(Shape, frozen=True):
    level: Whole = 0
    used: Whole = 0


class Option(Shape, frozen=True):
    id: Whole = 0
    label: Label = ""


class Choice(Shape, frozen=True):
    option_value: Whole = 0
    options: Entries[Option] = ()  # in older files


class Choices(Shape, frozen=True):
    race: Entries[Choice] = ()
    of_class: Entries[Choice] = field(default=(), name="class")
    choice_definitions: Entries[Choice] = ()  # in newer files, the options of them all


class Creature(Shape, frozen=True):
    name: Label = ""
    definition: Named = Named()
    removed_hit_points: Whole = 0


class Character(Shape, frozen=True):
    """A character. Each keyed list is by origin: "race", "class", "background", "feat", "item"."""

    stats: Entries[Score]
    race: Race
    classes: Annotated[tuple[CharacterClass, ...], Meta(max_length=MAX_LEVEL)]
    base_hit_points: Whole
    name: Label = ""
    bonus_stats: Entries[Score] = ()
    override_stats: Entries[Score] = ()
    bonus_hit_points: Whole = 0
    override_hit_points: Whole = 0
    removed_hit_points: Whole = 0
    temporary_hit_points: Whole = 0
    current_xp: Whole = 0
    alignment_id: Whole = 0
    inspiration: bool = False
    background: Background = Background()
    feats: Entries[Held] = ()
    modifiers: Keyed[Entries[Modifier]] = field(default_factory=dict)
    options: Keyed[Entries[Held]] = field(default_factory=dict)
    actions: Keyed[Entries[Action]] = field(default_factory=dict)
    spells: Keyed[Entries[Spell]] = field(default_factory=dict)
    choices: Choices = Choices()
    class_spells: Entries[ClassSpells] = ()
    spell_slots: Entries[Slots] = ()
    pact_magic: Entries[Slots] = ()
    inventory: Entries[Item] = ()
    custom_items: Entries[CustomItem] = ()
    currencies: Keyed[Whole] = field(default_factory=dict)
    character_values: Entries[CharacterValue] = ()
    custom_proficiencies: Entries[CustomProficiency] = ()
    conditions: Entries[Condition] = ()
    death_saves: DeathSaves = DeathSaves()
    traits: Keyed[str] = field(default_factory=dict)
    notes: Keyed[str] = field(default_factory=dict)
    faith: str = ""
    creatures: Entries[Creature] = ()
    custom_actions: Entries[Named] = ()
    custom_speeds: Entries[Any] = ()
    custom_senses: Entries[Any] = ()
    custom_defense_adjustments: Entries[Any] = ()
    optional_class_features: Entries[Any] = ()
