"""The features, proficiencies and spells that a character has before any gear.

Features bring choices, and answers bring more features, so a Build is made by taking its open
choices one at a time. They are ordered so that none depends on a later one.

Classes share keys such as "subclass", so a later class's keys start with its name, as in
"warlock: subclass". The first class's keys have no prefix.
"""

import heapq
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from app.rules.core.caching import cached
from app.rules.core.character import ABILITIES, Character, modifier
from app.rules.core.levels import (
    MAX_LEVEL,
    PROFICIENCY_BONUS,
    class_by_level,
    class_levels,
    level_of,
)
from app.rules.schema.amounts import SPELLCASTING, Variables
from app.rules.schema.characters import CharacterClass, Feat
from app.rules.schema.compendium import Compendium, feature_options
from app.rules.schema.features import (
    CastingRule,
    Choice,
    ExpertiseChoice,
    Feature,
    FeatureChoice,
    ProficiencyChoice,
    Spellcasting,
    SpellChoice,
)
from app.rules.sheet.additions import ADDED_FEATS, ADDED_SKILLS, ADDED_SPELLS, REMOVED_SKILLS
from app.rules.sheet.adjustments import PROFICIENCY, adjusted_total

Origin = Literal["race", "class", "background"]


class Provenance(NamedTuple):
    """Where a feature or a choice comes from. Sorting by ``path`` puts a child after its parent."""

    origin: Origin
    class_name: str = ""  # if it comes from a class
    character_level: int = 1  # at which it was gained
    path: tuple[int, ...] = ()
    parent: str = ""
    in_feat: bool = False  # its levels are character levels, whichever class gave the feat

    def child(self, index: int, character_level: int = 1, parent: str = "") -> "Provenance":
        """Return the provenance of a feature or choice that this one brings."""
        later = max(self.character_level, character_level)
        return self._replace(character_level=later, path=(*self.path, index), parent=parent)


class KnownSpell(NamedTuple):
    """A spell, how the character casts it, and the feature or choice that gave it."""

    spell: str
    casting: CastingRule
    source: str
    class_name: str = ""  # if a class gave it


def variables_of(
    compendium: Compendium, character: Character, character_level: int | None = None
) -> Variables:
    """Return what the character's amounts depend on, now or at an earlier character level."""
    modifiers: dict[str, int] = {ability: modifier(character[ability]) for ability in ABILITIES}
    rows = (compendium.classes[name].spellcasting for name in class_by_level(character))
    modifiers[SPELLCASTING] = next((modifiers[row.ability] for row in rows if row), 0)
    level = character_level or level_of(character)
    proficiency = PROFICIENCY_BONUS[level] + adjusted_total(character, PROFICIENCY)
    return Variables(level, max(0, proficiency), modifiers, class_levels(character, level))


def as_picks(answer: str | Sequence[str]) -> tuple[str, ...]:
    """Return an answer, which is one name or a list of names, as a tuple."""
    return (answer,) if isinstance(answer, str) else tuple(answer)


def stored_picks(character: Character, key: str) -> tuple[str, ...]:
    """Return the picks stored under a key of ``Choices``."""
    return as_picks(character["Choices"].get(key, ()))


def choice_key(character: Character, class_name: str, key: str) -> str:
    """Return the key in ``Choices`` of a choice that a class asks.

    >>> [choice_key({"Class": "bard"}, name, "cantrips") for name in ("bard", "warlock")]
    ['cantrips', 'warlock: cantrips']
    """
    return key if class_name in ("", character["Class"]) else f"{class_name}: {key}"


@cached(max_entries=512)
def _with_key(choice: Choice, key: str) -> Choice:
    """Return a copy under another key. It is cached because choices are hashed by identity."""
    return replace(choice, key=key)


@cached(max_entries=512)
def _priority(compendium: Compendium, choice: Choice) -> int:
    """Return a rank that puts a choice after every kind that its options can depend on."""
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
    """A character's features, proficiencies and spells, from the choices taken so far."""

    def __init__(self, compendium: Compendium, character: Character) -> None:
        self.compendium = compendium
        self.character = character
        self.race = compendium.races[character["Race"]]
        self.character_class = compendium.classes[character["Class"]]
        self.character_level = level_of(character)
        self.class_by_level = class_by_level(character)
        # The character levels at which each class was taken. The key "" has all of them.
        self._levels_by_class: dict[str, list[int]] = {"": [*range(1, self.character_level + 1)]}
        for character_level, class_name in enumerate(self.class_by_level, start=1):
            self._levels_by_class.setdefault(class_name, []).append(character_level)
        self.classes = {name: compendium.classes[name] for name in self.class_by_level}
        # By class. A feature, such as a subclass's, can add to these.
        self.spellcasting: dict[str, Spellcasting] = {
            name: row.spellcasting for name, row in self.classes.items() if row.spellcasting
        }
        self.gains: list[tuple[Feature, Provenance]] = []
        self.provenances: dict[str, Provenance] = {}
        self.choices: list[Choice] = []
        self.picks: dict[str, tuple[str, ...]] = {}
        saves = (f"{ability} saves" for ability in self.character_class.saves)
        # Proficiencies, expertise and the spellbook each map a name to its source.
        self.proficiencies = dict.fromkeys(self.race.languages, self.race.name)
        for name in (*self.character_class.proficiencies, *saves):
            self.proficiencies[name] = "your class"
        self.expertise: dict[str, str] = {}
        self.spellbook: dict[str, str] = {}
        self.spells: list[KnownSpell] = []
        self._open: list[tuple[int, int, int, Choice]] = []  # a heap
        # Ties go to the choice queued first. The class leads, since its lists are the shortest.
        for character_class in self.classes.values():
            self._gain_class(character_class)
        self._gain_all(self.race.features, Provenance("race"))
        for choice in compendium.choices.values():
            self._queue(choice, Provenance("background", parent=choice.key))
        self._gain_additions()

    @property
    def features(self) -> list[Feature]:
        """Return every feature gained so far."""
        return [feature for feature, _ in self.gains]

    def class_level(self, class_name: str, up_to: int = MAX_LEVEL) -> int:
        """Return the level in a class, now or at an earlier character level."""
        return self.class_by_level[:up_to].count(class_name)

    def class_asking(self, choice: Choice) -> CharacterClass:
        """Return the class that a choice comes from, or the first class if it comes from none."""
        return self.classes.get(self.provenances[choice.key].class_name, self.character_class)

    def class_slots(self, class_name: str, up_to: int = MAX_LEVEL) -> Mapping[int, int]:
        """Return the slots that a class would give alone, now or at an earlier character level."""
        spellcasting, level = self.spellcasting.get(class_name), self.class_level(class_name, up_to)
        return spellcasting.slots[level - 1] if spellcasting and level else {}

    def level_reaching(self, row_level: int, provenance: Provenance) -> int:
        """Return the character level at which a row's level was reached, or 0 if it has not been.

        A row from a class gives a class level. Any other, a feat too, gives a character level.
        """
        levels = self._levels_by_class["" if provenance.in_feat else provenance.class_name]
        return levels[row_level - 1] if row_level <= len(levels) else 0

    def open_choices(self) -> Iterator[Choice]:
        """Yield each choice in turn, including any that an earlier answer opens."""
        while self._open:
            yield heapq.heappop(self._open)[-1]

    def take(self, choice: Choice, picks: tuple[str, ...]) -> None:
        """Record the picks for a choice, and gain what they give."""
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
                class_name = self.provenances[choice.key].class_name
                for rule in choice.castings:
                    self.spells += [
                        KnownSpell(pick, rule, choice.key, class_name) for pick in picks
                    ]

    def _gain_class(self, row: CharacterClass) -> None:
        provenance = Provenance("class", row.name, self._levels_by_class[row.name][0])
        if row is self.character_class:
            self._queue(row.skills, provenance)
            self._gain_all(row.features, provenance)
            return
        for name in row.later_proficiencies:
            self.proficiencies.setdefault(name, row.name)
        for choice in row.multiclass_choices:
            self._queue(choice, provenance)
        features = [feature for feature in row.features if not feature.first_class_only]
        self._gain_all(features, provenance)

    def _gain_additions(self) -> None:
        """Gain the feats, skills and spells that the player added outside any choice."""
        character, feats = self.character, self.compendium.feats
        added = [feats[name] for name in stored_picks(character, ADDED_FEATS) if name in feats]
        self._gain_all(added, Provenance("background", path=(1000,)), "feat")
        self.proficiencies |= dict.fromkeys(stored_picks(character, ADDED_SKILLS), ADDED_SKILLS)
        spells = stored_picks(character, ADDED_SPELLS)
        self.spells += [KnownSpell(name, CastingRule(), ADDED_SPELLS) for name in spells]

    def _gain_all(
        self, features: Sequence[Feature], provenance: Provenance, parent: str = ""
    ) -> None:
        for index, feature in enumerate(features):
            if character_level := self.level_reaching(feature.level, provenance):
                self._gain(feature, provenance.child(index, character_level, parent))

    def _gain(self, feature: Feature, provenance: Provenance) -> None:
        if feature.exclusive and any(feature.name == held.name for held, _ in self.gains):
            return
        if isinstance(feature, Feat):
            provenance = provenance._replace(in_feat=True)
        self.gains.append((feature, provenance))
        if feature.spellcasting and provenance.class_name:
            self.spellcasting.setdefault(provenance.class_name, feature.spellcasting)
        for name in feature.proficiencies:
            if name not in stored_picks(self.character, REMOVED_SKILLS):
                self.proficiencies[name] = feature.name
        for grant in feature.grants:
            for row_level, spells in grant.spells.items():
                if self.level_reaching(row_level, provenance):
                    self.spells += [
                        KnownSpell(name, grant.casting, feature.name, provenance.class_name)
                        for name in spells
                    ]
        for choice in feature.choices:
            self._queue(choice, provenance.child(-1, parent=feature.name))
        self._gain_all(feature.features, provenance)

    def _queue(self, choice: Choice, provenance: Provenance) -> None:
        key = choice_key(self.character, provenance.class_name, choice.key)
        if key in self.provenances:
            return  # a player's own rows can repeat a key, and it holds only one answer
        if key in self.provenances:
            return  # such as the choice of a feat that was taken twice
        if key != choice.key:
            choice = _with_key(choice, key)
        self.choices.append(choice)
        self.provenances[key] = provenance
        priority, arrival = _priority(self.compendium, choice), len(self.provenances)
        heapq.heappush(self._open, (priority, provenance.character_level, arrival, choice))


def build_of(compendium: Compendium, character: Character) -> Build:
    """Return the build that results from the character's stored answers."""
    build = Build(compendium, character)
    for choice in build.open_choices():
        build.take(choice, stored_picks(character, choice.key))
    return build
