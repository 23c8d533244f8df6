"""What a hero's race, class, level and answers add up to, before any gear.

Features ask choices and answers bring features, so a Build is made by taking its open choices one
at a time. They come in an order in which none depends on a later one.
"""

import heapq
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from app.rules.content.srd51.backgrounds import ALIGNMENT, BACKGROUND
from app.rules.content.srd51.class_tables import PROFICIENCY_BONUS, XP_FOR_LEVEL
from app.rules.content.srd51.classes import CLASSES
from app.rules.content.srd51.races import RACES
from app.rules.core.character import ABILITIES, Character, ClassicCharacter, modifier
from app.rules.schema.amounts import SPELLCASTING, Basis
from app.rules.schema.heroes import (
    Casting,
    Choice,
    ExpertiseChoice,
    Feature,
    FeatureChoice,
    ProficiencyChoice,
    SpellChoice,
)

Origin = Literal["race", "class", "background"]
THRESHOLDS = tuple(XP_FOR_LEVEL.values())


class Place(NamedTuple):
    """Where a feature or a choice comes from. Sorting by ``path`` puts a child after its parent."""

    origin: Origin
    level: int = 1
    path: tuple[int, ...] = ()
    parent: str = ""

    def below(self, index: int, level: int = 1, parent: str = "") -> "Place":
        """Give the place of one of the things that this one brings."""
        return Place(self.origin, max(self.level, level), (*self.path, index), parent)


class Learnt(NamedTuple):
    """A way in which the hero casts a spell, and the feature or choice that gave it."""

    spell: str
    casting: Casting
    source: str


def level_of(character: ClassicCharacter) -> int:
    """Give the level that the hero's XP has reached."""
    return max(1, bisect_right(THRESHOLDS, character["XP"]))


def basis_of(character: ClassicCharacter) -> Basis:
    """Give what the amounts in the hero's rows depend on."""
    modifiers: dict[str, int] = {ability: modifier(character[ability]) for ability in ABILITIES}
    magic = CLASSES[character["Class"]].magic
    modifiers[SPELLCASTING] = modifiers[magic.ability] if magic else 0
    level = level_of(character)
    return Basis(level, PROFICIENCY_BONUS[level], modifiers)


def as_picks(answer: str | Sequence[str]) -> tuple[str, ...]:
    """Read an answer, which is one name or a list of them."""
    return (answer,) if isinstance(answer, str) else tuple(answer)


def stored(character: Character, key: str) -> tuple[str, ...]:
    """Give the picks that the hero holds under a key."""
    return as_picks(character["Choices"].get(key, ()))


@lru_cache(maxsize=512)
def _turn(choice: Choice) -> int:
    """Rank a choice after every kind that its options can depend on."""
    match choice:
        case SpellChoice(level=0):
            return 0
        case FeatureChoice():
            return 2 if any(option.needs for option in choice.options) else 1
        case ExpertiseChoice():
            return 4
        case SpellChoice():
            return 6 if choice.prepared else 5
    return 3


class Build:
    """A hero's features, proficiencies and spells, as far as their choices have been taken."""

    def __init__(self, character: Character) -> None:
        self.character = character
        self.race = RACES[character["Race"]]
        self.calling = CLASSES[character["Class"]]
        self.level = level_of(character)
        self.gains: list[tuple[Feature, Place]] = []
        self.places: dict[str, Place] = {}
        self.picks: dict[str, tuple[str, ...]] = {}
        saves = (f"{ability} saves" for ability in self.calling.saves)
        # Each of these three holds a name, and where it came from.
        self.proficiencies = dict.fromkeys(self.race.languages, self.race.name)
        self.proficiencies |= dict.fromkeys((*self.calling.proficiencies, *saves), "your class")
        self.expertise: dict[str, str] = {}
        self.spellbook: dict[str, str] = {}
        self.spells: list[Learnt] = []
        self._open: list[tuple[int, int, int, Choice]] = []
        # Of two choices at one level the earlier has first pick, and a class's lists are shortest.
        self._ask(self.calling.skills, Place("class"))
        self._gain_all(self.calling.features, Place("class"))
        self._gain_all(self.race.features, Place("race"))
        self._ask(BACKGROUND, Place("background", parent=BACKGROUND.key))
        self._ask(ALIGNMENT, Place("background"))

    @property
    def features(self) -> list[Feature]:
        """Give every feature gained so far."""
        return [feature for feature, _ in self.gains]

    def open_choices(self) -> Iterator[Choice]:
        """Give each choice in its turn, including those that taking an earlier one opens."""
        while self._open:
            yield heapq.heappop(self._open)[-1]

    def take(self, choice: Choice, picks: tuple[str, ...]) -> None:
        """Gain whatever was picked."""
        self.picks[choice.key] = picks
        match choice:
            case FeatureChoice():
                place = self.places[choice.key]
                options = [choice.by_name[pick] for pick in picks if pick in choice.by_name]
                self._gain_all(options, place, place.parent)
            case ProficiencyChoice():
                self.proficiencies |= dict.fromkeys(picks, choice.key)
            case ExpertiseChoice():
                self.expertise |= dict.fromkeys(picks, choice.key)
            case SpellChoice(castings=()):
                self.spellbook |= dict.fromkeys(picks, choice.key)
            case SpellChoice():
                for casting in choice.castings:
                    self.spells += [Learnt(pick, casting, choice.key) for pick in picks]

    def _gain_all(self, features: Sequence[Feature], place: Place, parent: str = "") -> None:
        for index, feature in enumerate(features):
            if feature.level <= self.level:
                self._gain(feature, place.below(index, feature.level, parent))

    def _gain(self, feature: Feature, place: Place) -> None:
        self.gains.append((feature, place))
        for name in feature.proficiencies:
            self.proficiencies[name] = feature.name
        for grant in feature.grants:
            for level, spells in grant.spells.items():
                if level <= self.level:
                    self.spells += [Learnt(name, grant.casting, feature.name) for name in spells]
        for choice in feature.choices:
            self._ask(choice, place.below(-1, parent=feature.name))
        self._gain_all(feature.features, place)

    def _ask(self, choice: Choice, place: Place) -> None:
        self.places[choice.key] = place
        heapq.heappush(self._open, (_turn(choice), place.level, len(self.places), choice))


def build_of(character: Character) -> Build:
    """Take every choice as the hero has answered it."""
    build = Build(character)
    for choice in build.open_choices():
        build.take(choice, stored(character, choice.key))
    return build
