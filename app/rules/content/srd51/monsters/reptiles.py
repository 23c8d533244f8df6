"""Frogs, lizards, snakes and dinosaurs."""

from msgspec.structs import replace

from app.rules.content.srd51.conditions import RESTRAINED
from app.rules.content.srd51.monsters.attacks import knock_prone, melee, poison_save, routine
from app.rules.content.srd51.monsters.beast_traits import (
    FLYBY,
    ONE_AT_A_TIME,
    on_the_prone,
    run_down,
    standing_leap,
)
from app.rules.content.srd51.monsters.conditions import SWALLOWED
from app.rules.content.srd51.monsters.noncombat_traits import AMPHIBIOUS, hold_breath
from app.rules.content.srd51.monsters.powers import constrict, gullet, only_against, seize
from app.rules.core.dice import Dice
from app.rules.schema.actions import DAY, Action, Apply, Attack, Cure, Damage, Special
from app.rules.schema.monsters import Monster, Size

# Saved battles name the hold of the toad, the crocodile and the smaller constrictor "restrained".


def swallow(bite: Action, *, up_to: Size) -> Action:
    """Return a second bite, at a foe in its jaws, that swallows them."""
    inside = (Apply(SWALLOWED, rounds=DAY), Cure(("grappled", "restrained")))
    attacks = tuple(
        replace(attack, on_hit=(*(it for it in attack.on_hit if isinstance(it, Damage)), *inside))
        for attack in bite.effects
        if isinstance(attack, Attack)
    )
    details = f"Only on a foe in its jaws, {up_to} or smaller. It has room for one."
    action = Action("swallow", attacks, kind="weapon", details=details)
    return only_against(action, "grappled", "restrained", up_to=up_to)


GIANT_FROG_BITE = melee(
    "bite", Dice(1, 6, 1), "piercing", constrict(dc=11), to_hit=3, details=ONE_AT_A_TIME
)
GIANT_TOAD_BITE = melee(
    "bite",
    Dice(1, 10, 2),
    "piercing",
    Damage(Dice(1, 10), "poison"),
    seize(RESTRAINED, dc=13),
    to_hit=4,
    details=ONE_AT_A_TIME,
)
TRICERATOPS_GORE = melee("gore", Dice(4, 8, 6), "piercing", to_hit=9)
TRICERATOPS_STOMP = on_the_prone(melee("stomp", Dice(3, 10, 6), "bludgeoning", to_hit=9))
TYRANNOSAURUS_BITE = melee(
    "bite",
    Dice(4, 12, 7),
    "piercing",
    constrict(dc=17, up_to="medium"),
    to_hit=10,
    reach=10,
    details=ONE_AT_A_TIME,
)
TYRANNOSAURUS_TAIL = melee("tail", Dice(3, 8, 7), "bludgeoning", to_hit=10, reach=10)

MONSTERS = (
    Monster(
        "frog",
        size="tiny",
        creature_type="beast",
        alignment="unaligned",
        challenge=0,
        armor_class=11,
        hit_dice=Dice(1, 4, -1),
        scores=(1, 13, 8, 1, 8, 3),
        speed="20 ft, swim 20 ft",
        summary="Almost certainly not a prince.",
        actions=(),
        traits=(AMPHIBIOUS, standing_leap(10)),
        skills={"perception": 1, "stealth": 3},
        senses="darkvision 30 ft",
    ),
    Monster(
        "giant frog",
        size="medium",
        creature_type="beast",
        alignment="unaligned",
        challenge=1 / 4,
        armor_class=11,
        hit_dice=Dice(4, 8),
        scores=(12, 13, 11, 2, 10, 3),
        speed="30 ft, swim 30 ft",
        summary="Regards a halfling as a kind of fly.",
        actions=(GIANT_FROG_BITE, swallow(GIANT_FROG_BITE, up_to="small")),
        traits=(AMPHIBIOUS, standing_leap(20), gullet(Dice(2, 4))),
        skills={"perception": 2, "stealth": 3},
        senses="darkvision 30 ft",
    ),
    Monster(
        "giant toad",
        size="large",
        creature_type="beast",
        alignment="unaligned",
        challenge=1,
        armor_class=11,
        hit_dice=Dice(6, 10, 6),
        scores=(15, 13, 13, 2, 10, 3),
        speed="20 ft, swim 40 ft",
        summary="Mostly mouth, and what is not mouth is stomach.",
        actions=(GIANT_TOAD_BITE, swallow(GIANT_TOAD_BITE, up_to="medium")),
        traits=(AMPHIBIOUS, standing_leap(20), gullet(Dice(3, 6))),
        senses="darkvision 30 ft",
    ),
    Monster(
        "lizard",
        size="tiny",
        creature_type="beast",
        alignment="unaligned",
        challenge=0,
        armor_class=10,
        hit_dice=Dice(1, 4),
        scores=(2, 11, 10, 1, 8, 3),
        speed="20 ft, climb 20 ft",
        summary="Owns one warm stone, and wants nothing more.",
        actions=(melee("bite", Dice(0, 0, 1), "piercing", to_hit=0),),
        senses="darkvision 30 ft",
    ),
    Monster(
        "giant lizard",
        size="large",
        creature_type="beast",
        alignment="unaligned",
        challenge=1 / 4,
        armor_class=12,
        armor="natural armor",
        hit_dice=Dice(3, 10, 3),
        scores=(15, 12, 13, 2, 10, 5),
        speed="30 ft, climb 30 ft",
        summary="Slow of thought, wide of jaw and fond of warm things.",
        actions=(melee("bite", Dice(1, 8, 2), "piercing", to_hit=4),),
        senses="darkvision 30 ft",
    ),
    Monster(
        "poisonous snake",
        size="tiny",
        creature_type="beast",
        alignment="unaligned",
        challenge=1 / 8,
        armor_class=13,
        hit_dice=Dice(1, 4),
        scores=(2, 16, 11, 1, 10, 3),
        speed="30 ft, swim 30 ft",
        summary="Always shake out your boots.",
        actions=(
            melee("bite", Dice(0, 0, 1), "piercing", poison_save(Dice(2, 4), dc=10), to_hit=5),
        ),
        senses="blindsight 10 ft",
    ),
    Monster(
        "flying snake",
        size="tiny",
        creature_type="beast",
        alignment="unaligned",
        challenge=1 / 8,
        armor_class=14,
        hit_dice=Dice(2, 4),
        scores=(4, 18, 11, 2, 12, 5),
        speed="30 ft, fly 60 ft, swim 30 ft",
        summary="Somebody thought that snakes were too easy to avoid.",
        actions=(melee("bite", Dice(0, 0, 1), "piercing", Damage(Dice(3, 4), "poison"), to_hit=6),),
        traits=(FLYBY,),
        senses="blindsight 10 ft",
    ),
    Monster(
        "giant poisonous snake",
        size="medium",
        creature_type="beast",
        alignment="unaligned",
        challenge=1 / 4,
        armor_class=14,
        hit_dice=Dice(2, 8, 2),
        scores=(10, 18, 13, 2, 10, 3),
        speed="30 ft, swim 30 ft",
        summary="It strikes once, quick as a whip, and then it waits.",
        actions=(
            melee(
                "bite",
                Dice(1, 4, 4),
                "piercing",
                poison_save(Dice(3, 6), dc=11),
                to_hit=6,
                reach=10,
            ),
        ),
        skills={"perception": 2},
        senses="blindsight 10 ft",
    ),
    Monster(
        "constrictor snake",
        size="large",
        creature_type="beast",
        alignment="unaligned",
        challenge=1 / 4,
        armor_class=12,
        hit_dice=Dice(2, 10, 2),
        scores=(15, 14, 12, 1, 10, 3),
        speed="30 ft, swim 30 ft",
        summary="Each time you breathe out, it takes up the slack.",
        actions=(
            melee(
                "constrict",
                Dice(1, 8, 2),
                "bludgeoning",
                seize(RESTRAINED, dc=14),
                to_hit=4,
                details=ONE_AT_A_TIME,
            ),
            melee("bite", Dice(1, 6, 2), "piercing", to_hit=4),
        ),
        senses="blindsight 10 ft",
    ),
    Monster(
        "giant constrictor snake",
        size="huge",
        creature_type="beast",
        alignment="unaligned",
        challenge=2,
        armor_class=12,
        hit_dice=Dice(8, 12, 8),
        scores=(19, 14, 12, 1, 10, 3),
        speed="30 ft, swim 30 ft",
        summary="That is not a fallen tree, and it goes all the way round you.",
        actions=(
            melee(
                "constrict",
                Dice(2, 8, 4),
                "bludgeoning",
                constrict(dc=16),
                to_hit=6,
                details=ONE_AT_A_TIME,
            ),
            melee("bite", Dice(2, 6, 4), "piercing", to_hit=6, reach=10),
        ),
        skills={"perception": 2},
        senses="blindsight 10 ft",
    ),
    Monster(
        "crocodile",
        size="large",
        creature_type="beast",
        alignment="unaligned",
        challenge=1 / 2,
        armor_class=12,
        armor="natural armor",
        hit_dice=Dice(3, 10, 3),
        scores=(15, 10, 13, 2, 10, 5),
        speed="20 ft, swim 30 ft",
        summary="The log that you were about to step on.",
        actions=(
            melee(
                "bite",
                Dice(1, 10, 2),
                "piercing",
                seize(RESTRAINED, dc=12),
                to_hit=4,
                details=ONE_AT_A_TIME,
            ),
        ),
        traits=(hold_breath("15 minutes"),),
        skills={"stealth": 2},
    ),
    Monster(
        "giant crocodile",
        size="huge",
        creature_type="beast",
        alignment="unaligned",
        challenge=5,
        armor_class=14,
        armor="natural armor",
        hit_dice=Dice(9, 12, 27),
        scores=(21, 9, 17, 2, 10, 7),
        speed="30 ft, swim 50 ft",
        summary="The island that you were about to camp on.",
        actions=routine(
            melee(
                "tail",
                Dice(2, 8, 5),
                "bludgeoning",
                knock_prone(dc=16),
                to_hit=8,
                reach=10,
                details="Not against the victim in its jaws.",
            ),
            melee(
                "bite",
                Dice(3, 10, 5),
                "piercing",
                constrict(dc=16),
                to_hit=8,
                details=ONE_AT_A_TIME,
            ),
        ),
        traits=(hold_breath("30 minutes"),),
        skills={"stealth": 5},
    ),
    Monster(
        "plesiosaurus",
        size="large",
        creature_type="beast",
        alignment="unaligned",
        challenge=2,
        armor_class=13,
        armor="natural armor",
        hit_dice=Dice(8, 10, 24),
        scores=(18, 15, 16, 2, 12, 5),
        speed="20 ft, swim 40 ft",
        summary="The fishermen were telling the truth, and were sober.",
        actions=(melee("bite", Dice(3, 6, 4), "piercing", to_hit=6, reach=10),),
        traits=(hold_breath("1 hour"),),
        skills={"perception": 3, "stealth": 4},
    ),
    Monster(
        "triceratops",
        size="huge",
        creature_type="beast",
        alignment="unaligned",
        challenge=5,
        armor_class=13,
        armor="natural armor",
        hit_dice=Dice(10, 12, 30),
        scores=(22, 9, 17, 2, 11, 5),
        speed="50 ft",
        summary="Eats only ferns, and carries three lances to be left alone with them.",
        actions=(TRICERATOPS_GORE, TRICERATOPS_STOMP),
        traits=(run_down("trampling charge", TRICERATOPS_GORE, TRICERATOPS_STOMP, dc=13),),
    ),
    Monster(
        "tyrannosaurus rex",
        size="huge",
        creature_type="beast",
        alignment="unaligned",
        challenge=8,
        armor_class=13,
        armor="natural armor",
        hit_dice=Dice(13, 12, 52),
        scores=(25, 10, 19, 2, 12, 9),
        speed="50 ft",
        summary="Laugh at the arms from a long way off.",
        actions=(
            Action(
                "multiattack",
                (
                    *TYRANNOSAURUS_BITE.effects,
                    Special("at_another", effects=TYRANNOSAURUS_TAIL.effects),
                ),
                kind="weapon",
            ),
            TYRANNOSAURUS_BITE,
            TYRANNOSAURUS_TAIL,
        ),
        skills={"perception": 4},
    ),
)
