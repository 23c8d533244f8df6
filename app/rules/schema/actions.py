"""What can be done in a fight. Weapons, spells, potions, features and claws are all Actions.

A row may hold amounts that depend on its owner. They are folded into plain dice and numbers once,
when the owner's profile is compiled, so the engine reads only ``dice``, ``bonus`` and ``dc``.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from app.rules.core.character import Ability
from app.rules.core.dice import NO_DICE, Dice
from app.rules.schema.amounts import Amount
from app.rules.schema.modifiers import Modifier, State

if TYPE_CHECKING:
    from app.rules.schema.monsters import Monster

Time = Literal["action", "bonus"]


@dataclass(frozen=True, eq=False)
class Cost:
    """Uses from a named pool, such as "slot 1", "rage", "ki" or "arrow"."""

    pool: str
    uses: int = 1


@dataclass(frozen=True, eq=False, kw_only=True)
class Effect:
    """One step of an action. ``only`` and ``never`` name kinds of creature, such as "undead"."""

    only: tuple[str, ...] = ()
    never: tuple[str, ...] = ()
    on_self: bool = False


@dataclass(frozen=True, eq=False)
class Attack(Effect):
    """An attack roll. With ``spell``, the caster's spell attack bonus is added."""

    name: str
    bonus: int
    on_hit: tuple[Effect, ...]
    ranged: bool = False
    spell: bool = False
    finesse: bool = False
    strength: bool = False
    martial: bool = False  # made with martial arts
    disadvantage: bool = False  # always rolled with disadvantage
    ammunition: str = ""
    plus: Amount = 0


@dataclass(frozen=True, eq=False)
class Save(Effect):
    """A saving throw by the target. A ``dc`` of 0 is the owner's. With ``half``, a success still
    takes half of the damage."""

    ability: Ability
    on_fail: tuple[Effect, ...]
    dc: int = 0
    half: bool = False
    magic: bool = False
    disadvantage: bool = False  # rolled with disadvantage


@dataclass(frozen=True, eq=False, kw_only=True)
class Rolled(Effect):
    """An effect with dice that may grow with its owner or with the slot that it is cast from."""

    plus: Amount = 0
    number: Amount = 0  # replaces the number of dice
    per_slot: Dice = NO_DICE


@dataclass(frozen=True, eq=False)
class Damage(Rolled):
    """Damage of one kind, or of the weapon's if that is "". A critical hit doubles its dice."""

    dice: Dice
    damage_type: str
    magic: bool = False
    reroll: int = 0  # each die up to this face is rolled once more
    most_rerolls: int = 99
    critical_dice: int = 0
    drains: bool = False  # heals its dealer by half


@dataclass(frozen=True, eq=False)
class Heal(Rolled):
    """Hit points, or temporary ones."""

    dice: Dice
    temporary: bool = False


@dataclass(frozen=True, eq=False)
class Apply(Effect):
    """A condition, until the start of the source's turn so many rounds on, or with ``lingers``
    until the end of that turn. With ``repeat``, the target rolls the save again each turn."""

    condition: "Condition"
    rounds: int = 10
    lingers: bool = False
    repeat: bool = False


@dataclass(frozen=True, eq=False)
class Cure(Effect):
    """An end to the named conditions."""

    conditions: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Paid(Effect):
    """Effects that happen only if the cost can be met at that moment, such as a smite on a hit."""

    name: str
    cost: Cost
    effects: tuple[Effect, ...]


@dataclass(frozen=True, eq=False)
class Special(Rolled):
    """What the other effects cannot say: a function in ``fifth/mechanics``, by name."""

    mechanic: str
    dice: Dice = NO_DICE
    effects: tuple[Effect, ...] = ()
    pool: str = ""


@dataclass(frozen=True, eq=False)
class Action:
    """One thing to do with an action or a bonus action.

    A multiattack is an action with several attacks. ``needs`` is "" or one of: "attack" (follows
    a melee Attack action), "ally" (one must be standing), "range" (before the ranks close),
    "freedom" (not held), or a condition that the actor must have.
    """

    name: str
    effects: tuple[Effect, ...]
    time: Time = "action"
    aim: Literal["foe", "ally", "self"] = "foe"
    targets: int = 1
    repeats: Amount = 1
    costs: tuple[Cost, ...] = ()
    reserves: tuple[Cost, ...] = ()  # must be at hand, but are paid by the effects
    refills: str = ""  # a pool that must be empty
    recharge: int = 0  # the lowest face of a d6 that brings it back
    needs: str = ""
    follows: tuple[str, ...] = ()  # the weapons whose attack it needs, if not any
    last: bool = False  # a bonus action that is taken after the action, not before it
    dc: Amount = 0  # for its saves, where that is not the spell save DC
    levels: range = range(1, 21)
    per_slot: Literal["", "target", "repeat"] = ""
    concentration: bool = False
    spell_level: int | None = None
    kind: Literal["weapon", "spell", "feature", "item", "basic"] = "feature"


TriggerTime = Literal[
    "prepare",  # once, as the profile is compiled: reshapes the list of actions
    "roll",  # the bearer has rolled a d20
    "turn",  # the bearer's turn starts
    "aimed at",  # the bearer, or an ally, is about to be attacked
    "struck",  # an attack roll is about to hit the bearer, or an ally
    "hit",  # the bearer has hit
    "harmed",  # the bearer is about to take an attack's damage
    "hurt",  # the bearer has taken an attack's damage
    "has attacked",  # the bearer's attack is over, hit or miss
    "was attacked",
    "drop",  # the bearer is about to fall to 0 hit points
    "kill",  # the bearer has felled a foe
    "death",  # the bearer has died
]

TriggerFilter = Literal[
    "",
    "weapon",  # a weapon attack
    "melee",
    "ranged",
    "opening",  # a finesse or ranged weapon, with advantage or beside an ally
    "ally",  # a weapon attack beside an ally
    "wounded",  # a weapon attack on a wounded foe
    "marked",  # the foe has a condition from the bearer that is named like the trigger
    "charge",  # a melee attack in the first round
    "large",  # a melee attack by a foe of size Large or more
    "martial",  # an attack with martial arts
]


@dataclass(frozen=True, eq=False)
class Trigger:
    """Ties a function in ``fifth/mechanics`` to a moment of the fight.

    The mechanic "effects" is the plain one: it runs ``effects`` on the other party to the moment
    (on every foe at "turn", on the killer at "death").
    """

    name: str
    on: TriggerTime
    mechanic: str = "effects"
    effects: tuple[Effect, ...] = ()
    when: TriggerFilter = ""
    dice: Dice = NO_DICE
    plus: Amount = 0
    costs: tuple[Cost, ...] = ()
    reaction: bool = False
    spell: bool = False
    once: bool = False  # in a round
    allies: bool = False  # fires for an ally's moment too
    with_shield: bool = False
    kinds: tuple[str, ...] = ()  # of damage, or names of actions, as the mechanic says
    needs: str = ""  # for the actions that it prepares
    dc: Amount = 0


Ending = Literal[
    "turn",  # the bearer's turn starts
    "attack",  # the bearer makes an attack roll
    "hit",  # and hits
    "attacked",
    "hostility",  # the bearer has taken any action against a foe
    "damage",
    "source falls",
    "ward breaks",  # the bearer's temporary hit points run out
]


@dataclass(frozen=True, eq=False)
class Condition:
    """A state that lasts: the SRD's conditions, and the likes of rage and bless.

    ``worth`` guides the tactics: the share of its bearer's strength that it adds or takes away.
    """

    name: str
    summary: str
    modifiers: tuple[Modifier, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    ends_on: tuple[Ending, ...] = ()
    worth: float = 0
    unseen: bool = False  # attacks with advantage, and is attacked with disadvantage
    lasting: bool = False  # stays on a hero after the fight, until a long rest
    counts_as: str = ""  # the condition whose immunity also keeps this one off
    form: "Monster | None" = None

    def brings(self, state: State) -> bool:
        """Say whether it puts its bearer in a state."""
        return any(change.stat == "state" and change.of == state for change in self.modifiers)


@dataclass(frozen=True, eq=False)
class Trait:
    """Something that a creature has. With no modifier, action or trigger, fights do not play it."""

    name: str
    summary: str
    modifiers: tuple[Modifier, ...] = ()
    actions: tuple[Action, ...] = ()
    triggers: tuple[Trigger, ...] = ()

    @property
    def played(self) -> bool:
        """Say whether it changes anything in a fight."""
        idle = ("speed", "darkvision")
        changes = [modifier for modifier in self.modifiers if modifier.stat not in idle]
        return bool(changes or self.actions or self.triggers)
