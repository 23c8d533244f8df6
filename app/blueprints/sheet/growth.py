"""Experience, milestones, and scores written by hand."""

from flask import flash, redirect, url_for
from flask.typing import ResponseReturnValue

from app.blueprints.sheet.forms import ScoresForm, XpForm
from app.blueprints.sheet.page import blueprint, hero_at_table, show, tool
from app.rules.adventure.hero import Hero
from app.rules.builder import levelling
from app.rules.core.character import ABILITIES, MAXIMUM
from app.web.forms import Form
from app.web.moves import move


@blueprint.post("/xp")
@move(XpForm, show)
def add_xp(form: XpForm) -> ResponseReturnValue:
    """Add XP. A new level leads on to its choices."""
    hero = hero_at_table()
    levels = levelling.gain_xp(hero.character, form.xp.number)
    hero.mark("edited")
    if levels:
        return _level_up(hero, levels[-1])
    flash(f"{hero.name} has {hero.character['XP']:,} XP.", "tool")
    return redirect(url_for("sheet.show", _anchor="experience"), 303)


@blueprint.post("/milestone")
@move(Form, show)
def milestone(_form: Form) -> ResponseReturnValue:
    """Gain a level, whatever the XP."""
    hero = hero_at_table()
    level = levelling.reach_milestone(hero.character)
    hero.mark("edited")
    return _level_up(hero, level)


@tool("/scores", ScoresForm, "abilities")
def edit_scores(form: ScoresForm, hero: Hero) -> str:
    """Write scores by hand."""
    character, typed = hero.character, form.data
    was = character["HP"][MAXIMUM]
    changed = [ability for ability in ABILITIES if typed[ability] != character[ability]]
    for ability in changed:
        levelling.set_score(character, ability, typed[ability])
        hero.mark("edited")
    news = [f"{ability} is now {character[ability]}." for ability in changed]
    if character["HP"][MAXIMUM] != was:
        news.append(f"Maximum hit points: {was} becomes {character['HP'][MAXIMUM]}.")
    return " ".join(news) or "The scores are as they were."


def _level_up(hero: Hero, level: int) -> ResponseReturnValue:
    flash(f"{hero.name} reaches level {level}!")
    return redirect(url_for("choices.level"), 303)
