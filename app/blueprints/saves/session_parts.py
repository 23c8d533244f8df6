"""What a session holds besides the hero: each part's type, and how it is merged and backed up."""

from collections.abc import Callable
from typing import Any, NamedTuple

from app.blueprints.bestiary.own_monsters import PASTED
from app.blueprints.dungeon.views import HALL
from app.blueprints.files import REPORT, Report
from app.blueprints.lab.matchup import LAST_SETUP
from app.blueprints.lists.team_games import TEAMS
from app.blueprints.own_content.edits import ROW_EDIT, RowEdit
from app.blueprints.own_content.effect_memory import EFFECT_FORMS, EffectForm
from app.blueprints.practice import PRACTICE, PracticePage
from app.formats.backup import PartCheck
from app.formats.backup.daily_checks import check_daily
from app.formats.backup.session_checks import (
    check_draft,
    check_hall,
    check_team_games,
    check_word_games,
)
from app.formats.saves import DRAFT, Save, matches_type
from app.rules.adventure.daily.record import Record, merge_records
from app.rules.adventure.dungeon.hall_of_fame import HallEntry
from app.rules.adventure.roster import merge_halls
from app.rules.builder.draft import Draft
from app.rules.schema.compendium import Compendium
from app.rules.words.game_state import WordGames
from app.rules.words.merging import merge_word_games, restore_word_games
from app.rules.words.teams import TeamGames, merge_team_games
from app.web.daily import DAILY
from app.web.undo import UNDO, Undo

Merge = Callable[[Any, Any], Any]

# Set in a browser that was signed out when its key was replaced.
SIGNED_OUT = "signed_out"


def _keep_ours(ours: Any, _theirs: Any) -> Any:
    return ours


class SessionPart(NamedTuple):
    """One part of a player's save, under a key of the session.

    ``merge`` takes the key owner's value, then the joining browser's. ``restore`` takes the
    player's, then a backup's, and must change nothing the second time.
    """

    name: str  # as a player would say it
    annotation: Any
    check: Callable[[Compendium, Any], None]  # of a value from a backup
    merge: Merge = _keep_ours
    restore: Merge = _keep_ours


SESSION_PARTS = {
    DRAFT: SessionPart("a half-built hero", Draft, check_draft),
    HALL: SessionPart("the hall of fame", list[HallEntry], check_hall, merge_halls, merge_halls),
    DAILY: SessionPart("the daily delve", Record, check_daily, merge_records, merge_records),
    "words": SessionPart(
        "the word games", WordGames, check_word_games, merge_word_games, restore_word_games
    ),
    TEAMS: SessionPart(
        "the team games", TeamGames, check_team_games, merge_team_games, merge_team_games
    ),
}
# These are about one browser's latest moves, so they are neither merged nor backed up.
_BOOKKEEPING_TYPES = {
    "last_list": dict[str, str],
    LAST_SETUP: str,
    SIGNED_OUT: bool,
    UNDO: list[Undo],
    REPORT: Report,
    ROW_EDIT: RowEdit,
    PASTED: str,
    EFFECT_FORMS: list[EffectForm],
    PRACTICE: PracticePage,
}

SESSION_TYPES = _BOOKKEEPING_TYPES | {key: part.annotation for key, part in SESSION_PARTS.items()}
PART_CHECKS = {
    key: PartCheck(part.name, part.annotation, part.check) for key, part in SESSION_PARTS.items()
}


def merge_sessions(ours: Save, theirs: Save) -> None:
    """Merge the valid parts of another browser's session into ours."""
    for key, part in SESSION_PARTS.items():
        if matches_type(theirs.get(key), part.annotation):
            ours[key] = part.merge(ours[key], theirs[key]) if key in ours else theirs[key]


def restore_session(ours: Save, backup: Save) -> None:
    """Merge a backup's parts into our session."""
    for key, saved in backup.items():
        ours[key] = SESSION_PARTS[key].restore(ours[key], saved) if key in ours else saved
