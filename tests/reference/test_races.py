import pytest

from app.rules.content import SRD
from app.rules.content.srd51.backgrounds import ACOLYTE
from app.rules.content.srd51.races import BREATH_DICE, DRAGONS
from app.rules.content.srd51.skills import LANGUAGES
from app.rules.schema.compendium import feature_options
from tests.rules.characters import every_feature

# The reference lists the dragonborn's resistance by itself; ours is part of each ancestry.
FOLDED_IN = {"damage resistance"}


def bonuses(entries):
    return {entry["ability_score"]["index"]: entry["bonus"] for entry in entries}


def short(ours):
    return {ability[:3].lower(): bonus for ability, bonus in ours.items()}


def names(entries):
    return {entry["name"].lower() for entry in entries}


def features(race):
    return {feature.name: feature for feature in every_feature(SRD.races[race].features)}


def choice(race, key):
    return next((c for f in features(race).values() for c in f.choices if c.key == key), None)


def test_we_have_the_same_races_in_alphabetical_order(srd):
    assert list(SRD.races) == sorted(names(srd("Races")))


@pytest.mark.parametrize("name", SRD.races)
def test_a_race_has_the_reference_figures(srd, name):
    race, theirs = SRD.races[name], next(row for row in srd("Races") if row["index"] == name)
    assert (race.speed, race.size) == (theirs["speed"], theirs["size"].lower())
    assert short(race.bonuses) == bonuses(theirs["ability_bonuses"])
    assert set(race.languages) == names(theirs["languages"])
    assert names(theirs["traits"]) - FOLDED_IN <= features(name).keys()
    assert ("darkvision" in features(name)) == ("darkvision" in names(theirs["traits"]))
    assert any(f.name == "extra language" for f in race.features) == ("language_options" in theirs)


def test_the_half_elf_picks_from_the_reference_bonuses(srd):
    theirs = next(row for row in srd("Races") if row["index"] == "half-elf")[
        "ability_bonus_options"
    ]
    ours = choice("half-elf", "half-elf bonuses")
    assert ours.count == theirs["choose"]
    assert [short(option.bonuses) for option in ours.options] == [
        bonuses([entry]) for entry in theirs["from"]["options"]
    ]


def test_each_subrace_has_the_reference_bonuses_and_traits(srd):
    assert sum(choice(race, "subrace") is not None for race in SRD.races) == len(srd("Subraces"))
    for theirs in srd("Subraces"):
        ours = feature_options(SRD, choice(theirs["race"]["index"], "subrace"))[
            theirs["name"].lower()
        ]
        assert short(ours.bonuses) == bonuses(theirs["ability_bonuses"])
        assert {feature.name for feature in ours.features} == names(theirs["racial_traits"])


def test_each_trait_gives_the_reference_proficiencies(srd):
    ours = {name: feature for race in SRD.races for name, feature in features(race).items()}
    for trait in (trait for trait in srd("Traits") if trait["proficiencies"]):
        theirs = {
            name.removeprefix("skill: ").removesuffix("s") for name in names(trait["proficiencies"])
        }
        assert {
            name.removesuffix("s") for name in ours[trait["name"].lower()].proficiencies
        } == theirs


@pytest.mark.parametrize("dragon", DRAGONS, ids=lambda dragon: dragon.colour)
def test_a_dragon_has_the_reference_breath(srd, dragon):
    trait = next(
        row for row in srd("Traits") if row["index"] == f"draconic-ancestry-{dragon.colour}"
    )
    breath = trait["trait_specific"]["breath_weapon"]
    assert dragon.damage_type == trait["trait_specific"]["damage_type"]["index"]
    assert dragon.area == "{size}-foot {type}".format(**breath["area_of_effect"])
    assert dragon.save[:3].lower() == breath["dc"]["dc_type"]["index"]
    dice = {str(level): f"{number}d6" for level, number in BREATH_DICE.steps.items()}
    assert dice == breath["damage"][0]["damage_at_character_level"]


def test_skills_and_languages_are_the_reference_ones(srd):
    theirs = {row["name"].lower(): row["ability_score"]["index"] for row in srd("Skills")}
    assert {name: skill.ability[:3].lower() for name, skill in SRD.skills.items()} == theirs
    assert LANGUAGES.keys() == names(srd("Languages"))


def test_the_acolyte_has_the_reference_skills_and_languages(srd):
    (theirs,) = srd("Backgrounds")
    assert {f"skill: {name}" for name in ACOLYTE.proficiencies} == names(
        theirs["starting_proficiencies"]
    )
    assert ACOLYTE.choices[0].count == theirs["language_options"]["choose"]
