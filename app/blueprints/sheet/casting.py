"""Casting from the sheet, and the page that prints a hero's spells in full."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from app.blueprints.sheet import casting_forms as forms
from app.blueprints.sheet import messages
from app.blueprints.sheet.spell_list import spell_list
from app.blueprints.sheet.views import show
from app.narration.casting import describe_casting, describe_way
from app.rules.adventure import spells_at_table
from app.rules.sheet.cache import build_key, cached_sheet
from app.rules.table.casting import Order
from app.web.heroes import new_roller, shown_hero
from app.web.moves import move
from app.web.table import back_to_sheet, table_change

blueprint = Blueprint("casting", __name__)


@blueprint.get("/spells")
def spells_in_full() -> str:
    """Show every spell with all of its text, to be printed."""
    hero = shown_hero()
    sheet = cached_sheet(build_key(hero.compendium, hero.character))
    return render_template(
        "sheet/spells_in_full.html", hero=hero, sheet=sheet, spells=spell_list(hero)
    )


@blueprint.post("/cast")
@move(forms.CastForm, show)
def cast(form: forms.CastForm) -> ResponseReturnValue:
    """Cast a spell."""
    order = Order(form.spell.data or "", form.slot.data or "", form.on.data or "", form.advantage)
    with table_change(f"casting {order.spell.lower()}", by_hand=False) as hero:
        casting = spells_at_table.cast(hero, order, new_roller())
    spell = casting.way.cast.spell
    paid = f" ({describe_way(casting.way)})" if spell.level else ""
    message = f"Cast {spell.name}{paid}. {describe_casting(casting)}"
    return back_to_sheet(f"spells-{spell.level}", message.strip())


@blueprint.post("/cast/again")
@move(forms.RollAgainForm, show)
def roll_spell_again(form: forms.RollAgainForm) -> ResponseReturnValue:
    """Roll an ongoing spell again."""
    spell = form.spell.data or ""
    with table_change(f"rolling {spell}", by_hand=False) as hero:
        casting = spells_at_table.roll_again(hero, spell, new_roller(), form.advantage)
    return back_to_sheet("ongoing", f"Rolled {spell} again. {describe_casting(casting)}")


@blueprint.post("/cast/heal")
@move(forms.TakeHealingForm, show)
def take_spell_healing(form: forms.TakeHealingForm) -> ResponseReturnValue:
    """Take the hit points that a spell has just rolled."""
    with table_change(f"the hit points from {form.source.data}") as hero:
        offer = spells_at_table.take_healing(hero, form.source.data or "")
    temporary = f"Temporary hit points: {hero.character['TemporaryHP']}."
    return back_to_sheet(
        "health", temporary if offer["temporary"] else messages.health(hero.character)
    )


@blueprint.post("/concentration/save")
@move(forms.ConcentrationSaveForm, show)
def concentration_save(form: forms.ConcentrationSaveForm) -> ResponseReturnValue:
    """Roll the save to keep concentrating, or record how it went."""
    with table_change("the concentration save", rolled=not form.result.data) as hero:
        if form.result.data:
            owed = spells_at_table.settle_save(hero, made=form.result.data == "made")
        else:
            owed = spells_at_table.roll_save(hero, new_roller(), form.advantage)
    kept = hero.character["Concentration"]
    result = "made. You keep" if kept else "failed. That ends"
    return back_to_sheet("health", f"DC {owed['dc']} save {result} {owed['spell']}.")
