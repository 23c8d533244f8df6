"""Rune locks, which open when a word is guessed as in the word games."""

from collections.abc import Mapping

from app.rules.adventure.dungeon.doors import damage_behind, has_riddle, prize_behind
from app.rules.adventure.dungeon.hazards import take_room_damage
from app.rules.adventure.dungeon.loot import give_item
from app.rules.adventure.dungeon.orb import has_orb
from app.rules.adventure.dungeon.position import current_room
from app.rules.adventure.dungeon.rewards import reward
from app.rules.adventure.dungeon.run import Door, Lock, RoomResult, Run, Visit
from app.rules.adventure.hero import Hero
from app.rules.core.refusal import Refusal
from app.rules.core.roller import Roller
from app.rules.words.clues import mask_word
from app.rules.words.puzzle import Puzzle

# A deadly lock has no riddle, so it allows more mistakes.
LIVES_WITH_A_RIDDLE = 3
LIVES_WITHOUT = 6
REMEMBERED_WORDS = 20

Riddles = Mapping[str, str]


def new_lock(run: Run, door: Door, riddles: Riddles, roller: Roller) -> Lock:
    """Return a new lock, with a word that this run has not used recently."""
    word = roller.pick([word for word in riddles if word not in run["words"]] or list(riddles))
    run["words"] = [*run["words"], word][-REMEMBERED_WORDS:]
    riddle = mask_word(riddles[word], word) if has_riddle(door) else ""
    puzzle = Puzzle(word, LIVES_WITH_A_RIDDLE if riddle else LIVES_WITHOUT)
    return Lock(puzzle=puzzle.to_dict(), riddle=riddle)


def puzzle_of(visit: Visit) -> Puzzle:
    """Return the current state of a lock's puzzle."""
    assert visit["lock"]
    return Puzzle(**visit["lock"]["puzzle"])


def guess(hero: Hero, letter: str, roller: Roller) -> None:
    """Guess a letter of the lock's word."""
    _, visit = current_room(hero, "runes")
    _apply_guess(hero, visit, puzzle_of(visit).guess(letter), roller)


def can_use_orb(hero: Hero, visit: Visit) -> bool:
    """Return whether the hero has the orb and has not yet used it on this lock."""
    return has_orb(hero.character) and not puzzle_of(visit).revealed


def use_orb(hero: Hero, roller: Roller) -> None:
    """Reveal a letter with the orb of discovery."""
    _, visit = current_room(hero, "runes")
    if not can_use_orb(hero, visit):
        raise Refusal("That takes an orb of discovery, which shows one rune of each lock.")
    _apply_guess(hero, visit, puzzle_of(visit).reveal(roller), roller)


def _apply_guess(hero: Hero, visit: Visit, puzzle: Puzzle, roller: Roller) -> None:
    """Save the puzzle. If it is over, open the lock or set off its ward."""
    door = visit["door"]
    assert visit["lock"]
    visit["lock"]["puzzle"] = puzzle.to_dict()
    if puzzle.outcome == "won":
        paid = reward(hero, prize_behind(hero, door))
        visit["result"] = RoomResult(passed=True) | paid | give_item(hero, door["item"])
    elif puzzle.outcome:
        damage = take_room_damage(hero.character, damage_behind(hero, door), roller)
        visit["result"] = RoomResult(passed=False) | damage
