"""Townsfolk, outlaws and soldiers, among them those who can be hired."""

from msgspec.structs import replace

from app.rules.content.srd51.actions import EVERY_FOE
from app.rules.content.srd51.monsters.attacks import (
    breath,
    damage_save,
    knock_prone,
    melee,
    multiattack,
    poison_save,
    ranged,
    routine,
    thrice,
    twice,
    volley,
)
from app.rules.content.srd51.monsters.noncombat_traits import KEEN_HEARING_AND_SIGHT, noncombat
from app.rules.content.srd51.monsters.powers import larger_than
from app.rules.content.srd51.monsters.traits import (
    PACK_TACTICS,
    PARRY,
    RECKLESSNESS,
    bonus_action_hide,
    on_hit,
    parry,
)
from app.rules.core.dice import Dice
from app.rules.schema.actions import Action, Apply, Condition, Cost, Damage, Trait, Trigger
from app.rules.schema.modifiers import Modifier, advantage, state
from app.rules.schema.monsters import Monster

BRAVE = Trait(
    "brave", "Advantage on saves against fear.", modifiers=advantage("saves against frightened")
)
EVASION = Trait(
    "evasion",
    "A Dexterity save for half damage gives none, or half if it fails.",
    modifiers=state("evasion"),
)
POISED = Condition(
    "poised to kill",
    "Attacks with advantage.",
    modifiers=advantage("attacks"),
    worth=0.4,
    adjective=True,
)
ASSASSINATE = Trait(
    "assassinate",
    "Advantage in its first turn on a foe who has yet to act. Its hits on the surprised are "
    "critical.",
    triggers=(
        Trigger(
            "assassinate",
            on="turn",
            mechanic="strike_first",
            effects=(Apply(POISED, rounds=0, on_self=True),),
        ),
    ),
)
RALLIED = Condition(
    "rallied",
    "Adds 1d4 to attack rolls and saves.",
    modifiers=(Modifier("attack die", 4), Modifier("save die", 4)),
    ends_on=("source falls",),
    worth=0.2,
    adjective=True,
)
LEADERSHIP = Action(
    "leadership",
    (Apply(RALLIED),),
    aim="ally",
    targets=EVERY_FOE,
    costs=(Cost("leadership"),),
    needs="ally",
    area="within 30 ft",
    details="For a minute, while it can act, allies who hear it add a d4 to attacks and saves.",
)


def sneak_attack(dice: Dice) -> Trait:
    """Return a rogue's extra damage."""
    summary = f"Once a round, deals {dice} extra with advantage or beside an ally."
    return on_hit("sneak attack", summary, "sneak attack", Damage(dice, ""))


GLADIATOR_SPEAR = melee(
    "spear", Dice(2, 6, 4), "piercing", to_hit=7, thrown="20/60", details="2d8+4 in two hands."
)
SCOUT_LONGBOW = ranged("longbow", Dice(1, 8, 2), "piercing", to_hit=4, feet="150/600")

MONSTERS = (
    Monster(
        "commoner",
        size="medium",
        creature_type="humanoid",
        subtype="any race",
        alignment="any alignment",
        challenge=0,
        armor_class=10,
        hit_dice=Dice(1, 8),
        scores=(10, 10, 10, 10, 10, 10),
        speed="30 ft",
        summary="Has a turnip field, a bad back and no wish to be in this story.",
        actions=(melee("club", Dice(1, 4), "bludgeoning", to_hit=2),),
        languages="any one language (usually Common)",
    ),
    Monster(
        "noble",
        size="medium",
        creature_type="humanoid",
        subtype="any race",
        alignment="any alignment",
        challenge=1 / 8,
        armor_class=15,
        armor="breastplate",
        hit_dice=Dice(2, 8),
        scores=(11, 12, 11, 12, 14, 16),
        speed="30 ft",
        summary="Has never lost a duel to anyone who needed the wages.",
        actions=(melee("rapier", Dice(1, 8, 1), "piercing", to_hit=3),),
        traits=(PARRY,),
        skills={"deception": 5, "insight": 4, "persuasion": 5},
        languages="any two languages",
    ),
    Monster(
        "bandit",
        size="medium",
        creature_type="humanoid",
        subtype="any race",
        alignment="any non-lawful alignment",
        challenge=1 / 8,
        armor_class=12,
        armor="leather armor",
        hit_dice=Dice(2, 8, 2),
        scores=(11, 12, 12, 10, 10, 10),
        speed="30 ft",
        summary="Would rather have your purse than your life, but is not fussy.",
        actions=(
            melee("scimitar", Dice(1, 6, 1), "slashing", to_hit=3),
            ranged("light crossbow", Dice(1, 8, 1), "piercing", to_hit=3, feet="80/320"),
        ),
        languages="any one language (usually Common)",
    ),
    Monster(
        "bandit captain",
        size="medium",
        creature_type="humanoid",
        subtype="any race",
        alignment="any non-lawful alignment",
        challenge=2,
        armor_class=15,
        armor="studded leather",
        hit_dice=Dice(10, 8, 20),
        scores=(15, 16, 14, 14, 11, 14),
        speed="30 ft",
        summary="The best hat in the gang, and the quickest blade to keep it with.",
        actions=(
            *routine(
                twice(melee("scimitar", Dice(1, 6, 3), "slashing", to_hit=5)),
                melee("dagger", Dice(1, 4, 3), "piercing", to_hit=5, thrown="20/60"),
            ),
            volley(ranged("dagger", Dice(1, 4, 3), "piercing", to_hit=5, feet="20/60")),
        ),
        traits=(PARRY,),
        saves={"Strength": 4, "Dexterity": 5, "Wisdom": 2},
        skills={"athletics": 4, "deception": 4},
        languages="any two languages",
    ),
    Monster(
        "thug",
        size="medium",
        creature_type="humanoid",
        subtype="any race",
        alignment="any non-good alignment",
        challenge=1 / 2,
        armor_class=11,
        armor="leather armor",
        hit_dice=Dice(5, 8, 10),
        scores=(15, 11, 14, 10, 10, 11),
        speed="30 ft",
        summary="Collects debts, and teeth by way of interest.",
        actions=(
            *routine(twice(melee("mace", Dice(1, 6, 2), "bludgeoning", to_hit=4))),
            ranged("heavy crossbow", Dice(1, 10), "piercing", to_hit=2, feet="100/400"),
        ),
        traits=(PACK_TACTICS,),
        skills={"intimidation": 2},
        languages="any one language (usually Common)",
    ),
    Monster(
        "spy",
        size="medium",
        creature_type="humanoid",
        subtype="any race",
        alignment="any alignment",
        challenge=1,
        armor_class=12,
        hit_dice=Dice(6, 8),
        scores=(10, 15, 10, 12, 14, 16),
        speed="30 ft",
        summary="A face that you forget, and a knife that you do not.",
        actions=(
            *routine(twice(melee("shortsword", Dice(1, 6, 2), "piercing", to_hit=4, finesse=True))),
            ranged("hand crossbow", Dice(1, 6, 2), "piercing", to_hit=4, feet="30/120"),
        ),
        traits=(
            replace(
                bonus_action_hide("cunning action"), details="It can also Dash or Disengage as one."
            ),
            sneak_attack(Dice(2, 6)),
        ),
        skills={
            "deception": 5,
            "insight": 4,
            "investigation": 5,
            "perception": 6,
            "persuasion": 5,
            "sleight of hand": 4,
            "stealth": 4,
        },
        languages="any two languages",
    ),
    Monster(
        "assassin",
        size="medium",
        creature_type="humanoid",
        subtype="any race",
        alignment="any non-good alignment",
        challenge=8,
        armor_class=15,
        armor="studded leather",
        hit_dice=Dice(12, 8, 24),
        scores=(11, 16, 14, 13, 11, 10),
        speed="30 ft",
        summary="Nothing personal. It was all paid for in advance.",
        actions=(
            *routine(
                twice(
                    melee(
                        "shortsword",
                        Dice(1, 6, 3),
                        "piercing",
                        poison_save(Dice(7, 6), dc=15),
                        to_hit=6,
                        finesse=True,
                    )
                )
            ),
            ranged(
                "light crossbow",
                Dice(1, 8, 3),
                "piercing",
                poison_save(Dice(7, 6), dc=15),
                to_hit=6,
                feet="80/320",
            ),
        ),
        traits=(ASSASSINATE, EVASION, sneak_attack(Dice(4, 6))),
        saves={"Dexterity": 6, "Intelligence": 4},
        skills={"acrobatics": 6, "deception": 3, "perception": 3, "stealth": 9},
        resistances=("poison",),
        languages="Thieves' cant plus any two languages",
    ),
    Monster(
        "berserker",
        size="medium",
        creature_type="humanoid",
        subtype="any race",
        alignment="any chaotic alignment",
        challenge=2,
        armor_class=13,
        armor="hide armor",
        hit_dice=Dice(9, 8, 27),
        scores=(16, 12, 17, 9, 11, 9),
        speed="30 ft",
        summary="Thinks of defence as something that happens to other people.",
        actions=(melee("greataxe", Dice(1, 12, 3), "slashing", to_hit=5),),
        traits=(RECKLESSNESS,),
        languages="any one language (usually Common)",
    ),
    Monster(
        "veteran",
        size="medium",
        creature_type="humanoid",
        subtype="any race",
        alignment="any alignment",
        challenge=3,
        armor_class=17,
        armor="splint",
        hit_dice=Dice(9, 8, 18),
        scores=(16, 13, 14, 10, 11, 10),
        speed="30 ft",
        summary="Grey at the temples, in a trade where few get the chance.",
        actions=(
            *routine(
                twice(
                    melee(
                        "longsword",
                        Dice(1, 8, 3),
                        "slashing",
                        to_hit=5,
                        details="1d10+3 in two hands.",
                    )
                ),
                melee("shortsword", Dice(1, 6, 3), "piercing", to_hit=5),
            ),
            ranged("heavy crossbow", Dice(1, 10, 1), "piercing", to_hit=3, feet="100/400"),
        ),
        skills={"athletics": 5, "perception": 2},
        languages="any one language (usually Common)",
    ),
    Monster(
        "half-red dragon veteran",
        size="medium",
        creature_type="humanoid",
        subtype="human",
        alignment="any alignment",
        challenge=5,
        armor_class=18,
        armor="plate",
        hit_dice=Dice(10, 8, 20),
        scores=(16, 13, 14, 10, 11, 10),
        speed="30 ft",
        summary="An old soldier who has never once needed a tinderbox.",
        actions=(
            *routine(
                twice(
                    melee(
                        "longsword",
                        Dice(1, 8, 3),
                        "slashing",
                        to_hit=5,
                        details="1d10+3 in two hands.",
                    )
                ),
                melee("shortsword", Dice(1, 6, 3), "piercing", to_hit=5),
            ),
            ranged("heavy crossbow", Dice(1, 10, 1), "piercing", to_hit=3, feet="100/400"),
            breath(
                "fire breath",
                damage_save("Dexterity", Dice(7, 6), "fire", dc=15),
                area="15 ft cone",
            ),
        ),
        skills={"athletics": 5, "perception": 2},
        resistances=("fire",),
        senses="blindsight 10 ft, darkvision 60 ft",
        languages="Common, Draconic",
    ),
    Monster(
        "gladiator",
        size="medium",
        creature_type="humanoid",
        subtype="any race",
        alignment="any alignment",
        challenge=5,
        armor_class=16,
        armor="studded leather, shield",
        hit_dice=Dice(15, 8, 45),
        scores=(18, 15, 16, 10, 12, 15),
        speed="30 ft",
        summary="Could finish you now, but the crowd has paid for an hour.",
        actions=(
            *routine(
                melee(
                    "shield bash",
                    Dice(2, 4, 4),
                    "bludgeoning",
                    replace(knock_prone(dc=15), never=larger_than("medium")),
                    to_hit=7,
                ),
                twice(GLADIATOR_SPEAR),
            ),
            multiattack(thrice(GLADIATOR_SPEAR), name="three thrusts"),
            volley(ranged("spear", Dice(2, 6, 4), "piercing", to_hit=7, feet="20/60")),
        ),
        traits=(
            BRAVE,
            noncombat(
                "brute", "Its melee weapons roll one more die, which is counted in its attacks."
            ),
            parry(3),
        ),
        saves={"Strength": 7, "Dexterity": 5, "Constitution": 6},
        skills={"athletics": 10, "intimidation": 5},
        languages="any one language (usually Common)",
    ),
    Monster(
        "knight",
        size="medium",
        creature_type="humanoid",
        subtype="any race",
        alignment="any alignment",
        challenge=3,
        armor_class=18,
        armor="plate",
        hit_dice=Dice(8, 8, 16),
        scores=(16, 11, 14, 11, 11, 15),
        speed="30 ft",
        summary="Bright plate and a binding oath, sworn to the wrong master.",
        actions=(
            *routine(twice(melee("greatsword", Dice(2, 6, 3), "slashing", to_hit=5))),
            ranged("heavy crossbow", Dice(1, 10), "piercing", to_hit=2, feet="100/400"),
            LEADERSHIP,
        ),
        traits=(BRAVE, PARRY),
        saves={"Constitution": 4, "Wisdom": 2},
        languages="any one language (usually Common)",
        pools={"leadership": 1},
    ),
    Monster(
        "guard",
        size="medium",
        creature_type="humanoid",
        subtype="any race",
        alignment="any alignment",
        challenge=1 / 8,
        armor_class=16,
        armor="chain shirt, shield",
        hit_dice=Dice(2, 8, 2),
        scores=(13, 12, 12, 10, 11, 10),
        speed="30 ft",
        summary="A spear, a shield and years of practice at standing in the way.",
        actions=(
            melee(
                "spear",
                Dice(1, 6, 1),
                "piercing",
                to_hit=3,
                thrown="20/60",
                details="1d8+1 in two hands.",
            ),
        ),
        skills={"perception": 2},
        languages="any one language (usually Common)",
    ),
    Monster(
        "tribal warrior",
        size="medium",
        creature_type="humanoid",
        subtype="any race",
        alignment="any alignment",
        challenge=1 / 8,
        armor_class=12,
        armor="hide armor",
        hit_dice=Dice(2, 8, 2),
        scores=(13, 11, 12, 8, 11, 8),
        speed="30 ft",
        summary="Learned to hunt shoulder to shoulder, and fights the same way.",
        actions=(
            melee(
                "spear",
                Dice(1, 6, 1),
                "piercing",
                to_hit=3,
                thrown="20/60",
                details="1d8+1 in two hands.",
            ),
        ),
        traits=(PACK_TACTICS,),
        languages="any one language",
    ),
    Monster(
        "scout",
        size="medium",
        creature_type="humanoid",
        subtype="any race",
        alignment="any alignment",
        challenge=1 / 2,
        armor_class=13,
        armor="leather armor",
        hit_dice=Dice(3, 8, 3),
        scores=(11, 14, 12, 11, 13, 11),
        speed="30 ft",
        summary="Saw you an hour ago, and has had an arrow ready since.",
        actions=(
            *routine(twice(melee("shortsword", Dice(1, 6, 2), "piercing", to_hit=4))),
            volley(SCOUT_LONGBOW),
            SCOUT_LONGBOW,
        ),
        traits=(KEEN_HEARING_AND_SIGHT,),
        skills={"nature": 4, "perception": 5, "stealth": 6, "survival": 5},
        languages="any one language (usually Common)",
    ),
)
