"""What the spells of levels 4 to 9 roll at a table.

A spell with several options or stages has its first damage here, so that no sum mixes them. The
rest are in its ``details``. A blank damage type is one that the caster or a die chooses. Battles
build on these rows, so that each spell's dice stand once.
"""

from msgspec.structs import replace

from app.rules.content.srd51.spells.builders import (
    SPELLCASTING_CHECK,
    UNDEAD_AND_CONSTRUCTS,
    ally_spell,
    melee_spell,
    plain_roll,
    save_for_half,
    save_negates,
    save_only,
    slot_damage,
    slot_healing,
)
from app.rules.core.dice import Dice
from app.rules.schema.actions import Action, Damage, Heal, Save, Special

_LEVEL_4 = (
    replace(save_only("banishment", "Charisma"), per_slot="target"),
    save_negates("black tentacles", Save("Dexterity", (Damage(Dice(3, 6), "bludgeoning"),))),
    save_for_half("blight", "Constitution", slot_damage(Dice(8, 8), "necrotic")),
    save_only("compulsion", "Wisdom"),
    Action("confusion", (Save("Wisdom", ()), Special("roll", dice=Dice(1, 10)))),
    save_for_half("control water", "Strength", Damage(Dice(2, 8), "bludgeoning")),
    # ``only`` labels this damage and keeps it out of the sum, since most castings deal none.
    Action("dimension door", (Damage(Dice(4, 6), "force", only=("blocked travellers",)),)),
    save_only("dominate beast", "Wisdom"),
    melee_spell("faithful hound", Damage(Dice(4, 8), "piercing")),
    Action("fire shield", (Damage(Dice(2, 8), ""),)),
    save_for_half("guardian of faith", "Dexterity", Damage(Dice(0, 0, 20), "radiant")),
    Action(
        "ice storm",
        (
            Save(
                "Dexterity",
                (slot_damage(Dice(2, 8), "bludgeoning"), Damage(Dice(4, 6), "cold")),
                half=True,
            ),
        ),
    ),
    save_negates("phantasmal killer", Save("Wisdom", (slot_damage(Dice(4, 10), "psychic"),))),
    save_only("polymorph", "Wisdom"),
    save_only("resilient sphere", "Dexterity"),
    save_for_half("wall of fire", "Dexterity", slot_damage(Dice(5, 8), "fire")),
)
_LEVEL_5 = (
    melee_spell("arcane hand", Damage(Dice(4, 8), "force", per_slot=Dice(2, 8))),
    save_for_half("cloudkill", "Constitution", slot_damage(Dice(5, 8), "poison")),
    save_for_half("cone of cold", "Constitution", slot_damage(Dice(8, 8), "cold")),
    Action(
        "contact other plane",
        (Save("Intelligence", (Damage(Dice(6, 6), "psychic"),), dc=15),),
        aim="self",
    ),
    melee_spell("contagion", Save("Constitution", ())),
    melee_spell("dispel evil and good", Save("Charisma", ())),
    save_only("dominate person", "Wisdom"),
    save_negates("dream", Save("Wisdom", (Damage(Dice(3, 6), "psychic"),))),
    # The caster may count the dice of a higher slot as fire instead.
    Action(
        "flame strike",
        (
            Save(
                "Dexterity",
                (Damage(Dice(4, 6), "fire"), slot_damage(Dice(4, 6), "radiant")),
                half=True,
            ),
        ),
    ),
    save_negates("geas", Save("Wisdom", (Damage(Dice(5, 10), "psychic"),))),
    save_only("hallow", "Charisma"),
    replace(save_only("hold monster", "Wisdom"), per_slot="target"),
    save_for_half("insect plague", "Constitution", slot_damage(Dice(4, 10), "piercing")),
    ally_spell("mass cure wounds", replace(slot_healing(Dice(1, 8)), dice=Dice(3, 8)), targets=6),
    save_only("modify memory", "Wisdom"),
    save_only("planar binding", "Charisma"),
    plain_roll("reincarnate", Dice(1, 100)),
    save_only("scrying", "Wisdom"),
    save_only("seeming", "Charisma"),
    Action("telekinesis", (SPELLCASTING_CHECK,)),
    save_only("wall of stone", "Dexterity"),
)
_LEVEL_6 = (
    save_for_half("blade barrier", "Dexterity", Damage(Dice(6, 10), "slashing")),
    replace(
        save_for_half("chain lightning", "Dexterity", Damage(Dice(10, 8), "lightning"), targets=4),
        per_slot="target",
    ),
    save_for_half(
        "circle of death", "Constitution", Damage(Dice(8, 6), "necrotic", per_slot=Dice(2, 6))
    ),
    save_negates(
        "disintegrate", Save("Dexterity", (Damage(Dice(10, 6, 40), "force", per_slot=Dice(3, 6)),))
    ),
    save_only("eyebite", "Wisdom"),
    save_only("flesh to stone", "Constitution"),
    Action("forbiddance", (Damage(Dice(5, 10), ""),)),
    save_for_half("freezing sphere", "Constitution", slot_damage(Dice(10, 6), "cold")),
    save_for_half("harm", "Constitution", Damage(Dice(14, 6), "necrotic")),
    ally_spell("heal", Heal(Dice(0, 0, 70), per_slot=Dice(0, 0, 10), never=UNDEAD_AND_CONSTRUCTS)),
    plain_roll("heroes' feast", Dice(2, 10)),
    save_only("irresistible dance", "Wisdom"),
    save_only("magic jar", "Charisma"),
    save_only("mass suggestion", "Wisdom"),
    save_for_half("sunbeam", "Constitution", Damage(Dice(6, 8), "radiant")),
    save_for_half("wall of ice", "Dexterity", Damage(Dice(10, 6), "cold", per_slot=Dice(2, 6))),
    save_for_half("wall of thorns", "Dexterity", slot_damage(Dice(7, 8), "piercing")),
)
_LEVEL_7 = (
    melee_spell("arcane sword", Damage(Dice(3, 10), "force")),
    save_for_half("delayed blast fireball", "Dexterity", slot_damage(Dice(12, 6), "fire")),
    save_only("divine word", "Charisma"),
    save_for_half("finger of death", "Constitution", Damage(Dice(7, 8, 30), "necrotic")),
    save_for_half("fire storm", "Dexterity", Damage(Dice(7, 10), "fire")),
    save_only("forcecage", "Charisma"),
    melee_spell("plane shift", Save("Charisma", ())),
    Action(
        "prismatic spray",
        (
            Special("roll", dice=Dice(1, 8)),
            Save("Dexterity", (Damage(Dice(10, 6), ""),), half=True),
        ),
    ),
    ally_spell("regenerate", Heal(Dice(4, 8, 15))),
    save_only("reverse gravity", "Dexterity"),
    save_for_half("symbol", "Constitution", Damage(Dice(10, 10), "necrotic")),
    plain_roll("teleport", Dice(1, 100)),
)
_LEVEL_8 = (
    save_only("antipathy/sympathy", "Wisdom"),
    plain_roll("control weather", Dice(1, 4)),
    save_only("dominate monster", "Wisdom"),
    Action("earthquake", (Save("Dexterity", ()), Save("Constitution", ()))),
    Action("feeblemind", (Damage(Dice(4, 6), "psychic"), Save("Intelligence", ()))),
    save_only("holy aura", "Constitution"),
    save_for_half("incendiary cloud", "Dexterity", Damage(Dice(10, 8), "fire")),
    save_only("power word stun", "Constitution"),
    save_for_half("sunburst", "Constitution", Damage(Dice(12, 6), "radiant")),
)
_LEVEL_9 = (
    save_only("imprisonment", "Wisdom"),
    ally_spell("mass heal", Heal(Dice(0, 0, 700), never=UNDEAD_AND_CONSTRUCTS)),
    Action(
        "meteor swarm",
        (
            Save(
                "Dexterity",
                (Damage(Dice(20, 6), "fire"), Damage(Dice(20, 6), "bludgeoning")),
                half=True,
            ),
        ),
    ),
    save_for_half("prismatic wall", "Dexterity", Damage(Dice(10, 6), "")),
    save_negates("storm of vengeance", Save("Constitution", (Damage(Dice(2, 6), "thunder"),))),
    plain_roll("time stop", Dice(1, 4, 1)),
    save_only("true polymorph", "Wisdom"),
    save_negates("weird", Save("Wisdom", (Damage(Dice(4, 10), "psychic"),))),
)

# A table has nothing to roll for these, and takes no numbers from the way that battles play them.
_NOTHING_TO_ROLL = (
    *("conjure minor elementals", "conjure woodland beings", "giant insect"),
    *(
        "freedom of movement",
        "animate objects",
        "conjure elemental",
        "wall of force",
        "conjure fey",
    ),
    *("true seeing", "globe of invulnerability", "conjure celestial", "maze", "power word kill"),
)

ACTIONS = (
    *(*_LEVEL_4, *_LEVEL_5, *_LEVEL_6, *_LEVEL_7, *_LEVEL_8, *_LEVEL_9),
    *(Action(name, ()) for name in _NOTHING_TO_ROLL),
)
