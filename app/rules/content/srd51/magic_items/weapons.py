"""Magic weapons and ammunition."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from app.rules.content.srd51.actions import (
    HUGE_AREA,
    LARGE_AREA,
)
from app.rules.content.srd51.conditions import (
    FRIGHTENED,
    POISONED,
    PRONE,
)
from app.rules.content.srd51.magic_items.common import (
    MAGIC_RESISTANCE,
    MUNDANE,
    ONCE_A_DAY,
    RARITY_BY_BONUS,
    THREE_CHARGES,
    attuned,
    made_from,
    magic_item,
    use,
    uses_up,
    with_kinds,
)
from app.rules.content.srd51.powers import (
    SLAY,
    aura,
    failed_save,
)
from app.rules.core.dice import Dice
from app.rules.schema.actions import (
    HOUR,
    Apply,
    Condition,
    Cost,
    Damage,
    Effect,
    Heal,
    Save,
    Special,
    Trigger,
)
from app.rules.schema.amounts import ByLevel, Sum
from app.rules.schema.damage_types import OptionalDamageType
from app.rules.schema.items import Ammunition, Charges, Item
from app.rules.schema.modifiers import (
    Modifier,
    resistance,
    state,
)
from app.rules.schema.traversal import rewritten

ANY_WEAPON = [
    name
    for name, item in MUNDANE.items()
    if item.weapon and item.weapon.damage_type and item.weapon.base == name
]
SLASHING_SWORDS = ("greatsword", "longsword", "scimitar")
SWORDS = (*SLASHING_SWORDS, "rapier", "shortsword")
AXES = ("battleaxe", "greataxe", "handaxe")
ANY_AMMUNITION = [name for name, item in MUNDANE.items() if item.category == "ammunition"]
UNHOLY = ("fiend", "undead")
UNLIVING = ("construct", "undead")
HEADLESS = ("elemental", "ooze", "plant", "swarm")
QUARRY = (
    *("aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey", "fiend"),
    *("giant", "humanoid", "monstrosity", "ooze", "plant", "undead"),
)
BLEEDING = Condition(
    "bleeding",
    "Takes 1d4 necrotic as each of its turns starts, and cannot heal.",
    modifiers=state("no healing"),
    triggers=(
        Trigger(
            "bleeding",
            on="turn",
            mechanic="affect_bearer",
            effects=(Damage(Dice(1, 4), "necrotic", magic=True),),
        ),
    ),
    worth=0.1,
    adjective=True,
)
STANCHING = Save("Constitution", (Apply(BLEEDING, repeat=True),), dc=15)
VENOM = Save("Constitution", (Damage(Dice(2, 10), "poison", magic=True), Apply(POISONED)), dc=15)
ENVENOMED = Condition(
    "envenomed",
    "Its next weapon hit forces a DC 15 Constitution save, against 2d10 poison and poisoning.",
    triggers=(Trigger("dagger of venom", on="hit", effects=(VENOM,), when="weapon"),),
    ends_on=("hit",),
    worth=0.3,
    adjective=True,
)
SWORN_ENEMY = Condition(
    "sworn enemy", "The oathbow's wielder shoots at it with advantage, for 3d6 more.", worth=0.8
)
LIGHTNING = Save(
    "Dexterity", (Damage(Dice(4, 6), "lightning", magic=True),), dc=13, half=True, magic=True
)


def magic_weapon(base: str, item: Item, bonus: int = 0, *riders: Effect, **changes: Any) -> Item:
    """Return a magic item as a kind of weapon. ``changes`` are to the weapon's other fields."""
    weapon = MUNDANE[base].weapon
    assert weapon
    typed = tuple(
        replace(rider, damage_type=rider.damage_type or weapon.damage_type)
        if isinstance(rider, Damage)
        else rider
        for rider in riders
    )
    return replace(
        made_from(base, item), weapon=replace(weapon, magic=bonus, riders=typed, **changes)
    )


def extra(dice: Dice, damage_type: OptionalDamageType = "", *only: str) -> Damage:
    """Return more damage on a hit, perhaps only to some types of creature."""
    return Damage(dice, damage_type, magic=True, only=only)


def _on_critical(dice: Dice, damage_type: OptionalDamageType = "", *never: str) -> Damage:
    """Return more damage on a critical hit alone."""
    return Damage(
        Dice(0, dice.sides), damage_type, magic=True, critical_dice=dice.number, never=never
    )


def _on_any(
    bases: Iterable[str], pattern: str, item: Item, bonus: int = 0, *riders: Effect, **changes: Any
) -> tuple[Item, ...]:
    """Return an item's general row, and a kind for each base. ``pattern`` names the kinds."""
    names = {base: pattern.format(base) for base in bases}
    kinds = (
        magic_weapon(base, _renamed(item, name), bonus, *_paid_from(name, riders), **changes)
        for base, name in names.items()
    )
    return with_kinds(item, kinds)


def _renamed(item: Item, name: str) -> Item:
    """Return an item under another name, which is also that of its pool of charges."""
    assert item.trait
    triggers = (
        replace(row, costs=(Cost(name),)) if row.costs else row for row in item.trait.triggers
    )
    return replace(item, name=name, trait=replace(item.trait, name=name, triggers=tuple(triggers)))


def _paid_from(pool: str, riders: Iterable[Effect]) -> tuple[Effect, ...]:
    def repaid(effect: Effect) -> Effect:
        return replace(effect, pool=pool) if isinstance(effect, Special) and effect.pool else effect

    return rewritten(riders, repaid)


def _if_critical(
    *effects: Effect, only: tuple[str, ...] = (), never: tuple[str, ...] = ()
) -> Special:
    return Special("on_critical", effects=effects, only=only, never=never)


def _if_weakened(hit_points: int, effect: Effect, *only: str) -> Special:
    return Special("if_weakened", Dice(0, 0, hit_points), (effect,), only=only)


def _arrow_of_slaying(creature_type: str) -> Item:
    name = f"arrow of {creature_type} slaying"
    damage = Damage(Dice(6, 10), "piercing", magic=True)
    slaying = Trigger(
        name,
        on="has attacked",
        mechanic="after_hit",
        effects=(Save("Constitution", (damage,), dc=17, half=True, magic=True),),
        when="ranged",
        costs=(Cost(name),),
        names=(creature_type,),
    )
    summary = (
        f"One {creature_type} that it hits takes 6d10 more, or half on a DC 17 Constitution save."
    )
    return magic_item(name, "very rare", summary, charges=uses_up(1), triggers=(slaying,))


def _weapon_plus(base: str, bonus: int) -> Item:
    summary = f"+{bonus} to hit and to damage, and it wounds what plain steel cannot."
    return magic_weapon(
        base, magic_item(f"{base} +{bonus}", RARITY_BY_BONUS[bonus], summary), bonus
    )


def _ammunition_plus(base: str, bonus: int) -> Item:
    summary = f"One shot at +{bonus} to hit and to damage. While equipped, it is what you shoot."
    item = magic_item(f"{base} +{bonus}", RARITY_BY_BONUS[bonus], summary, gold=10 * bonus**2)
    weight = MUNDANE[base].weight / MUNDANE[base].bundle
    return replace(item, category="ammunition", weight=weight, ammunition=Ammunition(base, bonus))


WEAPONS = (
    *with_kinds(
        magic_item(
            "weapon, +1, +2, or +3", "varies", "Any weapon, with a bonus to hit and to damage."
        ),
        (_weapon_plus(base, bonus) for base in ANY_WEAPON for bonus in RARITY_BY_BONUS),
    ),
    *with_kinds(
        magic_item(
            "ammunition, +1, +2, or +3", "varies", "One shot, with a bonus to hit and to damage."
        ),
        (_ammunition_plus(base, bonus) for base in ANY_AMMUNITION for bonus in RARITY_BY_BONUS),
    ),
    *with_kinds(
        magic_item(
            "arrow of slaying",
            "very rare",
            "Made for one sort of creature, which takes 6d10 more, or half on a DC 17 Constitution"
            " save.",
        ),
        map(_arrow_of_slaying, QUARRY),
    ),
    *_on_any(
        AXES,
        "berserker {}",
        attuned(
            "berserker axe",
            "rare",
            "+1, and a hit point for each level. Cursed: other weapons have disadvantage, and when"
            " a foe hurts you, a failed DC 15 Wisdom save sets you on whoever is nearest.",
            Modifier("hit points", Sum(level=1)),
        ),
        1,
    ),
    *_on_any(
        SWORDS,
        "dancing {}",
        attuned(
            "dancing sword",
            "very rare",
            "With bonus actions it flies 30 feet and attacks for you, four times before it"
            " returns.",
        ),
        bonus_attack=True,
    ),
    *_on_any(
        SWORDS,
        "defender {}",
        attuned(
            "defender",
            "legendary",
            "+3. Each turn, you may move any of that bonus to your armour class.",
        ),
        3,
    ),
    *_on_any(
        SWORDS,
        "dragon slayer {}",
        magic_item("dragon slayer", "rare", "+1, and 3d6 more damage to dragons."),
        1,
        extra(Dice(3, 6), "", "dragon"),
    ),
    *_on_any(
        SWORDS,
        "flame tongue {}",
        attuned(
            "flame tongue",
            "rare",
            "A bonus action lights it, for 2d6 more fire on each hit and 40 feet of bright light.",
        ),
        0,
        extra(Dice(2, 6), "fire"),
    ),
    *_on_any(
        SWORDS,
        "frost brand {}",
        attuned(
            "frost brand",
            "very rare",
            "1d6 more cold on each hit, and you take half fire damage. Drawing it can douse"
            " flames.",
            *resistance("fire"),
        ),
        0,
        extra(Dice(1, 6), "cold"),
    ),
    *_on_any(
        (*AXES, *SWORDS),
        "giant slayer {}",
        magic_item(
            "giant slayer",
            "rare",
            "+1. A giant takes 2d6 more, and falls prone on a failed DC 15 Strength save.",
        ),
        1,
        extra(Dice(2, 6), "", "giant"),
        Save("Strength", (Apply(PRONE),), dc=15, only=("giant",)),
    ),
    *_on_any(
        SWORDS,
        "holy avenger {}",
        attuned(
            "holy avenger",
            "legendary",
            "For a paladin. +3, and 2d10 more radiant to fiends and undead. You and friends within"
            " 10 feet (30 from paladin level 17) have advantage on saves against magic.",
            *MAGIC_RESISTANCE,
            triggers=aura(
                "holy avenger",
                "Has advantage on saves against magic.",
                *MAGIC_RESISTANCE,
                feet=ByLevel({1: 10, 17: 30}, of="paladin"),
            ),
        ),
        3,
        extra(Dice(2, 10), "radiant", *UNHOLY),
    ),
    *_on_any(
        SWORDS,
        "luck blade {}",
        attuned(
            "luck blade",
            "legendary",
            "+1, and +1 to saves. Once a day, reroll a d20. It also holds 1d4 − 1 wishes.",
            Modifier("saves"),
            charges=ONCE_A_DAY,
            triggers=(failed_save("luck blade", "reroll_save", pool="luck blade"),),
        ),
        1,
    ),
    *_on_any(
        SWORDS,
        "nine lives stealer {}",
        attuned(
            "nine lives stealer",
            "very rare",
            "+2. A critical hit kills a living foe under 100 hit points who fails a DC 15"
            " Constitution save. Each death takes a charge, and it is found with 1d8 + 1.",
            charges=uses_up(9),
        ),
        2,
        _if_critical(
            _if_weakened(
                99,
                Save(
                    "Constitution", (replace(SLAY, pool="nine lives stealer"),), dc=15, magic=True
                ),
            ),
            never=UNLIVING,
        ),
    ),
    *_on_any(
        SWORDS,
        "{} of life stealing",
        attuned(
            "sword of life stealing",
            "rare",
            "On a 20, a living foe takes 3d6 more necrotic, and you gain as many temporary hit"
            " points.",
        ),
        0,
        _on_critical(Dice(3, 6), "necrotic", *UNLIVING),
        _if_critical(Heal(Dice(3, 6), temporary=True, on_self=True), never=UNLIVING),
    ),
    *_on_any(
        SLASHING_SWORDS,
        "{} of sharpness",
        attuned(
            "sword of sharpness",
            "very rare",
            "On a 20, 4d6 more, and a second 20 severs a limb. It does full damage to objects, and"
            " glows.",
        ),
        0,
        _on_critical(Dice(4, 6)),
    ),
    *_on_any(
        SWORDS,
        "{} of wounding",
        attuned(
            "sword of wounding",
            "rare",
            "Only rest heals its damage. Once a turn, a hit opens a wound that deals 1d4 necrotic"
            " each round, until a DC 15 Constitution save or Medicine check.",
        ),
        0,
        Special("no_first_save", effects=(STANCHING,)),
    ),
    *_on_any(
        ANY_WEAPON,
        "vicious {}",
        magic_item("vicious weapon", "rare", "2d6 more damage on a 20."),
        0,
        _on_critical(Dice(2, 6)),
    ),
    *_on_any(
        SLASHING_SWORDS,
        "vorpal {}",
        attuned(
            "vorpal sword",
            "legendary",
            "+3, and it ignores resistance to slashing. A 20 beheads, or deals 6d8 more where it"
            " cannot.",
        ),
        3,
        _on_critical(Dice(6, 8)),
        Special("behead", never=HEADLESS),
    ),
    magic_weapon(
        "dagger",
        magic_item(
            "dagger of venom",
            "rare",
            "+1. Once a day, an action envenoms it: the next foe hit must make a DC 15 Constitution"
            " save, or take 2d10 poison and be poisoned for a minute.",
            charges=ONCE_A_DAY,
            actions=(
                replace(
                    use("dagger of venom", Apply(ENVENOMED), on_self=True),
                    name="envenom the dagger",
                ),
            ),
        ),
        1,
    ),
    magic_weapon(
        "warhammer",
        attuned(
            "dwarven thrower",
            "very rare",
            "For a dwarf. +3. Thrown, it deals 1d8 more (2d8 to a giant) and returns to you.",
        ),
        3,
        properties=("thrown",),
        range=(20, 60),
    ),
    magic_weapon(
        "maul",
        magic_item(
            "hammer of thunderbolts",
            "legendary",
            "+1. With a belt of giant strength and gauntlets of ogre power, you can attune to it:"
            " +4 Strength, a 20 may kill a giant, and a charge hurls it to stun all within 30 feet"
            " of the target (DC 17 Constitution for each).",
            charges=Charges(5, Dice(1, 4, 1)),
        ),
        1,
    ),
    magic_weapon(
        "javelin",
        magic_item(
            "javelin of lightning",
            "uncommon",
            "Once a day it flies 120 feet as lightning: 4d6 more to its target on a hit, and 4d6"
            " to all in between, or half on a DC 13 Dexterity save.",
            charges=ONCE_A_DAY,
            actions=(
                replace(
                    use("javelin of lightning", LIGHTNING, targets=LARGE_AREA),
                    name="javelin's lightning",
                ),
            ),
        ),
    ),
    magic_weapon(
        "mace",
        attuned(
            "mace of disruption",
            "rare",
            "2d6 more radiant to fiends and undead. One left with 25 hit points or fewer is"
            " destroyed, or only frightened on a DC 15 Wisdom save. It glows.",
        ),
        0,
        extra(Dice(2, 6), "radiant", *UNHOLY),
        _if_weakened(25, Save("Wisdom", (SLAY,), dc=15, magic=True), *UNHOLY),
    ),
    magic_weapon(
        "mace",
        magic_item(
            "mace of smiting",
            "rare",
            "+1, or +3 against constructs. A 20 deals 2d6 more, or 4d6 to a construct, which"
            " breaks if left with 25 hit points or fewer.",
        ),
        1,
        _on_critical(Dice(2, 6)),
        replace(_on_critical(Dice(2, 6)), only=("construct",)),
        _if_critical(_if_weakened(25, SLAY), only=("construct",)),
    ),
    magic_weapon(
        "mace",
        attuned(
            "mace of terror",
            "rare",
            "A charge frightens foes within 30 feet for a minute, until they make a DC 15 Wisdom"
            " save.",
            charges=THREE_CHARGES,
            actions=(
                replace(
                    use(
                        "mace of terror",
                        Save("Wisdom", (Apply(FRIGHTENED, repeat=True),), dc=15, magic=True),
                        targets=HUGE_AREA,
                    ),
                    name="wave of terror",
                ),
            ),
        ),
    ),
    magic_weapon(
        "longbow",
        attuned(
            "oathbow",
            "very rare",
            "Name one sworn enemy: your shots at it have advantage, ignore partial cover and long"
            " range, and deal 3d6 more. While it lives, your other weapons have disadvantage.",
            charges=ONCE_A_DAY,
            actions=(
                replace(
                    use("oathbow", Apply(SWORN_ENEMY, rounds=HOUR)),
                    name="swear an oath",
                    time="bonus",
                ),
            ),
            triggers=(
                Trigger(
                    SWORN_ENEMY.name, on="about to miss", mechanic="reroll_attack", when="marked"
                ),
                Trigger(
                    SWORN_ENEMY.name,
                    on="hit",
                    effects=(Damage(Dice(3, 6), "piercing", magic=True),),
                    when="marked",
                ),
            ),
        ),
    ),
    magic_weapon(
        "scimitar",
        attuned(
            "scimitar of speed", "very rare", "+2, and it attacks once more as a bonus action."
        ),
        2,
        bonus_attack=True,
    ),
    magic_weapon(
        "longsword",
        attuned(
            "sun blade",
            "rare",
            "A +2 finesse longsword of sunlight. Its damage is radiant, with 1d8 more to undead.",
        ),
        2,
        extra(Dice(1, 8), "radiant", "undead"),
        damage_type="radiant",
        properties=("finesse",),
        also_counts_as="shortsword",
    ),
    magic_weapon(
        "trident",
        attuned(
            "trident of fish command",
            "uncommon",
            "A charge casts dominate beast (DC 15) on a beast that swims by nature.",
            charges=THREE_CHARGES,
        ),
    ),
)
