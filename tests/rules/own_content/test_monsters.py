"""Any of the SRD's monsters can be copied, saved and changed."""

import pytest

from app.rules.content import SRD
from app.rules.core.refusal import Refusal
from app.rules.encounters.profiles import profile_of_monster
from app.rules.own_content import effects, library
from app.rules.own_content.monsters import copy_of_monster
from app.rules.own_content.references import needed_by
from app.rules.schema.compendium import rows_to_json


@pytest.mark.slow
def test_every_copy_passes_the_checks_and_its_untouched_form_changes_nothing():
    copies = [copy_of_monster(monster) for monster in SRD.bestiary.values()]
    for start in range(0, len(copies), 100):
        own, _ = library.with_new_rows(SRD, copies[start : start + 100])
        for copy in own.own:
            assert len(effects.effects_of(copy)) >= len(copy.actions)
            assert rows_to_json([effects.with_fields(own, copy, {})]) == rows_to_json([copy])
            profile = profile_of_monster(own, copy.name)
            costs = {cost.pool for action in profile.actions for cost in action.costs}
            assert costs <= set(profile.pools), copy.name


def test_a_monster_needs_its_innate_spells():
    assert ("spell", "sleep") in needed_by(SRD.monsters["dust mephit"])


def test_a_legendary_action_brings_its_uses():
    values = {"feature": "stamp", "dice": "2d6", "time": "legendary"}
    ogre = effects.add_effect(SRD, copy_of_monster(SRD.monsters["ogre"]), "save", values)
    assert (ogre.legendary_uses, ogre.actions[-1].time) == (3, "legendary")


def test_a_bad_save_names_its_field():
    with pytest.raises(Refusal, match="cannot read “Luck 4”") as refusal:
        effects.with_fields(SRD, SRD.monsters["ogre"], {"saves": "Dex +1, Luck 4"})
    assert refusal.value.field == "saves"
