"""Wondrous items that are carried or held."""

from msgspec.structs import replace

from app.rules.content.srd51.actions import (
    HUGE_AREA,
    LARGE_AREA,
    SMALL_AREA,
)
from app.rules.content.srd51.conditions import (
    BLINDED,
    FRIGHTENED,
    INVISIBLE,
    PRONE,
    RESTRAINED,
)
from app.rules.content.srd51.magic_items.common import (
    FLIGHT,
    ONCE_A_DAY,
    THREE_CHARGES,
    attuned,
    magic_item,
    spells,
    use,
    uses_up,
    with_kinds,
)
from app.rules.content.srd51.magic_items.summons import summoning, sustained_attack
from app.rules.content.srd51.powers import (
    WHOLE_PARTY,
)
from app.rules.core.character import Ability
from app.rules.core.dice import Dice
from app.rules.core.pools import slot_pool
from app.rules.schema.actions import (
    MINUTE,
    Action,
    Apply,
    Attack,
    Condition,
    Damage,
    Save,
    Special,
)
from app.rules.schema.amounts import Sum
from app.rules.schema.items import Charges, Item, ItemSpell, Rarity
from app.rules.schema.modifiers import (
    state,
)

# Each colour, with its beasts and the middling one that battles play.
BAGS_OF_TRICKS = {
    "gray": ("a weasel to a giant elk", "panther"),
    "rust": ("a rat to a brown bear", "boar"),
    "tan": ("a jackal to a tiger", "ape"),
}
TRICKS = "Three times a day, it yields a beast that obeys you"
# Each size in feet, with its load in pounds and its speed.
CARPETS = {(3, 5): (200, 80), (4, 6): (400, 60), (5, 7): (600, 40), (6, 9): (800, 30)}
CRYSTAL_BALLS = {
    "mind reading": "detect thoughts on those",
    "telepathy": "speak in the minds of those",
    "true seeing": "have truesight of all",
}
ELEMENTS = ("air", "earth", "fire", "water")
FEATHER_TOKENS = {
    "anchor": "holds a ship still for a day",
    "bird": "becomes a roc that carries you for a day",
    "fan": "fills a ship's sails for 8 hours",
    "swan boat": "becomes a 50-foot boat that rows itself for a day",
    "tree": "becomes a 60-foot oak",
    "whip": "becomes a floating whip for an hour: +9 to hit, for 1d6+5 force",
}
FIGURINES: dict[str, tuple[Rarity, str]] = {
    "bronze griffon": ("rare", "a griffon for 6 hours, every 5 days"),
    "ebony fly": ("rare", "a giant fly to ride for 12 hours, every 2 days"),
    "golden lions": ("rare", "two lions for an hour, every 7 days"),
    "ivory goats": ("rare", "three goats: one to ride, one to toil and one to terrify"),
    "marble elephant": ("rare", "an elephant for a day, every 7 days"),
    "obsidian steed": ("very rare", "a wilful nightmare for a day, every 5 days"),
    "onyx dog": ("rare", "a talking mastiff that sees the invisible, for 6 hours every 7 days"),
    "serpentine owl": ("rare", "a telepathic giant owl for 8 hours, every 2 days"),
    "silver raven": ("uncommon", "a messenger raven for 12 hours, every 2 days"),
}
FIGHTING_FIGURINES = {
    "bronze griffon": ("griffon", 1),
    "golden lions": ("lion", 2),
    "ivory goats": ("giant goat", 1),
    "marble elephant": ("elephant", 1),
    "obsidian steed": ("nightmare", 1),
    "onyx dog": ("mastiff", 1),
    "serpentine owl": ("giant owl", 1),
}
# Each metal, with its rarity, its number of d4s, and what the blower must be proficient with.
HORNS: dict[str, tuple[Rarity, int, str]] = {
    "silver": ("rare", 2, ""),
    "brass": ("rare", 3, "simple weapons"),
    "bronze": ("very rare", 4, "medium armour"),
    "iron": ("legendary", 5, "martial weapons"),
}
# Each golem, with the days and the gold that it takes.
GOLEMS = {
    "clay": (30, 65_000),
    "flesh": (60, 50_000),
    "iron": (120, 100_000),
    "stone": (90, 80_000),
}
BOOKS: dict[str, Ability] = {
    "manual of gainful exercise": "Strength",
    "manual of quickness of action": "Dexterity",
    "manual of bodily health": "Constitution",
    "tome of clear thought": "Intelligence",
    "tome of understanding": "Wisdom",
    "tome of leadership and influence": "Charisma",
}
BLINDING_BEAM = Save("Constitution", (Apply(BLINDED, repeat=True),), dc=15, magic=True)
WHIP = Attack("whip", (Damage(Dice(1, 6, 5), "force", magic=True),), spell=True, plus=9)
BURSTING_BEANS = Save(
    "Dexterity", (Damage(Dice(5, 4), "fire", magic=True),), dc=15, half=True, magic=True
)
GEYSER = Save("Strength", (Damage(Dice(1, 4), "bludgeoning"), Apply(PRONE)), dc=13)
BLAST = Save(
    "Constitution", (Damage(Dice(5, 6), "thunder", magic=True),), dc=15, half=True, magic=True
)
IRON_BANDS = Attack(
    "iron bands",
    (Apply(RESTRAINED, escape_dc=20),),
    ranged=True,
    plus=Sum(abilities=("Dexterity",), proficiency=1),
    never=("gargantuan",),
)
ENTANGLING = Save("Dexterity", (Apply(RESTRAINED, repeat=True),), dc=15, magic=True)
TRUE_SIGHT = Condition(
    "true sight",
    "Sees whoever is hidden or invisible.",
    modifiers=state("sees the unseen"),
    worth=0.05,
)
NEW_SLOT = Special("refill_pool", Dice(0, 0, 1), pool=slot_pool(3))
HAUNTING_TUNE = Save("Wisdom", (Apply(FRIGHTENED, repeat=True),), dc=15, magic=True)


def _summoner(name: str, summary: str, weight: float) -> Item:
    elemental = next(f"{element} elemental" for element in ELEMENTS if element in name)
    summary = f"{summary}, as conjure elemental does, once a day."
    actions = (replace(summoning(name, elemental), concentration=True),)
    return magic_item(name, "rare", summary, charges=ONCE_A_DAY, weight=weight, actions=actions)


def _elemental_gem(element: str) -> Item:
    name, summary = f"{element} elemental gem", f"Break it to conjure an elemental of {element}."
    actions = (replace(summoning(name, f"{element} elemental"), concentration=True),)
    return magic_item(name, "uncommon", summary, charges=uses_up(1), actions=actions)


def _feather_token(kind: str, power: str) -> Item:
    name, summary = f"{kind} feather token", f"Used once, it {power}."
    if kind != "whip":
        return magic_item(name, "rare", summary, noncombat=True)
    actions = (sustained_attack(name, kind, WHIP),)
    return magic_item(name, "rare", summary, charges=uses_up(1), actions=actions)


def _figurine(kind: str, rarity: Rarity, beast: str) -> Item:
    name, summary = f"{kind} figurine of wondrous power", f"Becomes {beast}."
    if kind not in FIGHTING_FIGURINES:
        return magic_item(name, rarity, summary, noncombat=True)
    actions = (summoning(name, *FIGHTING_FIGURINES[kind]),)
    return magic_item(name, rarity, summary, charges=uses_up(1), actions=actions)


def _carpet(size: tuple[int, int], load: int, speed: int) -> Item:
    name = f"carpet of flying ({size[0]} ft. × {size[1]} ft.)"
    summary = f"Flies at {speed} feet with {load} lb, or at half that with twice the load."
    return magic_item(name, "very rare", summary, *FLIGHT)


def _horn(metal: str, rarity: Rarity, dice: int, training: str) -> Item:
    summary = f"Once a week, it calls {Dice(dice, 4, dice)} berserkers for an hour."
    warning = f" They turn on anyone untrained in {training}." if training else ""
    name = f"{metal} horn of valhalla"
    actions = (summoning(name, "berserker", int(Dice(dice, 4, dice).average)),)
    return magic_item(name, rarity, summary + warning, charges=uses_up(1), actions=actions)


def _book(name: str, ability: Ability) -> Item:
    summary = f"48 hours of study raise your {ability} and its limit by 2, once a century."
    return magic_item(
        name, "very rare", f"{summary} Then correct the score on your sheet.", noncombat=True
    )


CARRIED = (
    *with_kinds(
        magic_item("bag of tricks", "uncommon", f"{TRICKS}."),
        (
            magic_item(
                f"{color} bag of tricks",
                "uncommon",
                f"{TRICKS}: anything from {beasts}.",
                charges=Charges(3),
                actions=(summoning(f"{color} bag of tricks", middling),),
                weight=0.5,
            )
            for color, (beasts, middling) in BAGS_OF_TRICKS.items()
        ),
    ),
    *with_kinds(
        magic_item(
            "carpet of flying", "very rare", "Flies where you tell it. A larger one is slower."
        ),
        (_carpet(size, *figures) for size, figures in CARPETS.items()),
    ),
    attuned("crystal ball", "very rare", "Casts scrying (DC 17).", noncombat=True),
    *(
        attuned(
            f"crystal ball of {kind}",
            "legendary",
            f"Casts scrying (DC 17), and you can {power} near its sensor.",
            noncombat=True,
        )
        for kind, power in CRYSTAL_BALLS.items()
    ),
    *with_kinds(
        magic_item("elemental gem", "uncommon", "Break it to conjure an elemental."),
        map(_elemental_gem, ELEMENTS),
    ),
    *with_kinds(
        magic_item("feather token", "rare", "A feather that becomes something much larger, once."),
        (_feather_token(*token) for token in FEATHER_TOKENS.items()),
    ),
    *with_kinds(
        magic_item(
            "figurine of wondrous power", "varies", "A pocket statue that comes alive to serve you."
        ),
        (_figurine(kind, *figures) for kind, figures in FIGURINES.items()),
    ),
    *with_kinds(
        magic_item("horn of valhalla", "varies", "Once a week, it calls berserkers for an hour."),
        (_horn(metal, *figures) for metal, figures in HORNS.items()),
    ),
    *with_kinds(
        magic_item(
            "manual of golems",
            "very rare",
            "Teaches a caster with two level 5 slots to build a golem.",
            noncombat=True,
        ),
        (
            magic_item(
                f"manual of {golem} golems",
                "very rare",
                f"A caster with two level 5 slots can build one, in {days} days for {gold:,} gp.",
                noncombat=True,
            )
            for golem, (days, gold) in GOLEMS.items()
        ),
    ),
    *(_book(*book) for book in BOOKS.items()),
    _summoner("bowl of commanding water elementals", "Filled, it calls a water elemental", 3),
    _summoner("brazier of commanding fire elementals", "Lit, it calls a fire elemental", 5),
    _summoner("censer of controlling air elementals", "Lit, it calls an air elemental", 1),
    _summoner("stone of controlling earth elementals", "Set down, it calls an earth elemental", 5),
    magic_item(
        "apparatus of the crab",
        "legendary",
        "An iron barrel that unfolds into a clawed submarine for two: armour class 20, 200 hit"
        " points.",
        weight=500,
    ),
    magic_item(
        "bag of beans",
        "rare",
        "3d4 beans. Spilt, they burst for 5d4 fire. Planted, each grows a surprise from a d100"
        " table.",
        weight=2,
        charges=uses_up(1),
        actions=(use("bag of beans", BURSTING_BEANS, targets=SMALL_AREA),),
    ),
    magic_item(
        "bag of devouring",
        "very rare",
        "Looks like a bag of holding, but is a mouth. Half of those who reach in are dragged in.",
        noncombat=True,
    ),
    magic_item(
        "bag of holding",
        "uncommon",
        "Takes 500 lb or 64 cubic feet, and never gets heavier. Keep it out of others of its sort.",
        weight=15,
        noncombat=True,
    ),
    magic_item(
        "broom of flying",
        "uncommon",
        "Flies at 50 feet with 200 lb, or at 30 with 400, and comes when called from a mile away.",
        *FLIGHT,
        weight=3,
    ),
    attuned(
        "candle of invocation",
        "very rare",
        "Burns for 4 hours. Near it, those of its alignment roll with advantage, and such clerics"
        " and druids cast level 1 spells free. Or spend it whole on gate.",
    ),
    magic_item(
        "chime of opening",
        "rare",
        "Each charge opens one lock or latch within 120 feet.",
        charges=uses_up(10),
        weight=1,
        noncombat=True,
    ),
    attuned(
        "cube of force",
        "rare",
        "A minute inside a 15-foot barrier that stops gas (1 charge), objects (2), the living (3),"
        " spells (4) or everything (5).",
        charges=Charges(36, Dice(1, 20)),
    ),
    magic_item(
        "cubic gate",
        "legendary",
        "Each face leads to a plane. A charge casts gate or plane shift (DC 17).",
        charges=THREE_CHARGES,
        noncombat=True,
    ),
    magic_item(
        "decanter of endless water",
        "uncommon",
        "Pours 1, 5 or 30 gallons a turn. The last deals 1d4 and topples (DC 13 Strength).",
        weight=2,
        actions=(Action("geyser", (GEYSER,), kind="item"),),
    ),
    magic_item(
        "deck of illusions",
        "uncommon",
        "Each card, drawn blind and thrown, becomes the image of a creature (DC 15 Investigation).",
        charges=uses_up(34),
        noncombat=True,
    ),
    magic_item(
        "deck of many things",
        "legendary",
        "Say how many cards you will draw. Each brings a fortune or a ruin at once.",
        noncombat=True,
    ),
    magic_item(
        "dimensional shackles",
        "rare",
        "Manacles that stop teleporting and planar travel. DC 30 Athletics breaks them, tried"
        " monthly.",
        noncombat=True,
    ),
    magic_item(
        "dust of disappearance",
        "uncommon",
        "One throw makes all within 10 feet invisible for 2d4 minutes, or until they attack or"
        " cast.",
        charges=uses_up(1),
        actions=(
            replace(
                use(
                    "dust of disappearance",
                    Apply(INVISIBLE, rounds=5 * MINUTE),
                    targets=WHOLE_PARTY,
                ),
                aim="ally",
            ),
        ),
    ),
    magic_item(
        "dust of dryness",
        "uncommon",
        "1d6 + 4 pinches. Each packs a 15-foot cube of water into a pellet, or withers a water"
        " elemental.",
        noncombat=True,
    ),
    magic_item(
        "dust of sneezing and choking",
        "uncommon",
        "Passes for dust of disappearance. All within 30 feet choke until a DC 15 Constitution"
        " save.",
    ),
    magic_item(
        "efficient quiver",
        "uncommon",
        "Has room for 60 arrows, 18 javelins and 6 bows or staffs.",
        weight=2,
        noncombat=True,
    ),
    magic_item(
        "efreeti bottle",
        "very rare",
        "Frees an efreeti, who usually serves for an hour, but may attack or grant three wishes.",
        weight=1,
        charges=uses_up(3),
        actions=(summoning("efreeti bottle", "efreeti"),),
    ),
    magic_item(
        "eversmoking bottle",
        "uncommon",
        "Uncorked, it hides all within 60 feet in smoke, spreading to 120.",
        weight=1,
    ),
    magic_item(
        "folding boat",
        "rare",
        "A box that opens into a boat for four, or a ship for fifteen.",
        weight=4,
        noncombat=True,
    ),
    magic_item(
        "gem of brightness",
        "uncommon",
        "A free light. A charge blinds one foe, and 5 a 30-foot cone, until a DC 15 Constitution"
        " save.",
        charges=uses_up(50),
        actions=(use("gem of brightness", BLINDING_BEAM),),
    ),
    attuned(
        "gem of seeing",
        "rare",
        "For a charge, it shows things as they truly are, to 120 feet for 10 minutes.",
        charges=THREE_CHARGES,
        actions=(use("gem of seeing", Apply(TRUE_SIGHT, rounds=10 * MINUTE), on_self=True),),
    ),
    magic_item(
        "handy haversack",
        "rare",
        "Takes 120 lb in three pouches, and whatever you want is on top.",
        weight=5,
        noncombat=True,
    ),
    magic_item(
        "horn of blasting",
        "rare",
        "5d6 thunder and deafness in a 30-foot cone, or only half the damage on a DC 15"
        " Constitution save. One blast in five destroys it, and burns you for 10d6.",
        charges=uses_up(5),
        actions=(use("horn of blasting", BLAST, targets=LARGE_AREA),),
    ),
    magic_item(
        "horseshoes of a zephyr",
        "very rare",
        "The mount floats over any ground or water, leaves no tracks and goes 12 hours untired.",
        noncombat=True,
    ),
    magic_item("horseshoes of speed", "rare", "The mount is 30 feet faster.", noncombat=True),
    magic_item(
        "instant fortress",
        "rare",
        "A tiny cube that springs into a 30-foot adamantine tower, for 10d10 to anyone in the way.",
    ),
    magic_item(
        "iron bands of binding",
        "rare",
        "Once a day, a ranged attack with it restrains a Huge or smaller foe (DC 20 Strength to"
        " break).",
        charges=ONCE_A_DAY,
        weight=1,
        actions=(use("iron bands of binding", IRON_BANDS),),
    ),
    magic_item(
        "iron flask",
        "legendary",
        "Traps one creature from another plane (DC 17 Wisdom). Let out, it obeys you for an hour.",
    ),
    magic_item(
        "lantern of revealing",
        "uncommon",
        "Its 30 feet of bright light show whatever is invisible.",
        *state("sees the unseen"),
        weight=2,
    ),
    magic_item(
        "marvelous pigments",
        "very rare",
        "What you paint becomes real, if it is lifeless and worth no more than 25 gp.",
        weight=1,
        noncombat=True,
    ),
    magic_item(
        "mirror of life trapping",
        "very rare",
        "Imprisons up to twelve who look into it and fail a DC 15 Charisma save.",
        weight=50,
    ),
    attuned(
        "orb of dragonkind",
        "artifact",
        "Calls evil dragons from 40 miles around, and enslaves a holder who fails a DC 15 Charisma"
        " check. Casts daylight (1 charge), death ward (2), scrying and level 5 cure wounds (3).",
        charges=Charges(7, Dice(1, 4, 3)),
        spells=(ItemSpell("cure wounds", 3, level=5, dc=18), ItemSpell("death ward", 2, dc=18)),
    ),
    attuned(
        "pearl of power",
        "uncommon",
        "For a spellcaster. Once a day, an action gives back a spell slot of up to level 3.",
        charges=ONCE_A_DAY,
        actions=(
            replace(use("pearl of power", NEW_SLOT, on_self=True), only_if_empty=NEW_SLOT.pool),
        ),
    ),
    magic_item(
        "pipes of haunting",
        "uncommon",
        "For a piper. A charge frightens foes within 30 feet, until a DC 15 Wisdom save.",
        charges=THREE_CHARGES,
        actions=(use("pipes of haunting", HAUNTING_TUNE, targets=HUGE_AREA),),
        weight=2,
    ),
    attuned(
        "pipes of the sewers",
        "uncommon",
        "For a piper. Rats leave you be, and each charge calls a swarm that your tune may win"
        " over.",
        charges=THREE_CHARGES,
        weight=2,
        actions=(summoning("pipes of the sewers", "swarm of rats"),),
    ),
    magic_item(
        "portable hole",
        "rare",
        "A cloth that unfolds into a pit, 6 feet across and 10 deep, and folds up with its"
        " contents.",
        noncombat=True,
    ),
    magic_item(
        "rope of climbing",
        "uncommon",
        "60 feet of rope that climbs, ties and knots itself at your word, and bears 3,000 lb.",
        weight=3,
        noncombat=True,
    ),
    magic_item(
        "rope of entanglement",
        "rare",
        "Restrains a creature within 20 feet that fails a DC 15 Dexterity save.",
        weight=3,
        actions=(Action("rope of entanglement", (ENTANGLING,), concentration=True, kind="item"),),
    ),
    magic_item(
        "sovereign glue",
        "legendary",
        "1d6 + 1 ounces. Each bonds a square foot for ever, and sets in a minute.",
        noncombat=True,
    ),
    magic_item(
        "sphere of annihilation",
        "legendary",
        "A 2-foot void that erases matter, for 4d10 force at a touch. DC 25 Arcana steers it.",
    ),
    magic_item(
        "universal solvent",
        "legendary",
        "Undoes a square foot of any glue, even sovereign glue.",
        noncombat=True,
    ),
    magic_item(
        "well of many worlds",
        "legendary",
        "A cloth that opens on some other world, and then rests for 1d8 hours.",
        noncombat=True,
    ),
    magic_item(
        "wind fan",
        "uncommon",
        "Casts gust of wind (DC 13). Each use after the day's first adds a 20% chance that it"
        " tears.",
        charges=ONCE_A_DAY,
        spells=spells(("gust of wind", 1), dc=13),
    ),
)
