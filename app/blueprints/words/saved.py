"""The word games' part of a player's save."""

from typing import TypedDict

from app.rules.words.decks import Deck
from app.rules.words.game_state import GameState
from app.rules.words.lessons import Lesson
from app.storage.sessions import player_session
from app.web.moves import take_turn


class WordGames(TypedDict):
    """Seats by game, lessons by class code, and whether the last guess came from the text box."""

    turns: dict[str, int]
    decks: dict[str, Deck]
    seats: dict[str, GameState]
    lessons: dict[str, Lesson]
    typing: bool


def word_games() -> WordGames:
    """Give the save to read, storing nothing for someone who has only looked in."""
    fresh = WordGames(turns={}, decks={}, seats={}, lessons={}, typing=False)
    return player_session().get("words") or fresh


def word_games_to_move(game: str, *, typing: bool = False) -> WordGames:
    """Give the save to change, and count a turn in the game."""
    save = player_session()["words"] = word_games()
    take_turn(save["turns"], game)
    save["typing"] = typing
    return save
