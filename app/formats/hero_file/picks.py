"""The answers under ``Choices``, spelt as the rules spell them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from app.formats.hero_file.values import Value, folded
from app.rules.builder.choices import NON_CHOICE_KEYS
from app.rules.builder.scores import ROLLED_LEVELS
from app.rules.content.srd51.backgrounds import ALIGNMENT, BACKGROUND
from app.rules.content.srd51.class_tables import MAX_LEVEL
from app.rules.content.srd51.classes import CLASSES
from app.rules.content.srd51.races import RACES
from app.rules.content.srd51.spells import SPELLS
from app.rules.schema.heroes import Choice, Feature, FeatureChoice
from app.rules.sheet.weapons import ONE_HAND

MAX_PICKS = 100


def read_choices(value: Value) -> dict[str, str | list[str]]:
    """Take every answer. Whether the hero may give it is for the rules to say."""
    answers = value.fields(_keys())
    return {key: _answer(key, answer) for key, answer in answers.items() if answer.raw is not None}


def _answer(key: str, value: Value) -> str | list[str]:
    if key == ROLLED_LEVELS:
        return [str(level.number(2, MAX_LEVEL)) for level in value.entries(MAX_LEVEL)]
    if isinstance(value.raw, list | tuple):
        return [_pick(pick) for pick in value.entries(MAX_PICKS)]
    return _pick(value)


def _pick(value: Value) -> str:
    written = value.line()
    return _spellings().get(folded(written), written)


@lru_cache(maxsize=1)
def _keys() -> tuple[str, ...]:
    return (*dict.fromkeys(choice.key for choice in _every_choice()), *NON_CHOICE_KEYS)


@lru_cache(maxsize=1)
def _spellings() -> dict[str, str]:
    options = (name for choice in _every_choice() for name in _option_names(choice))
    return {folded(name): name for name in (*SPELLS, *_keys(), ONE_HAND, *options)}


def _option_names(choice: Choice) -> Iterable[str]:
    return choice.by_name if isinstance(choice, FeatureChoice) else choice.among


def _every_choice() -> Iterator[Choice]:
    yield from _with_sequels((BACKGROUND, ALIGNMENT, *(row.skills for row in CLASSES.values())))
    for features in (
        *(row.features for row in RACES.values()),
        *(row.features for row in CLASSES.values()),
    ):
        yield from _asked_by(features)


def _asked_by(features: Iterable[Feature]) -> Iterator[Choice]:
    for feature in features:
        yield from _with_sequels(feature.choices)
        yield from _asked_by(feature.features)


def _with_sequels(choices: Iterable[Choice]) -> Iterator[Choice]:
    """Give each choice, and those that its options would go on to ask."""
    for choice in choices:
        yield choice
        if isinstance(choice, FeatureChoice):
            yield from _asked_by(choice.options)
