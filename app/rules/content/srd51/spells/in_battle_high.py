"""What the spells of levels 6 to 9 do in a battle."""

from msgspec.structs import replace

from app.rules.content.srd51 import conditions as srd
from app.rules.content.srd51.actions import (
    EVERY_FOE,
    HUGE_AREA,
    LARGE_AREA,
    SMALL_AREA,
    VAST_AREA,
    save_or_condition,
    self_buff,
)
from app.rules.content.srd51.conditions import (
    ATTACKED_WITH_DISADVANTAGE,
)
from app.rules.content.srd51.monsters.conditions import PETRIFIED
from app.rules.content.srd51.spells.builders import (
    UNDEAD_AND_CONSTRUCTS,
    ally_spell,
    melee_spell,
    save_negates,
)
from app.rules.content.srd51.spells.conditions import (
    FLOATING,
    FROM_OTHER_PLANES,
    SEEING,
    SENT_AWAY,
)
from app.rules.content.srd51.spells.in_battle_middle import HARMLESS, WALLED_OFF
from app.rules.content.srd51.spells.patterns import (
    WHOLE_SIDE,
    chosen,
    conjured,
    creeping,
    dominate,
    lingering,
    only_for,
    phantasm,
    rolled_at_table,
    set_aside,
    sure_then_saves,
    sustained,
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
    Effect,
    Save,
    Special,
    Trigger,
)
from app.rules.schema.damage_types import DamageType
from app.rules.schema.modifiers import (
    advantage,
    immunity,
    state,
)


def _at_most(hit_points: int, effect: Effect) -> Special:
    return Special("if_at_most", dice=Dice(0, 0, hit_points), effects=(effect,))


def _ray(damage_type: DamageType) -> Save:
    return Save("Dexterity", (Damage(Dice(10, 6), damage_type),), half=True)


TURNED_TO_STONE = Special("petrify", effects=(Apply(PETRIFIED, rounds=DAY),))
DEATH = Special("kill_outright")
DANCING = Condition(
    "dancing",
    "Attacks and dodges with disadvantage, and is attacked with advantage.",
    modifiers=srd.RESTRAINED.modifiers,
    counts_as="charmed",
    worth=0.7,
    adjective=True,
)
FEEBLEMINDED = Condition(
    "feebleminded", "Casts no spells.", state("no spells"), worth=0.5, adjective=True
)
FORESIGHT = Condition(
    "foresight",
    "Has advantage on attacks, checks and saves, and is attacked with disadvantage.",
    modifiers=(*advantage("attacks", "checks", "saves"), *ATTACKED_WITH_DISADVANTAGE),
    worth=1,
)
GLOBE = Condition(
    "globe of invulnerability",
    "The foes' spells of level 5 or lower do nothing to it.",
    triggers=(Trigger("globe of invulnerability", "spell aimed", "ignore_spell", plus=6),),
)
HOLY_AURA = Condition(
    "holy aura",
    "Has advantage on saves, and is attacked with disadvantage.",
    modifiers=(*advantage("saves"), *ATTACKED_WITH_DISADVANTAGE),
    worth=0.5,
)
IN_MAZE = set_aside("lost in a maze", "Is elsewhere until it finds the way out.", repeat=True)
MIND_BLANK = Condition(
    "mind blank", "Is immune to charms and psychic damage.", immunity("psychic", "charmed")
)
STIFFENING = creeping(srd.RESTRAINED, "stiffening", TURNED_TO_STONE, worth=1.2)
COUATL = Attack(
    "couatl",
    (Damage(Dice(1, 6, 5), "piercing"), Save("Constitution", (Apply(srd.POISONED),), dc=13)),
    bonus=8,
)
MAMMOTH = Attack("mammoth", (Damage(Dice(4, 8, 7), "piercing"),), bonus=10)
RAYS = (
    *(_ray("fire"), _ray("acid"), _ray("lightning"), _ray("poison"), _ray("cold")),
    Save("Dexterity", (STIFFENING,)),
    Save("Dexterity", (Apply(srd.BLINDED, rounds=1), Save("Wisdom", (SENT_AWAY,)))),
)
DIVINE_WORD = (
    replace(SENT_AWAY, only=FROM_OTHER_PLANES),
    _at_most(20, DEATH),
    _at_most(30, Apply(srd.STUNNED, rounds=HOUR)),
    _at_most(40, Apply(srd.BLINDED, rounds=100)),
)
STORM = Condition(
    "storm of vengeance",
    "Brings acid, lightning, hail and then cold, as its caster's turns start.",
    triggers=(
        Trigger(
            "storm of vengeance",
            "turn",
            "strike_in_stages",
            (
                Damage(Dice(1, 6), "acid"),
                _ray("lightning"),
                Damage(Dice(2, 6), "bludgeoning"),
                Damage(Dice(1, 6), "cold"),
            ),
            plus=VAST_AREA,
        ),
    ),
    worth=1.5,
)

_LEVEL_6: tuple[Action | tuple[Action, Action], ...] = (
    lingering(rolled_at_table("blade barrier", targets=LARGE_AREA), 1, worth=1.7),
    rolled_at_table("chain lightning", targets=4),
    rolled_at_table("circle of death", targets=VAST_AREA),
    conjured("conjure fey", MAMMOTH, worth=1.5),
    rolled_at_table("disintegrate"),
    sustained(
        save_negates("eyebite", save_or_condition("Wisdom", srd.ASLEEP)), "action", worth=0.3
    ),
    only_for(
        save_negates("flesh to stone", Save("Constitution", (STIFFENING,))),
        never=("construct", "elemental", "ooze", "plant"),
    ),
    rolled_at_table("freezing sphere", targets=VAST_AREA),
    replace(self_buff("globe of invulnerability", GLOBE), targets=SMALL_AREA),
    rolled_at_table("harm"),
    ally_spell("heal", *rolled_at_table("heal").effects, Cure(("blinded", "feebleminded"))),
    Action("irresistible dance", (sure_then_saves("Wisdom", Apply(DANCING, repeat=True)),)),
    chosen(save_negates("mass suggestion", save_or_condition("Wisdom", srd.CHARMED)), 12),
    sustained(
        with_failure(rolled_at_table("sunbeam", targets=LARGE_AREA), Apply(srd.BLINDED, rounds=1)),
        "action",
        worth=2,
    ),
    ally_spell("true seeing", Apply(SEEING, rounds=HOUR)),
    rolled_at_table("wall of ice", targets=LARGE_AREA),
    lingering(rolled_at_table("wall of thorns", targets=LARGE_AREA), 1, worth=1.6),
)
_LEVEL_7: tuple[Action | tuple[Action, Action], ...] = (
    sustained(rolled_at_table("arcane sword"), "bonus", worth=0.9),
    conjured("conjure celestial", COUATL, worth=0.6),
    rolled_at_table("delayed blast fireball", targets=HUGE_AREA),
    Action("divine word", (Save("Charisma", DIVINE_WORD),), time="bonus", targets=VAST_AREA),
    rolled_at_table("finger of death"),
    rolled_at_table("fire storm", targets=VAST_AREA),
    only_for(Action("forcecage", (WALLED_OFF,)), never=("gargantuan",)),
    melee_spell("plane shift", Save("Charisma", (SENT_AWAY,))),
    Action("prismatic spray", (Special("random_ray", effects=RAYS),), targets=VAST_AREA),
    only_for(
        save_negates(
            "reverse gravity", save_or_condition("Dexterity", FLOATING), targets=VAST_AREA
        ),
        never=("flying",),
    ),
)
_LEVEL_8: tuple[Action | tuple[Action, Action], ...] = (
    dominate("dominate monster"),
    lingering(
        save_negates(
            "earthquake",
            Save("Dexterity", (Apply(srd.PRONE),), never=("flying",)),
            targets=EVERY_FOE,
        ),
        EVERY_FOE,
        worth=0.2,
    ),
    with_failure(rolled_at_table("feeblemind"), Apply(FEEBLEMINDED, rounds=DAY)),
    ally_spell("holy aura", Apply(HOLY_AURA), targets=WHOLE_SIDE),
    lingering(rolled_at_table("incendiary cloud", targets=HUGE_AREA), 1, worth=2),
    Action("maze", (sure_then_saves("Intelligence", IN_MAZE, dc=20),)),
    ally_spell("mind blank", Apply(MIND_BLANK, rounds=DAY)),
    Action(
        "power word stun",
        (_at_most(150, sure_then_saves("Constitution", Apply(srd.STUNNED, repeat=True))),),
    ),
    with_failure(rolled_at_table("sunburst", targets=VAST_AREA), Apply(srd.BLINDED, repeat=True)),
)
_LEVEL_9: tuple[Action | tuple[Action, Action], ...] = (
    ally_spell("foresight", Apply(FORESIGHT, rounds=8 * HOUR), time="bonus"),
    Action(
        "mass heal",
        (
            Special(
                "share_healing",
                dice=Dice(0, 0, 700),
                effects=(Cure(("blinded",)),),
                never=UNDEAD_AND_CONSTRUCTS,
            ),
        ),
        aim="self",
    ),
    rolled_at_table("meteor swarm", targets=EVERY_FOE),
    Action("power word kill", (_at_most(100, DEATH),)),
    Action("prismatic wall", (WALLED_OFF,)),
    Action(
        "storm of vengeance",
        (Apply(STORM, on_self=True), *rolled_at_table("storm of vengeance").effects),
        targets=EVERY_FOE,
    ),
    save_negates("true polymorph", save_or_condition("Wisdom", HARMLESS)),
    phantasm("weird", targets=VAST_AREA),
)

ACTIONS = (*_LEVEL_6, *_LEVEL_7, *_LEVEL_8, *_LEVEL_9)
