"""Asking any of a hero's questions in a form, and saying what else an answer changed."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter
from typing import Any

from flask import flash
from wtforms import Field

from app.rules.builder.choices import Option, Question
from app.rules.content.srd51.spells import SPELLS
from app.rules.core.refusal import Refusal
from app.rules.schema.spells import Spell
from app.rules.sheet.sheet import Sheet
from app.web.forms import Form
from app.web.moves import StaleForm

PREPARED = "prepared spells"
MAX_QUESTIONS = 40


def slugify(name: str) -> str:
    """Make a name from the rules fit for an id or an address.

    >>> slugify("hunter's prey")
    'hunter-s-prey'
    """
    return re.sub(r"[^a-z0-9]+", "-", name.lower())


class AnswersField(Field):
    """The picks of every question on a page, each sent under its question's key.

    The page also lists its keys under this field's name, since a browser sends nothing for a
    question with no box ticked.
    """

    data: dict[str, list[str]]
    at_fault = ""

    def process(self, formdata: Any, *_args: Any, **_options: Any) -> None:
        """Gather the picks."""
        keys = formdata.getlist(self.name)[:MAX_QUESTIONS] if formdata else []
        self.data = {key: formdata.getlist(key) for key in keys}
        self.process_errors = []


class QuestionsForm(Form):
    """A form that asks some questions, whichever they are."""

    asked = AnswersField()

    def answers_to(self, questions: Iterable[Question]) -> dict[str, list[str]]:
        """Give the picks, unless the page asked something that is no longer a question here."""
        if self.asked.data.keys() - {question.key for question in questions}:
            raise StaleForm("That page was out of date, so nothing was changed. Please look again.")
        return self.asked.data

    def blame(self, refusal: Refusal) -> Refusal:
        """Readdress the refusal of an answer, so that it is shown beside its question."""
        if refusal.field not in self.asked.data:
            return refusal
        self.asked.at_fault, self.asked.id = refusal.field, f"ask-{slugify(refusal.field)}"
        return Refusal(str(refusal), self.asked.name)


@dataclass(frozen=True)
class AskedQuestion:
    """A question on a page: with the picks just refused, if any were, and the reason."""

    question: Question
    picks: Sequence[str]
    error: str
    always_prepared: Sequence[str]

    @property
    def slug(self) -> str:
        """Give the question's name in ids and addresses."""
        return slugify(self.question.key)

    @property
    def is_prepared(self) -> bool:
        """Say whether this is the day's choice of spells."""
        return self.question.key == PREPARED

    @property
    def groups(self) -> list[tuple[str, list[tuple[Option, Spell | None]]]]:
        """Give the options under their headings, each with its spell if it is one."""
        return [
            (heading, [(option, SPELLS[option.name] if heading else None) for option in options])
            for heading, options in groupby(self.question.options, attrgetter("group"))
        ]


def prepare_questions(
    questions: Iterable[Question], sheet: Sheet, form: QuestionsForm
) -> list[AskedQuestion]:
    """Make questions ready for a page."""
    sent = form.asked
    always = [*dict.fromkeys(spell.spell.name for spell in sheet.spells if spell.always_prepared)]
    return [
        AskedQuestion(
            question,
            picks=sent.data.get(question.key, question.answer),
            error=sent.errors[0] if question.key == sent.at_fault else "",
            always_prepared=always if question.key == PREPARED else (),
        )
        for question in questions
    ]


def flash_consequences(
    before: Iterable[Question], after: Iterable[Question], sent: dict[str, list[str]]
) -> list[str]:
    """Say which questions some answers opened and which they repaired, and list their keys."""
    had = {question.key: question.answer for question in before} | sent
    told = []
    for question in after:
        if news := _consequence(question, had.get(question.key)):
            flash(news)
            told.append(question.key)
    return told


def _consequence(question: Question, had: Sequence[str] | None) -> str:
    if had is None:
        picked = f" We picked {', '.join(question.answer)}." if question.answer else ""
        return f"That brings a new choice: {question.key}.{picked}"
    lost = ", ".join(pick for pick in had if pick not in question.answer)
    gained = ", ".join(pick for pick in question.answer if pick not in had)
    changes = [words for words in (lost and f"lost {lost}", gained and f"gained {gained}") if words]
    return f"{question.title} changed to fit: you {' and '.join(changes)}." if changes else ""
