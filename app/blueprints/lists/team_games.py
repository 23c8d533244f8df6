"""The team games' part of a teacher's save."""

from app.rules.words.teams import TeamGames, drop_match
from app.storage.sessions import player_session
from app.web.moves import take_turn

TEAMS = "teams"


def team_games() -> TeamGames:
    """Return the state for reading."""
    return player_session().get(TEAMS) or TeamGames(turns={}, matches={}, typing=False)


def team_games_for_move(code: str, *, typing: bool = False) -> TeamGames:
    """Return the state for changing, and count a turn in the list's match."""
    games = player_session()[TEAMS] = team_games()
    take_turn(games["turns"], code)
    games["typing"] = typing
    return games


def forget_match(code: str) -> None:
    """Drop the match of a list that this player no longer has."""
    drop_match(team_games(), code)
