"""The word games' part of a player's save."""

from app.rules.words.game_state import WordGames
from app.storage.sessions import player_session
from app.web.moves import take_turn


def word_games() -> WordGames:
    """Give the save to read, storing nothing for someone who has only looked in."""
    fresh = WordGames(turns={}, decks={}, seats={}, lessons={}, typing=False)
    return player_session().get("words") or fresh


def word_games_for_move(game: str, *, typing: bool = False) -> WordGames:
    """Give the save to change, and count a turn in the game."""
    save = player_session()["words"] = word_games()
    take_turn(save["turns"], game)
    save["typing"] = typing
    return save
