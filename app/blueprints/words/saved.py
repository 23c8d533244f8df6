"""The word games' part of a player's save."""

from app.rules.words.game_state import WordGames
from app.storage.sessions import player_session
from app.web.moves import take_turn


def word_games() -> WordGames:
    """Return the state for reading. Nothing is stored for a visitor who has not played."""
    fresh = WordGames(turns={}, decks={}, seats={}, lessons={}, typing=False)
    return player_session().get("words") or fresh


def word_games_for_move(game: str, *, typing: bool = False) -> WordGames:
    """Return the state for changing, and count a turn in the game."""
    save = player_session()["words"] = word_games()
    take_turn(save["turns"], game)
    save["typing"] = typing
    return save
