"""Magic rings."""

from msgspec.structs import replace

from app.rules.content.srd51.actions import (
    SMALL_AREA,
)
from app.rules.content.srd51.conditions import (
    INVISIBLE,
)
from app.rules.content.srd51.magic_items.common import (
    ONCE_A_DAY,
    PROTECTION,
    RESISTIBLE,
    THREE_CHARGES,
    attuned,
    magic_item,
    spells,
    use,
    uses_up,
    with_kinds,
)
from app.rules.content.srd51.magic_items.summons import summoning
from app.rules.content.srd51.powers import (
    failed_save,
)
from app.rules.core.dice import Dice
from app.rules.schema.actions import (
    HOUR,
    Action,
    Apply,
    Attack,
    Cost,
    Damage,
    Save,
    Trigger,
)
from app.rules.schema.items import Charges, Item
from app.rules.schema.modifiers import (
    Modifier,
    resistance,
)

ELEMENTAL_COMMAND = (
    "You have the advantage over {} elementals, and 2 charges dominate one (DC 17). Helping to"
    " slay one wakes more powers."
)
SHOOTING_STAR = Save(
    "Dexterity", (Damage(Dice(5, 4), "fire", magic=True),), dc=15, half=True, magic=True
)


def _resistance(damage_type: str) -> Item:
    summary = f"You take half damage from {damage_type}."
    return attuned(f"ring of {damage_type} resistance", "rare", summary, *resistance(damage_type))


def _elemental_command(element: str, gifts: str, *modifiers: Modifier) -> Item:
    name = f"ring of {element} elemental command"
    summary = f"{gifts} {ELEMENTAL_COMMAND.format(element)}"
    mastery = Trigger(
        name, on="about to be attacked", mechanic="hamper_attacker", names=("elemental",)
    )
    return attuned(
        name,
        "legendary",
        summary,
        *modifiers,
        charges=Charges(5, Dice(1, 4, 1)),
        triggers=(mastery,),
    )


def _ram(charges: int) -> Action:
    name = "ring of the ram"
    blow = Attack(name, (Damage(Dice(2 * charges, 10), "force", magic=True),), bonus=7, ranged=True)
    title = name if charges == 1 else f"{name} ({charges} charges)"
    return Action(title, (blow,), costs=(Cost(name, charges),), kind="item")


RINGS = (
    *with_kinds(
        attuned("ring of resistance", "rare", "Halves one type of damage."),
        map(_resistance, RESISTIBLE),
    ),
    *with_kinds(
        attuned("ring of elemental command", "legendary", ELEMENTAL_COMMAND.format("one plane's")),
        (
            _elemental_command("air", "You fall gently, and speak Auran."),
            _elemental_command("earth", "Rubble does not slow you, and you speak Terran."),
            _elemental_command(
                "fire", "You take half fire damage, and speak Ignan.", *resistance("fire")
            ),
            _elemental_command("water", "You walk on liquids, and speak Aquan."),
        ),
    ),
    magic_item(
        "ring of animal influence",
        "rare",
        "A charge casts animal friendship, speak with animals, or fear on dull beasts (DC 13).",
        charges=THREE_CHARGES,
        noncombat=True,
    ),
    attuned(
        "ring of djinni summoning",
        "legendary",
        "Once a day, a djinni comes to serve you while you concentrate, for up to an hour.",
        charges=ONCE_A_DAY,
        actions=(replace(summoning("ring of djinni summoning", "djinni"), concentration=True),),
    ),
    attuned(
        "ring of evasion",
        "rare",
        "A reaction and a charge turn a failed Dexterity save into a success.",
        charges=THREE_CHARGES,
        triggers=(
            failed_save(
                "ring of evasion",
                "succeed_against",
                "Dexterity",
                pool="ring of evasion",
                reaction=True,
            ),
        ),
    ),
    attuned(
        "ring of feather falling",
        "rare",
        "You drift down 60 feet a round, and land unhurt.",
        noncombat=True,
    ),
    attuned(
        "ring of free action",
        "rare",
        "Rough ground does not slow you, and magic cannot slow, paralyse or restrain you.",
        triggers=(
            failed_save(
                "ring of free action",
                "succeed_against",
                *(f"magic and {held}" for held in ("paralyzed", "restrained", "slowed")),
            ),
        ),
    ),
    attuned(
        "ring of invisibility",
        "legendary",
        "An action hides you from sight, until you attack or cast a spell.",
        actions=(
            Action(
                "ring of invisibility", (Apply(INVISIBLE, rounds=HOUR),), aim="self", kind="item"
            ),
        ),
    ),
    attuned(
        "ring of jumping",
        "uncommon",
        "A bonus action casts jump on you, as often as you like.",
        noncombat=True,
    ),
    attuned(
        "ring of mind shielding",
        "uncommon",
        "No magic reads your thoughts, lies, alignment or type. If you die, it can house your"
        " soul.",
        noncombat=True,
    ),
    attuned("ring of protection", "rare", *PROTECTION),
    attuned(
        "ring of regeneration",
        "very rare",
        "Above 0 hit points, you heal 1d6 every 10 minutes, and regrow a limb in 1d6 + 1 days.",
        noncombat=True,
    ),
    attuned(
        "ring of shooting stars",
        "very rare",
        "Attuned under the night sky. A charge casts faerie fire or throws a star (5d4 fire, DC 15"
        " Dexterity for half), and 2 make ball lightning. In the dark, it casts light and dancing"
        " lights freely.",
        charges=Charges(6, Dice(1, 6)),
        spells=spells(("faerie fire", 1)),
        actions=(use("ring of shooting stars", SHOOTING_STAR, targets=SMALL_AREA),),
    ),
    attuned(
        "ring of spell storing",
        "rare",
        "Holds five levels of anyone's spells, which you cast later with their numbers.",
    ),
    attuned(
        "ring of spell turning",
        "legendary",
        "Advantage on saves against spells aimed at you alone. A 20 sends back one of level 7 or"
        " less.",
        triggers=(failed_save("ring of spell turning", "reroll_save", "spell and alone"),),
    ),
    magic_item("ring of swimming", "uncommon", "You swim at 40 feet.", noncombat=True),
    attuned(
        "ring of telekinesis",
        "very rare",
        "Casts telekinesis freely, on loose objects only.",
        noncombat=True,
    ),
    attuned(
        "ring of the ram",
        "rare",
        "A ghostly ram attacks at +7, for 2d10 force and a 5-foot push for each charge, up to 3.",
        charges=THREE_CHARGES,
        actions=(_ram(1), _ram(2), _ram(3)),
    ),
    magic_item("ring of three wishes", "legendary", "Each charge casts wish.", charges=uses_up(3)),
    attuned(
        "ring of warmth",
        "uncommon",
        "You take half cold damage, and are snug down to −50 °F.",
        *resistance("cold"),
    ),
    magic_item(
        "ring of water walking", "uncommon", "Any liquid bears your weight.", noncombat=True
    ),
    attuned(
        "ring of x-ray vision",
        "rare",
        "See through thin walls within 30 feet for a minute. Each further use before a long rest"
        " risks exhaustion (DC 15 Constitution).",
        noncombat=True,
    ),
)
