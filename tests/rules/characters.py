"""Helpers that make characters for tests and read values from them."""

from app.rules.builder.choices import questions
from app.rules.builder.creation import complete
from app.rules.content import SRD
from app.rules.core.character import ABILITIES
from app.rules.core.levels import XP_FOR_LEVEL
from app.rules.schema.compendium import feature_options
from app.rules.schema.features import FeatureChoice
from app.rules.sheet.sheet import sheet_of


def classic(race="human", class_name="fighter", level=1, **keys):
    """Return the twelve classic keys. Every score is 10 unless it is given."""
    scores = dict.fromkeys(ABILITIES, 10)
    head = {"Name": "Tam", "Race": race, "Class": class_name, "HP": [20, 20]}
    return {**head, **scores, "XP": XP_FOR_LEVEL[level], "Inventory": [], **keys}


def hero(race="human", class_name="fighter", level=1, gear=(), style=None, **keys):
    """Return a complete character with exactly these scores, and this gear equipped."""
    given = {"Inventory": list(gear), "Equipped": list(gear)}
    if style:
        given["Choices"] = {"fighting style": style}
    return complete(SRD, classic(race, class_name, level, **given | keys))


def multiclass(classes, compendium=SRD, gear=(), **keys):
    """Return a complete human with these class levels, taken in this order."""
    taken = [name for name, level in classes.items() for _ in range(level)]
    given = {"ClassByLevel": taken, "Inventory": list(gear), "Equipped": list(gear)}
    return complete(compendium, classic("human", taken[0], len(taken), **given | keys))


def scores(character):
    return [character[ability] for ability in ABILITIES]


def attacks(character):
    sheet = sheet_of(SRD, character)
    return [(attack.name, attack.bonus.value, str(attack.damage)) for attack in sheet.attacks]


def question(character, key):
    return next(asked for asked in questions(SRD, character) if asked.key == key)


def every_feature(features):
    """Yield these features, and every feature nested in them or in their choices."""
    for feature in features:
        yield feature
        yield from every_feature(feature.features)
        for choice in feature.choices:
            if isinstance(choice, FeatureChoice):
                yield from every_feature(feature_options(SRD, choice).values())
