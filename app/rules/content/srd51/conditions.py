"""The SRD's conditions as a battle without a grid plays them, and those of the basic actions."""

from app.rules.schema.actions import Condition
from app.rules.schema.amounts import Sum
from app.rules.schema.modifiers import Modifier, State, advantage, disadvantage, state

ATTACKED_WITH_ADVANTAGE = advantage("melee attacks against", "ranged attacks against")
ATTACKED_WITH_DISADVANTAGE = disadvantage("melee attacks against", "ranged attacks against")
# Being unseen at the table, where no foe is known who might see through it.
UNSEEN = (*advantage("attacks"), *ATTACKED_WITH_DISADVANTAGE)
CANNOT_MOVE: tuple[State, ...] = ("incapacitated", "held")
DEFENSELESS = (
    *state("incapacitated"),
    *ATTACKED_WITH_ADVANTAGE,
    Modifier("fails", of="Strength saves"),
    Modifier("fails", of="Dexterity saves"),
)
BLINDED = Condition(
    "blinded",
    "Cannot see. Attacks with disadvantage, and is attacked with advantage.",
    modifiers=(*state("blind"), *disadvantage("attacks"), *ATTACKED_WITH_ADVANTAGE),
    worth=0.6,
    adjective=True,
)
CHARMED = Condition(
    "charmed",
    "Stands entranced and will not fight, until hurt.",
    modifiers=state("incapacitated"),
    ends_on=("damage", "source falls"),
    worth=0.7,
    adjective=True,
)
FRIGHTENED = Condition(
    "frightened",
    "Attacks and makes checks with disadvantage.",
    modifiers=disadvantage("attacks", "checks"),
    ends_on=("source falls",),
    worth=0.35,
    adjective=True,
)
GRAPPLED = Condition(
    "grappled",
    "Is held fast, and cannot flee.",
    modifiers=state("held"),
    ends_on=("source falls",),
    adjective=True,
)
INCAPACITATED = Condition(
    "incapacitated",
    "Takes no actions or reactions.",
    modifiers=state("incapacitated"),
    worth=1,
    adjective=True,
)
INVISIBLE = Condition(
    "invisible",
    "Attacks with advantage and is attacked with disadvantage, until it acts against a foe.",
    ends_on=("attack", "hostility"),
    unseen=True,
    worth=0.4,
    adjective=True,
)
PARALYZED = Condition(
    "paralyzed",
    "Cannot act. Is attacked with advantage, and every melee hit is critical.",
    modifiers=(*DEFENSELESS, *state("helpless")),
    worth=1.7,
    adjective=True,
)
POISONED = Condition(
    "poisoned",
    "Attacks and makes checks with disadvantage.",
    modifiers=disadvantage("attacks", "checks"),
    worth=0.35,
    adjective=True,
)
PRONE = Condition(
    "prone",
    "Until it stands up on its turn: melee attacks on it have advantage, ranged ones disadvantage.",
    modifiers=(
        *advantage("melee attacks against"),
        *disadvantage("ranged attacks against", "attacks"),
    ),
    ends_on=("turn",),
    worth=0.2,
    adjective=True,
)
RESTRAINED = Condition(
    "restrained",
    "Cannot flee. Attacks and dodges with disadvantage, and is attacked with advantage.",
    modifiers=(
        *disadvantage("attacks", "Dexterity saves"),
        *ATTACKED_WITH_ADVANTAGE,
        *state("held"),
    ),
    ends_on=("source falls",),
    worth=0.6,
    adjective=True,
)
STUNNED = Condition(
    "stunned",
    "Cannot act, and is attacked with advantage.",
    modifiers=DEFENSELESS,
    worth=1.3,
    adjective=True,
)
ASLEEP = Condition(
    "asleep",
    "Cannot act until hurt. Is attacked with advantage, and a melee hit is critical.",
    modifiers=(*DEFENSELESS, *state("helpless", "blind")),
    ends_on=("damage",),
    counts_as="charmed",
    worth=1.2,
    adjective=True,
)

DODGING = Condition(
    "dodging",
    "Foes in sight attack it with disadvantage, and it has advantage on Dexterity saves.",
    modifiers=(
        *disadvantage("seen attacks against", unless=CANNOT_MOVE),
        *advantage("Dexterity saves", unless=CANNOT_MOVE),
    ),
    worth=0.3,
    adjective=True,
)
HIDDEN = Condition(
    "hidden",
    "Attacks with advantage and is attacked with disadvantage, until it acts against a foe.",
    ends_on=("attack", "hostility"),
    unseen=True,
    worth=0.4,
    adjective=True,
)
DISTRACTED = Condition(
    "distracted",
    "The next attack on it has advantage.",
    modifiers=ATTACKED_WITH_ADVANTAGE,
    ends_on=("attacked",),
    worth=0.1,
    adjective=True,
)
GUARDED = Condition(
    "guarded",
    "Whatever is aimed at it alone goes to its guard.",
    modifiers=state("guarded"),
    ends_on=("source falls",),
    adjective=True,
)
DISENGAGED = Condition(
    "disengaged", "Can flee without parting blows.", modifiers=state("disengaged"), adjective=True
)
RECKLESS = Condition(
    "reckless",
    "Has advantage on melee attacks, and is attacked with advantage.",
    modifiers=(*advantage("melee attacks"), *ATTACKED_WITH_ADVANTAGE),
    worth=0.1,
    adjective=True,
)
TURNED = Condition(
    "turned",
    "Cowers from the holy symbol and will not fight, until hurt.",
    modifiers=state("incapacitated"),
    ends_on=("damage",),
    worth=0.9,
    adjective=True,
)
MAGE_ARMOR = Condition(
    "mage armor",
    "Without armour, armour class is 13 + Dexterity, until a long rest.",
    modifiers=(Modifier("unarmored armor class", Sum(base=13, abilities=("Dexterity",))),),
    worth=0.45,
    lasting=True,
)
LASTING = (MAGE_ARMOR,)
