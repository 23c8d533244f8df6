"""Golems and animated things."""

from msgspec.structs import replace

from app.rules.content.srd51.actions import SMALL_AREA
from app.rules.content.srd51.conditions import POISONED
from app.rules.content.srd51.monsters.attacks import (
    breath,
    condition_save,
    melee,
    poison_save,
    routine,
    twice,
)
from app.rules.content.srd51.monsters.conditions import CONSTRICTED, UNCONSCIOUS, hurting
from app.rules.content.srd51.monsters.noncombat_traits import ANTIMAGIC, FALSE_APPEARANCE, noncombat
from app.rules.content.srd51.monsters.powers import (
    drain_maximum,
    if_failed_badly,
    larger_than,
    seize,
)
from app.rules.content.srd51.monsters.traits import (
    MAGIC_RESISTANCE,
    MAGIC_WEAPONS,
    absorption,
    regeneration,
)
from app.rules.core.dice import Dice
from app.rules.schema.actions import Action, Apply, Attack, Condition, Save, Trait, Trigger
from app.rules.schema.damage_types import NONMAGICAL
from app.rules.schema.modifiers import Modifier, advantage, disadvantage, immunity, state
from app.rules.schema.monsters import Monster

CONSTRUCT_IMMUNITIES = ("charmed", "frightened", "paralyzed", "petrified", "poisoned")

ADAMANTINE = Trait("adamantine", "Adamantine weapons get past its immunity.")
IMMUTABLE_FORM = Trait(
    "immutable form", "Nothing can change its shape.", modifiers=immunity("polymorphed")
)
FLINCHING = Condition(
    "flinching",
    "Attacks and makes checks with disadvantage.",
    modifiers=disadvantage("attacks", "checks"),
    worth=0.35,
    adjective=True,
)
AVERSION_OF_FIRE = Trait(
    "aversion of fire",
    "Once burnt, it attacks and makes checks with disadvantage until its next turn is over.",
    triggers=(
        Trigger(
            "aversion of fire",
            on="struck",
            mechanic="recoil",
            effects=(Apply(FLINCHING, rounds=1, lingers=True),),
            names=("fire",),
        ),
    ),
)
QUICKENED = Condition(
    "quickened",
    "+2 armour class, advantage on Dexterity saves, and a slam as a bonus action.",
    modifiers=(Modifier("armor class", 2), *advantage("Dexterity saves")),
    worth=0.7,
    adjective=True,
)
LEADEN = Condition(
    "leaden",
    "Takes no reactions, and attacks with disadvantage.",
    modifiers=(*state("no reactions"), *disadvantage("attacks")),
    worth=0.4,
    adjective=True,
)
WRAPPED = replace(
    CONSTRICTED,
    summary="Is grappled, restrained and blinded.",
    modifiers=(*CONSTRICTED.modifiers, *state("blind")),
)
SMOTHERED = hurting(WRAPPED, "smothered", Dice(2, 6, 3), "bludgeoning")
SMOTHER = Action(
    "smother",
    (
        Attack(
            "smother",
            (seize(SMOTHERED, dc=13),),
            bonus=5,
            never=(*larger_than("medium"), SMOTHERED.name),
        ),
    ),
    kind="weapon",
    details="It wraps one victim at a time, Medium or smaller, who cannot breathe.",
)
DAMAGE_TRANSFER = Trait(
    "damage transfer",
    "Half of the damage dealt to it goes to the victim that it holds.",
    triggers=(
        Trigger(
            "damage transfer",
            on="about to take damage",
            mechanic="transfer_damage",
            names=(SMOTHERED.name,),
        ),
    ),
)


def berserk(hit_points: int, cure: str = "") -> Trait:
    """Return a golem's madness. A battle has no bystanders for it to turn on."""
    summary = (
        f"At {hit_points} hit points or fewer, it rolls a d6 each turn. From a 6 on, it attacks "
        f"whoever is nearest until it is destroyed or fully healed. {cure}"
    )
    return Trait("berserk", summary.strip())


CLAY_GOLEM_SLAM = melee(
    "slam",
    Dice(2, 10, 5),
    "bludgeoning",
    drain_maximum(dc=15),
    to_hit=8,
    details="The loss lasts until greater restoration or the like.",
)

MONSTERS = (
    Monster(
        "homunculus",
        size="tiny",
        creature_type="construct",
        alignment="neutral",
        challenge=0,
        armor_class=13,
        armor="natural armor",
        hit_dice=Dice(2, 4),
        scores=(4, 15, 11, 10, 10, 7),
        speed="20 ft, fly 40 ft",
        summary="Has its maker's eyes, and reports back to them.",
        actions=(
            melee(
                "bite",
                Dice(0, 0, 1),
                "piercing",
                Save("Constitution", (Apply(POISONED), if_failed_badly(Apply(UNCONSCIOUS))), dc=10),
                to_hit=4,
                details="Failing by 5 or more means 1d10 minutes of poisoned sleep.",
            ),
        ),
        traits=(
            noncombat(
                "telepathic bond", "Shares thoughts and senses with its master on the same plane."
            ),
        ),
        immunities=("poison", "charmed", "poisoned"),
        senses="darkvision 60 ft",
        languages="understands the languages of its creator but can't speak",
    ),
    Monster(
        "flying sword",
        size="small",
        creature_type="construct",
        alignment="unaligned",
        challenge=1 / 4,
        armor_class=17,
        armor="natural armor",
        hit_dice=Dice(5, 6),
        scores=(12, 15, 11, 1, 5, 1),
        speed="0 ft, fly 50 ft (hover)",
        summary="Its owner died long ago, and it has managed without.",
        actions=(melee("longsword", Dice(1, 8, 1), "slashing", to_hit=3),),
        traits=(ANTIMAGIC, FALSE_APPEARANCE),
        saves={"Dexterity": 4},
        immunities=("poison", "psychic", *CONSTRUCT_IMMUNITIES, "blinded", "deafened"),
        senses="blindsight 60 ft (blind beyond that)",
    ),
    Monster(
        "animated armor",
        size="medium",
        creature_type="construct",
        alignment="unaligned",
        challenge=1,
        armor_class=18,
        armor="natural armor",
        hit_dice=Dice(6, 8, 6),
        scores=(14, 11, 13, 1, 3, 1),
        speed="25 ft",
        summary="Nobody is in it, and nobody gets past it.",
        actions=routine(twice(melee("slam", Dice(1, 6, 2), "bludgeoning", to_hit=4))),
        traits=(ANTIMAGIC, FALSE_APPEARANCE),
        immunities=(
            "poison",
            "psychic",
            *CONSTRUCT_IMMUNITIES,
            "blinded",
            "deafened",
            "exhaustion",
        ),
        senses="blindsight 60 ft (blind beyond that)",
    ),
    Monster(
        "rug of smothering",
        size="large",
        creature_type="construct",
        alignment="unaligned",
        challenge=2,
        armor_class=12,
        hit_dice=Dice(6, 10),
        scores=(17, 14, 10, 1, 3, 1),
        speed="10 ft",
        summary="Really ties the room together, with you inside.",
        actions=(SMOTHER,),
        traits=(ANTIMAGIC, DAMAGE_TRANSFER, FALSE_APPEARANCE),
        immunities=("poison", "psychic", *CONSTRUCT_IMMUNITIES, "blinded", "deafened"),
        senses="blindsight 60 ft (blind beyond that)",
    ),
    Monster(
        "shield guardian",
        size="large",
        creature_type="construct",
        alignment="unaligned",
        challenge=7,
        armor_class=17,
        armor="natural armor",
        hit_dice=Dice(15, 10, 60),
        scores=(18, 8, 18, 7, 10, 3),
        speed="30 ft",
        summary="Loyal to the death to whoever has the necklace.",
        actions=routine(twice(melee("fist", Dice(2, 6, 4), "bludgeoning", to_hit=7))),
        traits=(
            Trait(
                "bound",
                "Comes when the wearer of its amulet calls, and within 60 ft takes half of their "
                "damage.",
            ),
            regeneration(10),
            Trait(
                "spell storing",
                "Keeps one spell of up to level 4 for its amulet's wearer, and casts it when told.",
            ),
            Trait(
                "shield",
                "Gives +2 AC against one attack to its amulet's wearer, within 5 ft.",
                listed_as="reaction",
            ),
        ),
        immunities=("poison", "charmed", "exhaustion", "frightened", "paralyzed", "poisoned"),
        senses="blindsight 10 ft, darkvision 60 ft",
        languages="understands commands given in any language but can't speak",
    ),
    Monster(
        "flesh golem",
        size="medium",
        creature_type="construct",
        alignment="neutral",
        challenge=5,
        armor_class=9,
        hit_dice=Dice(11, 8, 44),
        scores=(19, 9, 18, 6, 10, 5),
        speed="30 ft",
        summary="A number of people, none of them happy about it.",
        actions=routine(twice(melee("slam", Dice(2, 8, 4), "bludgeoning", to_hit=7))),
        traits=(
            berserk(
                40, "Its maker, within 60 ft, can calm it with an action and DC 15 Persuasion."
            ),
            AVERSION_OF_FIRE,
            IMMUTABLE_FORM,
            absorption("lightning"),
            MAGIC_RESISTANCE,
            MAGIC_WEAPONS,
            ADAMANTINE,
        ),
        immunities=("lightning", "poison", *NONMAGICAL, *CONSTRUCT_IMMUNITIES, "exhaustion"),
        senses="darkvision 60 ft",
        languages="understands the languages of its creator but can't speak",
    ),
    Monster(
        "clay golem",
        size="large",
        creature_type="construct",
        alignment="unaligned",
        challenge=9,
        armor_class=14,
        armor="natural armor",
        hit_dice=Dice(14, 10, 56),
        scores=(20, 9, 18, 3, 8, 1),
        speed="20 ft",
        summary="The potter's masterpiece, with one small crack in its temper.",
        actions=(
            *routine(twice(CLAY_GOLEM_SLAM)),
            Action(
                "haste",
                (Apply(QUICKENED, rounds=1, lingers=True, on_self=True), *CLAY_GOLEM_SLAM.effects),
                recharge=5,
                details=(
                    "It lasts until its next turn is over. The slam here is this turn's bonus "
                    "action."
                ),
            ),
            replace(
                CLAY_GOLEM_SLAM, name="hasted slam", time="bonus", needs=QUICKENED.name, details=""
            ),
        ),
        traits=(
            absorption("acid"),
            berserk(60),
            IMMUTABLE_FORM,
            MAGIC_RESISTANCE,
            MAGIC_WEAPONS,
            ADAMANTINE,
        ),
        immunities=("acid", "poison", "psychic", *NONMAGICAL, *CONSTRUCT_IMMUNITIES, "exhaustion"),
        senses="darkvision 60 ft",
        languages="understands the languages of its creator but can't speak",
    ),
    Monster(
        "stone golem",
        size="large",
        creature_type="construct",
        alignment="unaligned",
        challenge=10,
        armor_class=17,
        armor="natural armor",
        hit_dice=Dice(17, 10, 85),
        scores=(22, 9, 20, 3, 11, 1),
        speed="30 ft",
        summary="Was told to guard this door, and nobody has said stop.",
        actions=(
            *routine(twice(melee("slam", Dice(3, 8, 6), "bludgeoning", to_hit=10))),
            Action(
                "slow",
                (condition_save("Wisdom", LEADEN, dc=17, magic=True),),
                targets=SMALL_AREA,
                recharge=5,
                sight="target",
                area="within 10 ft",
                details=(
                    "At the table: half speed, no reactions, one attack a turn, and no bonus "
                    "action beside an action."
                ),
            ),
        ),
        traits=(IMMUTABLE_FORM, MAGIC_RESISTANCE, MAGIC_WEAPONS, ADAMANTINE),
        immunities=("poison", "psychic", *NONMAGICAL, *CONSTRUCT_IMMUNITIES, "exhaustion"),
        senses="darkvision 120 ft",
        languages="understands the languages of its creator but can't speak",
    ),
    Monster(
        "iron golem",
        size="large",
        creature_type="construct",
        alignment="unaligned",
        challenge=16,
        armor_class=20,
        armor="natural armor",
        hit_dice=Dice(20, 10, 100),
        scores=(24, 9, 20, 3, 11, 1),
        speed="30 ft",
        summary="A foundry's whole year of work, walking towards you.",
        actions=(
            *routine(twice(melee("sword", Dice(3, 10, 7), "slashing", to_hit=13, reach=10))),
            melee("slam", Dice(3, 8, 7), "bludgeoning", to_hit=13),
            breath("poison breath", poison_save(Dice(10, 8), dc=19), recharge=6, area="15 ft cone"),
        ),
        traits=(absorption("fire"), IMMUTABLE_FORM, MAGIC_RESISTANCE, MAGIC_WEAPONS, ADAMANTINE),
        immunities=("fire", "poison", "psychic", *NONMAGICAL, *CONSTRUCT_IMMUNITIES, "exhaustion"),
        senses="darkvision 120 ft",
        languages="understands the languages of its creator but can't speak",
    ),
)
