"""Forms for a character's questions, and messages about what else an answer changed."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from operator import attrgetter
from typing import Any

from flask import flash

from app.rules.builder.choices import Option, Question
from app.rules.core.refusal import Refusal
from app.rules.schema.features import FeatureChoice, SpellChoice
from app.rules.schema.spells import Spell
from app.rules.sheet.sheet import Sheet
from app.web.compendium import current_compendium
from app.web.forms import Form, MoveField
from app.web.moves import StaleForm
from app.web.something_else import TypedName

PREPARED = "prepared spells"
MAX_QUESTIONS = 40
MIN_SEARCHED_SPELLS = 8
_KIND_BY_TABLE = {
    "subraces": "subrace",
    "subclasses": "subclass",
    "backgrounds": "background",
    "feats": "feat",
}


def slugify(name: str) -> str:
    """Turn a name from the rules into one fit for an HTML id or a URL.

    >>> slugify("hunter's prey")
    'hunter-s-prey'
    """
    return re.sub(r"[^a-z0-9]+", "-", name.lower())


class AnswersField(MoveField):
    """The picks of every question on a page, each sent under its question's key.

    The page also lists its keys under this field's name, since a browser sends nothing for a
    question with no box ticked. ``data`` comes to hold the typed names too, and ``ticked`` never.
    """

    data: dict[str, list[str]]
    invalid_key = ""

    def process(self, formdata: Any, *_args: Any, **_options: Any) -> None:
        """Gather the picks."""
        keys = formdata.getlist(self.name)[:MAX_QUESTIONS] if formdata else []
        self.data = {key: formdata.getlist(key) for key in keys}
        self.ticked = self.data.copy()
        self.typed = {key: TypedName.read(formdata, key) for key in keys}
        self.typed_picks: dict[str, str] = {}
        self.process_errors = []

    def before_move(self) -> None:
        """Find or make the row of each name that was typed."""
        for key, typed in self.typed.items():
            try:
                if typed.name:
                    self.typed_picks[key] = typed.pick()
            except Refusal as refusal:
                raise self.refusal_of(key, refusal) from None

    def refusal_of(self, key: str, refusal: Refusal) -> Refusal:
        """Return a refusal that points at this field, so that it shows by one of its questions."""
        self.invalid_key, self.id = key, f"ask-{slugify(key)}"
        return Refusal(str(refusal), self.name)


class QuestionsForm(Form):
    """A form for any set of questions."""

    asked = AnswersField()

    def answers_to(self, questions: Iterable[Question]) -> dict[str, list[str]]:
        """Return the picks. Raise StaleForm if the page asked anything but these questions."""
        by_key = {question.key: question for question in questions}
        if self.asked.data.keys() - by_key.keys():
            raise StaleForm("That page was out of date, so nothing was changed. Please look again.")
        for key, name in self.asked.typed_picks.items():
            self.asked.data[key] = _with_pick(by_key[key], self.asked.ticked[key], name)
        return self.asked.data

    def attach_refusal(self, refusal: Refusal) -> Refusal:
        """Return the refusal of an answer, pointed at this field so it shows by its question."""
        if refusal.field not in self.asked.data:
            return refusal
        return self.asked.refusal_of(refusal.field, refusal)


def _with_pick(question: Question, picks: list[str], name: str) -> list[str]:
    """Return the picks with a name among them, in the place of the last if there is no room."""
    if name in picks:
        return picks
    if picks and len(picks) == question.max_count:
        if len(picks) > 1:
            flash(f"There was no room for {name}, so it takes the place of {picks[-1]}.")
        return [*picks[:-1], name]
    return [*picks, name]


@dataclass(frozen=True)
class AskedQuestion:
    """A question on a page: with the picks just refused, if any were, and the reason."""

    question: Question
    picks: Sequence[str]
    error: str
    always_prepared: Sequence[str]
    typed: TypedName | None  # if it offers "Something else"

    @property
    def slug(self) -> str:
        """Return the question's name in HTML ids and URLs."""
        return slugify(self.question.key)

    @property
    def is_prepared(self) -> bool:
        """Return whether this is the day's choice of spells."""
        return self.question.key.endswith(PREPARED)

    @property
    def is_searchable(self) -> bool:
        """Return whether it offers enough spells to be worth searching."""
        question = self.question
        return (
            isinstance(question.choice, SpellChoice)
            and len(question.options) >= MIN_SEARCHED_SPELLS
        )

    @property
    def spell_levels(self) -> list[int]:
        """Return the levels of the spells that it offers."""
        return sorted({spell.level for _, members in self.groups for _, spell in members if spell})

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
    return [
        AskedQuestion(
            question,
            picks=sent.ticked.get(question.key, question.answer),
            error=sent.errors[0] if question.key == sent.invalid_key else "",
            always_prepared=_always_prepared(question, sheet),
            typed=_something_else(question, sent.typed.get(question.key)),
        )
        for question in questions
    ]


def _always_prepared(question: Question, sheet: Sheet) -> list[str]:
    """Return the spells that a class has ready besides those that this question prepares."""
    if not question.key.endswith(PREPARED):
        return []
    own = (spell for spell in sheet.spells if spell.class_name == question.class_name)
    return [*dict.fromkeys(spell.spell.name for spell in own if spell.always_prepared)]


def _something_else(question: Question, sent: TypedName | None) -> TypedName | None:
    """Return what to offer as a question's last option, if an own row could answer it."""
    typed = sent or TypedName(question.key, "")
    match question.choice:
        case FeatureChoice(table=table, of=of) if table:
            return replace(typed, kind=_KIND_BY_TABLE[table], of=of)
        case SpellChoice(source=source, rituals=rituals) if source != "spellbook":
            of = {"own": question.class_name, "any": ""}.get(source, source)
            return replace(typed, kind="spell", of=of, ritual="yes" if rituals else "")
    return None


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
