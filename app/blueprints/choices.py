"""Levelling up, and changing any choice afterwards."""

from contextlib import suppress

from flask import Blueprint, abort, flash, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import BooleanField, StringField

from app.rules.adventure import tabletop
from app.rules.adventure.hero import Hero
from app.rules.builder import respec
from app.rules.builder.choices import Question, questions, questions_at
from app.rules.builder.level_gains import correction_to, gains_at
from app.rules.builder.levelling import hit_die_at, set_xp
from app.rules.core.character import ABILITIES, MAX_XP, Character
from app.rules.core.levels import MAX_LEVEL, class_by_level, class_levels, level_of, next_level_xp
from app.rules.core.refusal import Refusal
from app.rules.sheet.sheet import sheet_of
from app.web.class_fields import ClassSelectField, WaiverForm
from app.web.compendium import current_compendium
from app.web.forms import Form, NumberField, form_for, refused_form
from app.web.heroes import acting_hero, current_hero, find_blocker, new_roller
from app.web.moves import StaleForm, move
from app.web.questions import QuestionsForm, flash_consequences, prepare_questions, slugify
from app.web.shown import require_shown
from app.web.something_else import RowField
from app.web.templating import class_title
from app.web.undo import undoable

blueprint = Blueprint("choices", __name__, url_prefix="/character")


class LevelForm(QuestionsForm, WaiverForm):
    """A level's class and choices. Its hit point buttons and its tabs save them too."""

    character_class = ClassSelectField("Class", name="class")
    onwards = BooleanField()  # the class takes every later level too
    hit_points = StringField(default="")
    go = NumberField("Level", 0, MAX_LEVEL, default=0, id="levels")  # the tab pressed, if any


class XpForm(Form):
    """A corrected total of XP."""

    xp = NumberField("The right total", 0, MAX_XP)


class RaceForm(Form):
    """A change of race."""

    race = RowField("race")


class ClassForm(WaiverForm):
    """A change of the first class."""

    character_class = RowField("class", name="class")


@blueprint.get("/choices")
def show() -> str:
    """List every choice with its answer."""
    character = current_hero().character
    sheet = sheet_of(current_compendium(), character)
    asked = prepare_questions(
        questions(current_compendium(), character), sheet, form_for(QuestionsForm)
    )
    return _render_town_page("show", asked=asked, sheet=sheet, abilities=ABILITIES)


@blueprint.get("/choices/<slug>")
def ask(slug: str) -> ResponseReturnValue:
    """Show one question. If this hero does not have it, show the list instead."""
    character = current_hero().character
    if not (found := _find_questions(slug, character)):
        return show() if g.get("problems") else redirect(url_for("choices.show"), 303)
    [item] = prepare_questions(
        found, sheet_of(current_compendium(), character), form_for(QuestionsForm)
    )
    return _render_town_page("ask", item=item)


@blueprint.post("/choices/<slug>")
@move(QuestionsForm, ask)
def change(form: QuestionsForm, slug: str) -> ResponseReturnValue:
    """Save the new answer, and go on to any question that it adds."""
    character = _character_in_town()
    before = questions(current_compendium(), character)
    with undoable(current_hero(), "that change"):
        answers = _apply_answers(form, character, _find_questions(slug, character))
    flash("Saved.")
    changed = flash_consequences(before, questions(current_compendium(), character), answers)
    if opened := [key for key in changed if key not in {question.key for question in before}]:
        return redirect(url_for("choices.ask", slug=slugify(opened[0])), 303)
    return redirect(url_for("choices.show"), 303)


@blueprint.get("/choices/race")
def race() -> str:
    """Offer another race."""
    form = form_for(RaceForm, race=current_hero().character["Race"])
    return _render_town_page("race", form=form, races=current_compendium().races)


@blueprint.post("/choices/race")
@move(RaceForm, race)
def change_race(form: RaceForm) -> ResponseReturnValue:
    """Change the race."""
    character = _character_in_town()
    before = questions(current_compendium(), character)
    with undoable(current_hero(), "the change of race"):
        respec.change_race(current_compendium(), character, form.race.data)
    flash("Saved.")
    flash_consequences(before, questions(current_compendium(), character), {})
    return redirect(url_for("choices.show"), 303)


@blueprint.get("/choices/class")
def character_class() -> str:
    """Offer another class."""
    form = form_for(ClassForm, character_class=current_hero().character["Class"])
    return _render_town_page("class", form=form, classes=current_compendium().classes)


@blueprint.post("/choices/class")
@move(ClassForm, character_class)
def change_class(form: ClassForm) -> ResponseReturnValue:
    """Change the class."""
    character = _character_in_town()
    with undoable(current_hero(), "the change of class"):
        respec.change_class(
            current_compendium(), character, form.character_class.data, form.table_allows.data
        )
    flash("Saved. The class's choices are the usual ones, and any of them can be changed here.")
    return redirect(url_for("choices.show"), 303)


@blueprint.get("/level")
@blueprint.get("/level/<int:number>")
def level(number: int | None = None) -> str:
    """Show what a level gave, and its questions. With no number, show the latest level."""
    hero = current_hero()
    character, latest = hero.character, level_of(hero.character)
    if number is None or (number > latest and g.get("problems")):
        number = latest
    if not 1 <= number <= latest:
        abort(404)
    asked = questions_at(hero.compendium, character, number) if number > 1 else []
    taken = class_by_level(character)
    form = form_for(LevelForm, character_class=taken[number - 1])
    return render_template(
        "choices/level.html",
        form=form,
        taken=taken,
        number=number,
        latest=latest,
        gains=gains_at(hero.compendium, character, number),
        hit_die=hit_die_at(hero.compendium, character, number),
        next_xp=next_level_xp(character),
        asked=prepare_questions(asked, sheet_of(hero.compendium, character), form),
        opened=request.args.getlist("open"),
        blocker=find_blocker(hero.require_no_fight),
    )


@blueprint.post("/level/<int:number>")
@move(LevelForm, level)
def save_level(form: LevelForm, number: int) -> ResponseReturnValue:
    """Save a level's class, answers and hit points. Stay if there is something new to see."""
    hero = acting_hero()
    hero.require_no_fight()
    character = hero.character
    if level_of(character) == 1 or not 1 <= number <= level_of(character):
        raise StaleForm(f"{hero.name} has not gained that level.")
    taken = class_by_level(character)[number - 1]
    require_shown("taken", taken, "That level's class has changed since. Please look again.")
    if form.character_class.data not in ("", taken) or form.onwards.data:
        return _take_class(form, hero, number, form.character_class.data or taken)
    before = questions(hero.compendium, character)
    answers = _apply_answers(form, character, questions_at(hero.compendium, character, number))
    if form.hit_points.data == "rolled":
        respec.take_rolled_hit_points(hero.compendium, character, number, new_roller())
    elif form.hit_points.data == "fixed":
        respec.take_fixed_hit_points(hero.compendium, character, number)
    changed = flash_consequences(before, questions(hero.compendium, character), answers)
    unseen = [
        question.key
        for question in questions_at(hero.compendium, character, number)
        if question.key in changed
    ]
    if form.go.number and form.go.number <= level_of(character):
        return redirect(url_for("choices.level", number=form.go.number), 303)
    if unseen or form.hit_points.data:
        return redirect(url_for("choices.level", number=number, open=unseen), 303)
    flash(f"Level {number} is on {hero.name}'s sheet.")
    return redirect(url_for("dungeon.show" if hero.underground else "sheet.show"), 303)


def _take_class(form: LevelForm, hero: Hero, number: int, class_name: str) -> ResponseReturnValue:
    """Give a level to a class, and show what it gives now."""
    character = hero.character
    levels = range(number, (level_of(character) if form.onwards.data else number) + 1)
    # A half-made answer is no reason to stop, since its question may be about to go.
    with suppress(Refusal):
        answers = form.answers_to(questions_at(hero.compendium, character, number))
        respec.change_answers(hero.compendium, character, answers)
    with undoable(hero, "the change of class"):
        respec.take_class(hero.compendium, character, levels, class_name, form.table_allows.data)
    flash(f"{hero.name} is now: {class_title(class_levels(character))}.")
    return redirect(url_for("choices.level", number=number), 303)


@blueprint.get("/experience")
def experience() -> str:
    """Ask for the right total of XP and, once it is given, say what it would change."""
    character = current_hero().character
    form = refused_form(XpForm) or XpForm(request.args, xp=character["XP"])
    differs = form.validate() and form.xp.number != character["XP"]
    correction = correction_to(current_compendium(), character, form.xp.number) if differs else None
    return _render_town_page("experience", form=form, correction=correction)


@blueprint.post("/experience")
@move(XpForm, experience)
def correct_xp(form: XpForm) -> ResponseReturnValue:
    """Set the XP, gaining or losing levels to match."""
    hero, character = current_hero(), _character_in_town()
    require_shown("was", character["XP"], "The XP has changed since that page. Please look again.")
    with undoable(hero, "the correction"), tabletop.editing(hero):
        set_xp(hero.compendium, character, form.xp.number)
    flash(f"{hero.name} has {character['XP']:,} XP, and is level {level_of(character)}.", "tool")
    return redirect(url_for("sheet.show", _anchor="experience"), 303)


def _render_town_page(name: str, **values: object) -> str:
    blocker = find_blocker(current_hero().require_in_town)
    return render_template(f"choices/{name}.html", blocker=blocker, **values)


def _character_in_town() -> Character:
    hero = acting_hero()
    hero.require_in_town()
    return hero.character


def _find_questions(slug: str, character: Character) -> list[Question]:
    return [
        question
        for question in questions(current_compendium(), character)
        if slugify(question.key) == slug
    ]


def _apply_answers(
    form: QuestionsForm, character: Character, asked: list[Question]
) -> dict[str, list[str]]:
    answers = form.answers_to(asked)
    try:
        respec.change_answers(current_compendium(), character, answers)
    except Refusal as refusal:
        raise form.attach_refusal(refusal) from None
    return answers
