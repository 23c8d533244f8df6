"""What a backup holds."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from app.formats.saves import Save
from app.formats.word_list.limits import MAX_CLUE_LENGTH, MAX_WORD_LENGTH, MAX_WORDS
from app.rules.adventure.hero import Adventure
from app.rules.adventure.sharing import MAX_MEMBERS, MAX_PARTIES_PER_HERO, MAX_PARTY_NAME_LENGTH
from app.rules.core.character import Character
from app.rules.own_content.rows import OwnRow
from app.rules.words.homework import MAX_NICKNAME_LENGTH, MAX_PUPILS
from app.rules.words.lessons import MAX_TITLE_LENGTH
from app.rules.words.puzzle import DEFAULT_LIVES, MAX_LIVES

# It leaves room to go on counting in a 32-bit column.
Tally = Annotated[int, Meta(ge=0, le=10**9)]


class SavedSharing(Struct):
    """A hero's link, or "", and the signed codes of the parties that they are in."""

    signed_token: str
    parties: Annotated[list[str], Meta(max_length=MAX_PARTIES_PER_HERO)]


class SavedParty(Struct):
    """A party. ``guests`` has the tokens of other players' heroes."""

    signed_code: str
    name: Annotated[str, Meta(min_length=1, max_length=MAX_PARTY_NAME_LENGTH)]
    guests: Annotated[list[str], Meta(max_length=MAX_MEMBERS)]


class SavedHero(NamedTuple):
    """A character, and their adventure if the file has one."""

    character: Character
    adventure: Adventure | None
    is_current: bool
    sharing: SavedSharing | None = None


class SavedWord(Struct):
    """A word of a class list, and how the class fared with it."""

    word: Annotated[str, Meta(max_length=MAX_WORD_LENGTH)]
    clue: Annotated[str, Meta(max_length=MAX_CLUE_LENGTH)]
    batch: int
    plays: Tally
    misses: Tally


class SavedPupil(Struct):
    """A pupil who gave their name to a class list, with a mark for each of its words."""

    id: Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]
    name: Annotated[str, Meta(min_length=1, max_length=MAX_NICKNAME_LENGTH)]
    marks: str


class SavedList(Struct):
    """A class list."""

    signed_code: str
    title: Annotated[str, Meta(max_length=MAX_TITLE_LENGTH)]
    game: str
    lives: Annotated[int, Meta(ge=DEFAULT_LIVES, le=MAX_LIVES)]
    free_repeats: bool
    clues_shown: bool
    words: Annotated[list[SavedWord], Meta(min_length=1, max_length=MAX_WORDS)]
    language: str = ""
    accents: bool = False
    small_letters: bool = False
    page_language: str = "en"
    asks_name: bool = False
    spoken_clue: bool = False
    pupils: Annotated[list[SavedPupil], Meta(max_length=MAX_PUPILS)] = []
    clearings: Tally = 0


class Backup(NamedTuple):
    """One file's contents. ``left_out`` names whatever in it was damaged."""

    session: Save
    heroes: list[SavedHero]
    lists: list[SavedList]
    left_out: list[str]
    rows: Sequence[OwnRow] = ()
    parties: Sequence[SavedParty] = ()
