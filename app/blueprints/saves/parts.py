"""What the rooms keep in a session beside the hero: its shape, and how two become one."""

from collections.abc import Callable
from functools import reduce
from typing import Any, NamedTuple

from app.blueprints.dungeon.pages import HALL
from app.blueprints.guided.views import DRAFT
from app.blueprints.words.saved import WordGames
from app.formats.saves import Save
from app.formats.shapes import fits
from app.rules.adventure.dungeon.hall_of_fame import HallEntry, add_entry
from app.rules.builder.draft import Draft
from app.rules.words.game_state import GameState, Record
from app.rules.words.lessons import MAX_LESSONS
from app.rules.words.rounds import in_play


class Part(NamedTuple):
    """One key of the session. ``merged`` takes the key's side first, then the newcomer's."""

    shape: Any
    merged: Callable[[Any, Any], Any]


def _first(kept: object, _brought: object) -> object:
    return kept


def _halls(kept: list[HallEntry], brought: list[HallEntry]) -> list[HallEntry]:
    return reduce(add_entry, reversed(brought), kept)


def _word_games(kept: WordGames, brought: WordGames) -> WordGames:
    seats = brought["seats"] | kept["seats"]
    for game in kept["seats"].keys() & brought["seats"].keys():
        seats[game] = _seats(kept["seats"][game], brought["seats"][game])
    return WordGames(
        turns=brought["turns"] | kept["turns"],
        decks=brought["decks"] | kept["decks"],
        seats=seats,
        lessons=dict(list((brought["lessons"] | kept["lessons"]).items())[-MAX_LESSONS:]),
        typing=kept["typing"],
    )


def _seats(kept: GameState, brought: GameState) -> GameState:
    seat = (brought if in_play(brought["round"]) and not in_play(kept["round"]) else kept).copy()
    dailies = filter(None, (kept["daily"], brought["daily"]))
    seat["daily"] = max(dailies, key=lambda daily: daily["day"], default=None)
    one, two = kept["record"], brought["record"]
    seat["record"] = Record(
        played=one["played"] + two["played"],
        wins=one["wins"] + two["wins"],
        streak=max(one["streak"], two["streak"]),
        best=max(one["best"], two["best"]),
    )
    return seat


PARTS = {
    DRAFT: Part(Draft, _first),
    HALL: Part(list[HallEntry], _halls),
    "last_list": Part(dict[str, str], _first),
    "words": Part(WordGames, _word_games),
}
SHAPES = {key: part.shape for key, part in PARTS.items()}


def merge(save: Save, brought: Save) -> None:
    """Add to a save what another browser brought."""
    for key, part in PARTS.items():
        if fits(brought.get(key), part.shape):
            save[key] = part.merged(save[key], brought[key]) if key in save else brought[key]
