"""A form for each step of the builder, which is filled from a draft and applied to one."""

from typing import Any

from wtforms import Field, RadioField, StringField

from app.formats.user_text import clean_line
from app.rules.builder import draft as drafts
from app.rules.builder.choices import Question
from app.rules.builder.draft import METHODS, TYPED_SCORES, Draft
from app.rules.core.character import ABILITIES, MAX_NAME_LENGTH
from app.rules.core.levels import MAX_LEVEL
from app.rules.core.refusal import Refusal
from app.web.class_fields import FurtherClassesForm
from app.web.compendium import current_compendium
from app.web.forms import NumberField, choice_field, line_field
from app.web.questions import QuestionsForm
from app.web.something_else import RowField

MAX_UNFINISHED_LENGTH = 200


class StepForm(QuestionsForm):
    """A step that only asks questions. ``go`` is the button that was pressed."""

    go = StringField(default="next")

    def validate(self, extra_validators: Any = None) -> bool:
        """Return whether the form may go on. Only Next insists that the step be right."""
        return super().validate(extra_validators) or (self.go.data != "next" and not self.too_long)

    def as_sent(self, asked: list[Question]) -> dict[str, list[str]]:
        """Return what was typed and picked, right or wrong, cut down to a size fit to store."""
        typed = {
            field.name: [clean_line(field.raw_data[0][:MAX_UNFINISHED_LENGTH])]
            for field in self
            if field.raw_data and field.name not in ("go", "method")
        }
        picked = {
            question.key: [option.name for option in question.options if option.name in picks]
            for question in asked
            if (picks := self.asked.data.get(question.key)) is not None
        }
        return typed | picked

    @staticmethod
    def initial_data(draft: Draft) -> dict[str, Any]:
        """Return the values that the step's own fields start with."""
        return {}

    def apply_to(self, draft: Draft) -> None:
        """Copy the step's own fields into the draft."""

    def apply_all(self, draft: Draft, answers: dict[str, list[str]]) -> None:
        """Apply the step's own fields and then its answers. Raise Refusal at the first mistake."""
        for field in self:
            if field.errors:
                raise Refusal(f"{field.label.text}: {field.errors[0]}", field.name)
        self.apply_to(draft)
        drafts.answer_draft(current_compendium(), draft, answers)


class RaceForm(StepForm):
    """The race."""

    race = RowField("race")

    @staticmethod
    def initial_data(draft: Draft) -> dict[str, Any]:
        return {"race": draft["race"]}

    def apply_to(self, draft: Draft) -> None:
        drafts.set_race(current_compendium(), draft, self.race.data)


class ClassForm(StepForm, FurtherClassesForm):
    """The first class and its level, and any further classes."""

    character_class = RowField("class", name="class")
    level = NumberField(
        "Level", 1, MAX_LEVEL, default=1, description="1, unless your game master says more."
    )

    @staticmethod
    def initial_data(draft: Draft) -> dict[str, Any]:
        return {
            "character_class": draft["class_name"],
            "level": draft["level"],
            "table_allows": draft.get("table_allows", False),
            **FurtherClassesForm.further_data(draft.get("further", {})),
        }

    def as_sent(self, asked: list[Question]) -> dict[str, list[str]]:
        # A browser sends nothing for a box that was unticked.
        return {"table_allows": [""]} | super().as_sent(asked)

    def apply_to(self, draft: Draft) -> None:
        first, level = self.character_class.data, self.level.number
        drafts.set_class(current_compendium(), draft, first, level, self.further(first))
        draft["table_allows"] = self.table_allows.data


class ScoresForm(StepForm):
    """The six scores. ``scores`` holds any error that concerns them all together."""

    scores = Field()

    @staticmethod
    def initial_data(draft: Draft) -> dict[str, Any]:
        scores = drafts.scores_of(current_compendium(), draft)
        return {ability: scores[ability] for ability in ABILITIES}

    def apply_to(self, draft: Draft) -> None:
        drafts.set_scores(
            current_compendium(), draft, {ability: self[ability].number for ability in ABILITIES}
        )


for _ability in ABILITIES:
    setattr(ScoresForm, _ability, NumberField(_ability, min(TYPED_SCORES), max(TYPED_SCORES)))


class GearForm(StepForm):
    """The kit, or gold instead."""

    gear = choice_field(RadioField, "Gear", ("kit", "gold"), "Choose the kit or the gold.")

    @staticmethod
    def initial_data(draft: Draft) -> dict[str, Any]:
        return {"gear": "kit" if draft["kit"] else "gold"}

    def apply_to(self, draft: Draft) -> None:
        draft["kit"] = self.gear.data == "kit"


class NameForm(StepForm):
    """The name."""

    name = line_field("Name", MAX_NAME_LENGTH, description="Leave it blank, and the dice choose.")

    @staticmethod
    def initial_data(draft: Draft) -> dict[str, Any]:
        return {"name": draft["name"]}

    def apply_to(self, draft: Draft) -> None:
        drafts.set_name(draft, self.name.data or "")


class MethodForm(ScoresForm):
    """Where the scores come from, sent with those of the method that is being left."""

    method = choice_field(
        RadioField, "Method", METHODS, "Choose one of the four ways to get scores."
    )

    def validate(self, extra_validators: Any = None) -> bool:
        """Return whether the method exists, whatever the scores are."""
        super().validate(extra_validators)
        return not (self.method.errors or self.too_long)


FORMS: dict[str, type[StepForm]] = {
    "race": RaceForm,
    "class": ClassForm,
    "scores": ScoresForm,
    "gear": GearForm,
    "name": NameForm,
}
