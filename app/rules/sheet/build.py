"""What a hero's race, class, level and answers add up to, before any gear.

Features ask choices and answers bring features, so a Build is made by taking its open choices one
at a time. They come in an order in which none depends on a later one.
"""

import heapq
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from app.rules.core.character import ABILITIES, Character, modifier
from app.rules.core.levels import (
    MAX_LEVEL,
    PROFICIENCY_BONUS,
    class_by_level,
    class_levels,
    level_of,
)
from app.rules.schema.amounts import SPELLCASTING, Variables
from app.rules.schema.compendium import Compendium, feature_options
from app.rules.schema.features import (
    CastingRule,
    Choice,
    ExpertiseChoice,
    Feature,
    FeatureChoice,
    ProficiencyChoice,
    SpellChoice,
)

Origin = Literal["race", "class", "background"]


class Provenance(NamedTuple):
    """Where a feature or a choice comes from. Sorting by ``path`` puts a child after its parent."""

    origin: Origin
    class_name: str = ""  # if it comes from a class
    level: int = 1  # the character level at which it came
    path: tuple[int, ...] = ()
    parent: str = ""

    def child(self, index: int, level: int = 1, parent: str = "") -> "Provenance":
        """Give the place of one of the things that this one brings."""
        return self._replace(level=max(self.level, level), path=(*self.path, index), parent=parent)


class KnownSpell(NamedTuple):
    """A way in which the hero casts a spell, and the feature or choice that gave it."""

    spell: str
    casting: CastingRule
    source: str


def variables_of(compendium: Compendium, character: Character, level: int = 0) -> Variables:
    """Return what the character's amounts depend on, now or at an earlier character level."""
    modifiers: dict[str, int] = {ability: modifier(character[ability]) for ability in ABILITIES}
    spellcasting = compendium.classes[character["Class"]].spellcasting
    modifiers[SPELLCASTING] = modifiers[spellcasting.ability] if spellcasting else 0
    level = level or level_of(character)
    return Variables(level, PROFICIENCY_BONUS[level], modifiers, class_levels(character, level))


def as_picks(answer: str | Sequence[str]) -> tuple[str, ...]:
    """Read an answer, which is one name or a list of them."""
    return (answer,) if isinstance(answer, str) else tuple(answer)


def stored_picks(character: Character, key: str) -> tuple[str, ...]:
    """Give the picks that the hero holds under a key."""
    return as_picks(character["Choices"].get(key, ()))


@lru_cache(maxsize=512)
def _priority(compendium: Compendium, choice: Choice) -> int:
    """Rank a choice after every kind that its options can depend on."""
    match choice:
        case SpellChoice(level=0):
            return 0
        case FeatureChoice():
            options = feature_options(compendium, choice).values()
            return 2 if any(option.needs for option in options) else 1
        case ExpertiseChoice():
            return 4
        case SpellChoice():
            return 6 if choice.prepared else 5
    return 3


class Build:
    """A hero's features, proficiencies and spells, as far as their choices have been taken."""

    def __init__(self, compendium: Compendium, character: Character) -> None:
        self.compendium = compendium
        self.character = character
        self.race = compendium.races[character["Race"]]
        self.character_class = compendium.classes[character["Class"]]
        self.level = level_of(character)
        self.class_by_level = class_by_level(character)
        self._levels_counted: dict[str, list[int]] = {"": [*range(1, self.level + 1)]}
        for level, class_name in enumerate(self.class_by_level, start=1):
            self._levels_counted.setdefault(class_name, []).append(level)
        self.gains: list[tuple[Feature, Provenance]] = []
        self.provenances: dict[str, Provenance] = {}
        self.picks: dict[str, tuple[str, ...]] = {}
        saves = (f"{ability} saves" for ability in self.character_class.saves)
        # Each of these three holds a name, and where it came from.
        self.proficiencies = dict.fromkeys(self.race.languages, self.race.name)
        self.proficiencies |= dict.fromkeys(
            (*self.character_class.proficiencies, *saves), "your class"
        )
        self.expertise: dict[str, str] = {}
        self.spellbook: dict[str, str] = {}
        self.spells: list[KnownSpell] = []
        self._open: list[tuple[int, int, int, Choice]] = []
        # Of two choices at one level the earlier has first pick, and a class's lists are shortest.
        from_class = Provenance("class", self.character_class.name)
        self._ask(self.character_class.skills, from_class)
        self._gain_all(self.character_class.features, from_class)
        self._gain_all(self.race.features, Provenance("race"))
        for choice in compendium.choices.values():
            self._ask(choice, Provenance("background", parent=choice.key))

    @property
    def features(self) -> list[Feature]:
        """Give every feature gained so far."""
        return [feature for feature, _ in self.gains]

    def class_level(self, up_to: int = MAX_LEVEL) -> int:
        """Return the level in the first class, now or at an earlier character level."""
        return self.class_by_level[:up_to].count(self.character_class.name)

    def level_reaching(self, level: int, provenance: Provenance) -> int:
        """Return the character level at which a row's level was reached, or 0 if it has not been.

        A class's rows count class levels, and all other rows count character levels.
        """
        levels = self._levels_counted[provenance.class_name]
        return levels[level - 1] if level <= len(levels) else 0

    def open_choices(self) -> Iterator[Choice]:
        """Give each choice in its turn, including those that taking an earlier one opens."""
        while self._open:
            yield heapq.heappop(self._open)[-1]

    def take(self, choice: Choice, picks: tuple[str, ...]) -> None:
        """Gain whatever was picked."""
        self.picks[choice.key] = picks
        match choice:
            case FeatureChoice():
                provenance = self.provenances[choice.key]
                options = feature_options(self.compendium, choice)
                picked = [options[pick] for pick in picks if pick in options]
                self._gain_all(picked, provenance, provenance.parent)
            case ProficiencyChoice():
                self.proficiencies |= dict.fromkeys(picks, choice.key)
            case ExpertiseChoice():
                self.expertise |= dict.fromkeys(picks, choice.key)
            case SpellChoice(castings=()):
                self.spellbook |= dict.fromkeys(picks, choice.key)
            case SpellChoice():
                for casting in choice.castings:
                    self.spells += [KnownSpell(pick, casting, choice.key) for pick in picks]

    def _gain_all(
        self, features: Sequence[Feature], provenance: Provenance, parent: str = ""
    ) -> None:
        for index, feature in enumerate(features):
            if level := self.level_reaching(feature.level, provenance):
                self._gain(feature, provenance.child(index, level, parent))

    def _gain(self, feature: Feature, provenance: Provenance) -> None:
        self.gains.append((feature, provenance))
        for name in feature.proficiencies:
            self.proficiencies[name] = feature.name
        for grant in feature.grants:
            for level, spells in grant.spells.items():
                if self.level_reaching(level, provenance):
                    self.spells += [
                        KnownSpell(name, grant.casting, feature.name) for name in spells
                    ]
        for choice in feature.choices:
            self._ask(choice, provenance.child(-1, parent=feature.name))
        self._gain_all(feature.features, provenance)

    def _ask(self, choice: Choice, provenance: Provenance) -> None:
        self.provenances[choice.key] = provenance
        heapq.heappush(
            self._open,
            (_priority(self.compendium, choice), provenance.level, len(self.provenances), choice),
        )


def build_of(compendium: Compendium, character: Character) -> Build:
    """Take every choice as the hero has answered it."""
    build = Build(compendium, character)
    for choice in build.open_choices():
        build.take(choice, stored_picks(character, choice.key))
    return build
