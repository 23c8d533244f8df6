"""The devils, from the lowest rank to the highest."""

from msgspec.structs import replace

from app.rules.content.srd51.actions import LARGE_AREA, self_buff
from app.rules.content.srd51.conditions import FRIGHTENED, POISONED
from app.rules.content.srd51.monsters.attacks import (
    as_spell_attack,
    breath,
    condition_save,
    damage_save,
    melee,
    multiattack,
    poison_save,
    ranged,
    routine,
    thrice,
    twice,
    volley,
)
from app.rules.content.srd51.monsters.conditions import CONSTRICTED, FESTERING, hurting
from app.rules.content.srd51.monsters.noncombat_traits import DEVILS_SIGHT, noncombat
from app.rules.content.srd51.monsters.powers import seize, until_saved
from app.rules.content.srd51.monsters.traits import (
    INVISIBILITY,
    MAGIC_RESISTANCE,
    MAGIC_WEAPONS,
    aura,
    parry,
)
from app.rules.core.dice import Dice
from app.rules.schema.actions import DAY, Apply, Condition, Cost, Damage, Save, Trait, Trigger
from app.rules.schema.damage_types import NONMAGICAL
from app.rules.schema.monsters import Caster, Monster

STAUNCHING = (
    "Each further hit adds as much again. Healing magic closes it, as does an action and a DC "
    "12 Medicine check."
)
WOUNDED = Condition("bleeding", "Has a wound that will not close.", adjective=True)
BLOODLESS = ("undead", "construct")
GLAIVE_WOUND = replace(
    condition_save("Constitution", hurting(WOUNDED, "gashed", Dice(1, 10), ""), dc=12),
    never=BLOODLESS,
)
BARBED_FLAME = as_spell_attack(ranged("hurl flame", Dice(3, 6), "fire", to_hit=5, feet="150"))
CHAIN = melee(
    "chain",
    Dice(2, 6, 4),
    "slashing",
    seize(hurting(CONSTRICTED, "chained", Dice(2, 6), "piercing"), dc=14),
    to_hit=8,
    reach=10,
    details="Each chain holds one victim.",
)
RATTLING = Condition("rattling", "Has four more chains to attack with.", worth=1.5, adjective=True)
ANIMATE_CHAINS = replace(
    self_buff("animate chains", RATTLING, Cost("animate chains")),
    details="Wakes four loose chains within 60 ft, once between rests. Each adds an attack unless "
    "it holds someone. Each has AC 20 and 20 hit points, resists piercing, and ignores "
    "psychic and thunder.",
)
MASK = Trigger(
    "unnerving mask",
    on="about to be attacked",
    effects=(Save("Wisdom", (Apply(FRIGHTENED, rounds=1),), dc=14, never=("blind",)),),
    reaction=True,
    sight=True,
)
TAIL_WOUND = replace(
    condition_save("Constitution", hurting(WOUNDED, "gored", Dice(3, 6), ""), dc=17),
    never=BLOODLESS,
)
HORNED_FLAME = as_spell_attack(
    ranged(
        "hurl flame",
        Dice(4, 6),
        "fire",
        to_hit=7,
        feet="150",
        details="It may take the place of any attack in the multiattack.",
    )
)
ERINYES_BOW = ranged(
    "longbow",
    Dice(1, 8, 3),
    "piercing",
    Damage(Dice(3, 8), "poison"),
    Save("Constitution", (Apply(POISONED, rounds=DAY),), dc=14),
    to_hit=7,
    feet="150/600",
    details="Only magic ends the poison.",
)
WALL_OF_ICE = breath(
    "wall of ice",
    replace(damage_save("Dexterity", Dice(10, 6), "cold", dc=17), magic=True),
    recharge=6,
    targets=LARGE_AREA,
    area="30 ft wall or 20 ft dome, within 60 ft",
    details="It stands for a minute. Each 10 ft has AC 5 and 30 hit points, and fears fire. "
    "Crossing a breach means 5d6 cold, halved by a DC 17 Constitution save.",
)
DREAD = aura(
    "fear aura",
    until_saved("fear aura", Save("Wisdom", (Apply(FRIGHTENED, rounds=1),), dc=21)),
    feet=20,
)
HELL_VENOM = condition_save(
    "Constitution", hurting(FESTERING, "envenomed", Dice(6, 6), "poison"), dc=21
)

MONSTERS = (
    Monster(
        "lemure",
        size="medium",
        creature_type="fiend",
        subtype="devil",
        alignment="lawful evil",
        challenge=0,
        armor_class=7,
        hit_dice=Dice(3, 8),
        scores=(10, 5, 11, 1, 11, 3),
        speed="15 ft",
        summary="A damned soul, run together like candle wax.",
        actions=(melee("fist", Dice(1, 4), "bludgeoning", to_hit=3),),
        traits=(
            DEVILS_SIGHT,
            noncombat(
                "hellish rejuvenation",
                "Slain in the Hells, it is back in 1d10 days, barring holy water or a good "
                "and blessed slayer.",
            ),
        ),
        resistances=("cold",),
        immunities=("fire", "poison", "charmed", "frightened", "poisoned"),
        senses="darkvision 120 ft",
        languages="understands infernal but cannot speak",
    ),
    Monster(
        "imp",
        size="tiny",
        creature_type="fiend",
        subtype="devil",
        alignment="lawful evil",
        challenge=1,
        armor_class=13,
        hit_dice=Dice(3, 4, 3),
        scores=(6, 17, 13, 11, 12, 14),
        speed="20 ft, fly 40 ft",
        summary="Hell's errand boy, with a sting in the small print.",
        actions=(
            melee("sting", Dice(1, 4, 3), "piercing", poison_save(Dice(3, 6), dc=11), to_hit=5),
            INVISIBILITY,
        ),
        traits=(
            MAGIC_RESISTANCE,
            DEVILS_SIGHT,
            noncombat(
                "shapechanger",
                "An action makes it a rat, a raven (fly 60 ft) or a spider (climb 20 ft).",
            ),
        ),
        skills={"deception": 4, "insight": 3, "persuasion": 4, "stealth": 5},
        resistances=("cold", *NONMAGICAL),
        immunities=("fire", "poison", "poisoned"),
        senses="darkvision 120 ft",
        languages="Infernal, Common",
    ),
    Monster(
        "bearded devil",
        size="medium",
        creature_type="fiend",
        subtype="devil",
        alignment="lawful evil",
        challenge=3,
        armor_class=13,
        armor="natural armor",
        hit_dice=Dice(8, 8, 16),
        scores=(16, 15, 15, 9, 11, 11),
        speed="30 ft",
        summary="A foot soldier of the pit, whose very whiskers are venomous.",
        actions=routine(
            melee(
                "beard",
                Dice(1, 8, 2),
                "piercing",
                condition_save("Constitution", FESTERING, dc=12),
                to_hit=5,
            ),
            melee(
                "glaive",
                Dice(1, 10, 3),
                "slashing",
                GLAIVE_WOUND,
                to_hit=5,
                reach=10,
                details=STAUNCHING,
            ),
        ),
        traits=(
            MAGIC_RESISTANCE,
            Trait("steadfast", "Knows no fear with an ally in sight within 30 ft."),
            DEVILS_SIGHT,
        ),
        saves={"Strength": 5, "Constitution": 4, "Wisdom": 2},
        resistances=("cold", *NONMAGICAL),
        immunities=("fire", "poison", "poisoned"),
        senses="darkvision 120 ft",
        languages="Infernal, telepathy 120 ft",
    ),
    Monster(
        "barbed devil",
        size="medium",
        creature_type="fiend",
        subtype="devil",
        alignment="lawful evil",
        challenge=5,
        armor_class=15,
        armor="natural armor",
        hit_dice=Dice(13, 8, 52),
        scores=(16, 17, 18, 12, 14, 14),
        speed="30 ft",
        summary="The jailer of the vaults below, with not one safe place to hold it by.",
        actions=(
            *routine(
                melee("tail", Dice(2, 6, 3), "piercing", to_hit=6),
                twice(melee("claw", Dice(1, 6, 3), "piercing", to_hit=6)),
            ),
            volley(BARBED_FLAME),
            BARBED_FLAME,
        ),
        traits=(
            MAGIC_RESISTANCE,
            noncombat("barbed hide", "Whoever grapples it takes 1d10 piercing as its turn starts."),
            DEVILS_SIGHT,
        ),
        saves={"Strength": 6, "Constitution": 7, "Wisdom": 5, "Charisma": 5},
        skills={"deception": 5, "insight": 5, "perception": 8},
        resistances=("cold", *NONMAGICAL),
        immunities=("fire", "poison", "poisoned"),
        senses="darkvision 120 ft",
        languages="Infernal, telepathy 120 ft",
    ),
    Monster(
        "chain devil",
        size="medium",
        creature_type="fiend",
        subtype="devil",
        alignment="lawful evil",
        challenge=8,
        armor_class=16,
        armor="natural armor",
        hit_dice=Dice(10, 8, 40),
        scores=(18, 15, 18, 11, 12, 14),
        speed="30 ft",
        summary="It wears its work, and there is plenty to go round.",
        actions=(
            *routine(twice(CHAIN)),
            ANIMATE_CHAINS,
            replace(multiattack(*(CHAIN,) * 6, name="every chain"), needs=RATTLING.name),
        ),
        traits=(
            MAGIC_RESISTANCE,
            DEVILS_SIGHT,
            Trait(
                "unnerving mask",
                "Wears a face from the past for a foe whose turn starts within 30 ft: a DC 14 "
                "Wisdom save, or frightened for that turn.",
                triggers=(MASK,),
                listed_as="reaction",
            ),
        ),
        saves={"Constitution": 7, "Wisdom": 4, "Charisma": 5},
        resistances=("cold", *NONMAGICAL),
        immunities=("fire", "poison", "poisoned"),
        senses="darkvision 120 ft",
        languages="Infernal, telepathy 120 ft",
        pools={"animate chains": 1},
    ),
    Monster(
        "bone devil",
        size="large",
        creature_type="fiend",
        subtype="devil",
        alignment="lawful evil",
        challenge=9,
        armor_class=19,
        armor="natural armor",
        hit_dice=Dice(15, 10, 60),
        scores=(18, 16, 18, 13, 14, 16),
        speed="40 ft, fly 40 ft",
        summary="Hell's middle management: all elbows, envy and sting.",
        actions=routine(
            twice(melee("claw", Dice(1, 8, 4), "slashing", to_hit=8, reach=10)),
            melee(
                "sting",
                Dice(2, 8, 4),
                "piercing",
                Damage(Dice(5, 6), "poison"),
                condition_save("Constitution", POISONED, dc=14),
                to_hit=8,
                reach=10,
            ),
        ),
        traits=(MAGIC_RESISTANCE, DEVILS_SIGHT),
        saves={"Intelligence": 5, "Wisdom": 6, "Charisma": 7},
        skills={"deception": 7, "insight": 6},
        resistances=("cold", *NONMAGICAL),
        immunities=("fire", "poison", "poisoned"),
        senses="darkvision 120 ft",
        languages="Infernal, telepathy 120 ft",
    ),
    Monster(
        "horned devil",
        size="large",
        creature_type="fiend",
        subtype="devil",
        alignment="lawful evil",
        challenge=11,
        armor_class=18,
        armor="natural armor",
        hit_dice=Dice(17, 10, 85),
        scores=(22, 17, 21, 12, 16, 17),
        speed="20 ft, fly 60 ft",
        summary="It is idle by nature, and resents being made to get up and kill you.",
        actions=(
            *routine(
                twice(melee("fork", Dice(2, 8, 6), "piercing", to_hit=10, reach=10)),
                melee(
                    "tail",
                    Dice(1, 8, 6),
                    "piercing",
                    TAIL_WOUND,
                    to_hit=10,
                    reach=10,
                    details=STAUNCHING,
                ),
            ),
            volley(HORNED_FLAME, shots=3),
            HORNED_FLAME,
        ),
        traits=(MAGIC_RESISTANCE, DEVILS_SIGHT),
        saves={"Strength": 10, "Dexterity": 7, "Wisdom": 7, "Charisma": 7},
        resistances=("cold", *NONMAGICAL),
        immunities=("fire", "poison", "poisoned"),
        senses="darkvision 120 ft",
        languages="Infernal, telepathy 120 ft",
    ),
    Monster(
        "erinyes",
        size="medium",
        creature_type="fiend",
        subtype="devil",
        alignment="lawful evil",
        challenge=12,
        armor_class=18,
        armor="plate armor",
        hit_dice=Dice(18, 8, 72),
        scores=(18, 16, 18, 14, 14, 18),
        speed="30 ft, fly 60 ft",
        summary="Easily mistaken for an angel, by people who have broken no promises.",
        actions=(
            *routine(
                thrice(
                    melee(
                        "longsword",
                        Dice(1, 8, 4),
                        "slashing",
                        Damage(Dice(3, 8), "poison"),
                        to_hit=8,
                        details="1d10+4 in two hands.",
                    )
                )
            ),
            volley(ERINYES_BOW, shots=3),
            ERINYES_BOW,
        ),
        traits=(
            Trait(
                "hellish weapons",
                "Whatever it wields is magical, and adds the poison shown.",
                modifiers=MAGIC_WEAPONS.modifiers,
            ),
            MAGIC_RESISTANCE,
            parry(4),
        ),
        saves={"Dexterity": 7, "Constitution": 8, "Wisdom": 6, "Charisma": 8},
        resistances=("cold", *NONMAGICAL),
        immunities=("fire", "poison", "poisoned"),
        senses="truesight 120 ft",
        languages="Infernal, telepathy 120 ft",
    ),
    Monster(
        "ice devil",
        size="large",
        creature_type="fiend",
        subtype="devil",
        alignment="lawful evil",
        challenge=14,
        armor_class=18,
        armor="natural armor",
        hit_dice=Dice(19, 10, 76),
        scores=(21, 14, 18, 18, 15, 18),
        speed="40 ft",
        summary="Proof that Hell has frozen over, and that it did not help.",
        actions=(
            *routine(
                melee("bite", Dice(2, 6, 5), "piercing", Damage(Dice(3, 6), "cold"), to_hit=10),
                melee("claws", Dice(2, 4, 5), "slashing", Damage(Dice(3, 6), "cold"), to_hit=10),
                melee(
                    "tail",
                    Dice(2, 6, 5),
                    "bludgeoning",
                    Damage(Dice(3, 6), "cold"),
                    to_hit=10,
                    reach=10,
                ),
            ),
            WALL_OF_ICE,
        ),
        traits=(MAGIC_RESISTANCE, DEVILS_SIGHT),
        saves={"Dexterity": 7, "Constitution": 9, "Wisdom": 7, "Charisma": 9},
        resistances=NONMAGICAL,
        immunities=("cold", "fire", "poison", "poisoned"),
        senses="blindsight 60 ft, darkvision 120 ft",
        languages="Infernal, telepathy 120 ft",
    ),
    Monster(
        "pit fiend",
        size="large",
        creature_type="fiend",
        subtype="devil",
        alignment="lawful evil",
        challenge=20,
        armor_class=19,
        armor="natural armor",
        hit_dice=Dice(24, 10, 168),
        scores=(26, 14, 24, 22, 18, 24),
        speed="30 ft, fly 60 ft",
        summary="A general of the Hells, who has read your contract more closely than you did.",
        actions=routine(
            melee("bite", Dice(4, 6, 8), "piercing", HELL_VENOM, to_hit=14),
            melee("claw", Dice(2, 8, 8), "slashing", to_hit=14, reach=10),
            melee(
                "mace",
                Dice(2, 6, 8),
                "bludgeoning",
                Damage(Dice(6, 6), "fire"),
                to_hit=14,
                reach=10,
            ),
            melee("tail", Dice(3, 10, 8), "bludgeoning", to_hit=14, reach=10),
        ),
        traits=(
            Trait(
                "fear aura",
                "While it can act, a foe starting a turn within 20 ft is frightened for a "
                "round, barring a DC 21 Wisdom save. One success is proof for a day.",
                triggers=(replace(DREAD, names=("incapacitated",)),),
            ),
            MAGIC_RESISTANCE,
            MAGIC_WEAPONS,
        ),
        saves={"Dexterity": 8, "Constitution": 13, "Wisdom": 10},
        resistances=("cold", *NONMAGICAL),
        immunities=("fire", "poison", "poisoned"),
        senses="truesight 120 ft",
        languages="Infernal, telepathy 120 ft",
        caster=Caster(
            "Charisma",
            level=20,
            dc=21,
            attack=13,
            at_will=("detect magic", "fireball"),
            per_day={"hold monster": 3, "wall of fire": 3},
        ),
    ),
)
