"""Rune locks: a riddle, and a word to be guessed on the word games' engine."""

from collections.abc import Mapping

from app.rules.adventure.dungeon.doors import DEADLY, harm_behind, prize_behind
from app.rules.adventure.dungeon.loot import hand_over
from app.rules.adventure.dungeon.orb import has_orb
from app.rules.adventure.dungeon.position import at_work
from app.rules.adventure.dungeon.rewards import reward, wound
from app.rules.adventure.dungeon.run import Door, Lock, Result, Run, Visit
from app.rules.adventure.hero import Hero
from app.rules.core.dice import Chance
from app.rules.core.refusal import Refusal
from app.rules.words.letters import without_word
from app.rules.words.puzzle import Puzzle

# A deadly lock has lost its riddle, and allows more mistakes for it.
LIVES_WITH_A_RIDDLE = 3
LIVES_WITHOUT = 6
REMEMBERED_WORDS = 20

Riddles = Mapping[str, str]


def carve(run: Run, door: Door, riddles: Riddles, chance: Chance) -> Lock:
    """Choose a lock's word, from those that this run has not asked lately."""
    word = chance.pick([word for word in riddles if word not in run["words"]] or list(riddles))
    run["words"] = [*run["words"], word][-REMEMBERED_WORDS:]
    riddle = "" if door["danger"] == DEADLY else without_word(riddles[word], word)
    puzzle = Puzzle(word, LIVES_WITH_A_RIDDLE if riddle else LIVES_WITHOUT)
    return Lock(puzzle=puzzle.saved(), riddle=riddle)


def puzzle_in(visit: Visit) -> Puzzle:
    """Give a lock's puzzle as it stands."""
    assert visit["lock"]
    return Puzzle(**visit["lock"]["puzzle"])


def press(hero: Hero, letter: str, chance: Chance) -> None:
    """Try a rune."""
    run, visit = at_work(hero, "runes")
    _turn(hero, run, visit, puzzle_in(visit).guess(letter), chance)


def can_gaze(hero: Hero, visit: Visit) -> bool:
    """Say whether the orb has a rune to show. It shows one for each lock."""
    return has_orb(hero.character) and not puzzle_in(visit).revealed


def gaze(hero: Hero, chance: Chance) -> None:
    """Let the orb of discovery reveal a rune."""
    run, visit = at_work(hero, "runes")
    if not can_gaze(hero, visit):
        raise Refusal("That takes an orb of discovery, which shows one rune of each lock.")
    _turn(hero, run, visit, puzzle_in(visit).reveal(chance), chance)


def _turn(hero: Hero, run: Run, visit: Visit, puzzle: Puzzle, chance: Chance) -> None:
    """Keep the puzzle, and if it has ended open the lock or set off its ward."""
    character, door = hero.character, visit["door"]
    assert visit["lock"]
    visit["lock"]["puzzle"] = puzzle.saved()
    if puzzle.outcome == "won":
        paid = reward(character, run, prize_behind(door, run, character))
        visit["result"] = Result(passed=True) | paid | hand_over(character, door["item"])
    elif puzzle.outcome:
        visit["result"] = Result(passed=False) | wound(character, harm_behind(door, run), chance)
