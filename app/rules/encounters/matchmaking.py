"""Choosing monsters that make a fight of a given danger for one hero."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations

from app.rules.core.caching import cached
from app.rules.core.character import Character
from app.rules.core.roller import Roller
from app.rules.encounters.race import Race
from app.rules.schema.compendium import Compendium
from app.rules.schema.monsters import Monster

Band = tuple[str, ...]

MAX_BAND = 5
# The most that the arena takes of one kind.
MAX_ALIKE = 4
# The kinds of monster that are weighed for one fight. Each costs a forecast both ways.
KINDS_WEIGHED = 5
# A band whose danger is this near to the one wanted is as good as any.
CLOSE_ENOUGH = 0.35
# How far out the danger of a band can be, for a hero whose best move the guess does not see.
MAX_ERROR = 7
# Against a lone hero, each of these can end a fight on one failed save, or makes it endless.
UNFAIR = frozenset(
    {"basilisk", "cockatrice", "gorgon", "medusa"}  # turn to stone
    | {"aboleth", "dryad", "ghost", "harpy", "lamia", "succubus/incubus", "vampire"}  # take over
    | {"lich", "sea hag", "solar", "will-o'-wisp", "shadow"}  # slay outright
    | {"rakshasa", "tarrasque", "troll"}  # only some heroes can finish them
)
# Monsters with no tricks, weakest first, against which a change of gear shows plainly.
PLAIN_FOES = (
    *("rat", "kobold", "goblin", "orc", "bugbear", "ogre", "owlbear", "ettin", "hill giant"),
    *("stone giant", "frost giant", "fire giant", "storm giant"),
)


def even_match(compendium: Compendium, character: Character) -> Band:
    """Guess which plain monsters of one kind the rested hero beats about half of the time."""
    return _plain_bands(Race(compendium, character), [0])[0]


def likely_matches(compendium: Compendium, character: Character) -> tuple[Band, ...]:
    """Return the guess at an even match among some weaker and stronger bands, weakest first."""
    dangers = range(-MAX_ERROR, MAX_ERROR + 1)
    return tuple(dict.fromkeys(_plain_bands(Race(compendium, character), dangers)))


def _plain_bands(race: Race, dangers: Iterable[float]) -> list[Band]:
    """Return a plain band near to each danger. Small ones are preferred."""
    bands = ((name,) * count for name in PLAIN_FOES for count in range(1, MAX_ALIKE + 1))
    guesses = {band: race.danger(band) for band in bands}
    return [
        min(guesses, key=lambda band: abs(guesses[band] - danger) + CLOSE_ENOUGH * len(band))
        for danger in dangers
    ]


@cached(max_entries=256)
def fair_foes(base: Compendium, wanted: tuple[str, ...]) -> tuple[Monster, ...]:
    """Return the fair monsters with these names or creature types, or with none all that walk."""

    def is_wanted(monster: Monster) -> bool:
        walks = not monster.speed.startswith(("0 ft", "swim")) or monster.flies
        return monster.name in wanted or (walks and (monster.creature_type in wanted or not wanted))

    return tuple(
        monster
        for monster in base.bestiary.values()
        if is_wanted(monster) and monster.actions and monster.name not in UNFAIR
    )


def some_kinds(race: Race, monsters: Sequence[Monster], top: float, roller: Roller) -> list[str]:
    """Pick a few monsters that the hero can hurt, of challenge ``top`` or not far below it."""
    within = sorted((row for row in monsters if row.challenge <= top), key=lambda it: -it.challenge)
    near = [row.name for row in within if row.challenge >= top / 5]
    names = near if len(near) >= KINDS_WEIGHED else [row.name for row in within[:KINDS_WEIGHED]]
    picked = [names.pop(names.index(roller.pick(names))) for _ in names[:KINDS_WEIGHED]]
    return [name for name in picked if race.can_hurt(name)]


def bands_of(compendium: Compendium, kinds: Sequence[str]) -> Iterator[Band]:
    """Yield each kind in any number, and each at the head of a weaker kind."""
    for name in kinds:
        yield from ((name,) * count for count in range(1, MAX_BAND + 1))
    for leader, follower in permutations(kinds, 2):
        if compendium.monsters[leader].challenge > compendium.monsters[follower].challenge:
            yield from ((leader, *[follower] * count) for count in range(1, MAX_BAND - 1))


def nearest(
    race: Race, bands: Iterable[Band], danger: float, roller: Roller
) -> tuple[float, Band] | None:
    """Return a band of about this danger, after how far off it is. Small ones are likelier."""
    misses = sorted((abs(race.danger(band) - danger), band) for band in bands)
    close = [pair for pair in misses if pair[0] <= CLOSE_ENOUGH] or misses[:1]
    if not close:
        return None
    return min(roller.pick(close), roller.pick(close), key=lambda pair: len(pair[1]))
