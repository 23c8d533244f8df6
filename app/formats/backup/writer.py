"""Write a backup, with each hero, list, party and own row on a line."""

from collections.abc import Iterable, Iterator
from itertools import chain

from msgspec.json import encode

from app.formats.backup import limits
from app.formats.backup.contents import SavedHero, SavedList, SavedParty
from app.formats.backup.spoilers import toggle_spoilers
from app.formats.hero_file.writer import file_fields
from app.formats.saves import FORMAT, Save
from app.rules.own_content.rows import OwnRow

_LAYOUT = b'{"format": %d,\n"session": %b,\n"heroes": [\n%b\n],\n"lists": [\n%b\n]%b}\n'
_SECTION_LAYOUT = b',\n"%b": [\n%b\n]'
_SEPARATOR = b",\n"


def write_backup(
    session: Save,
    heroes: Iterable[SavedHero],
    lists: Iterable[SavedList],
    rows: Iterable[OwnRow] = (),
    parties: Iterable[SavedParty] = (),
) -> Iterator[bytes]:
    """Yield one file, or several if one would be too big.

    Each can be restored by itself, so each has all of the player's own rows and parties.
    """
    common = _optional_section(b"rows", rows) + _optional_section(b"parties", parties)
    lines = chain(
        (("heroes", _hero_line(hero)) for hero in heroes),
        (("lists", encode(class_list)) for class_list in lists),
    )
    file = _File(toggle_spoilers(session), common)
    for section, line in lines:
        if not file.has_room_for(line):
            yield file.to_bytes()
            file = _File({}, common)
        file.add(section, line)
    yield file.to_bytes()


class _File:
    """A file that is being filled."""

    def __init__(self, session: Save, common: bytes) -> None:
        self._session = encode(session)
        self._lines: dict[str, list[bytes]] = {"heroes": [], "lists": []}
        self._common = common
        empty = self.to_bytes()
        self._size, self._tokens = len(empty), limits.count_tokens(empty)

    def has_room_for(self, line: bytes) -> bool:
        size, tokens = self._totals_with(line)
        return size <= limits.MAX_BYTES and tokens <= limits.MAX_TOKENS

    def add(self, section: str, line: bytes) -> None:
        self._size, self._tokens = self._totals_with(line)
        self._lines[section].append(line)

    def to_bytes(self) -> bytes:
        sections = map(_SEPARATOR.join, self._lines.values())
        return _LAYOUT % (FORMAT, self._session, *sections, self._common)

    def _totals_with(self, line: bytes) -> tuple[int, int]:
        line += _SEPARATOR
        return self._size + len(line), self._tokens + limits.count_tokens(line)


def _optional_section(key: bytes, entries: Iterable[object]) -> bytes:
    lines = _SEPARATOR.join(map(encode, entries))
    return _SECTION_LAYOUT % (key, lines) if lines else b""


def _hero_line(hero: SavedHero) -> bytes:
    rest = {"adventure": toggle_spoilers(hero.adventure), "current": hero.is_current}
    sharing = {"sharing": hero.sharing} if hero.sharing else {}
    return encode(file_fields(hero.character) | rest | sharing)
