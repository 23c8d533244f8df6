"""Turning lasting effects on and off from the sheet."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from app.blueprints.sheet import messages
from app.blueprints.sheet.active_panel import EffectForm, ReceivedSpellForm
from app.blueprints.sheet.views import show
from app.narration.grammar import capfirst
from app.rules.table import effects
from app.web.moves import move
from app.web.table import back_to_sheet, table_change

blueprint = Blueprint("active", __name__, url_prefix="/active")


@blueprint.post("/use")
@move(EffectForm, show)
def use(form: EffectForm) -> ResponseReturnValue:
    """Turn on a feature or an item, or drink a potion that lasts."""
    name = form.effect.data or ""
    with table_change(f"turning on {name}", by_hand=False) as hero:
        before = messages.standing(hero.character)
        effect = effects.use(hero.compendium, hero.character, name)
    pools = (cost.pool for cost in effect.costs if effect.kind == "feature")
    left = "".join(f" {messages.uses_left(hero.character, pool)}" for pool in pools)
    changes = messages.changes_since(before, hero.character)
    return back_to_sheet("active", f"{capfirst(name)} is on.{changes}{left}")


@blueprint.post("/receive")
@move(ReceivedSpellForm, show)
def receive(form: ReceivedSpellForm) -> ResponseReturnValue:
    """Come under a spell that someone else cast."""
    name = form.effect.data or ""
    with table_change(f"turning on {name}") as hero:
        before = messages.standing(hero.character)
        effect = effects.receive(hero.compendium, hero.character, name, form.level.number)
    changes = messages.changes_since(before, hero.character)
    return back_to_sheet("active", f"{capfirst(effect.name)} is on.{changes}")


@blueprint.post("/end")
@move(EffectForm, show)
def end(form: EffectForm) -> ResponseReturnValue:
    """End an effect."""
    name = form.effect.data or ""
    with table_change(f"ending {name}") as hero:
        before = messages.standing(hero.character)
        effects.end(hero.compendium, hero.character, name)
    return back_to_sheet("active", messages.changes_since(before, hero.character).strip())
