"""The combat page's forms."""

from wtforms import BooleanField, StringField
from wtforms.validators import ValidationError

from app.rules.adventure.arena import RIVAL_POWER
from app.rules.adventure.battles import MAX_ARENA_FOES
from app.rules.encounters.lineup import MAX_FOES, MAX_PARTY
from app.rules.engine.state import Orders
from app.web.compendium import current_compendium
from app.web.forms import Form, NumberField, clean_line

RIVALS = [str(place) for place in range(1, len(RIVAL_POWER) + 1)]
PARTNER_PREFIX = "hero-"


class StartForm(Form):
    """The opponent: a rival's number, a hero of the roster, or a kind of monster."""

    opponent = StringField(filters=[lambda text: clean_line(text).lower() or RIVALS[0]])
    count = NumberField("How many", 1, MAX_ARENA_FOES, default=1)
    hireling = BooleanField()

    def validate_opponent(self, field: StringField) -> None:
        """Reject anything but a rival, a sparring partner or a monster."""
        if not (
            field.data in RIVALS
            or self.partner_id
            or field.data in current_compendium().base.bestiary
        ):
            raise ValidationError("Choose one of the opponents on this page.")

    @property
    def rival(self) -> int:
        """Return the rival's index. The default is 0, the easiest."""
        return RIVALS.index(self.opponent.data) if self.opponent.data in RIVALS else 0

    @property
    def partner_id(self) -> str:
        """Return the sparring partner's id, if that is the opponent."""
        prefix, _, hero_id = (self.opponent.data or "").partition(PARTNER_PREFIX)
        return "" if prefix else hero_id

    @property
    def monsters(self) -> list[str]:
        """List the monsters, if they are the opponent."""
        name = self.opponent.data or ""
        return (
            [name] * min(MAX_ARENA_FOES, self.count.data or 1)
            if name in current_compendium().base.bestiary
            else []
        )


class OrdersForm(Form):
    """A round's orders. A duel has none, and any that are left out are the suggested ones."""

    actor = NumberField("Hero", 0, MAX_PARTY - 1, default=0)  # in a party
    action = StringField()
    bonus = StringField()
    target = NumberField("Target", 0, MAX_PARTY + MAX_FOES - 1, default=0)
    friend = NumberField("Help", 0, MAX_PARTY - 1, default=0)

    @property
    def orders(self) -> dict[str, str | int]:
        """Return the orders that were sent."""
        return {name: self[name].data for name in Orders._fields if self[name].raw_data}
