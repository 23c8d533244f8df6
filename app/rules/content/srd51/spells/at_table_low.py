"""What the cantrips and the spells of levels 1 to 3 roll at a table.

A spell is here only if battles do not play it, or roll it differently from the SRD.
"""

from msgspec.structs import replace

from app.rules.content.srd51.spells.builders import (
    SPELLCASTING_CHECK,
    SPELLCASTING_MODIFIER,
    ally_spell,
    melee_spell,
    plain_roll,
    ranged_spell,
    save_for_half,
    save_only,
    slot_damage,
    slot_healing,
)
from app.rules.core.dice import Dice
from app.rules.schema.actions import Action, Damage, Heal, Save

# A table has nothing to roll for these, and takes no numbers from the way that battles play them.
_NOTHING_TO_ROLL = (
    *("spare the dying", "protection from evil and good", "see invisibility", "conjure animals"),
    *("fly", "protection from energy", "revivify"),
)

ACTIONS = (
    plain_roll("guidance", Dice(1, 4)),
    save_only("light", "Dexterity"),
    plain_roll("resistance", Dice(1, 4)),
    save_only("animal friendship", "Wisdom"),
    plain_roll("color spray", Dice(6, 10), per_slot=Dice(2, 10)),
    save_for_half("hellish rebuke", "Dexterity", slot_damage(Dice(2, 10), "fire")),
    save_only("sanctuary", "Wisdom"),
    plain_roll("sleep", Dice(5, 8), per_slot=Dice(2, 8)),
    # The later damage stands outside the attack, since a critical hit does not double it.
    Action(
        "acid arrow",
        (
            *ranged_spell("acid arrow", slot_damage(Dice(4, 4), "acid")).effects,
            slot_damage(Dice(2, 4), "acid"),
        ),
    ),
    ally_spell("aid", Heal(Dice(0, 0, 5), per_slot=Dice(0, 0, 5)), targets=3),
    Action("branding smite", (slot_damage(Dice(2, 6), "radiant"),), time="bonus"),
    save_only("calm emotions", "Charisma"),
    save_only("detect thoughts", "Wisdom"),
    ally_spell("enhance ability", Heal(Dice(2, 6), temporary=True)),
    save_only("enlarge/reduce", "Constitution"),
    save_only("enthrall", "Wisdom"),
    melee_spell("flame blade", replace(slot_damage(Dice(3, 6), "fire"), every=2)),
    save_only("gust of wind", "Strength"),
    Action("heat metal", (slot_damage(Dice(2, 8), "fire"), Save("Constitution", ()))),
    save_only("levitate", "Constitution"),
    plain_roll("mirror image", Dice(1, 20)),
    ally_spell("prayer of healing", replace(slot_healing(Dice(1, 8)), dice=Dice(2, 8)), targets=6),
    ranged_spell("ray of enfeeblement", Save("Constitution", ())),
    Action("spike growth", (Damage(Dice(2, 4), "piercing"),)),
    melee_spell(
        "spiritual weapon",
        Damage(Dice(1, 8), "force", plus=SPELLCASTING_MODIFIER, per_slot=Dice(1, 8), every=2),
        time="bonus",
    ),
    save_only("suggestion", "Wisdom"),
    save_only("zone of truth", "Charisma"),
    plain_roll("blink", Dice(1, 20)),
    Action("counterspell", (SPELLCASTING_CHECK,)),
    Action("dispel magic", (SPELLCASTING_CHECK,)),
    # The caster chooses the type of the damage.
    save_for_half("glyph of warding", "Dexterity", slot_damage(Dice(5, 8), "")),
    save_only("magic circle", "Charisma"),
    Action("sleet storm", (Save("Dexterity", ()), Save("Constitution", ()))),
    save_for_half("spirit guardians", "Wisdom", slot_damage(Dice(3, 8), "radiant")),
    *(Action(name, ()) for name in _NOTHING_TO_ROLL),
)
