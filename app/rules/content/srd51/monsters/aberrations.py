"""Aberrations: things from before the world, or from outside it."""

from msgspec.structs import replace

from app.rules.content.srd51.actions import EVERY_FOE
from app.rules.content.srd51.conditions import BLINDED, FRIGHTENED, INCAPACITATED, POISONED, STUNNED
from app.rules.content.srd51.monsters.attacks import (
    breath,
    condition_save,
    knock_prone,
    melee,
    routine,
    thrice,
    twice,
)
from app.rules.content.srd51.monsters.conditions import CLUTCHED, NUMBED, PINCERED
from app.rules.content.srd51.monsters.noncombat_traits import (
    AMPHIBIOUS,
    FALSE_APPEARANCE,
    noncombat,
)
from app.rules.content.srd51.monsters.powers import (
    beguile,
    constrict,
    larger_than,
    legendary,
    limited,
    only_against,
    seize,
    until_saved,
    with_attacks,
)
from app.rules.content.srd51.monsters.table_actions import DETECT
from app.rules.content.srd51.monsters.traits import aura
from app.rules.core.dice import Dice
from app.rules.schema.actions import (
    DAY,
    Action,
    Apply,
    Condition,
    Cost,
    Damage,
    Save,
    Special,
    Trait,
    Trigger,
)
from app.rules.schema.monsters import Monster

BABBLING = replace(
    INCAPACITATED, name="babbling", summary="Is lost in the voices, and does nothing useful."
)
GIBBER = aura("gibbering", Save("Wisdom", (Apply(BABBLING, rounds=1),), dc=10), feet=20)
SPITTLE = breath(
    "blinding spittle",
    Save("Dexterity", (Apply(BLINDED, rounds=1, lingers=True),), dc=13),
    area="5 ft radius, within 15 ft",
)
NUMBING = condition_save("Constitution", NUMBED, dc=13)
TENTACLES = Trait(
    "tentacles",
    "Once a round, a victim in its grip makes a DC 13 Constitution save, or is poisoned "
    "and paralysed for a minute. The save comes again after each turn.",
    triggers=(Trigger(PINCERED.name, on="hit", effects=(NUMBING,), when="marked", once=True),),
    listed_as="action",
)
FILTH_FEVER = Save("Constitution", (Apply(POISONED, rounds=DAY),), dc=15)
SLAM = Save(
    "Constitution",
    (Damage(Dice(2, 6, 3), "bludgeoning"), Apply(STUNNED, rounds=1, lingers=True)),
    dc=14,
    half=True,
)
MOAN = until_saved(
    "moan",
    Save("Wisdom", (Apply(FRIGHTENED, rounds=1, lingers=True),), dc=13, never=("aberration",)),
)
DOUBLED = Condition(
    "doubled",
    "Up to three phantasms may each take a hit.",
    triggers=(
        Trigger("phantasm", "about to be hit", "redirect_to_image", costs=(Cost("images"),)),
    ),
    worth=0.5,
    adjective=True,
)
PHANTASMS = Action(
    "phantasms",
    (Apply(DOUBLED), Special("refill_pool", Dice(0, 0, 3), pool="images")),
    aim="self",
    details="Three doubles with its armour class and saves draw attacks at random. One hit or "
    "bright light ends a double. A rest renews this.",
)
ABOLETH_TAIL = melee("tail", Dice(3, 6, 5), "bludgeoning", to_hit=9, reach=10)
ENSLAVE = Action(
    "enslave",
    (beguile("enslaved", dc=14, fights=True),),
    sight="target",
    area="within 30 ft",
    details="It lasts until the aboleth dies. Each wound gives a new save, as does each day spent "
    "a mile away.",
)
PSYCHIC_DRAIN = Action(
    "psychic drain",
    (Damage(Dice(3, 6), "psychic", drains=True, only=("enslaved",)),),
    details="At the table the aboleth heals by the whole amount.",
)

MONSTERS = (
    Monster(
        "gibbering mouther",
        size="medium",
        creature_type="aberration",
        alignment="neutral",
        challenge=2,
        armor_class=9,
        hit_dice=Dice(9, 8, 27),
        scores=(10, 8, 16, 3, 10, 6),
        speed="10 ft, swim 10 ft",
        summary="Everyone that it ever ate, all talking at once.",
        actions=(
            melee(
                "bites",
                Dice(5, 6),
                "piercing",
                replace(knock_prone(dc=10), never=larger_than("medium")),
                to_hit=2,
                details="Whoever it kills becomes part of it.",
            ),
            with_attacks(SPITTLE),
        ),
        traits=(
            Trait(
                "gibbering",
                "Starting a turn in earshot within 20 ft means a DC 10 Wisdom save. On a "
                "failure, no reactions, and a d8: 1 to 4 stand still, 5 or 6 wander, 7 or 8 "
                "strike someone at random.",
                triggers=(replace(GIBBER, names=("incapacitated",)),),
            ),
            Trait(
                "aberrant ground",
                "The floor is dough for 10 ft around: difficult ground, and a DC 10 Strength "
                "save as a turn starts or be stuck for the round.",
            ),
        ),
        immunities=("prone",),
        senses="darkvision 60 ft",
    ),
    Monster(
        "chuul",
        size="large",
        creature_type="aberration",
        alignment="chaotic evil",
        challenge=4,
        armor_class=16,
        armor="natural armor",
        hit_dice=Dice(11, 10, 33),
        scores=(19, 10, 16, 5, 11, 5),
        speed="30 ft, swim 30 ft",
        summary="An ancient armoured horror, still guarding a drowned empire's trinkets.",
        actions=routine(
            twice(
                melee(
                    "pincer",
                    Dice(2, 6, 4),
                    "bludgeoning",
                    seize(PINCERED, dc=14, up_to="large"),
                    to_hit=6,
                    reach=10,
                    details="It can hold two victims.",
                )
            )
        ),
        traits=(TENTACLES, noncombat("sense magic", "Smells out magic within 120 ft."), AMPHIBIOUS),
        skills={"perception": 4},
        immunities=("poison", "poisoned"),
        senses="darkvision 60 ft",
        languages="understands Deep Speech but cannot speak",
    ),
    Monster(
        "otyugh",
        size="large",
        creature_type="aberration",
        alignment="neutral",
        challenge=5,
        armor_class=14,
        armor="natural armor",
        hit_dice=Dice(12, 10, 48),
        scores=(16, 11, 19, 6, 13, 6),
        speed="30 ft",
        summary="It lives in the midden, and would like to know if you have finished with that "
        "arm.",
        actions=(
            *routine(
                melee(
                    "bite",
                    Dice(2, 8, 3),
                    "piercing",
                    FILTH_FEVER,
                    to_hit=6,
                    details="It is a disease. A daily save cures it, and a failure takes 1d10 "
                    "off the "
                    "maximum.",
                ),
                twice(
                    melee(
                        "tentacle",
                        Dice(1, 8, 3),
                        "bludgeoning",
                        Damage(Dice(1, 8), "piercing"),
                        constrict(dc=13, up_to="medium"),
                        to_hit=6,
                        reach=10,
                        details="It can hold two victims.",
                    )
                ),
            ),
            only_against(
                Action("tentacle slam", (SLAM,), targets=2, exact_targets=True), "grappled"
            ),
        ),
        traits=(
            noncombat(
                "limited telepathy", "Sends pictures and a few words 120 ft, and hears no reply."
            ),
        ),
        saves={"Constitution": 7},
        senses="darkvision 120 ft",
        languages="Otyugh",
    ),
    Monster(
        "cloaker",
        size="large",
        creature_type="aberration",
        alignment="chaotic neutral",
        challenge=8,
        armor_class=14,
        armor="natural armor",
        hit_dice=Dice(12, 10, 12),
        scores=(17, 15, 12, 13, 12, 14),
        speed="10 ft, fly 40 ft",
        summary="Nobody left that cloak there. Do not try it on.",
        actions=(
            *routine(
                melee(
                    "bite",
                    Dice(2, 6, 3),
                    "piercing",
                    seize(CLUTCHED, dc=16, up_to="large"),
                    to_hit=6,
                    details="It clings, and bites only that victim. If it had advantage, it "
                    "covers the "
                    "head: blinded, and no air.",
                ),
                melee("tail", Dice(1, 8, 3), "slashing", to_hit=6, reach=10),
            ),
            Action("moan", (MOAN,), targets=EVERY_FOE, area="within 60 ft"),
            limited(PHANTASMS),
        ),
        traits=(
            Trait(
                "damage transfer",
                "While it clings, its victim takes half of every wound meant for it.",
                triggers=(
                    Trigger(
                        "damage transfer",
                        "about to take damage",
                        "transfer_damage",
                        names=(CLUTCHED.name,),
                    ),
                ),
            ),
            Trait(
                "light sensitivity",
                "Bright light gives it disadvantage to attack and to spot things.",
            ),
            FALSE_APPEARANCE,
        ),
        skills={"stealth": 5},
        senses="darkvision 60 ft",
        languages="Deep Speech, Undercommon",
        pools={"phantasms": 1, "images": 0},
    ),
    Monster(
        "aboleth",
        size="large",
        creature_type="aberration",
        alignment="lawful evil",
        challenge=10,
        armor_class=17,
        armor="natural armor",
        hit_dice=Dice(18, 10, 36),
        scores=(21, 9, 15, 18, 15, 18),
        speed="10 ft, swim 40 ft",
        summary="It remembers the world before the gods, and preferred it.",
        actions=(
            *routine(
                thrice(
                    melee(
                        "tentacle",
                        Dice(2, 6, 5),
                        "bludgeoning",
                        to_hit=9,
                        reach=10,
                        details="A DC 14 Constitution save, or a disease sets in after a minute: "
                        "no healing "
                        "out of water, and 1d12 acid for each 10 dry minutes. By then only a "
                        "cure of "
                        "6th level helps.",
                    )
                )
            ),
            ABOLETH_TAIL,
            limited(ENSLAVE),
            legendary(ABOLETH_TAIL, "tail swipe"),
            legendary(PSYCHIC_DRAIN, cost=2),
        ),
        traits=(
            AMPHIBIOUS,
            noncombat(
                "mucous cloud",
                "Under water, touching it or striking it from 5 ft means a DC 14 Constitution "
                "save, or 1d4 hours of breathing only water.",
            ),
            noncombat(
                "probing telepathy",
                "Speak to its mind while it sees you, and it knows what you want most.",
            ),
            DETECT,
        ),
        saves={"Constitution": 6, "Intelligence": 8, "Wisdom": 6},
        skills={"history": 12, "perception": 10},
        senses="darkvision 120 ft",
        languages="Deep Speech, telepathy 120 ft",
        pools={"enslave": 3},
        legendary_uses=3,
    ),
)
