"""Merging two browsers' word games, when one joins the other by a key link."""

from app.rules.words.game_state import GameState, Record, WordGames
from app.rules.words.lessons import MAX_LESSONS
from app.rules.words.rounds import in_play


def merge_word_games(ours: WordGames, theirs: WordGames) -> WordGames:
    """Return the two saves as one. Where only one value can stay, it is ours."""
    states = theirs["seats"] | ours["seats"]
    for game in ours["seats"].keys() & theirs["seats"].keys():
        states[game] = _merge_states(ours["seats"][game], theirs["seats"][game])
    return WordGames(
        turns=theirs["turns"] | ours["turns"],
        decks=theirs["decks"] | ours["decks"],
        seats=states,
        lessons=dict(list((theirs["lessons"] | ours["lessons"]).items())[-MAX_LESSONS:]),
        typing=ours["typing"],
    )


def _merge_states(ours: GameState, theirs: GameState) -> GameState:
    only_theirs_in_play = in_play(theirs["round"]) and not in_play(ours["round"])
    state = (theirs if only_theirs_in_play else ours).copy()
    dailies = filter(None, (ours["daily"], theirs["daily"]))
    state["daily"] = max(dailies, key=lambda daily: daily["day"], default=None)
    state["record"] = _merge_records(ours["record"], theirs["record"])
    return state


def _merge_records(ours: Record, theirs: Record) -> Record:
    """Add up the games, and take the longer of each streak.

    >>> _merge_records(
    ...     Record(played=5, wins=4, streak=1, best=3), Record(played=2, wins=2, streak=2, best=2)
    ... )
    {'played': 7, 'wins': 6, 'streak': 2, 'best': 3}
    """
    return Record(
        played=ours["played"] + theirs["played"],
        wins=ours["wins"] + theirs["wins"],
        streak=max(ours["streak"], theirs["streak"]),
        best=max(ours["best"], theirs["best"]),
    )
