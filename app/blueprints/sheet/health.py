"""Hit points, death saves, conditions and concentration."""

from app.blueprints.sheet.forms import (
    ConcentrationForm,
    ConditionsForm,
    DeathSaveForm,
    HitPointForm,
)
from app.blueprints.sheet.page import tool
from app.rules.adventure import tabletop
from app.rules.adventure.hero import Hero
from app.rules.core.character import Character
from app.rules.sheet import tracking
from app.web.forms import Form
from app.web.heroes import new_roller


@tool("/damage", HitPointForm, "health")
def damage(form: HitPointForm, hero: Hero) -> str:
    """Take damage."""
    dc = tracking.take_damage(hero.character, form.amount.number, form.critical.data)
    tabletop.note_death_at_table(hero)
    spell = hero.character["Concentration"]
    save = f" To keep {spell}, make a DC {dc} Constitution save." if dc else ""
    return f"{form.amount.number} damage. {standing(hero.character)}{save}"


@tool("/heal", HitPointForm, "health")
def heal(form: HitPointForm, hero: Hero) -> str:
    """Regain hit points."""
    healed = tracking.heal(hero.character, form.amount.number)
    hero.mark("edited")
    return f"Healed {healed}. {standing(hero.character)}"


@tool("/temporary", HitPointForm, "health")
def gain_temporary(form: HitPointForm, hero: Hero) -> str:
    """Gain temporary hit points."""
    had = hero.character["TemporaryHP"]
    tracking.gain_temporary_hit_points(hero.character, form.amount.number)
    hero.mark("edited")
    rule = " They never add up, so the larger number stands." if had else ""
    return f"Temporary hit points: {hero.character['TemporaryHP']}.{rule}"


@tool("/temporary/end", Form, "health")
def end_temporary(_form: Form, hero: Hero) -> str:
    """Lose any temporary hit points."""
    tracking.gain_temporary_hit_points(hero.character, 0)
    return "The temporary hit points are gone."


@tool("/death-save", DeathSaveForm, "health")
def mark_death_save(form: DeathSaveForm, hero: Hero) -> str:
    """Mark a death save that was rolled with a real die."""
    tracking.death_save(hero.character, form.face.number)
    hero.mark("edited")
    return _after_death_save(hero, form.face.number)


@tool("/death-save/roll", Form, "health")
def roll_death_save(_form: Form, hero: Hero) -> str:
    """Roll a death save."""
    return _after_death_save(hero, tracking.roll_death_save(hero.character, new_roller()))


@tool("/stabilise", Form, "health")
def stabilise(_form: Form, hero: Hero) -> str:
    """Stop dying, with a friend's help."""
    tracking.stabilise(hero.character)
    hero.mark("edited")
    return standing(hero.character)


@tool("/revive", Form, "health")
def revive(_form: Form, hero: Hero) -> str:
    """Come back from a death at the table."""
    tabletop.revive(hero)
    hero.mark("edited")
    return f"Back from the dead. {standing(hero.character)}"


@tool("/conditions", ConditionsForm, "health")
def mark_conditions(form: ConditionsForm, hero: Hero) -> str:
    """Mark exactly the ticked conditions."""
    character, spell = hero.character, hero.character["Concentration"]
    tracking.set_conditions(character, list(filter(None, form.conditions.data or ())))
    broken = f" That ends {spell}." if spell != character["Concentration"] else ""
    return f"Conditions: {', '.join(character['Conditions']) or 'none'}.{broken}"


@tool("/concentration", ConcentrationForm, "health")
def concentrate(form: ConcentrationForm, hero: Hero) -> str:
    """Concentrate on a spell, or with none stop."""
    tracking.concentrate(hero.character, form.spell.data or "")
    return f"Concentrating on {form.spell.data or 'nothing'}."


def standing(character: Character) -> str:
    """Say how the hero is now."""
    (maximum, current), (successes, failures) = character["HP"], character["DeathSaves"]
    states = {
        "up": f"has {current} of {maximum} hit points",
        "dying": f"is dying, with death saves: {successes} made, {failures} failed",
        "stable": "is stable, at 0 hit points",
        "dead": "is dead",
    }
    return f"{character['Name']} {states[tracking.vitality(character)]}."


def _after_death_save(hero: Hero, face: int) -> str:
    tabletop.note_death_at_table(hero)
    return f"The d20 shows {face}. {standing(hero.character)}"
