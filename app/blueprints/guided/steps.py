"""The builder's steps, in order, and which of them a draft has."""

from collections.abc import Iterable
from typing import NamedTuple

from app.rules.builder.choices import Question
from app.rules.builder.draft import Draft, levels_of
from app.rules.schema.features import BuilderStep as Topic


class Step(NamedTuple):
    """A page of the builder. One with a ``template`` has its own fields, and is never skipped."""

    key: str
    label: str
    title: str
    advice: str
    topic: Topic | None = None  # whose questions it asks
    template: str = ""

    def select(self, questions: Iterable[Question]) -> list[Question]:
        """Return those of the questions that this step asks."""
        return [question for question in questions if question.step == self.topic]

    def page_of(self, draft: Draft) -> str:
        """Return a name for the step as it is for this draft, under which to keep unfinished work.

        A wizard's half-picked spells must not turn up on the cleric's page.
        """
        if self.key == "scores":
            return f"{self.key} {draft['method']}"
        if self.template:
            return self.key
        classes = " ".join(levels_of(draft))
        return f"{self.key} {draft['race'] if self.topic == 'race' else classes}"


STEPS = {
    step.key: step
    for step in (
        Step(
            "race",
            "Race",
            "Choose a race",
            "Your people give you a look and a few gifts. Any race can follow any class.",
            template="race",
        ),
        Step(
            "lineage",
            "Lineage",
            "Your lineage",
            "Your people have branches, and yours brings gifts of its own.",
            "race",
        ),
        Step(
            "class",
            "Class",
            "Choose a class",
            "This is what you do in the party, and it matters most. A fighter is easiest to play.",
            template="class",
        ),
        Step(
            "scores",
            "Scores",
            "Set your scores",
            "10 is ordinary, and every 2 above it adds 1 to your rolls.",
            template="scores",
        ),
        Step(
            "bonuses",
            "Bonuses",
            "Raise your scores",
            "An even score is worth more than the odd one below it, so round the odd ones up.",
            "scores",
        ),
        Step(
            "background",
            "Background",
            "Choose a background",
            "Your past taught you a few things. If you make up your own, you pick them next.",
            "background",
        ),
        Step(
            "skills",
            "Skills",
            "Skills and languages",
            "When you try something risky, you roll a twenty-sided die. A skill adds to the roll.",
            "skills",
        ),
        Step(
            "options",
            "Choices",
            "Class choices",
            "These set you apart from others of your class.",
            "options",
        ),
        Step(
            "spells",
            "Spells",
            "Choose your spells",
            "Cantrips are free to cast. Other spells spend a slot, and slots come back with rest.",
            "spells",
        ),
        Step(
            "gear",
            "Gear",
            "Choose your gear",
            "Take the kit if the game starts soon. You can always shop later.",
            template="gear",
        ),
        Step(
            "name",
            "Name",
            "Name your hero",
            "The last step. Your sheet is one press away.",
            "name",
            template="name",
        ),
    )
}
FIRST, LAST = "race", "name"


def active_steps(questions: list[Question]) -> list[Step]:
    """Return the steps that have something to ask."""
    return [step for step in STEPS.values() if step.template or step.select(questions)]


def next_step(key: str, go: str, questions: list[Question]) -> Step:
    """Return the step that a button leads to. ``go`` is "back", "next" or a step's key."""
    if go in STEPS:
        return STEPS[go]
    order = list(STEPS.values())[:: -1 if go == "back" else 1]
    active = active_steps(questions)
    later = (step for step in order[order.index(STEPS[key]) + 1 :] if step in active)
    return next(later, STEPS[key])
