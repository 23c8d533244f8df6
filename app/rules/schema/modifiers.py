"""The ways in which a trait, an item or a condition can change its bearer."""

from typing import Literal

from app.rules.schema.amounts import Amount
from app.rules.schema.row import Many, Name, Row

Stat = Literal[
    # Numbers. Values add up, unless the note says that the best one counts.
    "armor class",
    "unarmored armor class",  # replaces the base armour class; the best counts
    "least armor class",  # a minimum
    "speed",
    "least speed",  # a minimum
    "speed percent",  # multiplies
    "darkvision",  # the best counts
    "extra darkvision",  # added to the best
    "proficiency bonus",  # only from an item
    "initiative",
    "hit points",  # added to the maximum
    "saves",
    "checks",  # every ability check, initiative included
    "untrained checks",  # without proficiency, ``of`` one ability or all; the best counts
    "weapon attack",
    "weapon damage",
    "spell attack",
    "spell save DC",
    "attacks",  # for each Attack action; the best counts
    "martial arts",  # sides of the die
    "natural weapon",  # sides of the unarmed strike's die, ``of`` a damage type; the best counts
    "weapon ability",  # attacks may be made with the ability that it is ``of``
    "imbued weapon",  # sides of the die ``of`` a weapon, which may then use a spellcasting ability
    "off-hand ability",  # a second weapon adds its ability modifier
    "critical range",  # faces below 20 that are critical hits too; the best counts
    "critical dice",  # extra weapon dice on a melee critical hit
    "damage reroll",  # a two-handed melee weapon's dice up to this face are rolled again
    "attack die",  # sides of a die added to attack rolls; negative to subtract it
    "save die",
    "check die",  # only at the table
    "least trained d20",  # on a check with proficiency; only at the table
    "score as least check",  # ``of`` an ability; only at the table
    "lucky",  # a 1 on a d20 is rolled again
    "adjustment",  # made by hand, ``of`` a figure that has no stat of its own
    # States, each ``of`` something.
    "advantage",  # of a RollKind
    "disadvantage",
    "resistance",  # of a damage type, or of "nonmagical slashing" and the like
    "vulnerability",
    "immunity",  # of a damage type, or of a condition's name
    "fails",  # of "Strength saves" and the like
    "state",  # of a State
]

RollKind = Literal[
    "attacks",
    "melee attacks",
    "attacks beside an ally",
    "attacks on the wounded",
    "melee attacks against",
    "ranged attacks against",
    "seen attacks against",  # by an attacker whom the bearer can see
    "opportunity attacks against",
    "initiative",
    "checks",
    "Strength checks",
    "Dexterity checks",  # initiative and Stealth among them
    "Constitution checks",
    "Intelligence checks",
    "Wisdom checks",
    "Charisma checks",
    "stealth",
    "saves",
    "saves against magic",
    "Strength saves",
    "Dexterity saves",
    "Constitution saves",
    "Intelligence saves",
    "Wisdom saves",
    "Charisma saves",
    "mental saves against magic",
    "saves against poison",
    "saves against charmed",
    "saves against frightened",
]

State = Literal[
    "incapacitated",  # takes no action and no reaction
    "helpless",  # every melee hit is a critical hit
    "blind",  # sees nobody and nothing
    "no reactions",
    "no spells",
    "no healing",
    "held",  # cannot flee
    "disengaged",  # flees without opportunity attacks
    "sees the unseen",  # a hidden or invisible foe gains nothing
    "never critically hit",
    "flying",  # passes over a front rank, and stays aloft in a back rank
    "unseen",  # is invisible, whatever it does
    "absent",  # is elsewhere for now: reaches nobody, and nobody reaches it
    "swallowed",  # is absent to all but the source of the condition, even once it has dropped
    "dominated",  # fights for the other side, which leaves it alone
    "guarded",  # what is aimed at the bearer alone goes to the condition's source
    "evasion",  # a Dexterity save for half damage gives none, or half if it fails
    "elusive",  # no attack on the bearer has advantage, while the bearer can act
    "stabilizes",  # in place of rolling a death save
    "beast spells",  # keeps its spells in a beast's form
    "highest healing",  # dice that heal the bearer show their highest faces
    "magic weapons",  # the bearer's weapon damage counts as magical
]

When = Literal[
    "",
    "armored",
    "unarmored",  # a shield is allowed
    "unarmored, no shield",
    "no heavy armor",
    "armor too heavy",  # for the wearer's Strength
    "ranged",  # this and the rest describe the weapon
    "melee",
    "one hand",  # a melee weapon in one hand, and no other weapon
    "not two-handed",
    "strength melee",
]


class Modifier(Row, frozen=True):
    """One change. ``of`` narrows the stat, and ``when`` says what must be worn or wielded.

    In a battle, it is suspended while its bearer is in any of the states in ``unless``.
    """

    stat: Stat
    value: Amount = 1
    of: Name = ""
    when: When = ""
    unless: Many[State] = ()


HALF_SPEED = Modifier("speed percent", 50)
NO_SPEED = Modifier("speed percent", 0)


def advantage(*rolls: RollKind, unless: tuple[State, ...] = ()) -> tuple[Modifier, ...]:
    """Return modifiers that give advantage on these rolls."""
    return tuple(Modifier("advantage", of=roll, unless=unless) for roll in rolls)


def disadvantage(*rolls: RollKind, unless: tuple[State, ...] = ()) -> tuple[Modifier, ...]:
    """Return modifiers that give disadvantage on these rolls."""
    return tuple(Modifier("disadvantage", of=roll, unless=unless) for roll in rolls)


def resistance(*damage_types: str) -> tuple[Modifier, ...]:
    """Return modifiers that halve damage of these types."""
    return tuple(Modifier("resistance", of=damage_type) for damage_type in damage_types)


def immunity(*names: str) -> tuple[Modifier, ...]:
    """Return modifiers that give immunity to these damage types or conditions."""
    return tuple(Modifier("immunity", of=name) for name in names)


def state(*states: State) -> tuple[Modifier, ...]:
    """Return modifiers that put the bearer in these states."""
    return tuple(Modifier("state", of=name) for name in states)
