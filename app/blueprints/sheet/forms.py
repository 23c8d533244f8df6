"""The sheet's forms. They share one page, so fields of one name have ids of their own."""

from wtforms import BooleanField, SelectField, SelectMultipleField, StringField
from wtforms.validators import DataRequired

from app.formats.user_text import clean_paragraphs
from app.rules.adventure.tabletop import COIN_VALUES
from app.rules.core.character import ABILITIES, MAX_HIT_POINTS, MAX_ITEMS, MAX_SCORE, MAX_XP
from app.rules.core.levels import MAX_LEVEL
from app.rules.core.money import MAX_PURSE
from app.rules.sheet.gear import MAX_ITEM_NAME_LENGTH
from app.rules.sheet.tracking import (
    MAX_DAMAGE,
    MAX_EXTRA_LENGTH,
    MAX_EXTRAS,
    MAX_NOTES_LENGTH,
    MAX_TITLE_LENGTH,
)
from app.rules.table.health import DAMAGE_KINDS
from app.web.forms import Form, LongTextField, NumberField, choice_field, line_field


class HitPointForm(Form):
    """Damage, healing or temporary hit points."""

    amount = NumberField("Amount", 1, MAX_DAMAGE)
    critical = BooleanField("From a critical hit")
    damage_type = choice_field(
        SelectField, "Type of damage", ("", *DAMAGE_KINDS), "Choose a type of damage.", default=""
    )


class DeathSaveForm(Form):
    """A death save rolled with a real die."""

    face = NumberField("Or enter your own d20", 1, 20)


class ConditionsForm(Form):
    """Every condition that the hero has."""

    conditions = SelectMultipleField("Conditions", validate_choice=False)


class ConcentrationForm(Form):
    """The spell that the hero concentrates on."""

    spell = line_field("Concentrating on", MAX_TITLE_LENGTH)


class PoolForm(Form):
    """Uses of one pool. Every pool has this form, so an error links to their whole section."""

    pool = StringField(default="", id="uses")
    uses = NumberField("How many", 1, MAX_HIT_POINTS, default=1)

    @property
    def anchor(self) -> str:
        """Return the id of the pool's counter on the sheet."""
        return f"pool-{self.pool.data}".replace(" ", "-")


class ShortRestForm(Form):
    """How to spend the hour. Each field of hit dice has the name of their pool."""

    hit_dice = NumberField("Hit dice to spend", 0, MAX_LEVEL, default=0)
    d4_hit_dice = NumberField("d4s to spend", 0, MAX_LEVEL, default=0)
    d6_hit_dice = NumberField("d6s to spend", 0, MAX_LEVEL, default=0)
    d8_hit_dice = NumberField("d8s to spend", 0, MAX_LEVEL, default=0)
    d10_hit_dice = NumberField("d10s to spend", 0, MAX_LEVEL, default=0)
    d12_hit_dice = NumberField("d12s to spend", 0, MAX_LEVEL, default=0)
    own_total = NumberField(
        "Total of your own dice",
        0,
        MAX_HIT_POINTS,
        default=0,
        description="Only if you rolled real ones. We add Constitution.",
    )
    save_recovery = BooleanField("Save my recovery of spell slots for later")

    @property
    def dice_fields(self) -> dict[str, NumberField]:
        """Return the fields of hit dice, by pool."""
        fields = (field for field in self if field.name.endswith("hit_dice"))
        return {field.name.replace("_", " "): field for field in fields}


class ItemForm(Form):
    """The item whose button was pressed."""

    item = StringField(default="", id="gear")


class GripForm(Form):
    """How a versatile weapon is held."""

    one_hand = BooleanField()


class AddItemForm(Form):
    """An item gained at the table."""

    item = line_field(
        "Item",
        MAX_ITEM_NAME_LENGTH,
        DataRequired("Name the item."),
        id="found",
        description="A name that we do not know is a keepsake. Ammunition is by the bundle.",
    )
    quantity = NumberField("How many", 1, MAX_ITEMS, default=1, id="found-quantity")
    suggestion = line_field("Suggestion", MAX_ITEM_NAME_LENGTH)


class DropForm(Form):
    """An item lost, used up or given away."""

    item = SelectField(
        "Item to drop", [DataRequired("Choose what to drop.")], validate_choice=False, id="dropped"
    )
    quantity = NumberField("How many", 1, MAX_ITEMS, default=1, id="dropped-quantity")


class CoinForm(Form):
    """A sum gained or paid."""

    amount = NumberField("Sum", 1, MAX_PURSE, id="sum")
    coin = choice_field(SelectField, "Coin", COIN_VALUES, "Choose a kind of coin.", default="gp")

    @property
    def copper(self) -> int:
        """Return the sum in copper pieces."""
        return self.amount.number * COIN_VALUES[self.coin.data]


class XpForm(Form):
    """Experience from the game master."""

    xp = NumberField("XP gained", 1, MAX_XP)


class ScoresForm(Form):
    """The six scores, each under its ability's name."""


for _ability in ABILITIES:
    setattr(ScoresForm, _ability, NumberField(_ability, 1, MAX_SCORE))


class NotesForm(Form):
    """Whatever the player wants to remember."""

    notes = LongTextField("Notes", MAX_NOTES_LENGTH, filters=[clean_paragraphs])


class ExtraForm(Form):
    """A feature or a spell from another book."""

    kind = choice_field(
        SelectField, "Kind", ("feature", "spell"), "Choose feature or spell.", default="feature"
    )
    name = line_field("Its name", MAX_TITLE_LENGTH)
    text = LongTextField("What it does", MAX_EXTRA_LENGTH, filters=[clean_paragraphs])


class RemoveExtraForm(Form):
    """Which feature or spell from another book to remove."""

    index = NumberField("Entry", 0, MAX_EXTRAS, id="features")


class UndoForm(Form):
    """Which change to undo."""

    fingerprint = StringField(default="")
