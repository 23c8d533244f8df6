"""What the spells of levels 4 and 5 do in a battle."""

from msgspec.structs import replace

from app.rules.content.srd51 import conditions as srd
from app.rules.content.srd51.actions import (
    HUGE_AREA,
    LARGE_AREA,
    SMALL_AREA,
    VAST_AREA,
    save_or_condition,
    self_buff,
)
from app.rules.content.srd51.spells.builders import (
    UNDEAD_AND_CONSTRUCTS,
    ally_spell,
    melee_spell,
    save_negates,
)
from app.rules.content.srd51.spells.conditions import (
    DRIVEN_BACK,
    FROM_OTHER_PLANES,
    SENT_AWAY,
)
from app.rules.content.srd51.spells.patterns import (
    chosen,
    conjured,
    creeping,
    dominate,
    lingering,
    one_more_per_slot,
    only_for,
    phantasm,
    rolled_at_table,
    set_aside,
    sustained,
    ward,
    with_failure,
)
from app.rules.core.dice import Dice
from app.rules.schema.actions import (
    DAY,
    HOUR,
    Action,
    Apply,
    Attack,
    Condition,
    Cure,
    Damage,
    Save,
    Special,
    Trigger,
)
from app.rules.schema.damage_types import NONMAGICAL, DamageType
from app.rules.schema.modifiers import (
    immunity,
    resistance,
    state,
)


def _fire_shield(name: str, resisted: DamageType, dealt: DamageType) -> Condition:
    burn = Trigger("fire shield", "took damage", effects=(Damage(Dice(2, 8), dealt),), when="melee")
    summary = f"Resists {resisted}, and deals {dealt} to whoever hurts it in melee."
    return Condition(name, summary, resistance(resisted), (burn,))


BANISHED = set_aside(
    "banished",
    "Is on another plane for a minute. One whose home is there stays.",
    replace(SENT_AWAY, only=FROM_OTHER_PLANES),
    helpless=True,
)
BEWILDERED = replace(srd.INCAPACITATED, name="bewildered", worth=0)
COMPELLED = replace(DRIVEN_BACK, name="compelled", counts_as="charmed")
CONFUSED = Condition(
    "confused",
    "Takes no reactions, and loses eight turns in ten.",
    modifiers=state("no reactions"),
    triggers=(
        Trigger(
            "confusion", "turn", "by_chance", (Apply(BEWILDERED, rounds=0),), dice=Dice(1, 10, -2)
        ),
    ),
    worth=0.8,
    adjective=True,
)
DEATH_WARD = Condition(
    "death ward",
    "Stays at 1 hit point the next time that it would drop.",
    triggers=(Trigger("death ward", "drop", "survive_once"),),
    worth=0.25,
)
FREE = Condition(
    "freedom of movement",
    "Cannot be grappled, paralyzed or restrained.",
    modifiers=immunity("grappled", "paralyzed", "restrained"),
)
GIANT_APE = Condition(
    "polymorphed",
    "Is a giant ape, until the ape's hit points are gone.",
    ends_on=("no temporary hit points",),
    form="giant ape",
    worth=1,
    adjective=True,
)
HARMLESS = Condition(
    "turned into a toad",
    "Does nothing, until any damage turns it back.",
    modifiers=state("incapacitated"),
    ends_on=("damage",),
    worth=0.8,
    adjective=True,
)
STONESKIN = Condition("stoneskin", "Resists weapons that are not magical.", resistance(*NONMAGICAL))
VANISHED = Condition(
    "greater invisibility",
    "Attacks with advantage and is attacked with disadvantage, whatever it does.",
    unseen=True,
    worth=0.8,
)
DISEASE = creeping(
    srd.BLINDED,
    "sickening",
    Apply(replace(srd.BLINDED, name="diseased", counts_as="blinded"), rounds=DAY),
    worth=0.8,
)
WALLED_OFF = set_aside("walled off", "Reaches nobody, and nobody reaches it.")
# The attacks of the creatures that are conjured.
GARGOYLE = Attack("gargoyle", (Damage(Dice(1, 6, 2), "slashing"),), bonus=4)
SATYR = Attack("satyr", (Damage(Dice(1, 6, 3), "piercing"),), bonus=5, ranged=True)
WASP_POISON = Save("Constitution", (Damage(Dice(3, 6), "poison"),), dc=11, half=True)
WASP = Attack("giant wasp", (Damage(Dice(1, 6, 2), "piercing"), WASP_POISON), bonus=4)
TINY_OBJECT = Attack("flying object", (Damage(Dice(1, 4, 4), "bludgeoning"),), bonus=8)
EARTH_ELEMENTAL = Attack("earth elemental", (Damage(Dice(2, 8, 5), "bludgeoning"),), bonus=8)

_LEVEL_4: tuple[Action | tuple[Action, Action], ...] = (
    one_more_per_slot(
        save_negates("banishment", Save("Charisma", (Special("banish", effects=(BANISHED,)),)))
    ),
    with_failure(
        rolled_at_table("black tentacles", targets=LARGE_AREA), Apply(srd.RESTRAINED, repeat=True)
    ),
    only_for(rolled_at_table("blight"), never=UNDEAD_AND_CONSTRUCTS),
    chosen(
        save_negates("compulsion", save_or_condition("Wisdom", COMPELLED, repeat=True)), VAST_AREA
    ),
    save_negates(
        "confusion", save_or_condition("Wisdom", CONFUSED, repeat=True), targets=SMALL_AREA
    ),
    conjured("conjure minor elementals", GARGOYLE, times=2, worth=0.7),
    conjured("conjure woodland beings", SATYR, times=4, worth=1.5),
    ally_spell("death ward", Apply(DEATH_WARD, rounds=8 * HOUR)),
    dominate("dominate beast", "beast"),
    sustained(rolled_at_table("faithful hound"), "bonus", worth=1.1),
    replace(
        ward(
            "fire shield",
            _fire_shield("warm shield", "cold", "fire"),
            _fire_shield("chill shield", "fire", "cold"),
            rounds=100,
        ),
        aim="self",
    ),
    ally_spell(
        "freedom of movement",
        Cure(("grappled", "paralyzed", "restrained")),
        Apply(FREE, rounds=HOUR),
    ),
    conjured("giant insect", WASP, times=5, worth=3),
    ally_spell("greater invisibility", Apply(VANISHED)),
    # Its 60 points of damage are three blows.
    lingering(rolled_at_table("guardian of faith"), 1, rounds=3, worth=1.2),
    rolled_at_table("ice storm", targets=HUGE_AREA),
    phantasm("phantasmal killer"),
    (
        save_negates("polymorph", save_or_condition("Wisdom", HARMLESS)),
        replace(
            ally_spell(
                "polymorph into a giant ape",
                Special("transform", effects=(Apply(GIANT_APE, rounds=HOUR),)),
            ),
            kind="spell",
        ),
    ),
    only_for(
        save_negates("resilient sphere", Save("Dexterity", (WALLED_OFF,))),
        never=("huge", "gargantuan"),
    ),
    ally_spell("stoneskin", Apply(STONESKIN, rounds=HOUR)),
    lingering(rolled_at_table("wall of fire", targets=LARGE_AREA), 1, worth=1.4),
)
_LEVEL_5: tuple[Action | tuple[Action, Action], ...] = (
    conjured("animate objects", TINY_OBJECT, times=10, worth=4),
    sustained(rolled_at_table("arcane hand"), "bonus", worth=1.2),
    lingering(rolled_at_table("cloudkill", targets=HUGE_AREA), 1, worth=1.3),
    rolled_at_table("cone of cold", targets=VAST_AREA),
    conjured("conjure elemental", EARTH_ELEMENTAL, times=2, worth=1.8),
    only_for(melee_spell("contagion", DISEASE), never=UNDEAD_AND_CONSTRUCTS),
    only_for(
        melee_spell("dispel evil and good", Save("Charisma", (SENT_AWAY,))),
        *FROM_OTHER_PLANES,
        "undead",
    ),
    dominate("dominate person", "humanoid"),
    rolled_at_table("flame strike", targets=SMALL_AREA),
    ally_spell("greater restoration", Cure(("charmed", "cursed", "feebleminded"))),
    one_more_per_slot(
        only_for(
            save_negates("hold monster", save_or_condition("Wisdom", srd.PARALYZED, repeat=True)),
            never=("undead",),
        )
    ),
    lingering(rolled_at_table("insect plague", targets=HUGE_AREA), 1, worth=1.3),
    rolled_at_table("mass cure wounds", targets=6),
    self_buff("mislead", srd.INVISIBLE, rounds=HOUR),
    save_negates(
        "modify memory", replace(save_or_condition("Wisdom", srd.CHARMED), advantage=True)
    ),
    sustained(
        only_for(
            save_negates(
                "telekinesis", Save("Strength", (Apply(srd.RESTRAINED, rounds=1, lingers=True),))
            ),
            never=("gargantuan",),
        ),
        "action",
        worth=0.1,
    ),
    only_for(Action("wall of force", (WALLED_OFF,)), never=("gargantuan",)),
    only_for(
        save_negates("wall of stone", Save("Dexterity", (WALLED_OFF,))), never=("gargantuan",)
    ),
)

ACTIONS = (*_LEVEL_4, *_LEVEL_5)
