"""The forms about saves. A backup is read while it is validated, before any lock is taken."""

from flask_wtf.file import FileField, FileRequired
from wtforms import Field, StringField
from wtforms.validators import DataRequired, ValidationError

from app.formats.backup import MAX_BYTES, read_backup
from app.formats.text import Unreadable
from app.rules.adventure.hero import Hero
from app.storage.roster import MAX_MERGED_HEROES
from app.web.compendium import current_compendium
from app.web.forms import Form
from app.web.heroes import new_hero


class KeyForm(Form):
    """A player's key."""

    key = StringField(
        "Your key link",
        [DataRequired("Paste your key link.")],
        description="Paste the whole link, or only the part after the #.",
    )


class RestoreForm(Form):
    """A backup. Once it is valid, ``heroes`` holds everyone in it."""

    file = FileField("A backup file", [FileRequired("Choose a backup file.")])
    heroes: list[Hero]

    def validate_file(self, field: Field) -> None:
        """Read the file."""
        try:
            characters = read_backup(
                current_compendium(), field.data.read(MAX_BYTES + 1), MAX_MERGED_HEROES
            )
        except Unreadable as error:
            raise ValidationError(str(error)) from None
        self.heroes = [new_hero(character) for character in characters]
