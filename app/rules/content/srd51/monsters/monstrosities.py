"""Monstrosities that hunt in the open."""

from msgspec.structs import replace

from app.rules.content.srd51.actions import EVERY_FOE, LARGE_AREA, SMALL_AREA
from app.rules.content.srd51.conditions import CHARMED, POISONED, PRONE
from app.rules.content.srd51.monsters.attacks import (
    breath,
    condition_save,
    damage_save,
    knock_prone,
    melee,
    multiattack,
    ranged,
    routine,
    twice,
    volley,
)
from app.rules.content.srd51.monsters.noncombat_traits import (
    AMPHIBIOUS,
    KEEN_HEARING_AND_SMELL,
    KEEN_SIGHT,
    KEEN_SIGHT_AND_SMELL,
    noncombat,
)
from app.rules.content.srd51.monsters.powers import (
    limited,
    once_each,
    petrifying_save,
    with_attacks,
)
from app.rules.content.srd51.monsters.traits import MANY_HEADED, PACK_TACTICS, steady_against
from app.rules.core.dice import Dice
from app.rules.schema.actions import DAY, Action, Apply, Cost, Damage, Save, Trait, Trigger
from app.rules.schema.monsters import Monster

LURE = once_each(
    "luring song",
    replace(condition_save("Wisdom", CHARMED, dc=11, magic=True), only=("humanoid", "giant")),
)
CENTAUR_BOW = ranged("longbow", Dice(1, 8, 2), "piercing", to_hit=4, feet="150/600")
PIKE_CHARGE = Trigger(
    "charge",
    on="hit",
    effects=(Damage(Dice(3, 6), "piercing"),),
    when="charge",
    once=True,
    names=("pike",),
)
MERROW_BITE = melee("bite", Dice(1, 8, 4), "piercing", to_hit=6)
MERROW_CLAWS = melee("claws", Dice(2, 4, 4), "slashing", to_hit=6)
SPIKE = ranged("tail spike", Dice(1, 8, 3), "piercing", to_hit=5, feet="100/200")
TAIL_SPIKES = Trait(
    "tail spike regrowth",
    "Grows 24 spikes a day, and flings them three at a time.",
    actions=(replace(volley(SPIKE, shots=3), costs=(Cost("tail spike", 3),)),),
)
CRUSH = Save(
    "Strength",
    (Damage(Dice(3, 6, 4), "bludgeoning"), Damage(Dice(3, 6, 4), "slashing"), Apply(PRONE)),
    dc=16,
    half=True,
)
GORGON_HOOVES = melee("hooves", Dice(2, 10, 5), "bludgeoning", to_hit=8)
TRAMPLE = Trigger(
    "trampling charge",
    on="hit",
    effects=(knock_prone(*GORGON_HOOVES.effects, dc=16),),
    when="charge",
    once=True,
    names=("gore",),
)
CHIMERA_BITE = melee("bite", Dice(2, 6, 4), "piercing", to_hit=7)
CHIMERA_CLAWS = melee("claws", Dice(2, 6, 4), "slashing", to_hit=7)
# This must follow the claws, so it goes only with the shorter routine.
CHIMERA_BREATH = breath(
    "fire breath",
    damage_save("Dexterity", Dice(7, 8), "fire", dc=15),
    area="15 ft cone",
    details="In the multiattack, it takes the place of the bite or the horns.",
)

MONSTERS = (
    Monster(
        "cockatrice",
        size="small",
        creature_type="monstrosity",
        alignment="unaligned",
        challenge=1 / 2,
        armor_class=11,
        hit_dice=Dice(6, 6, 6),
        scores=(6, 12, 12, 2, 13, 5),
        speed="20 ft, fly 40 ft",
        summary="An ugly chicken, surrounded by statues of people laughing at it.",
        actions=(
            melee(
                "bite",
                Dice(1, 4, 1),
                "piercing",
                petrifying_save(dc=11),
                to_hit=3,
                details="The stone turns back to flesh after a day.",
            ),
        ),
        senses="darkvision 60 ft",
    ),
    Monster(
        "worg",
        size="large",
        creature_type="monstrosity",
        alignment="neutral evil",
        challenge=1 / 2,
        armor_class=13,
        armor="natural armor",
        hit_dice=Dice(4, 10, 4),
        scores=(16, 13, 13, 7, 11, 8),
        speed="50 ft",
        summary="A wolf that understands what you are shouting, and enjoys it.",
        actions=(melee("bite", Dice(2, 6, 3), "piercing", knock_prone(dc=13), to_hit=5),),
        traits=(KEEN_HEARING_AND_SMELL,),
        skills={"perception": 4},
        senses="darkvision 60 ft",
        languages="Goblin, Worg",
    ),
    Monster(
        "death dog",
        size="medium",
        creature_type="monstrosity",
        alignment="neutral evil",
        challenge=1,
        armor_class=12,
        hit_dice=Dice(6, 8, 12),
        scores=(15, 14, 14, 3, 13, 6),
        speed="40 ft",
        summary="Two heads, and neither of them is a good boy.",
        actions=routine(
            twice(
                melee(
                    "bite",
                    Dice(1, 6, 2),
                    "piercing",
                    Save("Constitution", (Apply(POISONED, rounds=DAY),), dc=12),
                    to_hit=4,
                    details="It is a disease. Until it is cured, each day's failed save takes "
                    "1d10 off "
                    "the maximum.",
                )
            )
        ),
        traits=(
            steady_against(
                "two-headed",
                "Has advantage to notice things, and to resist blindness, charm, deafness, "
                "fear, stunning and sleep.",
                *MANY_HEADED,
            ),
        ),
        skills={"perception": 5, "stealth": 4},
        senses="darkvision 120 ft",
    ),
    Monster(
        "harpy",
        size="medium",
        creature_type="monstrosity",
        alignment="chaotic evil",
        challenge=1,
        armor_class=11,
        hit_dice=Dice(7, 8, 7),
        scores=(12, 13, 12, 7, 10, 13),
        speed="20 ft, fly 40 ft",
        summary="The loveliest voice that you will ever hear, and the last.",
        actions=(
            *routine(
                melee("claws", Dice(2, 4, 1), "slashing", to_hit=3),
                melee("club", Dice(1, 4, 1), "bludgeoning", to_hit=3),
            ),
            Action(
                "luring song",
                (LURE,),
                targets=EVERY_FOE,
                area="within 300 ft",
                details="A bonus action keeps it going. Victims walk straight to the singer, "
                "with a "
                "new save before any hazard and after another's blow.",
            ),
        ),
        languages="Common",
    ),
    Monster(
        "hippogriff",
        size="large",
        creature_type="monstrosity",
        alignment="unaligned",
        challenge=1,
        armor_class=11,
        hit_dice=Dice(3, 10, 3),
        scores=(17, 13, 13, 2, 12, 8),
        speed="40 ft, fly 60 ft",
        summary="Half eagle and half horse, and both halves kick.",
        actions=routine(
            melee("beak", Dice(1, 10, 3), "piercing", to_hit=5),
            melee("claws", Dice(2, 6, 3), "slashing", to_hit=5),
        ),
        traits=(KEEN_SIGHT,),
        skills={"perception": 5},
    ),
    Monster(
        "centaur",
        size="large",
        creature_type="monstrosity",
        alignment="neutral good",
        challenge=2,
        armor_class=12,
        hit_dice=Dice(6, 10, 12),
        scores=(18, 14, 14, 9, 13, 11),
        speed="50 ft",
        summary="Cavalry that can never be unhorsed.",
        actions=(
            *routine(
                melee("pike", Dice(1, 10, 4), "piercing", to_hit=6, reach=10),
                melee("hooves", Dice(2, 6, 4), "bludgeoning", to_hit=6),
            ),
            volley(CENTAUR_BOW),
            CENTAUR_BOW,
        ),
        traits=(
            Trait(
                "charge",
                "After a straight run of 30 ft, a hit with its pike deals 3d6 extra.",
                triggers=(PIKE_CHARGE,),
            ),
        ),
        skills={"athletics": 6, "perception": 3, "survival": 3},
        languages="Elvish, Sylvan",
    ),
    Monster(
        "griffon",
        size="large",
        creature_type="monstrosity",
        alignment="unaligned",
        challenge=2,
        armor_class=12,
        hit_dice=Dice(7, 10, 21),
        scores=(18, 15, 16, 2, 13, 8),
        speed="30 ft, fly 80 ft",
        summary="It has nothing against you. It is here for the horses.",
        actions=routine(
            melee("beak", Dice(1, 8, 4), "piercing", to_hit=6),
            melee("claws", Dice(2, 6, 4), "slashing", to_hit=6),
        ),
        traits=(KEEN_SIGHT,),
        skills={"perception": 5},
        senses="darkvision 60 ft",
    ),
    Monster(
        "merrow",
        size="large",
        creature_type="monstrosity",
        alignment="chaotic evil",
        challenge=2,
        armor_class=13,
        armor="natural armor",
        hit_dice=Dice(6, 10, 12),
        scores=(18, 10, 15, 8, 10, 9),
        speed="10 ft, swim 40 ft",
        summary="It fishes from the water, for things on the bank.",
        actions=(
            *routine(
                MERROW_BITE,
                melee(
                    "harpoon",
                    Dice(2, 6, 4),
                    "piercing",
                    to_hit=6,
                    thrown="20/60",
                    details="Winning a contest of Strength hauls a huge or smaller victim 20 ft "
                    "closer.",
                ),
            ),
            multiattack(MERROW_BITE, MERROW_CLAWS, name="tooth and claw"),
            MERROW_CLAWS,
        ),
        traits=(AMPHIBIOUS,),
        senses="darkvision 60 ft",
        languages="Abyssal, Aquan",
    ),
    Monster(
        "manticore",
        size="large",
        creature_type="monstrosity",
        alignment="lawful evil",
        challenge=3,
        armor_class=14,
        armor="natural armor",
        hit_dice=Dice(8, 10, 24),
        scores=(17, 16, 17, 7, 12, 8),
        speed="30 ft, fly 50 ft",
        summary="A lion with a man's grin and a quiver for a tail.",
        actions=(
            *routine(
                melee("bite", Dice(1, 8, 3), "piercing", to_hit=5),
                twice(melee("claw", Dice(1, 6, 3), "slashing", to_hit=5)),
            ),
            limited(SPIKE),
        ),
        traits=(TAIL_SPIKES,),
        senses="darkvision 60 ft",
        languages="Common",
        pools={"tail spike": 24},
    ),
    Monster(
        "owlbear",
        size="large",
        creature_type="monstrosity",
        alignment="unaligned",
        challenge=3,
        armor_class=13,
        armor="natural armor",
        hit_dice=Dice(7, 10, 21),
        scores=(20, 12, 17, 3, 12, 7),
        speed="40 ft",
        summary="Sounds like a joke until it stands up.",
        actions=routine(
            melee("beak", Dice(1, 10, 5), "piercing", to_hit=7),
            melee("claws", Dice(2, 8, 5), "slashing", to_hit=7),
        ),
        traits=(KEEN_SIGHT_AND_SMELL,),
        skills={"perception": 3},
        senses="darkvision 60 ft",
    ),
    Monster(
        "winter wolf",
        size="large",
        creature_type="monstrosity",
        alignment="neutral evil",
        challenge=3,
        armor_class=13,
        armor="natural armor",
        hit_dice=Dice(10, 10, 20),
        scores=(18, 13, 14, 7, 12, 8),
        speed="50 ft",
        summary="It speaks three languages, and its breath fogs in all of them.",
        actions=(
            melee("bite", Dice(2, 6, 4), "piercing", knock_prone(dc=14), to_hit=6),
            breath(
                "cold breath",
                damage_save("Dexterity", Dice(4, 8), "cold", dc=12),
                area="15 ft cone",
            ),
        ),
        traits=(
            PACK_TACTICS,
            KEEN_HEARING_AND_SMELL,
            noncombat("snow camouflage", "Advantage on hiding in snow."),
        ),
        skills={"perception": 5, "stealth": 3},
        immunities=("cold",),
        languages="Common, Giant, Winter Wolf",
    ),
    Monster(
        "bulette",
        size="large",
        creature_type="monstrosity",
        alignment="unaligned",
        challenge=5,
        armor_class=17,
        armor="natural armor",
        hit_dice=Dice(9, 10, 45),
        scores=(19, 11, 21, 2, 10, 5),
        speed="40 ft, burrow 40 ft",
        summary="A fin in the wheat field, and then much less farm.",
        actions=(
            melee("bite", Dice(4, 12, 4), "piercing", to_hit=7),
            Action(
                "deadly leap",
                (CRUSH,),
                targets=SMALL_AREA,
                needs="range",
                area="where it lands",
                details="It needs a jump of 15 ft. Victims may save with Dexterity instead.",
            ),
        ),
        traits=(noncombat("standing leap", "Jumps 30 ft along or 15 ft up, with no run."),),
        skills={"perception": 6},
        senses="darkvision 60 ft, tremorsense 60 ft",
    ),
    Monster(
        "gorgon",
        size="large",
        creature_type="monstrosity",
        alignment="unaligned",
        challenge=5,
        armor_class=19,
        armor="natural armor",
        hit_dice=Dice(12, 10, 48),
        scores=(20, 11, 18, 2, 12, 7),
        speed="40 ft",
        summary="An iron bull that leaves every china shop with more statues than it had.",
        actions=(
            melee("gore", Dice(2, 12, 5), "piercing", to_hit=8),
            GORGON_HOOVES,
            breath(
                "petrifying breath",
                petrifying_save(dc=13),
                targets=LARGE_AREA,
                area="30 ft cone",
                details="Only magic such as greater restoration undoes it.",
            ),
        ),
        traits=(
            Trait(
                "trampling charge",
                "After a straight run of 20 ft, its gore forces a DC 16 Strength save or fall "
                "prone. Against a prone foe it adds its hooves as a bonus action.",
                triggers=(TRAMPLE,),
            ),
        ),
        skills={"perception": 4},
        immunities=("petrified",),
        senses="darkvision 60 ft",
    ),
    Monster(
        "chimera",
        size="large",
        creature_type="monstrosity",
        alignment="chaotic evil",
        challenge=6,
        armor_class=14,
        armor="natural armor",
        hit_dice=Dice(12, 10, 48),
        scores=(19, 11, 19, 3, 14, 10),
        speed="30 ft, fly 60 ft",
        summary="Three heads that agree on nothing but you.",
        actions=(
            *routine(
                CHIMERA_CLAWS, CHIMERA_BITE, melee("horns", Dice(1, 12, 4), "bludgeoning", to_hit=7)
            ),
            multiattack(CHIMERA_BITE, CHIMERA_CLAWS, name="bite and claws"),
            replace(with_attacks(CHIMERA_BREATH), follows=("claws",)),
        ),
        skills={"perception": 8},
        senses="darkvision 60 ft",
        languages="understands Draconic but cannot speak",
    ),
)
