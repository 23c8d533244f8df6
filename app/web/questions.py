"""Forms for a character's questions, and messages about what else an answer changed."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter
from typing import Any

from flask import flash
from wtforms import Field

from app.rules.builder.choices import Option, Question
from app.rules.core.refusal import Refusal
from app.rules.schema.spells import Spell
from app.rules.sheet.sheet import Sheet
from app.web.compendium import current_compendium
from app.web.forms import Form
from app.web.moves import StaleForm

PREPARED = "prepared spells"
MAX_QUESTIONS = 40


def slugify(name: str) -> str:
    """Turn a name from the rules into one fit for an HTML id or a URL.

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
    invalid_key = ""

    def process(self, formdata: Any, *_args: Any, **_options: Any) -> None:
        """Gather the picks."""
        keys = formdata.getlist(self.name)[:MAX_QUESTIONS] if formdata else []
        self.data = {key: formdata.getlist(key) for key in keys}
        self.process_errors = []


class QuestionsForm(Form):
    """A form for any set of questions."""

    asked = AnswersField()

    def answers_to(self, questions: Iterable[Question]) -> dict[str, list[str]]:
        """Return the picks. Raise StaleForm if the page asked anything but these questions."""
        if self.asked.data.keys() - {question.key for question in questions}:
            raise StaleForm("That page was out of date, so nothing was changed. Please look again.")
        return self.asked.data

    def attach_refusal(self, refusal: Refusal) -> Refusal:
        """Return the refusal of an answer, pointed at this field so it shows by its question."""
        if refusal.field not in self.asked.data:
            return refusal
        self.asked.invalid_key, self.asked.id = refusal.field, f"ask-{slugify(refusal.field)}"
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
        """Return the question's name in HTML ids and URLs."""
        return slugify(self.question.key)

    @property
    def is_prepared(self) -> bool:
        """Return whether this is the day's choice of spells."""
        return self.question.key == PREPARED

    @property
    def groups(self) -> list[tuple[str, list[tuple[Option, Spell | None]]]]:
        """Return the options under their headings, each with its spell if it is one."""
        return [
            (
                heading,
                [
                    (option, current_compendium().spells[option.name] if heading else None)
                    for option in options
                ],
            )
            for heading, options in groupby(self.question.options, attrgetter("group"))
        ]


def prepare_questions(
    questions: Iterable[Question], sheet: Sheet, form: QuestionsForm
) -> list[AskedQuestion]:
    """Return the questions as a page shows them, with any refused picks and their error."""
    sent = form.asked
    always = [*dict.fromkeys(spell.spell.name for spell in sheet.spells if spell.always_prepared)]
    return [
        AskedQuestion(
            question,
            picks=sent.data.get(question.key, question.answer),
            error=sent.errors[0] if question.key == sent.invalid_key else "",
            always_prepared=always if question.key == PREPARED else (),
        )
        for question in questions
    ]


def flash_consequences(
    before: Iterable[Question], after: Iterable[Question], sent: dict[str, list[str]]
) -> list[str]:
    """Flash a message for each question that answers added or changed, and return their keys."""
    messages = consequences(before, after, sent)
    for message in messages.values():
        flash(message)
    return list(messages)


def consequences(
    before: Iterable[Question], after: Iterable[Question], sent: dict[str, list[str]]
) -> dict[str, str]:
    """Return, by its key, a message for each question that a change added or altered."""
    previous = {question.key: question.answer for question in before} | sent
    return {
        question.key: message
        for question in after
        if (message := _consequence(question, previous.get(question.key)))
    }


def _consequence(question: Question, previous: Sequence[str] | None) -> str:
    if previous is None:
        picked = f" We picked {', '.join(question.answer)}." if question.answer else ""
        return f"That brings a new choice: {question.key}.{picked}"
    lost = ", ".join(pick for pick in previous if pick not in question.answer)
    gained = ", ".join(pick for pick in question.answer if pick not in previous)
    changes = [words for words in (lost and f"lost {lost}", gained and f"gained {gained}") if words]
    return f"{question.title} changed to fit: you {' and '.join(changes)}." if changes else ""
