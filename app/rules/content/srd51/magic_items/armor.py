"""Magic armour and shields."""

from msgspec.structs import replace

from app.rules.content.srd51.magic_items.common import (
    MAGIC_RESISTANCE,
    MUNDANE,
    ONCE_A_DAY,
    RARITY_BY_BONUS,
    RESISTIBLE,
    attuned,
    made_from,
    magic_item,
    use,
    with_kinds,
)
from app.rules.content.srd51.powers import (
    failed_save,
)
from app.rules.core.money import GP
from app.rules.schema.actions import (
    MINUTE,
    Apply,
    Condition,
    Trigger,
)
from app.rules.schema.damage_types import NONMAGICAL, PHYSICAL
from app.rules.schema.items import Item, Rarity
from app.rules.schema.modifiers import (
    Modifier,
    immunity,
    resistance,
    state,
)

TRAINING = {name: item.armor.training for name, item in MUNDANE.items() if item.armor}
SUITS = [name for name, training in TRAINING.items() if training != "shield"]
METAL_SUITS = [name for name, item in MUNDANE.items() if item.armor and item.armor.metal]
SUIT_RARITY: dict[int, Rarity] = {1: "rare", 2: "very rare", 3: "legendary"}
DRAGONS = {
    **dict.fromkeys(("black", "copper"), "acid"),
    **dict.fromkeys(("silver", "white"), "cold"),
    **dict.fromkeys(("brass", "gold", "red"), "fire"),
    **dict.fromkeys(("blue", "bronze"), "lightning"),
    "green": "poison",
}
PLUS_ONE = Modifier("armor class")
ADAMANTINE = "No hit on you is critical."
MITHRAL = "So light that it needs no Strength, and does not hinder Stealth."
DRAGON_SCALES = (
    "+1 to armour class, resistance to {}, and advantage on saves against a dragon's breath and"
    " frightful presence. Once a day, it finds the nearest dragon of its kind within 30 miles."
)
INVULNERABLE = Condition(
    "invulnerable",
    "Plain weapons cannot harm it.",
    modifiers=immunity(*NONMAGICAL),
    worth=0.5,
    adjective=True,
)


def _suit_plus(base: str, bonus: int) -> Item:
    summary = f"+{bonus} to armour class."
    plus = Modifier("armor class", bonus)
    return made_from(base, magic_item(f"{base} +{bonus}", SUIT_RARITY[bonus], summary, plus))


def _shield_plus(bonus: int) -> Item:
    summary = f"+{bonus} to armour class, beyond a shield's 2."
    plus = Modifier("armor class", bonus)
    item = magic_item(f"shield +{bonus}", RARITY_BY_BONUS[bonus], summary, plus)
    return replace(made_from("shield", item), price=item.price + 100 * GP)


def _adamantine(base: str) -> Item:
    modifiers = state("never critically hit")
    return made_from(
        base, magic_item(f"adamantine {base}", "uncommon", ADAMANTINE, *modifiers, gold=300)
    )


def _mithral(base: str) -> Item:
    item = made_from(base, magic_item(f"mithral {base}", "uncommon", MITHRAL))
    assert item.armor
    return replace(item, armor=replace(item.armor, strength=0, noisy=False))


def _resistant(base: str, damage_type: str) -> Item:
    name, summary = f"{base} of {damage_type} resistance", f"You take half {damage_type} damage."
    return made_from(base, attuned(name, "rare", summary, *resistance(damage_type)))


def _vulnerable(resisted: str) -> Item:
    first, second = (damage_type for damage_type in PHYSICAL if damage_type != resisted)
    item = attuned(
        f"armor of vulnerability ({resisted})",
        "rare",
        f"Cursed plate. You take half {resisted} damage, but double {first} and {second}.",
        *resistance(resisted),
        Modifier("vulnerability", of=first),
        Modifier("vulnerability", of=second),
    )
    return made_from("plate armor", item)


def _dragon_scale_mail(dragon: str, damage_type: str) -> Item:
    name, summary = f"{dragon} dragon scale mail", DRAGON_SCALES.format(damage_type)
    item = attuned(
        name,
        "very rare",
        summary,
        PLUS_ONE,
        *resistance(damage_type),
        charges=ONCE_A_DAY,
        triggers=(failed_save("dragon scale mail", "reroll_save", "dragon"),),
    )
    suit = made_from("scale mail", item)
    return replace(suit, armor=suit.armor and replace(suit.armor, metal=False))


ARMOR = (
    *with_kinds(
        magic_item("armor, +1, +2, or +3", "varies", "Any armour, with a bonus to armour class."),
        (_suit_plus(base, bonus) for base in SUITS for bonus in SUIT_RARITY),
    ),
    *map(_shield_plus, RARITY_BY_BONUS),
    *with_kinds(
        magic_item("adamantine armor", "uncommon", ADAMANTINE), map(_adamantine, METAL_SUITS)
    ),
    *with_kinds(magic_item("mithral armor", "uncommon", MITHRAL), map(_mithral, METAL_SUITS)),
    *with_kinds(
        attuned("armor of resistance", "rare", "Any armour. It halves one type of damage."),
        (_resistant(base, damage_type) for base in SUITS for damage_type in RESISTIBLE),
    ),
    *with_kinds(
        attuned(
            "armor of vulnerability",
            "rare",
            "Cursed plate. It halves one of the three kinds of weapon damage, and doubles the"
            " others.",
        ),
        map(_vulnerable, PHYSICAL),
    ),
    *with_kinds(
        attuned("dragon scale mail", "very rare", DRAGON_SCALES.format("its dragon's element")),
        (_dragon_scale_mail(*dragon) for dragon in DRAGONS.items()),
    ),
    made_from(
        "plate armor",
        attuned(
            "armor of invulnerability",
            "legendary",
            "Plate that halves nonmagical damage. Once a day, an action stops it all for 10"
            " minutes.",
            *resistance(*NONMAGICAL),
            charges=ONCE_A_DAY,
            actions=(
                use(
                    "armor of invulnerability",
                    Apply(INVULNERABLE, rounds=10 * MINUTE),
                    on_self=True,
                ),
            ),
        ),
    ),
    made_from(
        "plate armor",
        attuned(
            "demon armor",
            "very rare",
            "Plate, with +1 to armour class, the Abyssal tongue, and +1 claws that slash for 1d8."
            " Cursed: it will not come off, and you attack and save against demons with"
            " disadvantage.",
            PLUS_ONE,
            Modifier("natural weapon", 8, of="slashing"),
            Modifier("weapon attack", of="unarmed strike"),
            Modifier("weapon damage", of="unarmed strike"),
        ),
    ),
    made_from(
        "plate armor",
        magic_item(
            "dwarven plate",
            "very rare",
            "Plate, with +2 to armour class. A reaction takes 10 feet off any shove along the"
            " ground.",
            Modifier("armor class", 2),
        ),
    ),
    made_from(
        "plate armor",
        attuned(
            "plate armor of etherealness",
            "legendary",
            "Once a day, an action makes you ethereal for up to 10 minutes.",
            charges=ONCE_A_DAY,
        ),
    ),
    made_from(
        "chain shirt",
        magic_item(
            "elven chain",
            "rare",
            "A chain shirt, with +1 to armour class, that anyone can wear without training.",
            PLUS_ONE,
            proficiencies=("medium armor",),
        ),
    ),
    made_from(
        "studded leather armor",
        magic_item(
            "glamoured studded leather",
            "rare",
            "Studded leather, with +1 to armour class. A bonus action disguises it as any outfit.",
            PLUS_ONE,
            gold=355,
        ),
    ),
    made_from(
        "shield",
        attuned(
            "animated shield",
            "very rare",
            "A bonus action sets it floating on guard for a minute, which frees your hand.",
        ),
    ),
    made_from(
        "shield",
        attuned(
            "arrow-catching shield",
            "rare",
            "+2 more armour class against ranged attacks. A reaction draws a shot from a"
            " neighbour.",
            triggers=(
                Trigger(
                    "arrow-catching shield",
                    on="about to be hit",
                    mechanic="raise_armor_class",
                    when="ranged",
                    plus=2,
                ),
            ),
        ),
    ),
    made_from(
        "shield",
        attuned(
            "shield of missile attraction",
            "rare",
            "Halves damage from ranged weapons. Cursed: shots at anyone within 10 feet come to"
            " you.",
            triggers=(
                Trigger(
                    "shield of missile attraction",
                    on="about to take damage",
                    mechanic="halve_damage",
                    when="ranged",
                ),
            ),
        ),
    ),
    made_from(
        "shield",
        attuned(
            "spellguard shield",
            "very rare",
            "Advantage on saves against magic. Spell attacks on you have disadvantage.",
            *MAGIC_RESISTANCE,
            triggers=(
                Trigger(
                    "spellguard shield",
                    on="about to be attacked",
                    mechanic="hamper_attacker",
                    when="spell",
                ),
            ),
        ),
    ),
)
