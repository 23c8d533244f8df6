"""Rendering for the character sheet."""

from functools import partial
from typing import cast

from flask import g, get_template_attribute, render_template
from markupsafe import Markup

from app.blueprints.sheet import forms
from app.blueprints.sheet.active_panel import active_panel, damage_choices
from app.blueprints.sheet.casting_forms import CastForm
from app.blueprints.sheet.roll_forms import other_attacks, roll_dock
from app.blueprints.sheet.spell_list import spell_list
from app.narration.actions import describe_action
from app.rules.adventure import tabletop
from app.rules.adventure.hero import Hero
from app.rules.core.caching import cached
from app.rules.core.character import ABILITIES, Character
from app.rules.core.levels import next_level_xp
from app.rules.core.pools import HIT_DICE, slot_level, slot_pool
from app.rules.schema.compendium import Compendium
from app.rules.schema.items import CHALICE
from app.rules.sheet import gear, tracking
from app.rules.sheet.companions import companions_of
from app.rules.sheet.spell_counts import can_recover_slots
from app.rules.table.health import hit_points_now
from app.rules.table.now import sheet_now
from app.rules.table.rolls import damage_total
from app.web.forms import Form, form_for
from app.web.heroes import find_blocker

_NEXT_STEPS: dict[tabletop.NextStep, tuple[str, str]] = {
    "fight": ("combat.show", "Back to the fight"),
    "dungeon": ("dungeon.show", "Back to the dungeon"),
    "temple": ("town.temple", "To the temple"),
    "inn": ("town.inn", "Rest at the inn"),
    "shop": ("shop.show", "Go shopping"),
    "arena": ("combat.show", "To the arena"),
    "stairs": ("dungeon.show", "To the dungeon"),
}


def render_sheet(
    hero: Hero, template: str = "sheet/show.html", *, readonly: bool = False, **context: object
) -> str:
    """Render the sheet, or a template that extends it.

    A read-only sheet has no forms, no notes and no links into its owner's rooms.
    """
    g.readonly = readonly  # for imported macros, which cannot see the template's context
    compendium, character = hero.compendium, hero.character
    sheet = sheet_now(compendium, character)
    left = {pool: tracking.uses_left(compendium, character, pool, sheet) for pool in sheet.pools}
    return render_template(
        template,
        hero=hero,
        readonly=readonly,
        character=character,
        sheet=sheet,
        forms=_forms(character, left[HIT_DICE]),
        next_step=_NEXT_STEPS[tabletop.next_step(hero)],
        is_newcomer=character["Made"] == "classic" and not hero.adventure["fights"],
        blocker=find_blocker(hero.require_in_town),
        next_level=next_level_xp(character),
        vitality=tracking.vitality(character),
        died_in_fight=tabletop.died_in_fight(hero),
        left=left,
        hit_points=hit_points_now(compendium, character),
        damage_choices=damage_choices(compendium, character),
        lasting=active_panel(compendium, character),
        spells=spell_list(hero),
        can_recover_slots=can_recover_slots(sheet),
        stacks=gear.stacks_of(compendium, character),
        attuned=gear.attuned_to(compendium, character["Equipped"]),
        max_attuned=gear.MAX_ATTUNED,
        cautions=partial(gear.cautions, compendium, character, sheet=sheet),
        can_equip=partial(gear.can_equip, compendium, character),
        healing_dice=partial(tabletop.healing_dice, compendium),
        slot_pool=slot_pool,
        slot_level=slot_level,
        abilities=ABILITIES,
        skills=compendium.skills,
        markable=tracking.markable_conditions(compendium, character),
        exhaustion=tracking.exhaustion_among(compendium, compendium.sheet_conditions),
        items=compendium.items,
        item_suggestions=_item_suggestions(compendium.base),
        chalice=CHALICE,
        companions=companions_of(compendium, character),
        describe_action=describe_action,
        roll_dock=partial(roll_dock, hero),
        other_attacks=partial(other_attacks, hero),
        damage_total=damage_total,
        **context,
    )


@cached(max_entries=1)
def _item_suggestions(base: Compendium) -> Markup:
    """Render the merchant's goods as options. They are the same on every sheet."""
    names = [name for name, item in base.items.items() if item.number]
    return cast(Markup, get_template_attribute("sheet/parts.html", "suggested")(names))


def _forms(character: Character, hit_dice: int) -> dict[str, Form]:
    return {
        "hit_points": form_for(forms.HitPointForm),
        "death_save": form_for(forms.DeathSaveForm),
        "conditions": form_for(forms.ConditionsForm, conditions=character["Conditions"]),
        "concentration": form_for(forms.ConcentrationForm, spell=character["Concentration"]),
        "cast": form_for(CastForm),
        "pool": form_for(forms.PoolForm),
        "rest": form_for(forms.ShortRestForm, hit_dice=min(1, hit_dice)),
        "add_item": form_for(forms.AddItemForm),
        "drop": form_for(forms.DropForm),
        "coins": form_for(forms.CoinForm),
        "xp": form_for(forms.XpForm),
        "scores": form_for(forms.ScoresForm, **{name: character[name] for name in ABILITIES}),
        "notes": form_for(forms.NotesForm, notes=character["Notes"]),
        "extra": form_for(forms.ExtraForm),
    }
