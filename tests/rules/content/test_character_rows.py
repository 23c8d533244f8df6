"""Rows name one another by text, so a misspelling would otherwise go unnoticed."""

from app.rules.content import SRD
from app.rules.content.srd51.backgrounds import ALIGNMENT
from app.rules.content.srd51.classes.common import ALL_ARMOR, ALL_WEAPONS
from app.rules.content.srd51.skills import LANGUAGES, SECRET_LANGUAGES, TOOLS
from app.rules.core.character import ABILITIES
from tests.rules.characters import every_feature

ROOTS = [
    feature for row in (*SRD.races.values(), *SRD.classes.values()) for feature in row.features
]
FEATURES = list(every_feature([*ROOTS, *SRD.backgrounds.values()]))
CHOICES = [ALIGNMENT, *(choice for feature in FEATURES for choice in feature.choices)]
NAMES = {feature.name for feature in FEATURES}


def test_every_spell_that_a_feature_names_exists():
    grants = [grant for feature in FEATURES for grant in feature.grants]
    named = {name for grant in grants for names in grant.spells.values() for name in names}
    named |= {name for feature in FEATURES for name in feature.spell_list}
    assert named - SRD.spells.keys() == set()


def test_every_proficiency_is_in_something():
    known = {
        *SRD.skills,
        *TOOLS,
        *LANGUAGES,
        *SECRET_LANGUAGES,
        *ALL_ARMOR,
        *ALL_WEAPONS,
        "melee weapons",
    }
    known |= {f"{ability} saves" for ability in ABILITIES}
    known |= {item.weapon.base for item in SRD.items.values() if item.weapon}
    named = {name for row in (*FEATURES, *SRD.classes.values()) for name in row.proficiencies}
    assert named - known == set()


def test_every_piece_of_advice_and_every_need_names_something():
    named = {name for row in SRD.classes.values() for name in row.suggestions}
    named |= {name for choice in CHOICES for name in choice.default if name not in choice.among}
    named |= {name for feature in FEATURES for name in feature.needs}
    assert named - {*SRD.spells, *SRD.skills, *TOOLS, *LANGUAGES, *NAMES} == set()


def test_every_kit_holds_only_real_items():
    bundles = [bundle for row in SRD.classes.values() for line in row.kit for bundle in line]
    assert {name for bundle in bundles for name in bundle} - SRD.items.keys() == set()


def test_every_feature_has_a_short_summary():
    assert [feature.name for feature in FEATURES if not 10 < len(feature.summary) < 170] == []
