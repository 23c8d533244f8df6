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
from app.rules.schema.amounts import SPELLCASTING, Variables
from app.rules.schema.heroes import (
    CastingRule,
    Choice,
    ExpertiseChoice,
    Feature,
    FeatureChoice,
    ProficiencyChoice,
    SpellChoice,
)

Origin = Literal["race", "class", "background"]
THRESHOLDS = tuple(XP_FOR_LEVEL.values())


class Provenance(NamedTuple):
    """Where a feature or a choice comes from. Sorting by ``path`` puts a child after its parent."""

    origin: Origin
    level: int = 1
    path: tuple[int, ...] = ()
    parent: str = ""

    def child(self, index: int, level: int = 1, parent: str = "") -> "Provenance":
        """Give the place of one of the things that this one brings."""
        return Provenance(self.origin, max(self.level, level), (*self.path, index), parent)


class KnownSpell(NamedTuple):
    """A way in which the hero casts a spell, and the feature or choice that gave it."""

    spell: str
    casting: CastingRule
    source: str


def level_of(character: ClassicCharacter) -> int:
    """Give the level that the hero's XP has reached."""
    return max(1, bisect_right(THRESHOLDS, character["XP"]))


def variables_of(character: ClassicCharacter) -> Variables:
    """Give what the amounts in the hero's rows depend on."""
    modifiers: dict[str, int] = {ability: modifier(character[ability]) for ability in ABILITIES}
    magic = CLASSES[character["Class"]].spellcasting
    modifiers[SPELLCASTING] = modifiers[magic.ability] if magic else 0
    level = level_of(character)
    return Variables(level, PROFICIENCY_BONUS[level], modifiers)


def as_picks(answer: str | Sequence[str]) -> tuple[str, ...]:
    """Read an answer, which is one name or a list of them."""
    return (answer,) if isinstance(answer, str) else tuple(answer)


def stored_picks(character: Character, key: str) -> tuple[str, ...]:
    """Give the picks that the hero holds under a key."""
    return as_picks(character["Choices"].get(key, ()))


@lru_cache(maxsize=512)
def _priority(choice: Choice) -> int:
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
        self.character_class = CLASSES[character["Class"]]
        self.level = level_of(character)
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
        self._ask(self.character_class.skills, Provenance("class"))
        self._gain_all(self.character_class.features, Provenance("class"))
        self._gain_all(self.race.features, Provenance("race"))
        self._ask(BACKGROUND, Provenance("background", parent=BACKGROUND.key))
        self._ask(ALIGNMENT, Provenance("background"))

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
                provenance = self.provenances[choice.key]
                options = [choice.by_name[pick] for pick in picks if pick in choice.by_name]
                self._gain_all(options, provenance, provenance.parent)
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
            if feature.level <= self.level:
                self._gain(feature, provenance.child(index, feature.level, parent))

    def _gain(self, feature: Feature, provenance: Provenance) -> None:
        self.gains.append((feature, provenance))
        for name in feature.proficiencies:
            self.proficiencies[name] = feature.name
        for grant in feature.grants:
            for level, spells in grant.spells.items():
                if level <= self.level:
                    self.spells += [
                        KnownSpell(name, grant.casting, feature.name) for name in spells
                    ]
        for choice in feature.choices:
            self._ask(choice, provenance.child(-1, parent=feature.name))
        self._gain_all(feature.features, provenance)

    def _ask(self, choice: Choice, provenance: Provenance) -> None:
        self.provenances[choice.key] = provenance
        heapq.heappush(
            self._open, (_priority(choice), provenance.level, len(self.provenances), choice)
        )


def build_of(character: Character) -> Build:
    """Take every choice as the hero has answered it."""
    build = Build(character)
    for choice in build.open_choices():
        build.take(choice, stored_picks(character, choice.key))
    return build
