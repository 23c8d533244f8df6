"""A player's whole save as a file. docs/saves.md describes it."""

from app.formats.backup.contents import (
    Backup,
    SavedHero,
    SavedList,
    SavedParty,
    SavedPupil,
    SavedSharing,
    SavedWord,
)
from app.formats.backup.limits import MAX_BYTES
from app.formats.backup.reader import PartCheck, is_backup, read_backup
from app.formats.backup.writer import write_backup

__all__ = [
    "MAX_BYTES",
    "Backup",
    "PartCheck",
    "SavedHero",
    "SavedList",
    "SavedParty",
    "SavedPupil",
    "SavedSharing",
    "SavedWord",
    "is_backup",
    "read_backup",
    "write_backup",
]
