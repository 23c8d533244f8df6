"""The builder's pages. Every button saves the step that it is on, so that moving loses nothing."""

from collections.abc import Collection
from functools import partial
from typing import Any, cast

from flask import Blueprint, flash, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from app.blueprints.builder import DEFAULT_SYLLABLES, welcome
from app.blueprints.guided import unfinished
from app.blueprints.guided.forms import (
    FORMS,
    ClassForm,
    GearForm,
    MethodForm,
    NameForm,
    RaceForm,
    ScoresForm,
    StepForm,
)
from app.blueprints.guided.steps import FIRST, LAST, STEPS, Step, active_steps, next_step
from app.formats.saves import DRAFT
from app.rules.builder import draft as drafts
from app.rules.builder.choices import Question, questions
from app.rules.builder.draft import Draft, character_from
from app.rules.classic.names import generate_name
from app.rules.core.character import ABILITIES
from app.rules.core.refusal import Refusal
from app.rules.sheet.gear import stacks_of
from app.rules.sheet.sheet import sheet_of
from app.web.compendium import current_compendium
from app.web.forms import Form
from app.web.heroes import add_hero, find_blocker, new_roller, roster
from app.web.moves import move
from app.web.questions import flash_consequences, prepare_questions
from app.web.shown import require_shown

blueprint = Blueprint("guided", __name__, url_prefix="/character/guided")


@blueprint.get("")
def start() -> ResponseReturnValue:
    """Show the first step, of a new draft or of the current one."""
    return show(FIRST)


@blueprint.get(f"/<any({', '.join(STEPS)}):key>")
def show(key: str) -> ResponseReturnValue:
    """Show a step, or redirect to the next if it has nothing to ask."""
    if DRAFT not in session and key != FIRST:
        return redirect(url_for("guided.start"), 303)
    draft, step = _saved_draft() or drafts.new_draft(), STEPS[key]
    character = character_from(current_compendium(), draft)
    asked, sheet = (
        questions(current_compendium(), character),
        sheet_of(current_compendium(), character),
    )
    if step not in (steps := active_steps(asked)):
        return _to_step(next_step(key, "next", asked))
    form = unfinished.form_of(step, draft, asked)
    return render_template(
        f"guided/{step.template or 'step'}.html",
        step=step,
        steps=steps,
        form=form,
        unfinished=[other for other in steps if unfinished.fields_of(other, draft)],
        asked=prepare_questions(step.select(asked), sheet, form),
        unmet=drafts.unmet_by(current_compendium(), draft, character),
        opened=[*request.args.getlist("open"), *_unpicked_feats(asked)],
        draft=draft,
        character=character,
        sheet=sheet,
        stacks=stacks_of(current_compendium(), character),
        abilities=ABILITIES,
        blocker=find_blocker(roster().require_room) if key in (FIRST, LAST) else None,
        **_step_context(key, draft, form),
    )


@blueprint.post("/race")
@move(RaceForm, partial(show, "race"))
def save_race(form: RaceForm) -> ResponseReturnValue:
    """Save the race, starting a draft if there is none."""
    return _save(form, STEPS["race"])


@blueprint.post("/class")
@move(ClassForm, partial(show, "class"))
def save_class(form: ClassForm) -> ResponseReturnValue:
    """Save the class and the level."""
    return _save(form, STEPS["class"])


@blueprint.post("/scores")
@move(ScoresForm, partial(show, "scores"))
def save_scores(form: ScoresForm) -> ResponseReturnValue:
    """Save the six scores."""
    return _save(form, STEPS["scores"])


@blueprint.post("/gear")
@move(GearForm, partial(show, "gear"))
def save_gear(form: GearForm) -> ResponseReturnValue:
    """Save the choice of kit or gold."""
    return _save(form, STEPS["gear"])


@blueprint.post("/name")
@move(NameForm, partial(show, "name"))
def save_name(form: NameForm) -> ResponseReturnValue:
    """Save the name, and on Next finish the hero."""
    return _save(form, STEPS["name"])


@blueprint.post(f"/<any({', '.join(key for key in STEPS if key not in FORMS)}):key>")
@move(StepForm, show)
def save_answers(form: StepForm, key: str) -> ResponseReturnValue:
    """Save a step that only asks questions."""
    return _save(form, STEPS[key])


@blueprint.post("/method")
@move(MethodForm, partial(show, "scores"))
def choose_method(form: MethodForm) -> ResponseReturnValue:
    """Choose where the scores come from, and roll them if they come from the dice."""
    if not (draft := _saved_draft()):
        return _redirect_without_draft()
    _apply_or_keep(form, STEPS["scores"], draft, [])
    drafts.set_method(draft, form.method.data, new_roller())
    return _to_step(STEPS["scores"])


@blueprint.post("/discard")
@move(Form, start)
def discard(_form: Form) -> ResponseReturnValue:
    """Throw the draft away."""
    session.pop(DRAFT, None)
    flash("A clean sheet.")
    return redirect(url_for("guided.start"), 303)


def _save(form: StepForm, step: Step) -> ResponseReturnValue:
    """Save a step, and go where its button leads unless that would hide what it changed."""
    if step.key == FIRST:
        session.setdefault(DRAFT, drafts.new_draft())
    if not (draft := _saved_draft()):
        return _redirect_without_draft()
    before, decided, go = _questions_of(draft), draft["choices"].copy(), form.go.data or "next"
    if reason := _apply_or_keep(form, step, draft, step.select(before)):
        if go == "next":
            raise reason
        flash(f"{step.label} is kept as you left it, but is not finished. {reason}")
        return _to_step(next_step(step.key, go, before))
    after = _questions_of(draft)
    # Answers that were set aside or brought back with a race or a class are no surprise.
    standing = [key for key, picks in decided.items() if draft["choices"].get(key) == picks]
    changed = flash_consequences(
        before, _questions_so_far(after, step, standing, before), form.asked.data
    )
    unseen = [question.key for question in step.select(after) if question.key in changed]
    if unseen and go in ("next", step.key):
        return redirect(url_for("guided.show", key=step.key, open=unseen), 303)
    if step.key == LAST and go == "next":
        return _finish(draft, active_steps(after))
    return _to_step(next_step(step.key, go, after))


def _apply_or_keep(
    form: StepForm, step: Step, draft: Draft, asked: list[Question]
) -> Refusal | None:
    """Apply a step to the draft. If it is wrong, keep it as unfinished and return the reason."""
    require_shown("page", step.page_of(draft), "That page was out of date. Please look again.")
    answers = form.answers_to(asked)
    try:
        form.apply_all(draft, answers)
    except Refusal as refusal:
        unfinished.keep(step, draft, form.as_sent(asked))
        return form.attach_refusal(refusal)
    # The page's script saves one question at a time, so others may still be unfinished.
    unfinished.keep_only(step, draft, {question.key for question in asked} - answers.keys())
    return None


def _unpicked_feats(asked: list[Question]) -> list[str]:
    """Return the keys of the feats still to pick. They have no default, so are easy to miss."""
    return [question.key for question in asked if question.step == "scores" and not question.answer]


def _saved_draft() -> Draft | None:
    return cast(Draft | None, session.get(DRAFT))


def _questions_of(draft: Draft) -> list[Question]:
    return questions(current_compendium(), character_from(current_compendium(), draft))


def _to_step(step: Step) -> ResponseReturnValue:
    return redirect(url_for("guided.show", key=step.key), 303)


def _questions_so_far(
    after: list[Question], step: Step, answered: Collection[str], before: list[Question]
) -> list[Question]:
    """Return the questions already seen or answered. A change to a later one needs no message."""
    so_far = list(STEPS.values())[: list(STEPS).index(step.key) + 1]
    topics = {earlier.topic for earlier in so_far}
    decided = {question.key for question in before if question.key in answered}
    return [question for question in after if question.step in topics or question.key in decided]


def _finish(draft: Draft, steps: list[Step]) -> ResponseReturnValue:
    """Add the hero to the roster. Deleting the draft stops a second press from adding another."""
    for step in steps:
        if unfinished.fields_of(step, draft):
            flash(f"{step.label} was left unfinished. Settle it, and your hero is ready.")
            return _to_step(step)
    draft["name"] = draft["name"] or generate_name(DEFAULT_SYLLABLES, new_roller())
    character = character_from(current_compendium(), draft)
    if unmet := drafts.unmet_by(current_compendium(), draft, character):
        raise Refusal(" ".join(unmet))
    hero = add_hero(character)
    del session[DRAFT]
    return welcome(hero)


def _redirect_without_draft() -> ResponseReturnValue:
    flash("That draft was already finished or thrown away, so nothing was done twice.")
    return redirect(url_for("sheet.show" if roster().current else "guided.start"), 303)


def _step_context(key: str, draft: Draft, form: StepForm) -> dict[str, Any]:
    """Return the template variables that only this step needs."""
    match key:
        case "race" | "class":
            return {
                "races": current_compendium().races,
                "classes": current_compendium().classes,
                "begun": DRAFT in session,
            }
        case "scores":
            shown = {ability: form[ability].data for ability in ABILITIES}
            has_price = all(score in drafts.POINT_COSTS for score in shown.values())
            return {
                "methods": drafts.METHODS,
                "numbers": drafts.numbers_of(draft),
                "base": drafts.scores_of(current_compendium(), draft),
                "costs": drafts.POINT_COSTS,
                "points": drafts.POINTS,
                "spent": drafts.points_spent(shown) if has_price else None,
                "best_three": drafts.best_three,
            }
        case "gear":
            kitted = character_from(current_compendium(), draft | {"kit": True})
            gold = character_from(current_compendium(), draft | {"kit": False})["Purse"]
            return {
                "kit": stacks_of(current_compendium(), kitted),
                "kit_purse": kitted["Purse"],
                "gold": gold,
            }
    return {}
