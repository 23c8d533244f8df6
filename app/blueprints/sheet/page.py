"""The sheet itself, and what makes a function one of its tools."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from app.blueprints.sheet import forms
from app.blueprints.sheet.spell_list import spell_list
from app.rules.adventure import tabletop
from app.rules.adventure.hero import Hero
from app.rules.builder.levelling import next_level_xp
from app.rules.content.srd51.conditions import LASTING
from app.rules.content.srd51.equipment import CHALICE
from app.rules.content.srd51.items import ITEMS
from app.rules.content.srd51.sheet_conditions import SHEET_CONDITIONS
from app.rules.content.srd51.skills import SKILLS
from app.rules.core.character import ABILITIES, Character
from app.rules.sheet import gear, tracking
from app.rules.sheet.cache import build_key, cached_sheet
from app.rules.sheet.sheet import HIT_DICE
from app.web.forms import Form, form_for
from app.web.heroes import acting_hero, current_hero, find_blocker
from app.web.moves import View, move

blueprint = Blueprint("sheet", __name__, url_prefix="/character")
Tool = Callable[[Any, Hero], str]
Section = str | Callable[[Any], str]

_ERRANDS: dict[tabletop.NextStep, tuple[str, str]] = {
    "fight": ("combat.show", "Back to the fight"),
    "dungeon": ("dungeon.show", "Back to the dungeon"),
    "temple": ("town.temple", "To the temple"),
    "inn": ("town.inn", "Rest at the inn"),
    "shop": ("shop.show", "Go shopping"),
    "arena": ("combat.show", "To the arena"),
    "stairs": ("dungeon.show", "To the dungeon"),
}
_CONDITIONS = SHEET_CONDITIONS | {name: row.summary for name, row in LASTING.items()}


@blueprint.get("")
def show() -> str:
    """Show the sheet."""
    hero = current_hero()
    character = hero.character
    sheet = cached_sheet(build_key(character))
    left = {pool: tracking.uses_left(character, pool, sheet) for pool in sheet.pools}
    return render_template(
        "sheet/show.html",
        character=character,
        sheet=sheet,
        armor_class=tabletop.armor_class_now(character, sheet),
        forms=_forms(character, left[HIT_DICE]),
        errand=_ERRANDS[tabletop.next_step(hero)],
        blocker=find_blocker(hero.require_in_town),
        next_level=next_level_xp(character),
        vitality=tracking.vitality(character),
        slain=tabletop.slain_in_a_fight(hero),
        left=left,
        spells=spell_list(sheet),
        stacks=gear.stacks_of(character),
        cautions=partial(gear.cautions, character, sheet=sheet),
        can_equip=partial(gear.can_equip, character),
        healing_in=tabletop.healing_dice,
        abilities=ABILITIES,
        skills=SKILLS,
        conditions=_CONDITIONS,
        afflictions=SHEET_CONDITIONS,
        items=ITEMS,
        chalice=CHALICE,
    )


def _forms(character: Character, hit_dice: int) -> dict[str, Form]:
    return {
        "hit_points": form_for(forms.HitPointForm),
        "death_save": form_for(forms.DeathSaveForm),
        "conditions": form_for(forms.ConditionsForm, conditions=character["Conditions"]),
        "concentration": form_for(forms.ConcentrationForm, spell=character["Concentration"]),
        "pool": form_for(forms.PoolForm),
        "rest": form_for(forms.ShortRestForm, hit_dice=min(1, hit_dice)),
        "find": form_for(forms.FindForm),
        "drop": form_for(forms.DropForm),
        "coins": form_for(forms.CoinForm),
        "xp": form_for(forms.XpForm),
        "scores": form_for(forms.ScoresForm, **{name: character[name] for name in ABILITIES}),
        "notes": form_for(forms.NotesForm, notes=character["Notes"]),
        "extra": form_for(forms.ExtraForm),
    }


def hero_at_table() -> Hero:
    """Give the hero whose sheet is being marked, who must be in town."""
    hero = acting_hero("sheet")
    hero.require_in_town()
    return hero


def tool(path: str, form_class: type[Form], section: Section) -> Callable[[Tool], View]:
    """Make a function a tool. It marks the sheet and says what it did, and leads to a section."""

    def register(use: Tool) -> View:
        @wraps(use)
        def view(form: Form) -> ResponseReturnValue:
            flash(use(form, hero_at_table()), "tool")
            return redirect(
                url_for("sheet.show", _anchor=section(form) if callable(section) else section), 303
            )

        return blueprint.post(path)(move(form_class, show)(view))

    return register
