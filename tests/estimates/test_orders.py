from msgspec.structs import replace

from app.estimates import play_study
from app.rules.builder.creation import quick_character
from app.rules.content import SRD
from app.rules.encounters.lineup import lineup_of
from app.rules.encounters.simulation import OddsStudy
from app.rules.schema.compendium import Compendium
from tests.estimates.studies import order


def against_wolves(armor_class=None, foes=("wolf", "wolf")):
    wolf = replace(SRD.monsters["wolf"], armor_class=armor_class)
    compendium = SRD.with_rows([wolf]) if armor_class else SRD
    fighter = quick_character(compendium, "Aka", "human", "fighter")
    return OddsStudy(lineup_of(compendium, fighter, None, foes))


def test_the_srd_crosses_by_name_and_own_rows_as_json():
    plain, own = order(against_wolves()), order(against_wolves(19))
    assert plain.study().lineup.compendium is SRD
    assert plain.size < own.size < 10_000
    assert play_study(own.study(), 20, 1) == play_study(against_wolves(19), 20, 1)


def test_a_compendium_is_rebuilt_once_so_that_its_caches_stay_warm():
    first, second = (order(against_wolves(19)).study().lineup for _ in range(2))
    assert first.compendium is second.compendium is first.party[0].build.compendium


def test_a_compendium_on_another_base_crosses_whole():
    base = Compendium().with_rows([SRD.monsters["wolf"]])
    assert order((base,)).study() == (base,)


def test_equal_studies_have_one_key_and_any_difference_makes_another():
    same = against_wolves(foes=("wolf", "WOLF".lower()))
    assert order(same).key == order(against_wolves()).key
    different = [
        order(same),
        order(same, seed=2),
        order(same, fights=30),
        order(same, max_turns=9),
        order(against_wolves(18)),
        order(against_wolves(19)),
    ]
    assert len({each.key for each in different}) == len(different)
