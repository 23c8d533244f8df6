"""Merging two saves of the word games: another browser's by a key link, or a backup's."""

from collections.abc import Callable

from app.rules.core.streaks import joined_streak
from app.rules.words.game_state import (
    GameState,
    Record,
    WordGames,
    daily_history,
    daily_wins,
    remember_dailies,
)
from app.rules.words.lessons import MAX_LESSONS
from app.rules.words.rounds import Round, in_play

MergeRecords = Callable[[GameState, GameState], Record]


def merge_word_games(ours: WordGames, theirs: WordGames) -> WordGames:
    """Return two browsers' saves as one. Where only one value can stay, it is ours."""
    return _merge(ours, theirs, _add_records)


def restore_word_games(ours: WordGames, backup: WordGames) -> WordGames:
    """Merge in a backup. Its games may be among ours, so the longer record stays."""
    return _merge(ours, backup, _longer_record)


def _merge(ours: WordGames, theirs: WordGames, merge_records: MergeRecords) -> WordGames:
    states = theirs["seats"] | ours["seats"]
    for game in ours["seats"].keys() & theirs["seats"].keys():
        pair = ours["seats"][game], theirs["seats"][game]
        states[game] = _merge_states(*pair) | {"record": merge_records(*pair)}
    lessons = {code: row for code, row in theirs["lessons"].items() if code not in ours["lessons"]}
    return WordGames(
        turns=theirs["turns"] | ours["turns"],
        decks=theirs["decks"] | ours["decks"],
        seats=states,
        lessons=dict(list((lessons | ours["lessons"]).items())[-MAX_LESSONS:]),
        typing=ours["typing"],
    )


def _merge_states(ours: GameState, theirs: GameState) -> GameState:
    finished = daily_wins(theirs) | daily_wins(ours)

    def can_go_on(round_: Round | None) -> bool:
        return round_ is not None and in_play(round_) and round_["day"] not in finished

    only_theirs_goes_on = can_go_on(theirs["round"]) and not can_go_on(ours["round"])
    state = (theirs if only_theirs_goes_on else ours).copy()
    dailies = filter(None, (ours["daily"], theirs["daily"]))
    state["daily"] = max(dailies, key=lambda daily: daily["day"], default=None)
    remember_dailies(state, finished)
    if finished:
        state["daily_streak"] = joined_streak(daily_history(ours), daily_history(theirs))
    if in_play(state["round"]) and not can_go_on(state["round"]):
        state["round"] = state["daily"]
    return state


def _add_records(ours: GameState, theirs: GameState) -> Record:
    """Add up the games, and take the longer streaks. A daily word counts once, as we played it."""
    our_days = daily_wins(ours)
    repeats = [won for day, won in daily_wins(theirs).items() if day in our_days]
    one, two = ours["record"], theirs["record"]
    new_wins = max(0, two["wins"] - sum(repeats))
    return Record(
        played=one["played"] + max(new_wins, two["played"] - len(repeats)),
        wins=one["wins"] + new_wins,
        streak=min(max(one["streak"], two["streak"]), one["wins"] + new_wins),
        best=min(max(one["best"], two["best"]), one["wins"] + new_wins),
    )


def _longer_record(ours: GameState, theirs: GameState) -> Record:
    return max(ours["record"], theirs["record"], key=lambda record: record["played"])
