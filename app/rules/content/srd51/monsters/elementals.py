"""Elementals, genies and other creatures of fire and stone."""

from msgspec.structs import replace

from app.rules.content.srd51.actions import SMALL_AREA
from app.rules.content.srd51.conditions import PRONE, RESTRAINED
from app.rules.content.srd51.monsters.attacks import (
    as_spell_attack,
    damage_save,
    melee,
    ranged,
    restrain,
    routine,
    thrice,
    twice,
    volley,
)
from app.rules.content.srd51.monsters.beast_traits import ONE_AT_A_TIME
from app.rules.content.srd51.monsters.conditions import CONSTRICTED, hurting
from app.rules.content.srd51.monsters.noncombat_traits import (
    FALSE_APPEARANCE,
    ILLUMINATION,
    SIEGE_MONSTER,
    STONE_CAMOUFLAGE,
    noncombat,
)
from app.rules.content.srd51.monsters.powers import seize
from app.rules.content.srd51.monsters.traits import death_burst, hurts_to_touch
from app.rules.core.dice import Dice
from app.rules.schema.actions import Action, Apply, Condition, Damage, Save, Trait
from app.rules.schema.damage_types import NONMAGICAL
from app.rules.schema.modifiers import state
from app.rules.schema.monsters import Caster, Monster

ELEMENTAL_IMMUNITIES = (
    *("exhaustion", "grappled", "paralyzed", "petrified"),
    *("poisoned", "prone", "restrained", "unconscious"),
)

EARTH_GLIDE = noncombat(
    "earth glide", "Swims through natural earth and stone, and leaves no tunnel."
)
ELEMENTAL_DEMISE = noncombat("elemental demise", "Leaves no body, only its belongings.")
ADAMANTINE = Trait("adamantine", "Adamantine weapons get past its resistance.")
FLOWS = "Passes through an inch-wide gap, and can share a foe's space."
DOUSING = "Putting the flames out costs somebody an action."
ON_FIRE = Condition("burning", "Is on fire.", adjective=True)
BURNING = hurting(ON_FIRE, "burning", Dice(1, 10), "fire")
SMOULDERING = hurting(ON_FIRE, "smouldering", Dice(1, 6), "fire")
WHELMED = hurting(CONSTRICTED, "whelmed", Dice(2, 8, 4), "bludgeoning")
WHELM = Action(
    "whelm",
    (
        Save(
            "Strength",
            (Damage(Dice(2, 8, 4), "bludgeoning"), seize(WHELMED, dc=14, up_to="large")),
            dc=15,
        ),
    ),
    targets=2,
    exact_targets=True,
    recharge=4,
    area="its own space",
    details=(
        "It holds one Large victim or two smaller, who cannot breathe. A neighbour can pull one "
        "out with an action and a DC 14 Strength check."
    ),
)
WHIRLWIND = Action(
    "whirlwind",
    (Save("Strength", (Damage(Dice(3, 8, 2), "bludgeoning"), Apply(PRONE)), dc=13, half=True),),
    targets=SMALL_AREA,
    recharge=4,
    area="its own space",
    details=(
        "A failure is also flung up to 20 ft, for 1d6 more per 10 ft if it hits a wall. Anyone "
        "in its way makes a DC 13 Dexterity save or shares the damage and the fall."
    ),
)
CREATE_WHIRLWIND = Action(
    "create whirlwind",
    (restrain(dc=18),),
    concentration=True,
    sight="place",
    area="within 120 ft",
    details=(
        "It is 10 ft wide and 30 ft tall, and an action moves it 60 ft with its captives. "
        "Getting someone out takes an action and a DC 18 Strength check."
    ),
)

EFREETI_HURL_FLAME = as_spell_attack(ranged("hurl flame", Dice(5, 6), "fire", to_hit=7, feet="120"))

MONSTERS = (
    Monster(
        "magmin",
        size="small",
        creature_type="elemental",
        alignment="chaotic neutral",
        challenge=1 / 2,
        armor_class=14,
        armor="natural armor",
        hit_dice=Dice(2, 6, 2),
        scores=(7, 15, 12, 8, 11, 10),
        speed="30 ft",
        summary="A giggling cinder that wants to see how well you burn.",
        actions=(
            melee("touch", Dice(2, 6), "fire", Apply(SMOULDERING), to_hit=4, details=DOUSING),
        ),
        traits=(
            death_burst("flame", damage_save("Dexterity", Dice(2, 6), "fire", dc=11), feet=10),
            noncombat(
                "ignited illumination", "Flares up at will: bright for 10 ft, dim for 10 ft more."
            ),
        ),
        resistances=NONMAGICAL,
        immunities=("fire",),
        senses="darkvision 60 ft",
        languages="Ignan",
    ),
    Monster(
        "gargoyle",
        size="medium",
        creature_type="elemental",
        alignment="chaotic evil",
        challenge=2,
        armor_class=15,
        armor="natural armor",
        hit_dice=Dice(7, 8, 21),
        scores=(15, 11, 16, 6, 11, 7),
        speed="30 ft, fly 60 ft",
        summary="That statue was facing the other way a moment ago.",
        actions=routine(
            melee("bite", Dice(1, 6, 2), "piercing", to_hit=4),
            melee("claws", Dice(1, 6, 2), "slashing", to_hit=4),
        ),
        traits=(FALSE_APPEARANCE, ADAMANTINE),
        resistances=NONMAGICAL,
        immunities=("poison", "exhaustion", "petrified", "poisoned"),
        senses="darkvision 60 ft",
        languages="Terran",
    ),
    Monster(
        "azer",
        size="medium",
        creature_type="elemental",
        alignment="lawful neutral",
        challenge=2,
        armor_class=17,
        armor="natural armor, shield",
        hit_dice=Dice(6, 8, 12),
        scores=(17, 12, 15, 12, 13, 10),
        speed="30 ft",
        summary="A smith of living brass, with a beard of flame and a hammer fresh from the forge.",
        actions=(
            melee(
                "warhammer",
                Dice(1, 8, 3),
                "bludgeoning",
                Damage(Dice(1, 6), "fire"),
                to_hit=5,
                details="1d10+3 in two hands.",
            ),
        ),
        traits=(
            hurts_to_touch("heated body", Dice(1, 10), "fire"),
            noncombat(
                "heated weapons", "Its metal weapons add 1d6 fire, which is counted in its attacks."
            ),
            ILLUMINATION,
        ),
        saves={"Constitution": 4},
        immunities=("fire", "poison", "poisoned"),
        languages="Ignan",
    ),
    Monster(
        "salamander",
        size="large",
        creature_type="elemental",
        alignment="neutral evil",
        challenge=5,
        armor_class=15,
        armor="natural armor",
        hit_dice=Dice(12, 10, 24),
        scores=(18, 14, 15, 11, 10, 12),
        speed="30 ft",
        summary="A serpent out of the furnace, whose spear glows white in its grip.",
        actions=routine(
            melee(
                "spear",
                Dice(2, 6, 4),
                "piercing",
                Damage(Dice(1, 6), "fire"),
                to_hit=7,
                thrown="20/60",
                details="2d8+4 in two hands.",
            ),
            melee(
                "tail",
                Dice(2, 6, 4),
                "bludgeoning",
                Damage(Dice(2, 6), "fire"),
                seize(RESTRAINED, dc=14),
                to_hit=7,
                reach=10,
                details=ONE_AT_A_TIME,
            ),
        ),
        traits=(
            hurts_to_touch("heated body", Dice(2, 6), "fire"),
            noncombat(
                "heated weapons", "Its metal weapons add 1d6 fire, which is counted in its attacks."
            ),
            Trait("tight coils", "Its tail never misses the one that it holds."),
        ),
        resistances=NONMAGICAL,
        vulnerabilities=("cold",),
        immunities=("fire",),
        senses="darkvision 60 ft",
        languages="Ignan",
    ),
    Monster(
        "xorn",
        size="medium",
        creature_type="elemental",
        alignment="neutral",
        challenge=5,
        armor_class=19,
        armor="natural armor",
        hit_dice=Dice(7, 8, 42),
        scores=(17, 10, 22, 11, 10, 11),
        speed="20 ft, burrow 20 ft",
        summary="Three arms, three eyes and a nose for your savings.",
        actions=routine(
            thrice(melee("claw", Dice(1, 6, 3), "slashing", to_hit=6)),
            melee("bite", Dice(3, 6, 3), "piercing", to_hit=6),
        ),
        traits=(
            EARTH_GLIDE,
            STONE_CAMOUFLAGE,
            noncombat("treasure sense", "Smells coins and gems within 60 ft."),
            ADAMANTINE,
        ),
        skills={"perception": 6, "stealth": 3},
        resistances=("nonmagical piercing", "nonmagical slashing"),
        senses="darkvision 60 ft, tremorsense 60 ft",
        languages="Terran",
    ),
    Monster(
        "air elemental",
        size="large",
        creature_type="elemental",
        alignment="neutral",
        challenge=5,
        armor_class=15,
        hit_dice=Dice(12, 10, 24),
        scores=(14, 20, 14, 6, 10, 6),
        speed="0 ft, fly 90 ft (hover)",
        summary="A gale that has taken a personal interest.",
        actions=(*routine(twice(melee("slam", Dice(2, 8, 5), "bludgeoning", to_hit=8))), WHIRLWIND),
        traits=(noncombat("air form", FLOWS),),
        resistances=("lightning", "thunder", *NONMAGICAL),
        immunities=("poison", *ELEMENTAL_IMMUNITIES),
        senses="darkvision 60 ft",
        languages="Auran",
    ),
    Monster(
        "earth elemental",
        size="large",
        creature_type="elemental",
        alignment="neutral",
        challenge=5,
        armor_class=17,
        armor="natural armor",
        hit_dice=Dice(12, 10, 60),
        scores=(20, 8, 20, 5, 10, 5),
        speed="30 ft, burrow 30 ft",
        summary="The ground has had enough of being walked on.",
        actions=routine(twice(melee("slam", Dice(2, 8, 5), "bludgeoning", to_hit=8, reach=10))),
        traits=(EARTH_GLIDE, SIEGE_MONSTER),
        resistances=NONMAGICAL,
        vulnerabilities=("thunder",),
        immunities=(
            *("poison", "exhaustion", "paralyzed", "petrified", "poisoned"),
            "unconscious",
        ),
        senses="darkvision 60 ft, tremorsense 60 ft",
        languages="Terran",
    ),
    Monster(
        "fire elemental",
        size="large",
        creature_type="elemental",
        alignment="neutral",
        challenge=5,
        armor_class=13,
        hit_dice=Dice(12, 10, 36),
        scores=(10, 17, 16, 6, 10, 7),
        speed="50 ft",
        summary="A house fire that no longer needs the house.",
        actions=routine(
            twice(melee("touch", Dice(2, 6, 3), "fire", Apply(BURNING), to_hit=6, details=DOUSING))
        ),
        traits=(
            replace(
                hurts_to_touch("fire form", Dice(1, 10), "fire"),
                details=f"{FLOWS} That foe takes 1d10 fire, once a turn, and starts burning.",
            ),
            noncombat("illumination", "Blazes: bright for 30 ft, dim for 30 ft more."),
            Trait(
                "water susceptibility", "Takes 1 cold for each gallon thrown on it, or 5 ft waded."
            ),
        ),
        resistances=NONMAGICAL,
        immunities=("fire", "poison", *ELEMENTAL_IMMUNITIES),
        senses="darkvision 60 ft",
        languages="Ignan",
    ),
    Monster(
        "water elemental",
        size="large",
        creature_type="elemental",
        alignment="neutral",
        challenge=5,
        armor_class=14,
        armor="natural armor",
        hit_dice=Dice(12, 10, 48),
        scores=(18, 14, 18, 5, 10, 8),
        speed="30 ft, swim 90 ft",
        summary="A wave that did not stop at the beach.",
        actions=(*routine(twice(melee("slam", Dice(2, 8, 4), "bludgeoning", to_hit=7))), WHELM),
        traits=(
            noncombat("water form", FLOWS),
            noncombat("freeze", "Cold damage slows it by 20 ft until its next turn is over."),
        ),
        resistances=("acid", *NONMAGICAL),
        immunities=("poison", *ELEMENTAL_IMMUNITIES),
        senses="darkvision 60 ft",
        languages="Aquan",
    ),
    Monster(
        "invisible stalker",
        size="medium",
        creature_type="elemental",
        alignment="neutral",
        challenge=6,
        armor_class=14,
        hit_dice=Dice(16, 8, 32),
        scores=(16, 19, 14, 10, 15, 11),
        speed="50 ft, fly 50 ft (hover)",
        summary="There is nobody behind you, and it has your name.",
        actions=routine(twice(melee("slam", Dice(2, 6, 3), "bludgeoning", to_hit=6))),
        traits=(
            Trait("invisibility", "Is never seen, even as it attacks.", modifiers=state("unseen")),
            noncombat(
                "faultless tracker",
                "Always knows where its quarry and its summoner are, on its plane.",
            ),
        ),
        skills={"perception": 8, "stealth": 10},
        resistances=NONMAGICAL,
        immunities=("poison", *ELEMENTAL_IMMUNITIES),
        senses="darkvision 60 ft",
        languages="Auran, understands Common but doesn't speak it",
    ),
    Monster(
        "djinni",
        size="large",
        creature_type="elemental",
        alignment="chaotic good",
        challenge=11,
        armor_class=17,
        armor="natural armor",
        hit_dice=Dice(14, 10, 84),
        scores=(21, 15, 22, 15, 16, 20),
        speed="30 ft, fly 90 ft",
        summary="Lord of the high airs, who has heard all the jokes about lamps.",
        actions=(
            *routine(
                thrice(
                    melee(
                        "scimitar",
                        Dice(2, 6, 5),
                        "slashing",
                        Damage(Dice(1, 6), "lightning"),
                        to_hit=9,
                        details="It may deal thunder in place of the lightning.",
                    )
                )
            ),
            CREATE_WHIRLWIND,
        ),
        traits=(ELEMENTAL_DEMISE,),
        saves={"Dexterity": 6, "Wisdom": 7, "Charisma": 9},
        immunities=("lightning", "thunder"),
        senses="darkvision 120 ft",
        languages="Auran",
        caster=Caster(
            "Charisma",
            level=11,
            dc=17,
            attack=9,
            at_will=("detect evil and good", "detect magic", "thunderwave"),
            per_day={
                "create food and water": 3,
                "tongues": 3,
                "wind walk": 3,
                "conjure elemental": 1,
                "creation": 1,
                "gaseous form": 1,
                "invisibility": 1,
                "major image": 1,
                "plane shift": 1,
            },
        ),
    ),
    Monster(
        "efreeti",
        size="large",
        creature_type="elemental",
        alignment="lawful evil",
        challenge=11,
        armor_class=17,
        armor="natural armor",
        hit_dice=Dice(16, 10, 112),
        scores=(22, 12, 24, 16, 15, 16),
        speed="40 ft, fly 60 ft",
        summary="Will grant you exactly what you said.",
        actions=(
            *routine(
                twice(
                    melee(
                        "scimitar", Dice(2, 6, 6), "slashing", Damage(Dice(2, 6), "fire"), to_hit=10
                    )
                )
            ),
            volley(EFREETI_HURL_FLAME),
            EFREETI_HURL_FLAME,
        ),
        traits=(ELEMENTAL_DEMISE,),
        saves={"Intelligence": 7, "Wisdom": 6, "Charisma": 7},
        immunities=("fire",),
        senses="darkvision 120 ft",
        languages="Ignan",
        caster=Caster(
            "Charisma",
            level=11,
            dc=15,
            attack=7,
            at_will=("detect magic",),
            per_day={
                "enlarge/reduce": 3,
                "tongues": 3,
                "conjure elemental": 1,
                "gaseous form": 1,
                "invisibility": 1,
                "major image": 1,
                "plane shift": 1,
                "wall of fire": 1,
            },
        ),
    ),
)
