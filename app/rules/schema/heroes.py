"""The shapes of what a hero is made from.

Everything that a hero gains is a Feature: a subrace, a background, a subclass, a fighting style
and an ability score improvement alike. A feature may bring further features, and may ask a Choice.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Literal

from app.rules.core.character import Ability
from app.rules.schema.actions import Trait
from app.rules.schema.amounts import Amount, Variables

Rest = Literal["short", "long"]
CastingMethod = Literal["slot", "at will", "pool", "slot and pool", "ritual"]
# The guided builder's steps that ask questions, and "play" for one that only comes up later.
BuilderStep = Literal[
    "race", "class", "scores", "background", "skills", "options", "spells", "name", "play"
]
UNLIMITED = 99


@dataclass(frozen=True, eq=False)
class Skill:
    """A skill, and the ability behind it."""

    name: str
    ability: Ability
    summary: str


@dataclass(frozen=True, eq=False)
class Uses:
    """A pool, and the rest that refills it. A later feature's pool replaces one of its name."""

    pool: str
    size: Amount = 1
    rest: Rest = "long"


@dataclass(frozen=True, eq=False)
class Column:
    """A number of a class table, with the words around it. ``over`` makes it a fraction.

    >>> Column("challenge {}", 2, over=4).evaluate(Variables(1, 2, {}))
    'challenge 1/2'
    """

    words: str
    amount: Amount
    over: int = 1

    def evaluate(self, variables: Variables) -> str:
        """Say it at its current value."""
        return self.words.format(Fraction(variables.evaluate(self.amount), self.over))


@dataclass(frozen=True, eq=False)
class ShortRestBenefit:
    """What a short rest also gives: the sides of a die of healing, levels of slots, or uses.

    A feature that has uses of its own spends one on it.
    """

    gives: Literal["healing", "slots", "uses"]
    amount: Amount
    pool: str = ""


@dataclass(frozen=True, eq=False)
class CastingRule:
    """How a spell is cast. A pool holds one use and is named after its spell."""

    how: CastingMethod = "slot"
    ability: Ability | None = None  # where it is not the class's
    level: int = 0  # where it is not the spell's
    rest: Rest = "long"
    always_prepared: bool = False


@dataclass(frozen=True, eq=False)
class SpellGrant:
    """Spells that come unchosen, under the hero's level at which they come."""

    spells: Mapping[int, tuple[str, ...]]
    casting: CastingRule = field(default_factory=CastingRule)


@dataclass(frozen=True, eq=False)
class Choice:
    """Something to decide. Its key, under which ``Choices`` holds the answer, is permanent.

    This plain kind picks words that change no number, ``among`` names with their summaries.
    ``usual`` is tried first, then the class's favourites.
    """

    key: str
    explanation: str
    count: Amount = 1
    among: Mapping[str, str] = field(default_factory=dict)
    default: tuple[str, ...] = ()
    step: BuilderStep = "options"
    optional: bool = False  # any number up to the count will do


@dataclass(frozen=True, eq=False, kw_only=True)
class ProficiencyChoice(Choice):
    """A choice of skills, tools or languages."""

    step: BuilderStep = "skills"


@dataclass(frozen=True, eq=False, kw_only=True)
class ExpertiseChoice(Choice):
    """A choice of proficiencies whose bonus is doubled."""

    step: BuilderStep = "skills"


@dataclass(frozen=True, eq=False, kw_only=True)
class FeatureChoice(Choice):
    """A choice of features."""

    options: tuple["Feature", ...]

    @cached_property
    def by_name(self) -> Mapping[str, "Feature"]:
        """Give the options under their names."""
        return {option.name: option for option in self.options}


@dataclass(frozen=True, eq=False, kw_only=True)
class ScoreChoice(FeatureChoice):
    """A choice of ability score bonuses, or of a feat in their place."""

    step: BuilderStep = "scores"


@dataclass(frozen=True, eq=False, kw_only=True)
class SpellChoice(Choice):
    """A choice of spells. With no ``castings``, they go into the spellbook.

    ``source`` is a class's name, "own" for the hero's class, "any" or "spellbook". ``level`` is
    the only level allowed; without it, any for which the hero has slots.
    """

    source: str = "own"
    level: int | None = None
    castings: tuple[CastingRule, ...] = (CastingRule(),)
    rituals: bool = False  # only rituals will do
    exchanges: int | None = None  # where they are learnt for good: how many may change a level
    prepared: bool = False  # chosen anew after any long rest
    step: BuilderStep = "spells"


@dataclass(frozen=True, eq=False, kw_only=True)
class Feature(Trait):
    """Something that a hero gains at a level. Its name is its permanent key when it is an option.

    ``proficiencies`` names skills, tools, languages, weapons, armour and "Wisdom saves" and the
    like. An option ``needs`` other features or cantrips, and ``needs_scores`` of at least so much.
    """

    level: int = 1
    uses: Uses | None = None
    column: Column | None = None
    bonuses: Mapping[Ability, int] = field(default_factory=dict)
    proficiencies: tuple[str, ...] = ()
    features: tuple["Feature", ...] = ()
    choices: tuple[Choice, ...] = ()
    grants: tuple[SpellGrant, ...] = ()
    spell_list: tuple[str, ...] = ()  # added to the class's list, to be chosen from
    short_rest_benefit: ShortRestBenefit | None = None
    needs: tuple[str, ...] = ()
    needs_scores: Mapping[Ability, int] = field(default_factory=dict)
    repeatable: bool = False
    fuels: bool = False  # its uses are spent by other features in a fight

    @property
    def played(self) -> bool:
        """Say whether it counts in a fight, itself or through what it brings."""
        chooses = any(isinstance(choice, FeatureChoice | SpellChoice) for choice in self.choices)
        brings = (
            self.bonuses
            or self.features
            or self.grants
            or self.short_rest_benefit
            or self.proficiencies
        )
        return super().played or chooses or self.fuels or bool(brings)


@dataclass(frozen=True, eq=False, kw_only=True)
class Race:
    """A people. Its name, in lower case, is its permanent key."""

    name: str
    summary: str
    size: Literal["small", "medium"] = "medium"
    speed: int = 30
    bonuses: Mapping[Ability, int]
    languages: tuple[str, ...]
    features: tuple[Feature, ...]


@dataclass(frozen=True, eq=False)
class Spellcasting:
    """A class's spellcasting: for each level from the first, its slots by their level."""

    ability: Ability
    slots: tuple[Mapping[int, int], ...]
    rest: Rest = "long"


Bundle = tuple[str, ...]


@dataclass(frozen=True, eq=False, kw_only=True)
class CharacterClass:
    """A calling. Its name, in lower case, is its permanent key.

    Each line of ``kit`` holds bundles, of which the hero gets the one that suits them best.
    ``priorities`` and ``favourites`` are our advice: the abilities from most to least useful, and
    the names to try first in any choice.
    """

    name: str
    summary: str
    hit_die: int
    saves: tuple[Ability, Ability]
    proficiencies: tuple[str, ...]
    skills: Choice
    features: tuple[Feature, ...]
    kit: tuple[tuple[Bundle, ...], ...]
    priorities: tuple[Ability, ...]
    suggestions: tuple[str, ...]
    spellcasting: Spellcasting | None = None
