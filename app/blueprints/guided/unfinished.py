"""Steps that were left half done. The draft keeps their fields, to show them as they were left."""

from werkzeug.datastructures import MultiDict

from app.blueprints.guided.forms import FORMS, StepForm
from app.blueprints.guided.steps import Step
from app.rules.builder.choices import Question
from app.rules.builder.draft import Draft
from app.web.forms import refused_form


def fields_of(step: Step, draft: Draft) -> dict[str, list[str]]:
    """Return a step's unfinished fields. A step that is in order has none."""
    return draft.get("unfinished", {}).get(step.page_of(draft), {})


def keep(step: Step, draft: Draft, fields: dict[str, list[str]]) -> None:
    """Add to a step's unfinished fields."""
    draft.setdefault("unfinished", {})[step.page_of(draft)] = fields_of(step, draft) | fields


def keep_only(step: Step, draft: Draft, keys: set[str]) -> None:
    """Forget a step's unfinished fields, except for these."""
    if fields := fields_of(step, draft):
        draft["unfinished"][step.page_of(draft)] = {key: fields[key] for key in keys & set(fields)}


def form_of(step: Step, draft: Draft, asked: list[Question]) -> StepForm:
    """Return a step's form: as it was just refused, as it was left, or as the draft has it."""
    form_class, fields = FORMS.get(step.key, StepForm), fields_of(step, draft)
    answered = [question.key for question in asked if question.key in fields]
    formdata = MultiDict[str, str](fields | {"asked": answered}) if fields else None
    return refused_form(form_class) or form_class(formdata, **form_class.initial_data(draft))
