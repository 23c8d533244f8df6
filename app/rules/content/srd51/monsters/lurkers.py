"""Monstrosities that lie in wait underground."""

from msgspec.structs import replace

from app.rules.content.srd51.actions import LARGE_AREA, self_buff
from app.rules.content.srd51.conditions import POISONED
from app.rules.content.srd51.monsters.attacks import (
    breath,
    condition_save,
    damage_save,
    melee,
    multiattack,
    poison_save,
    routine,
    twice,
    web,
)
from app.rules.content.srd51.monsters.conditions import CLUTCHED
from app.rules.content.srd51.monsters.noncombat_traits import (
    FALSE_APPEARANCE,
    PARALYSING_VENOM,
    SPIDER_CLIMB,
    STONE_CAMOUFLAGE,
    WEB_SENSE,
    WEB_WALKER,
    noncombat,
)
from app.rules.content.srd51.monsters.powers import constrict, seize
from app.rules.content.srd51.monsters.table_actions import noncombat_action, unplayed_action
from app.rules.content.srd51.monsters.traits import HORNED_CHARGE, RECKLESSNESS, petrifying_gaze
from app.rules.core.dice import Dice
from app.rules.schema.actions import Action, Attack, Condition, Cost, Damage, Trait, Trigger
from app.rules.schema.damage_types import NONMAGICAL
from app.rules.schema.monsters import Monster

SHROUDED = Condition(
    "shrouded",
    "Is hidden in darkness that only it can find its way through.",
    unseen=True,
    worth=0.6,
    adjective=True,
)
DARKNESS_AURA = replace(
    self_buff("darkness aura", SHROUDED, Cost("darkness aura")),
    concentration=True,
    area="15 ft radius",
    details="It lasts up to 10 minutes, defeats darkvision, and puts out light spells below 3rd "
    "level.",
)
GRICK_BEAK = melee("beak", Dice(1, 6, 2), "piercing", to_hit=4)
STUCK = seize(CLUTCHED, dc=13, up_to="huge")
TENDRIL = Action(
    "tendril",
    (Attack("tendril", (constrict(dc=15),), bonus=7, reach=50),),
    kind="weapon",
    details="Its victim has disadvantage on Strength rolls. Each tendril holds one.",
)

MONSTERS = (
    Monster(
        "darkmantle",
        size="small",
        creature_type="monstrosity",
        alignment="unaligned",
        challenge=1 / 2,
        armor_class=11,
        hit_dice=Dice(5, 6, 5),
        scores=(16, 12, 13, 2, 10, 5),
        speed="10 ft, fly 30 ft",
        summary="One of those stalactites is a hat, and it has chosen you.",
        actions=(
            melee(
                "crush",
                Dice(1, 6, 3),
                "bludgeoning",
                seize(CLUTCHED, dc=13),
                to_hit=5,
                details="It clings, and attacks only that victim. If it had advantage, it covers a "
                "medium or smaller head: blinded, and no air.",
            ),
            DARKNESS_AURA,
        ),
        traits=(
            noncombat("echolocation", "Deafen it, and its blindsight is gone."),
            FALSE_APPEARANCE,
        ),
        skills={"stealth": 3},
        senses="blindsight 60 ft",
        pools={"darkness aura": 1},
    ),
    Monster(
        "rust monster",
        size="medium",
        creature_type="monstrosity",
        alignment="unaligned",
        challenge=1 / 2,
        armor_class=14,
        armor="natural armor",
        hit_dice=Dice(5, 8, 5),
        scores=(13, 12, 13, 2, 13, 6),
        speed="40 ft",
        summary="Harmless, unless you were fond of that sword.",
        actions=(melee("bite", Dice(1, 8, 1), "piercing", to_hit=3),),
        traits=(
            noncombat("iron scent", "Smells iron from 30 ft."),
            Trait(
                "rust metal",
                "A plain metal weapon that hits it deals 1 less for good, and crumbles at -5. "
                "Plain metal ammunition is lost.",
            ),
            unplayed_action(
                "antennae",
                "Rusts plain iron within 5 ft, unless its bearer makes a DC 11 Dexterity "
                "save. Armour or a shield loses 1 AC for good, and a weapon 1 damage. Loose "
                "iron loses a cubic foot.",
            ),
        ),
        senses="darkvision 60 ft",
    ),
    Monster(
        "ankheg",
        size="large",
        creature_type="monstrosity",
        alignment="unaligned",
        challenge=2,
        armor_class=14,
        armor="natural armor, 11 while prone",
        hit_dice=Dice(6, 10, 6),
        scores=(17, 11, 13, 1, 13, 6),
        speed="30 ft, burrow 10 ft",
        summary="It turns the soil beautifully, and takes its wages in ploughmen.",
        actions=(
            melee(
                "bite",
                Dice(2, 6, 3),
                "slashing",
                Damage(Dice(1, 6), "acid"),
                seize(CLUTCHED, dc=13, up_to="large"),
                to_hit=5,
                details="It then bites only that victim.",
            ),
            breath(
                "acid spray",
                damage_save("Dexterity", Dice(3, 6), "acid", dc=13),
                recharge=6,
                targets=LARGE_AREA,
                area="30 ft line, 5 ft wide",
                details="Not with someone in its jaws.",
            ),
        ),
        senses="darkvision 60 ft, tremorsense 60 ft",
    ),
    Monster(
        "ettercap",
        size="medium",
        creature_type="monstrosity",
        alignment="neutral evil",
        challenge=2,
        armor_class=13,
        armor="natural armor",
        hit_dice=Dice(8, 8, 8),
        scores=(14, 15, 13, 7, 12, 8),
        speed="30 ft, climb 30 ft",
        summary="A shepherd of spiders, with a strong family likeness.",
        actions=(
            *routine(
                melee(
                    "bite",
                    Dice(1, 8, 2),
                    "piercing",
                    Damage(Dice(1, 8), "poison"),
                    condition_save("Constitution", POISONED, dc=11),
                    to_hit=4,
                ),
                melee("claws", Dice(2, 4, 2), "slashing", to_hit=4),
            ),
            web(to_hit=4, dc=11),
        ),
        traits=(SPIDER_CLIMB, WEB_SENSE, WEB_WALKER),
        skills={"perception": 3, "stealth": 4, "survival": 3},
        senses="darkvision 60 ft",
    ),
    Monster(
        "grick",
        size="medium",
        creature_type="monstrosity",
        alignment="neutral",
        challenge=2,
        armor_class=14,
        armor="natural armor",
        hit_dice=Dice(6, 8),
        scores=(14, 14, 11, 3, 14, 5),
        speed="30 ft, climb 30 ft",
        summary="A rubbery coil of rock that opens like a flower, around a beak.",
        actions=(
            multiattack(
                melee("tentacles", Dice(2, 6, 2), "slashing", *GRICK_BEAK.effects, to_hit=4)
            ),
            melee("tentacles", Dice(2, 6, 2), "slashing", to_hit=4),
            GRICK_BEAK,
        ),
        traits=(STONE_CAMOUFLAGE,),
        resistances=NONMAGICAL,
        senses="darkvision 60 ft",
    ),
    Monster(
        "mimic",
        size="medium",
        creature_type="monstrosity",
        subtype="shapechanger",
        alignment="neutral",
        challenge=2,
        armor_class=12,
        armor="natural armor",
        hit_dice=Dice(9, 8, 18),
        scores=(17, 12, 15, 5, 13, 8),
        speed="15 ft",
        summary="The chest is unlocked, untrapped, and salivating.",
        actions=(
            melee("pseudopod", Dice(1, 8, 3), "bludgeoning", STUCK, to_hit=5),
            melee("bite", Dice(1, 8, 3), "piercing", Damage(Dice(1, 8), "acid"), to_hit=5),
        ),
        traits=(
            Trait(
                "adhesive",
                "As an object, it grapples any huge or smaller thing that touches it. Escape "
                "is DC 13, with disadvantage.",
                triggers=(
                    Trigger(
                        "adhesive", on="took damage", effects=(STUCK,), when="melee", once=True
                    ),
                ),
            ),
            noncombat("grappler", "Attacks whoever is stuck to it with advantage."),
            noncombat("shapechanger", "An action makes it an object, or itself again."),
            FALSE_APPEARANCE,
        ),
        skills={"stealth": 5},
        immunities=("acid", "prone"),
        senses="darkvision 60 ft",
    ),
    Monster(
        "basilisk",
        size="medium",
        creature_type="monstrosity",
        alignment="unaligned",
        challenge=3,
        armor_class=15,
        armor="natural armor",
        hit_dice=Dice(8, 8, 16),
        scores=(16, 8, 15, 2, 8, 7),
        speed="20 ft",
        summary="It has eight legs and no need to hurry.",
        actions=(melee("bite", Dice(2, 6, 3), "piercing", Damage(Dice(2, 6), "poison"), to_hit=5),),
        traits=(petrifying_gaze(dc=12),),
        senses="darkvision 60 ft",
    ),
    Monster(
        "minotaur",
        size="large",
        creature_type="monstrosity",
        alignment="chaotic evil",
        challenge=3,
        armor_class=14,
        armor="natural armor",
        hit_dice=Dice(9, 10, 27),
        scores=(18, 11, 16, 6, 16, 9),
        speed="40 ft",
        summary="It knows every turning down here, and you know none.",
        actions=(
            melee("greataxe", Dice(2, 12, 4), "slashing", to_hit=6),
            melee("gore", Dice(2, 8, 4), "piercing", to_hit=6),
        ),
        traits=(
            HORNED_CHARGE,
            RECKLESSNESS,
            noncombat("labyrinthine recall", "Never forgets a way that it has walked."),
        ),
        skills={"perception": 7},
        senses="darkvision 60 ft",
        languages="Abyssal",
        pools={"charge": 1},
    ),
    Monster(
        "phase spider",
        size="large",
        creature_type="monstrosity",
        alignment="unaligned",
        challenge=3,
        armor_class=13,
        armor="natural armor",
        hit_dice=Dice(5, 10, 5),
        scores=(15, 15, 12, 6, 10, 6),
        speed="30 ft, climb 30 ft",
        summary="There is no spider. There is no spider. There is a spider.",
        actions=(
            melee("bite", Dice(1, 10, 2), "piercing", poison_save(Dice(4, 8), dc=11), to_hit=4),
        ),
        traits=(
            Trait("ethereal jaunt", "A bonus action takes it into the Ethereal Plane, or back."),
            replace(
                PARALYSING_VENOM,
                summary="Whoever its poison fells is stable, but paralysed for an hour.",
            ),
            SPIDER_CLIMB,
            WEB_WALKER,
        ),
        skills={"stealth": 6},
        senses="darkvision 60 ft",
    ),
    Monster(
        "roper",
        size="large",
        creature_type="monstrosity",
        alignment="neutral evil",
        challenge=5,
        armor_class=20,
        armor="natural armor",
        hit_dice=Dice(11, 10, 33),
        scores=(18, 8, 17, 7, 16, 6),
        speed="10 ft, climb 10 ft",
        summary="A stalagmite with fifty feet of reach and no table manners.",
        actions=routine(twice(twice(TENDRIL)), melee("bite", Dice(4, 8, 4), "piercing", to_hit=7)),
        traits=(
            Trait(
                "grasping tendrils",
                "Has six, and regrows them on its turn. Each has AC 20 and 10 hit points, and "
                "ignores poison and psychic. An action and a DC 15 Strength check snaps one.",
            ),
            noncombat_action(
                "reel", "As part of its multiattack, hauls everyone it holds 25 ft closer."
            ),
            FALSE_APPEARANCE,
            SPIDER_CLIMB,
        ),
        skills={"perception": 6, "stealth": 5},
        senses="darkvision 60 ft",
    ),
)
