import re
from fractions import Fraction

import pytest

from app.rules.builder.creation import quick_character
from app.rules.content import SRD
from app.rules.content.srd51.classes.invocations import INVOCATIONS
from app.rules.core.levels import XP_FOR_LEVEL
from app.rules.schema.features import UNLIMITED
from app.rules.sheet.sheet import sheet_of
from tests.rules.characters import every_feature

# Where the reference's level table is wrong: the SRD's value, by class, column and level.
ERRATA = {
    ("druid", "wild_shape_max_cr", 7): 0.5,
    ("sorcerer", "metamagic_known", 16): 3,
    ("warlock", "invocations_known", 4): 2,
    ("warlock", "invocations_known", 6): 3,
}
MISSING_SPELLS = {"life": {(7, "guardian of faith")}}
# What the reference lists as a feature, and the feature of ours that includes it.
FOLDED_IN = {
    "flexible casting": "font of magic",
    "divine intervention improvement": "divine intervention",
    "aura improvements": "aura of protection",
    "ki empowered strikes": "ki-empowered strikes",
    "signature spell": "signature spells",
    "circle of the land": "land",
    "circle spells": "land",
}


def plain(name):
    """Turn "Channel Divinity: Turn Undead" or "Extra Attack (2)" into our name for it."""
    name = re.sub(r"mystic arcanum \((\d).*", r"mystic arcanum \1", name.lower())
    name = re.sub(r"^channel divinity: | \(.*|: .*", "", name)
    return FOLDED_IN.get(name, name)


class Reading:
    """A quick hero's sheet, read as the reference's columns."""

    def __init__(self, class_name, level):
        self.character = quick_character(SRD, "Tam", "human", class_name, level)
        self.sheet = sheet_of(SRD, self.character)

    def pool(self, name):
        size = self.sheet.pools[name].size if name in self.sheet.pools else 0
        return 9999 if size == UNLIMITED else size

    def column(self, name):
        columns = [feature.column for feature in self.sheet.features if feature.name == name]
        return (
            Fraction(self.sheet.variables.evaluate(columns[0].amount), columns[0].divisor)
            if columns
            else 0
        )

    def picks(self, *keys):
        answers = [self.character["Choices"].get(key, []) for key in keys]
        return sum(1 if isinstance(answer, str) else len(answer) for answer in answers)

    def columns(self):
        secrets = self.picks("magical secrets")
        return {
            "rage_count": self.pool("rage"),
            "rage_damage_bonus": self.column("rage"),
            "brutal_critical_dice": self.column("brutal critical"),
            "bardic_inspiration_die": self.column("bardic inspiration"),
            "song_of_rest_die": self.column("song of rest"),
            **{f"magical_secrets_max_{top}": 2 * (secrets >= top - 3) for top in (5, 7, 9)},
            "channel_divinity_charges": self.pool("channel divinity"),
            "destroy_undead_cr": self.column("destroy undead"),
            "wild_shape_max_cr": self.column("wild shape"),
            "action_surges": self.pool("action surge"),
            "indomitable_uses": self.pool("indomitable"),
            "extra_attacks": self.sheet.attacks_per_action - 1,
            "martial_arts": {"dice_count": 1, "dice_value": self.column("martial arts")},
            "ki_points": self.pool("ki"),
            "unarmored_movement": self.sheet.speed.value - 30,
            "aura_range": self.column("aura of protection"),
            "favored_enemies": self.picks("favored enemies"),
            "favored_terrain": self.picks("favored terrain"),
            "sneak_attack": {"dice_count": self.column("sneak attack"), "dice_value": 6},
            "sorcery_points": self.pool("sorcery points"),
            "metamagic_known": self.picks("metamagic"),
            "invocations_known": self.picks("invocations"),
            **{
                f"mystic_arcanum_level_{n}": self.picks(f"mystic arcanum {n}") for n in range(6, 10)
            },
            "arcane_recovery_levels": self.column("arcane recovery"),
            "cantrips_known": self.picks("cantrips"),
            "spells_known": self.picks("spells known", "magical secrets"),
            **{f"spell_slots_level_{n}": self.sheet.spell_slots.get(n, 0) for n in range(1, 10)},
        }


# These columns are words in a feature's summary, and no figure of a row.
IN_WORDS = {"wild_shape_swim", "wild_shape_fly", "creating_spell_slots"}


def levels(srd, name):
    rows = [row for row in srd("Levels") if row["class"]["index"] == name and "subclass" not in row]
    return {row["level"]: row for row in rows}


def test_we_have_the_same_classes_in_alphabetical_order(srd):
    assert list(SRD.classes) == sorted(row["index"] for row in srd("Classes"))


def singular(name):
    name = {"hand crossbows": "crossbow, hand", "crossbows, light": "crossbow, light"}.get(
        name, name
    )
    return name.removesuffix("s")


@pytest.mark.parametrize("name", SRD.classes)
def test_a_class_has_the_reference_die_and_training(srd, name):
    ours, theirs = SRD.classes[name], next(row for row in srd("Classes") if row["index"] == name)
    training = {entry["name"].lower() for entry in theirs["proficiencies"]}
    if "all armor" in training:
        training ^= {"all armor", "light armor", "medium armor", "heavy armor"}
    saves = {f"saving throw: {ability[:3].lower()}" for ability in ours.saves}
    skills = theirs["proficiency_choices"][0]
    offered = {option["item"]["name"].lower() for option in skills["from"]["options"]}
    ability = theirs.get("spellcasting", {}).get("spellcasting_ability", {}).get("index")
    assert ours.hit_die == theirs["hit_die"]
    assert set(map(singular, {*ours.proficiencies, *saves})) == set(map(singular, training))
    assert (ours.skills.count, {f"skill: {skill}" for skill in ours.skills.among}) == (
        skills["choose"],
        offered,
    )
    assert (ours.spellcasting and ours.spellcasting.ability[:3].lower()) == ability


@pytest.mark.parametrize("name", SRD.classes)
def test_every_column_of_a_class_table_agrees(srd, name):
    table = levels(srd, name)
    assert table.keys() == XP_FOR_LEVEL.keys()
    for level, row in table.items():
        reading = Reading(name, level)
        figures = row.get("class_specific", {}) | row.get("spellcasting", {})
        theirs = {
            key: ERRATA.get((name, key, level), value)
            for key, value in figures.items()
            if key not in IN_WORDS
        }
        ours = reading.columns()
        assert {key: ours[key] for key in theirs} == theirs, level
        assert reading.sheet.proficiency_bonus == row["prof_bonus"]


@pytest.mark.parametrize(("name", "column", "level"), ERRATA)
def test_each_erratum_is_still_needed(srd, name, column, level):
    assert levels(srd, name)[level]["class_specific"][column] != ERRATA[name, column, level]


@pytest.mark.parametrize("name", SRD.classes)
def test_every_reference_feature_comes_at_its_level(srd, name):
    theirs = {}
    for row in srd("Features"):
        if (
            row["class"]["index"] == name
            and "parent" not in row
            and not re.search(r"feature$|^Metamagic:", row["name"])
        ):
            theirs[plain(row["name"])] = min(row["level"], theirs.get(plain(row["name"]), 20))
    ours = {}
    for feature in every_feature(SRD.classes[name].features):
        ours[feature.name] = min(feature.level, ours.get(feature.name, 20))
    assert {feature: ours.get(feature) for feature in theirs} == theirs


@pytest.mark.parametrize("name", SRD.classes)
def test_improvements_come_at_the_reference_levels(srd, name):
    theirs = [
        level
        for level, row in levels(srd, name).items()
        if any(entry["name"] == "Ability Score Improvement" for entry in row["features"])
    ]
    assert [
        f.level for f in SRD.classes[name].features if f.name == "ability score improvement"
    ] == theirs


def test_every_reference_option_is_on_offer(srd):
    for row in (
        row for row in srd("Features") if "parent" in row or row["name"].startswith("Metamagic:")
    ):
        option = re.sub(r"(\w+) - .*", r"\1 dragon ancestor", row["name"].lower().split(": ")[-1])
        assert option in {
            f.name for f in every_feature(SRD.classes[row["class"]["index"]].features)
        }


def test_invocations_have_the_reference_prerequisites(srd):
    theirs = {
        row["name"].lower().split(": ")[1]: (
            row["level"],
            tuple(
                url.split("/")[-1].replace("-", " ")
                for need in row["prerequisites"]
                if (url := need.get("spell") or need.get("feature"))
            ),
        )
        for row in srd("Features")
        if row["name"].startswith("Eldritch Invocation: ")
    }
    assert {row.name: (row.level, row.needs) for row in INVOCATIONS} == theirs


def test_subclasses_give_the_reference_spells(srd):
    for subclass in (row for row in srd("Subclasses") if row.get("spells")):
        features = list(every_feature(SRD.classes[subclass["class"]["index"]].features))
        theirs = {
            (
                int(entry["prerequisites"][0]["index"].split("-")[1]),
                entry["spell"]["name"].lower(),
                *(need["index"].split("-")[-1] for need in entry["prerequisites"][1:]),
            )
            for entry in subclass["spells"]
        }
        missing = MISSING_SPELLS.get(subclass["index"], set())
        assert not theirs & missing
        if listed := {spell for feature in features for spell in feature.spell_list}:
            assert listed == {entry[1] for entry in theirs}
        else:
            assert always_prepared(features) == theirs | missing


def always_prepared(features):
    """Give (level, spell), with the land's name after it for a druid."""
    return {
        (level, spell, *([] if feature.name.endswith("spells") else [feature.name]))
        for feature in features
        for grant in feature.grants
        for level, spells in grant.spells.items()
        for spell in spells
    }
