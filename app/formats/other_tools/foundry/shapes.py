"""The parts of a Foundry dnd5e actor that we read.

The system has moved many fields over the years. Where a shape has two for one thing, the comment
marks the older.
"""

from typing import Annotated, Any

from msgspec import Meta, field

from app.formats.other_tools.shapes import Entries, Fraction, Keyed, Label, Shape, Whole
from app.rules.core.levels import MAX_LEVEL

# A number, or a formula such as "@prof + 1".
Formula = Fraction | Label


class Prose(Shape, frozen=True):
    value: str = ""


class Change(Shape, frozen=True):
    """One change to the field at ``key``."""

    key: Label = ""
    value: Any = ""
    mode: Whole = 2


class CoreFlags(Shape, frozen=True):
    status_id: Label = ""


class Flags(Shape, frozen=True):
    core: CoreFlags = CoreFlags()


class Effect(Shape, frozen=True):
    """An active effect. One with ``transfer`` passes from an item to its owner."""

    name: Label = ""
    label: Label = ""  # older
    changes: Entries[Change] = ()
    disabled: bool = False
    transfer: bool = True
    origin: Label = ""
    statuses: Entries[Label] = ()
    flags: Flags = Flags()  # older


class Source(Shape, frozen=True):
    book: Label = ""
    rules: Whole | Label = ""


class ItemType(Shape, frozen=True):
    value: Label = ""
    base_item: Label = ""


class Measure(Shape, frozen=True):
    """A weight, a price, a range or a duration."""

    value: Formula = 0
    units: Label = ""
    denomination: Label = "gp"


class Armor(Shape, frozen=True):
    value: Whole = 0
    magical_bonus: Formula = 0
    type: Label = ""  # older


class Scaling(Shape, frozen=True):
    mode: Label = ""
    number: Whole = 1
    formula: Label = ""


class DamagePart(Shape, frozen=True):
    number: Whole = 0
    denomination: Whole = 0
    bonus: Formula = ""
    types: Entries[Label] = ()
    scaling: Scaling = Scaling()


class Damage(Shape, frozen=True):
    base: DamagePart | None = None
    parts: Entries[DamagePart | Entries[Formula | None]] = ()  # older: [formula, type]
    on_save: Label = ""


class Save(Shape, frozen=True):
    ability: Label | Entries[Label] = ""


class AttackType(Shape, frozen=True):
    value: Label = ""


class Attack(Shape, frozen=True):
    type: AttackType = AttackType()


class Activity(Shape, frozen=True):
    type: Label = ""
    attack: Attack = Attack()
    save: Save = Save()
    damage: Damage = Damage()
    healing: DamagePart | None = None


class Recovery(Shape, frozen=True):
    period: Label = ""


class Uses(Shape, frozen=True):
    max: Formula = 0
    spent: Whole = 0
    recovery: Entries[Recovery] | Label = ()
    value: Whole | None = None  # older: how many are left
    per: Label = ""  # older


class Preparation(Shape, frozen=True):
    mode: Label = ""
    prepared: bool = False


class Activation(Shape, frozen=True):
    type: Label = ""
    value: Whole = 0
    cost: Whole = 0  # older


class Template(Shape, frozen=True):
    size: Formula = 0


class Target(Shape, frozen=True):
    template: Template = Template()
    type: Label = ""  # older


class Advancement(Shape, frozen=True):
    """Something that a class, race or background gives. The shape of ``value`` follows the type."""

    type: Label = ""
    level: Whole = 1
    value: Keyed[Any] | Entries[Any] = field(default_factory=dict)


class HitDice(Shape, frozen=True):
    denomination: Label = ""
    spent: Whole = 0


class Spellcasting(Shape, frozen=True):
    progression: Label = ""
    ability: Label = ""


class Movement(Shape, frozen=True):
    walk: Formula = 0
    fly: Formula = 0
    swim: Formula = 0
    climb: Formula = 0
    burrow: Formula = 0


class Senses(Shape, frozen=True):
    darkvision: Whole = 0


class ItemSystem(Shape, frozen=True):
    """The fields of every type of item, since a class, a spell and a sword are all items."""

    description: Prose = Prose()
    source: Source | Label = Source()
    identifier: Label = ""
    type: ItemType | Label = ItemType()
    requirements: Label = ""
    uses: Uses = Uses()
    advancement: Entries[Advancement] | Keyed[Advancement] = ()
    properties: Entries[Label] | Keyed[Any] = ()
    activities: Keyed[Activity] = field(default_factory=dict)
    damage: Damage = Damage()
    # Races, classes and subclasses.
    movement: Movement = Movement()
    senses: Senses = Senses()
    levels: Annotated[int, Meta(ge=1, le=MAX_LEVEL)] = 1
    hd: HitDice = HitDice()
    hit_dice: Label = ""  # older
    hit_dice_used: Whole = 0  # older
    class_identifier: Label = ""
    subclass: Label = ""  # older
    spellcasting: Spellcasting | Label = Spellcasting()
    # Spells.
    level: Annotated[int, Meta(ge=0, le=9)] = 0
    school: Label = ""
    method: Label = ""
    prepared: Whole | bool = 0
    preparation: Preparation = Preparation()  # older
    activation: Activation = Activation()
    range: Measure = Measure()
    duration: Measure = Measure()
    target: Target = Target()
    components: Keyed[Any] = field(default_factory=dict)  # older
    action_type: Label = ""  # older
    save: Save = Save()  # older
    scaling: Scaling = Scaling()  # older
    # Gear.
    quantity: Whole = 1
    weight: Measure | Fraction = 0
    price: Measure | Fraction | Label = 0
    currency: Keyed[Any] = field(default_factory=dict)
    equipped: bool = False
    attunement: Whole | Label = 0
    attuned: bool = False
    magical_bonus: Formula = 0
    attack_bonus: Formula = 0  # older
    armor: Armor = Armor()
    strength: Whole = 0
    stealth: bool = False  # older
    base_item: Label = ""  # older
    weapon_type: Label = ""  # older
    consumable_type: Label = ""  # older


class Item(Shape, frozen=True):
    id: Label = field(default="", name="_id")
    name: Label = ""
    type: Label = ""
    system: ItemSystem = ItemSystem()
    effects: Entries[Effect] = ()


class Ability(Shape, frozen=True):
    value: Whole
    proficient: Fraction = 0


class Training(Shape, frozen=True):
    """A skill or a tool. ``value`` multiplies the proficiency bonus."""

    value: Fraction = 0
    bonuses: Keyed[Any] = field(default_factory=dict)


class HitPoints(Shape, frozen=True):
    value: Whole | None = None
    max: Whole = 0
    temp: Whole = 0
    tempmax: Whole = 0
    bonuses: Keyed[Formula] = field(default_factory=dict)


class ArmorClass(Shape, frozen=True):
    calc: Label = "default"
    flat: Whole = 0


class Initiative(Shape, frozen=True):
    bonus: Formula = 0


class Death(Shape, frozen=True):
    success: Whole = 0
    failure: Whole = 0


class Attributes(Shape, frozen=True):
    hp: HitPoints
    ac: ArmorClass = ArmorClass()
    init: Initiative = Initiative()
    movement: Movement = Movement()
    senses: Senses = Senses()
    death: Death = Death()
    exhaustion: Whole = 0
    inspiration: bool = False


class Experience(Shape, frozen=True):
    value: Whole = 0


class Details(Shape, frozen=True):
    race: Label = ""  # an item's id, or in older files a name
    background: Label = ""  # likewise
    original_class: Label = ""
    alignment: Label = ""
    xp: Experience = Experience()
    biography: Prose = Prose()
    appearance: str = ""
    trait: str = ""
    ideal: str = ""
    bond: str = ""
    flaw: str = ""


class Names(Shape, frozen=True):
    """The system's keys, and any more names that the player typed between semicolons."""

    value: Entries[Label] = ()
    custom: Label = ""


class Traits(Shape, frozen=True):
    size: Label = "med"
    languages: Names = Names()
    weapon_prof: Names = Names()
    armor_prof: Names = Names()
    tool_prof: Names = Names()  # older
    dr: Names = Names()  # damage resistances
    di: Names = Names()  # damage immunities
    ci: Names = Names()  # condition immunities


class Slots(Shape, frozen=True):
    value: Whole = 0  # how many are left


class ActorSystem(Shape, frozen=True):
    abilities: Keyed[Ability]
    attributes: Attributes
    details: Details = Details()
    traits: Traits = Traits()
    skills: Keyed[Training] = field(default_factory=dict)
    tools: Keyed[Training] = field(default_factory=dict)
    spells: Keyed[Slots] = field(default_factory=dict)
    currency: Keyed[Fraction] = field(default_factory=dict)
    bonuses: Keyed[Keyed[Any]] = field(default_factory=dict)


class Actor(Shape, frozen=True):
    system: ActorSystem
    name: Label = ""
    items: Entries[Item] = ()
    effects: Annotated[tuple[Effect, ...], Meta(max_length=200)] = ()


class Listing(Shape, frozen=True):
    """An actor's items, before any is looked into."""

    items: Entries[dict[str, Any]] = ()
