"""The sheet's routes. Each POST makes one change, and returns to the section that it was in."""

from collections.abc import Iterator
from contextlib import contextmanager

from flask import Blueprint, flash, redirect, url_for
from flask.typing import ResponseReturnValue

from app.blueprints.sheet import forms, messages
from app.blueprints.sheet.pages import render_sheet
from app.rules.adventure import spells_at_table, tabletop
from app.rules.builder import levelling
from app.rules.builder.choices import questions
from app.rules.core.character import ABILITIES, MAXIMUM, Character
from app.rules.core.money import coins
from app.rules.sheet import gear, rests, tracking
from app.rules.sheet.item_names import resolve_item_name
from app.rules.table import health
from app.web.compendium import current_compendium
from app.web.forms import Form
from app.web.heroes import acting_hero, current_hero, new_roller
from app.web.moves import move
from app.web.questions import consequences
from app.web.shown import require_shown
from app.web.table import back_to_sheet, table_change
from app.web.undo import available_undo, undo_latest

blueprint = Blueprint("sheet", __name__, url_prefix="/character")
blueprint.add_app_template_global(available_undo)


@blueprint.get("")
def show() -> str:
    """Show the sheet."""
    return render_sheet(current_hero())


@blueprint.post("/damage")
@move(forms.HitPointForm, show)
def damage(form: forms.HitPointForm) -> ResponseReturnValue:
    """Take damage."""
    amount = form.amount.number
    with _editing(f"{amount} damage") as character:
        before = messages.standing(character)
        taken, dc = health.take_damage(
            current_compendium(), character, amount, form.damage_type.data, form.critical.data
        )
        if dc:
            spells_at_table.owe_save(current_hero(), dc)
    spell = character["Concentration"]
    save = f" To keep {spell}, make a DC {dc} Constitution save." if dc else ""
    hurt = f"{amount} damage{f' becomes {taken}' if taken != amount else ''}."
    ended = messages.changes_since(before, character)
    return back_to_sheet("health", f"{hurt} {messages.health(character)}{ended}{save}")


@blueprint.post("/heal")
@move(forms.HitPointForm, show)
def heal(form: forms.HitPointForm) -> ResponseReturnValue:
    """Regain hit points."""
    with _editing(f"healing {form.amount.number}") as character:
        healed = health.heal(current_compendium(), character, form.amount.number)
    return back_to_sheet("health", f"Healed {healed}. {messages.health(character)}")


@blueprint.post("/temporary")
@move(forms.HitPointForm, show)
def gain_temporary(form: forms.HitPointForm) -> ResponseReturnValue:
    """Gain temporary hit points."""
    with _editing(f"{form.amount.number} temporary hit points") as character:
        had_some = character["TemporaryHP"] > 0
        tracking.gain_temporary_hit_points(character, form.amount.number)
    rule = " They never add up, so the larger number stands." if had_some else ""
    return back_to_sheet("health", f"Temporary hit points: {character['TemporaryHP']}.{rule}")


@blueprint.post("/temporary/end")
@move(Form, show)
def end_temporary(_form: Form) -> ResponseReturnValue:
    """Lose any temporary hit points."""
    with _editing("ending the temporary hit points") as character:
        tracking.gain_temporary_hit_points(character, 0)
    return back_to_sheet("health", "The temporary hit points are gone.")


@blueprint.post("/death-save")
@move(forms.DeathSaveForm, show)
def mark_death_save(form: forms.DeathSaveForm) -> ResponseReturnValue:
    """Record a death save that was rolled with a real die."""
    with _editing(f"the death save of {form.face.number}") as character:
        tracking.death_save(character, form.face.number)
    return back_to_sheet("health", messages.death_save(character, form.face.number))


@blueprint.post("/death-save/roll")
@move(Form, show)
def roll_death_save(_form: Form) -> ResponseReturnValue:
    """Roll a death save."""
    with table_change("the death save", by_hand=False, rolled=True) as hero:
        face = tabletop.roll_death_save(hero, new_roller())
    return back_to_sheet("health", messages.death_save(hero.character, face))


@blueprint.post("/stabilise")
@move(Form, show)
def stabilise(_form: Form) -> ResponseReturnValue:
    """Stop dying, with a friend's help."""
    with _editing("being stabilised") as character:
        tracking.stabilise(character)
    return back_to_sheet("health", messages.health(character))


@blueprint.post("/revive")
@move(Form, show)
def revive(_form: Form) -> ResponseReturnValue:
    """Come back from a death at the table."""
    with _editing("the revival") as character:
        tabletop.revive(current_hero())
    return back_to_sheet("health", f"Back from the dead. {messages.health(character)}")


@blueprint.post("/conditions")
@move(forms.ConditionsForm, show)
def mark_conditions(form: forms.ConditionsForm) -> ResponseReturnValue:
    """Replace the conditions with those that are ticked."""
    with _editing("the change of conditions") as character:
        before = messages.standing(character)
        tracking.set_conditions(
            current_compendium(), character, list(filter(None, form.conditions.data or ()))
        )
    conditions = ", ".join(character["Conditions"]) or "none"
    death = f" {messages.health(character)}" if character["Dead"] else ""
    changes = messages.changes_since(before, character)
    return back_to_sheet("active", f"Conditions: {conditions}.{death}{changes}")


@blueprint.post("/concentration")
@move(forms.ConcentrationForm, show)
def concentrate(form: forms.ConcentrationForm) -> ResponseReturnValue:
    """Concentrate on a spell, or stop if none is named."""
    with _editing("the change of concentration") as character:
        before = messages.standing(character)
        tracking.concentrate(current_compendium(), character, form.spell.data or "")
    changes = messages.changes_since(before, character)
    return back_to_sheet("active", f"Concentrating on {form.spell.data or 'nothing'}.{changes}")


@blueprint.post("/spend")
@move(forms.PoolForm, show)
def spend(form: forms.PoolForm) -> ResponseReturnValue:
    """Spend slots, hit dice or uses of a feature."""
    with _editing(f"using {messages.uses(form.pool.data or '', form.uses.number)}") as character:
        tracking.spend_use(current_compendium(), character, form.pool.data or "", form.uses.number)
    return back_to_sheet(form.anchor, messages.uses_left(character, form.pool.data or ""))


@blueprint.post("/restore")
@move(forms.PoolForm, show)
def restore(form: forms.PoolForm) -> ResponseReturnValue:
    """Regain spent uses."""
    with _editing(
        f"regaining {messages.uses(form.pool.data or '', form.uses.number)}"
    ) as character:
        tracking.restore_use(
            current_compendium(), character, form.pool.data or "", form.uses.number
        )
    return back_to_sheet(form.anchor, messages.uses_left(character, form.pool.data or ""))


@blueprint.post("/rest/short")
@move(forms.ShortRestForm, show)
def short_rest(form: forms.ShortRestForm) -> ResponseReturnValue:
    """Take a short rest."""
    with _editing("the short rest") as character:
        before = messages.standing(character)
        recover = not form.save_recovery.data
        hit_dice = {pool: field.number for pool, field in form.dice_fields.items()}
        rested = rests.short_rest(
            current_compendium(), character, hit_dice, new_roller(), recover, form.own_total.number
        )
    changes = messages.changes_since(before, character)
    return back_to_sheet("uses", f"An hour’s rest. {messages.rest(character, rested)}{changes}")


@blueprint.post("/rest/long")
@move(Form, show)
def long_rest(_form: Form) -> ResponseReturnValue:
    """Take a long rest."""
    with _editing("the long rest") as character:
        before = messages.standing(character)
        rested = rests.long_rest(current_compendium(), character, new_roller())
    changes = messages.changes_since(before, character)
    return back_to_sheet("uses", f"A night’s rest. {messages.rest(character, rested)}{changes}")


@blueprint.post("/equip")
@move(forms.ItemForm, show)
def equip(form: forms.ItemForm) -> ResponseReturnValue:
    """Wield or wear an item, or drink a potion that lasts."""
    name = form.item.data or ""
    with _editing(f"equipping {name}") as character:
        before = messages.gear_numbers(character)
        put_away = gear.equip(current_compendium(), character, name)
    swapped = f" Put away: {'; '.join(put_away)}." if put_away else ""
    done = (
        "In effect until a rest" if current_compendium().items[name].lasting_potion else "Equipped"
    )
    return back_to_sheet(
        "gear", f"{done}: {name}.{swapped}{messages.gear_changes(before, character)}"
    )


@blueprint.post("/unequip")
@move(forms.ItemForm, show)
def unequip(form: forms.ItemForm) -> ResponseReturnValue:
    """Put an item away, or end a potion's effect."""
    hero, name = current_hero(), form.item.data or ""
    with _editing(f"taking off {name}") as character:
        before = messages.gear_numbers(character)
        gear.unequip(hero.compendium, character, name)
    done = "Worn off" if hero.compendium.items[name].lasting_potion else "Put away"
    return back_to_sheet("gear", f"{done}: {name}.{messages.gear_changes(before, character)}")


@blueprint.post("/grip")
@move(forms.GripForm, show)
def grip(form: forms.GripForm) -> ResponseReturnValue:
    """Hold versatile weapons in one hand or in two."""
    with _editing("the change of grip") as character:
        gear.set_grip(character, form.one_hand.data)
    hands = "one hand" if form.one_hand.data else "two hands"
    return back_to_sheet("attacks", f"Versatile weapons are held in {hands}.")


@blueprint.post("/item")
@move(forms.AddItemForm, show)
def add_item(form: forms.AddItemForm) -> ResponseReturnValue:
    """Add an item to the pack."""
    with _editing(f"adding {form.suggestion.data or form.item.data}") as character:
        name = form.suggestion.data or resolve_item_name(current_compendium(), form.item.data or "")
        name = gear.add_item(current_compendium(), character, name, form.quantity.number)
    keepsake = "" if name in current_compendium().items else ", as a keepsake"
    return back_to_sheet(
        "gear", f"Now in the pack{keepsake}: {messages.stack_label(character, name)}."
    )


@blueprint.post("/drop")
@move(forms.DropForm, show)
def drop(form: forms.DropForm) -> ResponseReturnValue:
    """Remove an item from the pack."""
    with table_change(f"dropping {form.item.data}", by_hand=False) as hero:
        gear.remove_item(hero.compendium, hero.character, form.item.data, form.quantity.number)
    left = messages.stack_label(hero.character, form.item.data)
    return back_to_sheet("gear", f"Dropped: {form.item.data}. Left: {left}.")


@blueprint.post("/shoot")
@move(forms.ItemForm, show)
def shoot(form: forms.ItemForm) -> ResponseReturnValue:
    """Use up one piece of ammunition."""
    with _editing(f"using one {form.item.data}") as character:
        tabletop.shoot(current_compendium(), character, form.item.data or "")
    return back_to_sheet("gear", f"Left: {messages.stack_label(character, form.item.data or '')}.")


@blueprint.post("/potion")
@move(forms.ItemForm, show)
def drink(form: forms.ItemForm) -> ResponseReturnValue:
    """Drink a healing potion."""
    name = form.item.data or ""
    with table_change(f"drinking {name}", by_hand=False, rolled=True) as hero:
        character = hero.character
        dice, faces, healed = tabletop.drink_potion(hero.compendium, character, name, new_roller())
    rolled = " + ".join(map(str, (*faces, dice.bonus)))
    result = f"The potion’s {dice} comes to {rolled}, and heals {healed}."
    return back_to_sheet("gear", f"{result} {messages.health(character)}")


@blueprint.post("/coins/gain")
@move(forms.CoinForm, show)
def gain_coins(form: forms.CoinForm) -> ResponseReturnValue:
    """Put coins in the purse."""
    with _editing(f"gaining {coins(form.copper)}") as character:
        tracking.change_purse(character, form.copper)
    purse = coins(character["Purse"])
    return back_to_sheet("gear", f"Gained {coins(form.copper)}. The purse holds {purse}.")


@blueprint.post("/coins/pay")
@move(forms.CoinForm, show)
def pay_coins(form: forms.CoinForm) -> ResponseReturnValue:
    """Take coins out of the purse."""
    with _editing(f"paying {coins(form.copper)}") as character:
        tracking.change_purse(character, -form.copper)
    purse = coins(character["Purse"])
    return back_to_sheet("gear", f"Paid {coins(form.copper)}. The purse holds {purse}.")


@blueprint.post("/xp")
@move(forms.XpForm, show)
def add_xp(form: forms.XpForm) -> ResponseReturnValue:
    """Add XP. A new level leads on to its choices."""
    with _editing(f"adding {form.xp.number:,} XP") as character:
        levels = levelling.gain_xp(current_compendium(), character, form.xp.number)
    if levels:
        return _to_new_level(character, levels[-1])
    return back_to_sheet("experience", f"{character['Name']} has {character['XP']:,} XP.")


@blueprint.post("/milestone")
@move(Form, show)
def milestone(_form: Form) -> ResponseReturnValue:
    """Gain a level, whatever the XP."""
    with _editing("the milestone") as character:
        level = levelling.reach_milestone(current_compendium(), character)
    return _to_new_level(character, level)


@blueprint.post("/scores")
@move(forms.ScoresForm, show)
def edit_scores(form: forms.ScoresForm) -> ResponseReturnValue:
    """Set ability scores by hand."""
    with _editing("the edit of the scores") as character:
        before, asked = character["HP"][MAXIMUM], questions(current_compendium(), character)
        changed = [ability for ability in ABILITIES if form[ability].data != character[ability]]
        for ability in changed:
            levelling.set_score(current_compendium(), character, ability, form[ability].data)
    changes = [f"{ability} is now {character[ability]}." for ability in changed]
    if character["HP"][MAXIMUM] != before:
        changes.append(f"Maximum hit points: {before} becomes {character['HP'][MAXIMUM]}.")
    changes += consequences(asked, questions(current_compendium(), character), {}).values()
    return back_to_sheet("abilities", " ".join(changes) or "The scores are as they were.")


@blueprint.post("/notes")
@move(forms.NotesForm, show)
def write_notes(form: forms.NotesForm) -> ResponseReturnValue:
    """Replace the notes."""
    with _editing("the change to the notes") as character:
        tracking.write_notes(character, form.notes.data or "")
    return back_to_sheet("journal", "The notes are saved.")


@blueprint.post("/extras")
@move(forms.ExtraForm, show)
def add_extra(form: forms.ExtraForm) -> ResponseReturnValue:
    """Add a feature or a spell from another book."""
    with _editing(f"adding {form.name.data}") as character:
        tracking.add_extra(character, form.kind.data, form.name.data or "", form.text.data or "")
    return back_to_sheet("features", f"{form.name.data} is among your {form.kind.data}s.")


@blueprint.post("/extras/remove")
@move(forms.RemoveExtraForm, show)
def remove_extra(form: forms.RemoveExtraForm) -> ResponseReturnValue:
    """Remove a feature or a spell from another book."""
    with _editing("the striking out") as character:
        name = tracking.remove_extra(character, form.index.number)["name"]
    require_shown("shown", name, "The list has changed since that page, so nothing was struck out.")
    return back_to_sheet("features", f"Struck out: {name}.")


@blueprint.post("/undo")
@move(forms.UndoForm, show)
def undo(form: forms.UndoForm) -> ResponseReturnValue:
    """Take back the latest change, and return to where it was made."""
    hero = acting_hero("sheet")
    hero.require_in_town()
    change = undo_latest(hero, form.fingerprint.data or "")
    return back_to_sheet(change["section"], f"Undone: {change['label']}.")


@contextmanager
def _editing(label: str) -> Iterator[Character]:
    with table_change(label) as hero:
        yield hero.character


def _to_new_level(character: Character, level: int) -> ResponseReturnValue:
    flash(f"{character['Name']} reaches level {level}!")
    return redirect(url_for("choices.level"), 303)
