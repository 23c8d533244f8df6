"""Features, and the choices that they ask.

Everything that a character gains is a Feature: a subrace, a background, a subclass, a fighting
style and an ability score improvement alike. A feature may bring more features, and ask choices.
"""

from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Meta, field

from app.rules.core.character import Ability
from app.rules.core.levels import MAX_LEVEL
from app.rules.schema.actions import Trait
from app.rules.schema.amounts import Amount, Variables
from app.rules.schema.row import Count, Level, Many, Name, Number, Row, SpellLevel, Table, Text

Rest = Literal["short", "long"]
CastingMethod = Literal["slot", "at will", "pool", "slot and pool", "ritual"]
# The guided builder's steps that ask questions, and "play" for one that only comes up later.
BuilderStep = Literal[
    "race", "class", "scores", "background", "skills", "options", "spells", "name", "play"
]

UNLIMITED = 99


class Uses(Row, frozen=True):
    """A pool of uses, and the rest that refills it. Of two with one name, the larger counts."""

    pool: Name
    size: Amount = 1
    rest: Rest = "long"


class Column(Row, frozen=True):
    """A number from a class table. It takes the place of ``{}`` in its words.

    >>> Column("challenge {}", 2, divisor=4).evaluate(Variables(1, 2, {}))
    'challenge 1/2'
    """

    words: Name
    amount: Amount
    divisor: Annotated[int, Meta(ge=1, le=100)] = 1

    def evaluate(self, variables: Variables) -> str:
        """Return the words with the current value in them."""
        value = Fraction(variables.evaluate(self.amount), self.divisor)
        return self.words.replace("{}", str(value))


class ShortRestBenefit(Row, frozen=True):
    """Something extra from a short rest. If its feature has uses, this spends one.

    ``amount`` is the sides of a die of healing, the total levels of slots, or uses of ``pool``.
    """

    gives: Literal["healing", "slots", "uses"]
    amount: Amount
    pool: Name = ""


class Spellcasting(Row, frozen=True):
    """A class's spellcasting. For each class level from 1, ``slots`` has its slots by level.

    Slots that return on a short rest are pact slots, which never merge with other classes' slots.
    """

    ability: Ability
    slots: Annotated[
        tuple[Table[SpellLevel, Count], ...], Meta(min_length=MAX_LEVEL, max_length=MAX_LEVEL)
    ]
    rest: Rest = "long"
    divisor: Literal[1, 2, 3] = 1  # how many class levels count as one towards shared slots
    spell_list: Name = ""  # another class whose spells it picks from, or "any"
    rituals: bool = True  # its spells with the ritual tag can be cast as rituals


class SpellBoost(Row, frozen=True):
    """What a feature adds to its owner's spells, in a battle and at the table."""

    name: Name
    gives: Literal[
        "damage",  # ``plus`` on one damage roll
        "half damage",  # on a successful save against a cantrip
        "highest healing",  # in place of rolling
        "healing in return",  # ``plus`` and the spell's level, for healing another
    ]
    plus: Amount = 0
    school: Name = ""  # if not every one
    damage_type: Name = ""  # if not every one
    needs: Name = ""  # another feature


class CastingRule(Row, frozen=True):
    """How a spell is cast. A "pool" holds one use, and has the spell's name."""

    how: CastingMethod = "slot"
    ability: Ability | None = None  # if it is not the class's
    level: SpellLevel = 0  # if it is not the spell's
    rest: Rest = "long"
    always_prepared: bool = False


class SpellGrant(Row, frozen=True):
    """Spells that come without a choice, under the level at which they come."""

    spells: Table[Level, Many[Name]]
    casting: CastingRule = CastingRule()


class BaseChoice(Row, frozen=True):
    """Something to decide. ``Choices`` holds the answer under its key, which is permanent."""

    key: Name
    explanation: Text
    count: Amount = 1
    among: Table[Name, Text] = field(default_factory=dict)  # names, with their summaries
    default: Many[Name] = ()  # tried before the class's suggestions
    step: BuilderStep = "options"
    optional: bool = False  # fewer picks than the count will do


class WordChoice(BaseChoice, frozen=True, tag="word choice"):
    """A choice that changes no number, such as an alignment."""


class ProficiencyChoice(BaseChoice, frozen=True, tag="proficiency choice"):
    """A choice of skills, tools or languages."""

    step: BuilderStep = "skills"


class ExpertiseChoice(BaseChoice, frozen=True, tag="expertise choice"):
    """A choice of proficiencies whose bonus is doubled."""

    step: BuilderStep = "skills"


class FeatureChoice(BaseChoice, frozen=True, tag="feature choice"):
    """A choice of features: its own ``options``, and then those of a table of the compendium."""

    options: "Many[Feature]" = ()
    table: Literal["", "subraces", "subclasses", "backgrounds", "feats"] = ""
    of: Name = ""  # the race of the subraces, or the class of the subclasses


class ScoreChoice(FeatureChoice, frozen=True, tag="score choice"):
    """A choice of ability score bonuses, or of a feat in their place."""

    step: BuilderStep = "scores"


class SpellChoice(BaseChoice, frozen=True, tag="spell choice"):
    """A choice of spells. With no ``castings``, they go into the spellbook."""

    step: BuilderStep = "spells"
    source: Name = "own"  # a class's name, "own" for the asking class, "any" or "spellbook"
    level: SpellLevel | None = None  # the only level allowed; otherwise any that has slots
    castings: Many[CastingRule] = (CastingRule(),)
    rituals: bool = False  # only rituals are allowed
    exchanges: Count | None = None  # for spells known: how many may be swapped at each level
    prepared: bool = False  # may be chosen again after any long rest


Choice = (
    WordChoice | ProficiencyChoice | ExpertiseChoice | FeatureChoice | ScoreChoice | SpellChoice
)


class Feature(Trait, frozen=True, kw_only=True):
    """Something that a character gains. As an option of a choice, its name is its permanent key.

    ``level`` is the class level for a class's feature, and otherwise the character level.
    """

    level: Level = 1
    uses: Uses | None = None
    column: Column | None = None
    bonuses: Table[Ability, Number] = field(default_factory=dict)
    # Skills, tools, languages, weapons, armour, and saves such as "Wisdom saves".
    proficiencies: Many[Name] = ()
    features: "Many[Feature]" = ()
    choices: Many[Choice] = ()
    grants: Many[SpellGrant] = ()
    spell_list: Many[Name] = ()  # added to the class's list, to be chosen from
    spellcasting: Spellcasting | None = None  # for a class that has none of its own
    spell_boosts: Many[SpellBoost] = ()
    casts_in_form: bool = False  # spells can be cast in a beast's form
    short_rest_benefit: ShortRestBenefit | None = None
    needs: Many[Name] = ()  # features or cantrips
    needs_scores: Table[Ability, Count] = field(default_factory=dict)
    repeatable: bool = False
    exclusive: bool = False  # not gained if another class has given a feature of this name
    first_class_only: bool = False  # a starting proficiency, which a later class does not give
    fuels: bool = False  # other features spend its uses in a battle
    played_by: Name = ""  # another feature, whose rows give its benefit in a battle

    @property
    def played(self) -> bool:
        """Return whether it counts in a battle, itself or through what it brings."""
        chooses = any(isinstance(choice, FeatureChoice | SpellChoice) for choice in self.choices)
        brings = (self.bonuses, self.features, self.grants, self.proficiencies)
        helps = (self.fuels, self.played_by, self.spell_boosts, self.short_rest_benefit)
        return super().played or chooses or any((*brings, *helps))
