"""The forms about parties."""

from wtforms import Field
from wtforms.validators import DataRequired, ValidationError

from app.rules.adventure.sharing import MAX_MEMBERS, MAX_PARTY_NAME_LENGTH
from app.storage.shares import TOKEN_PATTERN
from app.web.forms import Form, LongTextField, line_field

MAX_LINKS_LENGTH = 2000
_ID_LENGTH = 16


class NameForm(Form):
    """A party's name."""

    name = line_field("The party’s name", MAX_PARTY_NAME_LENGTH, DataRequired("Enter a name."))


class HeroForm(Form):
    """The id of one of the player's heroes, who need not be in play."""

    member = line_field("Hero", _ID_LENGTH, DataRequired("Choose a hero."))


class LinksForm(Form):
    """Links to shared heroes, among any other text. Once it is valid, ``tokens`` holds theirs."""

    links = LongTextField(
        "Links that players sent you", MAX_LINKS_LENGTH, description="Paste one, or several."
    )
    tokens: list[str]

    def validate_links(self, field: Field) -> None:
        """Find the tokens."""
        text = field.data or ""
        if len(text) > MAX_LINKS_LENGTH:
            raise ValidationError(f"Keep it to {MAX_LINKS_LENGTH:,} characters.")
        self.tokens = list(dict.fromkeys(TOKEN_PATTERN.findall(text.lower())))
        if not self.tokens:
            raise ValidationError("Paste the link that a player gets from Share on their sheet.")
        if text.lower().count("/shared/") > len(TOKEN_PATTERN.findall(text.lower())):
            raise ValidationError("One of those links is cut short, so nobody was added.")
        if len(self.tokens) > MAX_MEMBERS:
            raise ValidationError(f"A party holds {MAX_MEMBERS} heroes. Paste fewer links.")
