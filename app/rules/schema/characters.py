"""The rows that a character is made from. Each one's name, in lower case, is its permanent key."""

from collections.abc import Mapping
from typing import Literal

from msgspec import field

from app.rules.core.character import Ability
from app.rules.schema.features import Choice, Feature, Spellcasting
from app.rules.schema.modifiers import Modifier
from app.rules.schema.row import Count, Many, Name, Number, Row, Table, Text

Bundle = Many[Name]


class Skill(Row, frozen=True, tag="skill"):
    """A skill, and the ability that it uses."""

    name: Name
    ability: Ability
    summary: Text


class Language(Row, frozen=True, tag="language"):
    """A language that a character can know."""

    name: Name


class Tool(Row, frozen=True, tag="tool"):
    """A tool that a character can be proficient with."""

    name: Name


class SheetCondition(Row, frozen=True, tag="sheet condition"):
    """A condition that a player marks on the sheet, as it is played at a table."""

    name: Name
    summary: Text
    modifiers: Many[Modifier] = ()
    exhaustion: Count = 0  # its level, if it is a level of exhaustion
    hit_point_percent: Count = 100  # of the maximum, that it leaves
    unconscious: bool = False
    fatal: bool = False

    @property
    def incapacitates(self) -> bool:
        """Return whether its bearer can take no actions."""
        return any((row.stat, row.of) == ("state", "incapacitated") for row in self.modifiers)


class Race(Row, frozen=True, kw_only=True, tag="race"):
    """A race."""

    name: Name
    summary: Text
    size: Literal["small", "medium"] = "medium"
    speed: Count = 30
    bonuses: Table[Ability, Number]
    languages: Many[Name]
    features: Many[Feature]


class Veteran(Row, frozen=True):
    """What a seasoned member of a class fights with, and the answers that are not the defaults."""

    gear: Many[Name]
    picks: Table[Name, Many[Name]] = field(default_factory=dict)


class CharacterClass(Row, frozen=True, kw_only=True, tag="class"):
    """A class. Only a character's first class gives its saves, proficiencies, skills and kit."""

    name: Name
    summary: Text
    hit_die: Literal[4, 6, 8, 10, 12]
    saves: tuple[Ability, Ability]
    proficiencies: Many[Name]
    skills: Choice
    features: Many[Feature]
    kit: Many[Many[Bundle]]  # from each line, a character gets the bundle that suits them best
    priorities: Many[Ability]  # from the most useful to the least
    suggestions: Many[Name]  # what to pick first in any choice
    spellcasting: Spellcasting | None = None
    # The minimum scores for multiclassing into it or out of it. Meeting any one table will do.
    multiclass_scores: Many[Table[Ability, Count]] = ()
    # What it gives as a later class. None stands for all its proficiencies but heavy armour.
    multiclass_proficiencies: Many[Name] | None = None
    multiclass_choices: Many[Choice] = ()
    veteran: Veteran | None = None
    shuns_metal: bool = False  # will not wear metal armour

    def shortfall(self, scores: Mapping[Ability, int]) -> int:
        """Return how many points the scores lack for multiclassing into it or out of it."""
        lacking = (
            sum(max(0, minimum - scores[ability]) for ability, minimum in minimums.items())
            for minimums in self.multiclass_scores
        )
        return min(lacking, default=0)

    @property
    def later_proficiencies(self) -> tuple[str, ...]:
        """Return the proficiencies that it gives when it is not the first class."""
        if self.multiclass_proficiencies is not None:
            return self.multiclass_proficiencies
        return tuple(name for name in self.proficiencies if name != "heavy armor")


class OptionRow(Feature, frozen=True, kw_only=True):
    """A feature that is a row of its own, which a choice finds in the compendium."""

    of: Name = ""  # the race of a subrace, or the class of a subclass


class Subrace(OptionRow, frozen=True, tag="subrace"):
    """A subrace."""


class Subclass(OptionRow, frozen=True, tag="subclass"):
    """A subclass."""


class Background(OptionRow, frozen=True, tag="background"):
    """A background."""


class Feat(OptionRow, frozen=True, tag="feat"):
    """A feat."""
