"""Goblins, orcs and the other peoples of warrens, deeps and flooded caves."""

from msgspec.structs import replace

from app.rules.content.srd51.actions import self_buff
from app.rules.content.srd51.conditions import POISONED
from app.rules.content.srd51.monsters.attacks import (
    condition_save,
    melee,
    multiattack,
    ranged,
    routine,
)
from app.rules.content.srd51.monsters.beast_traits import BLOOD_FRENZY, OR_IN_HAND, rampage
from app.rules.content.srd51.monsters.conditions import UNCONSCIOUS
from app.rules.content.srd51.monsters.noncombat_traits import (
    AMPHIBIOUS,
    KEEN_HEARING_AND_SMELL,
    STONE_CAMOUFLAGE,
    SUNLIGHT_SENSITIVITY,
    hold_breath,
    noncombat,
)
from app.rules.content.srd51.monsters.powers import if_failed_badly
from app.rules.content.srd51.monsters.traits import (
    INVISIBILITY,
    PACK_TACTICS,
    bonus_action_hide,
    on_hit,
    steady_against,
)
from app.rules.core.dice import Dice
from app.rules.schema.actions import HOUR, Action, Apply, Condition, Cost, Damage, Save, Trait
from app.rules.schema.modifiers import advantage, immunity, state
from app.rules.schema.monsters import Caster, Monster

MARTIAL_ADVANTAGE = on_hit(
    "martial advantage",
    "Once a round, deals 2d6 extra while an ally stands.",
    "ally",
    Damage(Dice(2, 6), ""),
)
SURPRISE_ATTACK = on_hit(
    "surprise attack",
    "Its hit on a surprised foe in the first round deals 2d6 extra.",
    "charge",
    Damage(Dice(2, 6), ""),
)
GROWN = Condition(
    "grown large",
    "Doubles its weapons' dice, and has advantage on Strength checks and saves.",
    modifiers=advantage("Strength checks", "Strength saves"),
    worth=0.7,
    adjective=True,
)
DUERGAR_RESILIENCE = steady_against(
    "duergar resilience",
    "Advantage on saves against poison, spells, illusions, charm and paralysis.",
    "poison",
    "magic",
    "charmed",
    "paralyzed",
)
DROW_POISON = Save(
    "Constitution",
    (Apply(POISONED, rounds=HOUR), if_failed_badly(Apply(UNCONSCIOUS, rounds=HOUR))),
    dc=13,
)


def enlarged(attack: Action) -> Action:
    """Return a duergar's attack as it is once the duergar has grown."""
    return replace(attack, name=f"{attack.name} (enlarged)", needs=GROWN.name)


GNOLL_BITE = melee("bite", Dice(1, 4, 2), "piercing", to_hit=4)
SAHUAGIN_BITE = melee("bite", Dice(1, 4, 1), "piercing", to_hit=3)
SAHUAGIN_CLAWS = melee("claws", Dice(1, 4, 1), "slashing", to_hit=3)

MONSTERS = (
    Monster(
        "kobold",
        size="small",
        creature_type="humanoid",
        subtype="kobold",
        alignment="lawful evil",
        challenge=1 / 8,
        armor_class=12,
        hit_dice=Dice(2, 6, -2),
        scores=(7, 15, 9, 8, 7, 8),
        speed="30 ft",
        summary="Claims descent from dragons, loudly, from behind another kobold.",
        actions=(
            melee("dagger", Dice(1, 4, 2), "piercing", to_hit=4),
            ranged("sling", Dice(1, 4, 2), "bludgeoning", to_hit=4, feet="30/120"),
        ),
        traits=(SUNLIGHT_SENSITIVITY, PACK_TACTICS),
        senses="darkvision 60 ft",
        languages="Common, Draconic",
    ),
    Monster(
        "goblin",
        size="small",
        creature_type="humanoid",
        subtype="goblinoid",
        alignment="neutral evil",
        challenge=1 / 4,
        armor_class=15,
        armor="leather armor, shield",
        hit_dice=Dice(2, 6),
        scores=(8, 14, 10, 10, 8, 8),
        speed="30 ft",
        summary="A snigger, a stab and an empty patch of shadow.",
        actions=(
            melee("scimitar", Dice(1, 6, 2), "slashing", to_hit=4),
            ranged("shortbow", Dice(1, 6, 2), "piercing", to_hit=4, feet="80/320"),
        ),
        traits=(
            replace(bonus_action_hide("nimble escape"), details="It can also Disengage as one."),
        ),
        skills={"stealth": 6},
        senses="darkvision 60 ft",
        languages="Common, Goblin",
    ),
    Monster(
        "hobgoblin",
        size="medium",
        creature_type="humanoid",
        subtype="goblinoid",
        alignment="lawful evil",
        challenge=1 / 2,
        armor_class=18,
        armor="chain mail, shield",
        hit_dice=Dice(2, 8, 2),
        scores=(13, 12, 12, 10, 10, 9),
        speed="30 ft",
        summary="Drilled since the cradle, and deadliest in a line.",
        actions=(
            melee("longsword", Dice(1, 8, 1), "slashing", to_hit=3, details="1d10+1 in two hands."),
            ranged("longbow", Dice(1, 8, 1), "piercing", to_hit=3, feet="150/600"),
        ),
        traits=(MARTIAL_ADVANTAGE,),
        senses="darkvision 60 ft",
        languages="Common, Goblin",
    ),
    Monster(
        "bugbear",
        size="medium",
        creature_type="humanoid",
        subtype="goblinoid",
        alignment="chaotic evil",
        challenge=1,
        armor_class=16,
        armor="hide armor, shield",
        hit_dice=Dice(5, 8, 5),
        scores=(15, 14, 13, 8, 11, 9),
        speed="30 ft",
        summary="Seven feet of hairy brute, and you never heard a step.",
        actions=(
            melee("morningstar", Dice(2, 8, 2), "piercing", to_hit=4),
            ranged(
                "javelin",
                Dice(1, 6, 2),
                "piercing",
                to_hit=4,
                feet="30/120",
                details="2d6+2 in melee, with a reach of 5 ft.",
            ),
        ),
        traits=(
            noncombat(
                "brute", "Its melee weapons roll one more die, which is counted in its attacks."
            ),
            SURPRISE_ATTACK,
        ),
        skills={"stealth": 6, "survival": 2},
        senses="darkvision 60 ft",
        languages="Common, Goblin",
    ),
    Monster(
        "orc",
        size="medium",
        creature_type="humanoid",
        subtype="orc",
        alignment="chaotic evil",
        challenge=1 / 2,
        armor_class=13,
        armor="hide armor",
        hit_dice=Dice(2, 8, 6),
        scores=(16, 12, 16, 7, 11, 10),
        speed="30 ft",
        summary="Has one plan, and has sharpened it.",
        actions=(
            melee("greataxe", Dice(1, 12, 3), "slashing", to_hit=5),
            ranged(
                "javelin", Dice(1, 6, 3), "piercing", to_hit=5, feet="30/120", details=OR_IN_HAND
            ),
        ),
        traits=(noncombat("aggressive", "Rushes its speed towards a foe as a bonus action."),),
        skills={"intimidation": 2},
        senses="darkvision 60 ft",
        languages="Common, Orc",
    ),
    Monster(
        "gnoll",
        size="medium",
        creature_type="humanoid",
        subtype="gnoll",
        alignment="chaotic evil",
        challenge=1 / 2,
        armor_class=15,
        armor="hide armor, shield",
        hit_dice=Dice(5, 8),
        scores=(14, 12, 11, 6, 10, 7),
        speed="30 ft",
        summary="You hear the laughter first, and it is always hungry.",
        actions=(
            melee(
                "spear",
                Dice(1, 6, 2),
                "piercing",
                to_hit=4,
                thrown="20/60",
                details="1d8+2 in two hands.",
            ),
            GNOLL_BITE,
            ranged("longbow", Dice(1, 8, 1), "piercing", to_hit=3, feet="150/600"),
        ),
        traits=(rampage(GNOLL_BITE),),
        senses="darkvision 60 ft",
        languages="Gnoll",
    ),
    Monster(
        "lizardfolk",
        size="medium",
        creature_type="humanoid",
        subtype="lizardfolk",
        alignment="neutral",
        challenge=1 / 2,
        armor_class=15,
        armor="natural armor, shield",
        hit_dice=Dice(4, 8, 4),
        scores=(15, 10, 13, 7, 12, 7),
        speed="30 ft, swim 30 ft",
        summary="Bears you no malice, but hates to see meat go to waste.",
        actions=(
            *routine(
                melee("bite", Dice(1, 6, 2), "piercing", to_hit=4),
                melee("heavy club", Dice(1, 6, 2), "bludgeoning", to_hit=4),
            ),
            *routine(
                melee("javelin", Dice(1, 6, 2), "piercing", to_hit=4, thrown="30/120"),
                melee("spiked shield", Dice(1, 6, 2), "piercing", to_hit=4),
                name="javelin and shield",
            ),
            replace(
                ranged("javelin", Dice(1, 6, 2), "piercing", to_hit=4, feet="30/120"),
                name="throw javelin",
            ),
        ),
        traits=(hold_breath("15 minutes"),),
        skills={"perception": 3, "stealth": 4, "survival": 5},
        languages="Draconic",
    ),
    Monster(
        "merfolk",
        size="medium",
        creature_type="humanoid",
        subtype="merfolk",
        alignment="neutral",
        challenge=1 / 8,
        armor_class=11,
        hit_dice=Dice(2, 8, 2),
        scores=(10, 13, 12, 11, 11, 12),
        speed="10 ft, swim 40 ft",
        summary="Thinks that legs are a sad thing to happen to anyone.",
        actions=(
            melee(
                "spear",
                Dice(1, 6),
                "piercing",
                to_hit=2,
                thrown="20/60",
                details="1d8 in two hands.",
            ),
        ),
        traits=(AMPHIBIOUS,),
        skills={"perception": 2},
        languages="Aquan, Common",
    ),
    Monster(
        "sahuagin",
        size="medium",
        creature_type="humanoid",
        subtype="sahuagin",
        alignment="lawful evil",
        challenge=1 / 2,
        armor_class=12,
        armor="natural armor",
        hit_dice=Dice(4, 8, 4),
        scores=(13, 11, 12, 12, 13, 9),
        speed="30 ft, swim 40 ft",
        summary="A raider from the deep, whom one drop of blood drives wild.",
        actions=(
            *routine(
                SAHUAGIN_BITE,
                melee(
                    "spear",
                    Dice(1, 6, 1),
                    "piercing",
                    to_hit=3,
                    thrown="20/60",
                    details="1d8+1 in two hands.",
                ),
            ),
            multiattack(SAHUAGIN_BITE, SAHUAGIN_CLAWS, name="tooth and claw"),
            SAHUAGIN_CLAWS,
        ),
        traits=(
            BLOOD_FRENZY,
            noncombat("limited amphibiousness", "Must get back under water every 4 hours."),
            noncombat("shark telepathy", "Sharks within 120 ft do as it thinks."),
        ),
        skills={"perception": 5},
        senses="darkvision 120 ft",
        languages="Sahuagin",
    ),
    Monster(
        "grimlock",
        size="medium",
        creature_type="humanoid",
        subtype="grimlock",
        alignment="neutral evil",
        challenge=1 / 4,
        armor_class=11,
        hit_dice=Dice(2, 8, 2),
        scores=(16, 12, 12, 9, 8, 6),
        speed="30 ft",
        summary="It has no eyes, and it can hear your heart.",
        actions=(
            melee(
                "spiked bone club",
                Dice(1, 4, 3),
                "bludgeoning",
                Damage(Dice(1, 4), "piercing"),
                to_hit=5,
            ),
        ),
        traits=(
            Trait(
                "blind senses",
                "Finds hidden and invisible foes by ear and nose.",
                modifiers=state("sees the unseen"),
            ),
            KEEN_HEARING_AND_SMELL,
            STONE_CAMOUFLAGE,
        ),
        skills={"athletics": 5, "perception": 3, "stealth": 3},
        immunities=("blinded",),
        senses="blindsight 30 ft, or 10 ft if deafened (blind beyond that)",
        languages="Undercommon",
    ),
    Monster(
        "drow",
        size="medium",
        creature_type="humanoid",
        subtype="elf",
        alignment="neutral evil",
        challenge=1 / 4,
        armor_class=15,
        armor="chain shirt",
        hit_dice=Dice(3, 8),
        scores=(10, 14, 10, 11, 11, 12),
        speed="30 ft",
        summary="Beautiful manners, and something on the tip of every bolt.",
        actions=(
            melee("shortsword", Dice(1, 6, 2), "piercing", to_hit=4),
            ranged(
                "hand crossbow",
                Dice(1, 6, 2),
                "piercing",
                DROW_POISON,
                to_hit=4,
                feet="30/120",
                details="Failing by 5 or more means sleep, until hurt or shaken awake.",
            ),
        ),
        traits=(
            Trait(
                "fey ancestry",
                "Advantage on saves against charm, and is proof against magical sleep.",
                modifiers=(*advantage("saves against charmed"), *immunity("asleep")),
            ),
            SUNLIGHT_SENSITIVITY,
        ),
        skills={"perception": 2, "stealth": 4},
        senses="darkvision 120 ft",
        languages="Elvish, Undercommon",
        caster=Caster(
            "Charisma",
            level=1,
            dc=11,
            attack=0,
            at_will=("dancing lights",),
            per_day={"darkness": 1, "faerie fire": 1},
        ),
        aliases=("elf, drow",),
    ),
    Monster(
        "duergar",
        size="medium",
        creature_type="humanoid",
        subtype="dwarf",
        alignment="lawful evil",
        challenge=1,
        armor_class=16,
        armor="scale mail, shield",
        hit_dice=Dice(4, 8, 8),
        scores=(14, 11, 14, 11, 10, 9),
        speed="25 ft",
        summary="A dwarf with the songs left out, who grows on you.",
        actions=(
            melee("war pick", Dice(1, 8, 2), "piercing", to_hit=4),
            ranged(
                "javelin", Dice(1, 6, 2), "piercing", to_hit=4, feet="30/120", details=OR_IN_HAND
            ),
            enlarged(melee("war pick", Dice(2, 8, 2), "piercing", to_hit=4)),
            enlarged(ranged("javelin", Dice(2, 6, 2), "piercing", to_hit=4, feet="30/120")),
            self_buff("enlarge", GROWN, Cost("enlarge")),
            replace(INVISIBILITY, costs=(Cost("invisibility"),)),
        ),
        traits=(DUERGAR_RESILIENCE, SUNLIGHT_SENSITIVITY),
        resistances=("poison",),
        senses="darkvision 120 ft",
        languages="Dwarvish, Undercommon",
        pools={"enlarge": 1, "invisibility": 1},
    ),
    Monster(
        "deep gnome",
        size="small",
        creature_type="humanoid",
        subtype="gnome",
        alignment="neutral good",
        challenge=1 / 2,
        armor_class=15,
        armor="chain shirt",
        hit_dice=Dice(3, 6, 6),
        scores=(15, 14, 14, 12, 10, 9),
        speed="20 ft",
        summary="That rock has been listening, and does not trust you.",
        actions=(
            melee("war pick", Dice(1, 8, 2), "piercing", to_hit=4),
            ranged(
                "poisoned dart",
                Dice(1, 4, 2),
                "piercing",
                condition_save("Constitution", POISONED, dc=12),
                to_hit=4,
                feet="30/120",
            ),
        ),
        traits=(
            STONE_CAMOUFLAGE,
            Trait(
                "gnome cunning",
                "Advantage on mental saves against magic.",
                modifiers=advantage("mental saves against magic"),
            ),
        ),
        skills={"investigation": 3, "perception": 2, "stealth": 4},
        senses="darkvision 120 ft",
        languages="Gnomish, Terran, Undercommon",
        caster=Caster(
            "Intelligence",
            level=1,
            dc=11,
            attack=3,
            at_will=("nondetection",),
            per_day={"blindness/deafness": 1, "blur": 1, "disguise self": 1},
        ),
        aliases=("deep gnome (svirfneblin)", "svirfneblin", "gnome, deep (svirfneblin)"),
    ),
)
