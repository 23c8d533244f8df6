"""Casters who have just the spells that a test names, and sturdy foes to cast them at."""

from msgspec.structs import replace

from app.rules.content import SRD
from app.rules.core.dice import Dice
from app.rules.encounters.lineup import Lineup, PartyCreature, party_hero
from app.rules.schema.monsters import Caster
from tests.rules.engine.staging import quick

ALL_SLOTS = (4, 3, 3, 3, 3, 2, 2, 1, 1)


def dummy(name="dummy", hit_points=200, **changes):
    """Return a monster whose saves are +0 and whose armour class is 10. It has a club, at +2."""
    return replace(SRD.monsters["commoner"], name=name, hit_dice=Dice(0, 0, hit_points), **changes)


def caster(*spells, name="caster", slots=ALL_SLOTS):
    """Return a dummy who casts these spells at DC 15 and +7, with a modifier of +0."""
    return dummy(name, caster=Caster("Intelligence", 20, 15, 7, slots, spells))


def lineup_with(mage, *foes, heroes=("fighter",), level=7):
    """Return a lineup of a caster and some heroes. A foe is a row or a name."""
    rows = [SRD.monsters[foe] if isinstance(foe, str) else foe for foe in foes or [dummy()]]
    compendium = SRD.with_rows([mage, *rows])
    party = (
        PartyCreature(compendium, mage.name, mage.hit_points),
        *(party_hero(SRD, quick(name, level)) for name in heroes),
    )
    return Lineup(party, compendium, tuple(row.name for row in rows))


def battle_with(mage, *foes, **party):
    """Return such a battle in round 2, and then its fighters."""
    battle = lineup_with(mage, *foes, **party).to_battle("Mage", "Aka", "Bo")
    battle.round = 2
    return battle, *battle.fighters
