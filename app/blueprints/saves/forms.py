"""The forms about saves. A backup is read while it is validated, before any lock is taken."""

from flask_wtf.file import FileField, FileRequired
from wtforms import Field, StringField
from wtforms.validators import DataRequired, ValidationError

from app.blueprints.saves.session_parts import PART_CHECKS
from app.formats.backup import MAX_BYTES, Backup, read_backup
from app.formats.text import Unreadable
from app.storage.class_lists import MAX_LISTS
from app.storage.roster import MAX_MERGED_HEROES
from app.web.compendium import current_compendium
from app.web.forms import Form


class KeyForm(Form):
    """A player's key."""

    key = StringField(
        "Your key link",
        [DataRequired("Paste your key link.")],
        description="Paste the whole link, or only the part after the #.",
    )


class RestoreForm(Form):
    """A backup. Once it is valid, ``backup`` holds its contents."""

    file = FileField("A backup file", [FileRequired("Choose a backup file.")])
    backup: Backup

    def validate_file(self, field: Field) -> None:
        """Read the file."""
        data = field.data.read(MAX_BYTES + 1)
        field.data.close()  # The upload is in memory too.
        try:
            self.backup = read_backup(
                current_compendium(),
                data,
                PART_CHECKS,
                max_heroes=MAX_MERGED_HEROES,
                max_lists=MAX_LISTS,
            )
        except Unreadable as error:
            raise ValidationError(str(error)) from None
