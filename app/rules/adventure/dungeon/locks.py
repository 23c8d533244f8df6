"""Rune locks: a riddle, and a word to be guessed on the word games' engine."""

from collections.abc import Mapping

from app.rules.adventure.dungeon.doors import DEADLY, damage_behind, prize_behind
from app.rules.adventure.dungeon.loot import give_item
from app.rules.adventure.dungeon.orb import has_orb
from app.rules.adventure.dungeon.position import current_room
from app.rules.adventure.dungeon.rewards import reward, take_room_damage
from app.rules.adventure.dungeon.run import Door, Lock, RoomResult, Run, Visit
from app.rules.adventure.hero import Hero
from app.rules.core.dice import Roller
from app.rules.core.refusal import Refusal
from app.rules.words.letters import mask_word
from app.rules.words.puzzle import Puzzle

# A deadly lock has lost its riddle, and allows more mistakes for it.
LIVES_WITH_A_RIDDLE = 3
LIVES_WITHOUT = 6
REMEMBERED_WORDS = 20

Riddles = Mapping[str, str]


def new_lock(run: Run, door: Door, riddles: Riddles, roller: Roller) -> Lock:
    """Choose a lock's word, from those that this run has not asked lately."""
    word = roller.pick([word for word in riddles if word not in run["words"]] or list(riddles))
    run["words"] = [*run["words"], word][-REMEMBERED_WORDS:]
    riddle = "" if door["danger"] == DEADLY else mask_word(riddles[word], word)
    puzzle = Puzzle(word, LIVES_WITH_A_RIDDLE if riddle else LIVES_WITHOUT)
    return Lock(puzzle=puzzle.to_dict(), riddle=riddle)


def puzzle_of(visit: Visit) -> Puzzle:
    """Give a lock's puzzle as it stands."""
    assert visit["lock"]
    return Puzzle(**visit["lock"]["puzzle"])


def guess(hero: Hero, letter: str, roller: Roller) -> None:
    """Try a rune."""
    run, visit = current_room(hero, "runes")
    _apply_guess(hero, run, visit, puzzle_of(visit).guess(letter), roller)


def can_use_orb(hero: Hero, visit: Visit) -> bool:
    """Say whether the orb has a rune to show. It shows one for each lock."""
    return has_orb(hero.character) and not puzzle_of(visit).revealed


def use_orb(hero: Hero, roller: Roller) -> None:
    """Let the orb of discovery reveal a rune."""
    run, visit = current_room(hero, "runes")
    if not can_use_orb(hero, visit):
        raise Refusal("That takes an orb of discovery, which shows one rune of each lock.")
    _apply_guess(hero, run, visit, puzzle_of(visit).reveal(roller), roller)


def _apply_guess(hero: Hero, run: Run, visit: Visit, puzzle: Puzzle, roller: Roller) -> None:
    """Keep the puzzle, and if it has ended open the lock or set off its ward."""
    character, door = hero.character, visit["door"]
    assert visit["lock"]
    visit["lock"]["puzzle"] = puzzle.to_dict()
    if puzzle.outcome == "won":
        paid = reward(
            hero.compendium, character, run, prize_behind(hero.compendium, door, run, character)
        )
        visit["result"] = (
            RoomResult(passed=True) | paid | give_item(hero.compendium, character, door["item"])
        )
    elif puzzle.outcome:
        visit["result"] = RoomResult(passed=False) | take_room_damage(
            character, damage_behind(hero.compendium, door, run), roller
        )
