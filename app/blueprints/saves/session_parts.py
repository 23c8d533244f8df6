"""What a session holds besides the hero: each part's type, and the rule that merges two."""

from collections.abc import Callable
from typing import Any, NamedTuple

from app.blueprints.dungeon.views import HALL
from app.blueprints.guided.views import DRAFT
from app.formats.saves import Save, matches_type
from app.rules.adventure.dungeon.hall_of_fame import HallEntry
from app.rules.adventure.roster import merge_halls
from app.rules.builder.draft import Draft
from app.rules.words.game_state import WordGames
from app.rules.words.merging import merge_word_games


class SessionPart(NamedTuple):
    """One key of the session. ``merge`` takes the key owner's value, then the joining browser's."""

    annotation: Any
    merge: Callable[[Any, Any], Any] = lambda ours, _theirs: ours


SESSION_PARTS = {
    DRAFT: SessionPart(Draft),
    HALL: SessionPart(list[HallEntry], merge_halls),
    "last_list": SessionPart(dict[str, str]),
    "words": SessionPart(WordGames, merge_word_games),
}
SESSION_TYPES = {key: part.annotation for key, part in SESSION_PARTS.items()}


def merge_sessions(ours: Save, theirs: Save) -> None:
    """Merge the valid parts of another browser's session into ours."""
    for key, part in SESSION_PARTS.items():
        if matches_type(theirs.get(key), part.annotation):
            ours[key] = part.merge(ours[key], theirs[key]) if key in ours else theirs[key]
