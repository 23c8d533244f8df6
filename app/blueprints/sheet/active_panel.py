"""What the sheet shows of conditions and lasting effects, and the forms that change them."""

from typing import NamedTuple

from wtforms import StringField

from app.rules.core.caching import cached
from app.rules.core.character import Character
from app.rules.schema.actions import Condition
from app.rules.schema.compendium import Compendium
from app.rules.schema.lasting import LastingEffect
from app.rules.schema.monsters import Monster
from app.rules.schema.row import MAX_NAME_LENGTH
from app.rules.table import effects, health
from app.rules.table.now import Active, active_effects, active_form, conditions_now
from app.web.forms import Form, NumberField, form_for, line_field

_OUTCOMES = {0: "No", 50: "Half", 100: "Full", 200: "Double"}


class EffectForm(Form):
    """An effect, by the name on its button."""

    effect = StringField()


class ReceivedSpellForm(Form):
    """A spell that someone else cast on the hero."""

    effect = line_field("Spell", 2 * MAX_NAME_LENGTH)
    level = NumberField("Slot level", 0, 9, default=0, id="received-level")


class Panel(NamedTuple):
    """The contents of the panel."""

    marked: list[tuple[str, Condition | None]]  # None if an immunity suspends it
    active: list[Active]
    beast: Monster | None  # whose form the hero is in
    own_hit_points: health.HitPoints
    buttons: list[LastingEffect]
    shapes: list[LastingEffect]
    suggestions: tuple[str, ...]
    form: Form


def active_panel(compendium: Compendium, character: Character) -> Panel:
    """Return the panel's contents."""
    active, form = active_effects(compendium, character), active_form(compendium, character)
    on = {effect.name for effect, _ in active}
    usable = [it for it in effects.usable_effects(compendium, character) if it.name not in on]
    counted = dict(conditions_now(compendium, character))
    return Panel(
        marked=[
            (name, counted.get(name))
            for name in compendium.sheet_conditions
            if name in character["Conditions"] or (name in counted and name not in on)
        ],
        active=active,
        beast=compendium.monsters[form.condition.form] if form else None,
        own_hit_points=health.own_hit_points(compendium, character),
        buttons=[effect for effect in usable if not effect.beasts],
        shapes=[effect for effect in usable if effect.beasts],
        suggestions=_suggestions(compendium),
        form=form_for(ReceivedSpellForm),
    )


def damage_choices(compendium: Compendium, character: Character) -> list[tuple[str, str]]:
    """Return a kind of damage and a label for each outcome, or nothing if all is taken in full."""
    defences = health.defences(compendium, character)
    if list(defences) == [100]:
        return []
    labels = {percent: ", ".join(kinds) for percent, kinds in defences.items()}
    labels[next(iter(defences))] = "any unlisted type" if len(defences) > 1 else "all types"
    return [(defences[it][0], f"{_OUTCOMES[it]} damage: {label}") for it, label in labels.items()]


@cached(max_entries=32)
def _suggestions(compendium: Compendium) -> tuple[str, ...]:
    """Return the spells that are likely to be cast on a hero. Any other may be typed."""
    likely = (
        effect.name
        for effect in effects.spell_effects(compendium)
        if effect.changes_numbers or compendium.spells[effect.source].range.lower() == "touch"
    )
    return tuple(sorted(likely))
