"""What can be done in a battle. Weapons, spells, potions, features and claws are all Actions.

A row may hold amounts that depend on its owner. ``engine.binding`` turns them into plain dice and
numbers when the owner's profile is compiled, so a battle reads only ``dice``, ``bonus`` and ``dc``.
"""

from typing import Annotated, Literal

from msgspec import Meta

from app.rules.core.character import Ability
from app.rules.core.dice import NO_DICE, Dice
from app.rules.schema.amounts import Amount, LevelRange
from app.rules.schema.damage_types import OptionalDamageType
from app.rules.schema.modifiers import Modifier, State
from app.rules.schema.row import Count, Many, Name, Number, Row, Share, SpellLevel, Text

# A legendary action is taken after a foe's turn, and is paid for from LEGENDARY_POOL.
ActionTime = Literal["action", "bonus", "legendary"]
LEGENDARY_POOL = "legendary actions"
# What the actor must see. A place is in sight of anyone who is not blind.
Sight = Literal["", "target", "place"]

MINUTE = 10  # rounds
HOUR = 600  # rounds
DAY = 24 * HOUR
UNTIL_ENDED = 1_000_000  # rounds


class Cost(Row, frozen=True):
    """Uses taken from a named pool, such as "slot 1", "rage", "ki" or "arrow"."""

    pool: Name
    uses: Count = 1


class BaseEffect(Row, frozen=True, kw_only=True):
    """One step of an action.

    ``only`` and ``never`` name creature types, sizes, states or conditions, such as "undead".
    """

    only: Many[Name] = ()
    never: Many[Name] = ()
    on_self: bool = False


class Attack(BaseEffect, frozen=True, tag="attack"):
    """An attack roll. A ``spell`` attack with no ``plus`` adds the caster's spell attack bonus."""

    name: Name
    on_hit: "Many[Effect]"
    bonus: Number = 0
    ranged: bool = False
    spell: bool = False
    finesse: bool = False
    thrown: bool = False  # ranged, but made with a melee weapon
    strength: bool = False  # made with Strength
    martial: bool = False  # made with martial arts
    heavy: bool = False  # made with a heavy weapon
    traded: bool = False  # gives up accuracy for damage
    disadvantage: bool = False
    ammunition: Name = ""
    plus: Amount = 0
    reach: Count = 5  # feet. Only stat blocks read this and the range.
    range: Name = ""  # feet, such as "80/320". A melee attack that has one can also be thrown.


class Save(BaseEffect, frozen=True, tag="save"):
    """A saving throw by the target."""

    ability: Ability
    on_fail: "Many[Effect]"
    dc: Count = 0  # 0 means the owner's
    half: bool = False  # a success still takes half of the damage
    magic: bool = False
    disadvantage: bool = False
    advantage: bool = False


class ScalingEffect(BaseEffect, frozen=True, kw_only=True):
    """An effect whose dice may grow with its owner, or with the slot that it is cast from."""

    plus: Amount = 0
    number: Amount = 0  # replaces the number of dice
    per_slot: Dice = NO_DICE  # added for each slot level above the spell's own
    every: Annotated[int, Meta(ge=1, le=9)] = 1  # the slot levels that each ``per_slot`` takes


class Damage(ScalingEffect, frozen=True, tag="damage"):
    """Damage of one type. A blank type means the weapon's. A critical hit doubles the dice."""

    dice: Dice
    damage_type: OptionalDamageType
    magic: bool = False
    reroll: Count = 0  # each die that shows this or less is rolled once more
    max_rerolls: Count = 99
    critical_dice: Count = 0  # extra dice on a critical hit
    drains: bool = False  # heals its dealer by half of the damage

    @property
    def critical_only(self) -> bool:
        """Return whether it has no dice but those of a critical hit."""
        return bool(self.critical_dice) and not self.dice.number and not self.dice.bonus


class Heal(ScalingEffect, frozen=True, tag="heal"):
    """Hit points, or temporary hit points."""

    dice: Dice
    temporary: bool = False
    in_return: Count = 0  # what the healer regains, for healing another


class Apply(BaseEffect, frozen=True, tag="apply"):
    """A condition for some rounds, which are counted at the start of its source's turns."""

    condition: "Condition"
    rounds: Annotated[int, Meta(ge=0, le=24 * HOUR)] = MINUTE
    lingers: bool = False  # lasts to the end of the source's last turn, not to its start
    repeat: bool = False  # the target repeats the save at the end of each of its turns
    escape_dc: Count = 0  # of a Strength or Dexterity save to repeat, where there was no first


class Cure(BaseEffect, frozen=True, tag="cure"):
    """An end to the named conditions."""

    conditions: Many[Name]


class Paid(BaseEffect, frozen=True, tag="paid"):
    """Effects that happen only if their cost can be paid at that moment, such as a smite."""

    name: Name
    cost: Cost
    effects: "Many[Effect]"


class Special(ScalingEffect, frozen=True, tag="special"):
    """What no other effect can express: a function in ``engine.mechanics.specials``, by name."""

    mechanic: Name
    dice: Dice = NO_DICE
    effects: "Many[Effect]" = ()
    pool: Name = ""
    on_fallen: bool = False  # it still reaches a foe whom the same hit has dropped


Effect = Attack | Save | Damage | Heal | Apply | Cure | Paid | Special


class Announcement(Row, frozen=True):
    """Marks a foe's big move: it is chosen whenever it can be, and comes last in its round.

    It is spoilt if the foe is incapacitated first, or knocked prone before a melee attack.
    """

    spoiled_by: Many[Name] = ()  # further conditions or states
    breaks_at: Count = 0  # so much damage within the round spoils it too
    at_hero: bool = False  # it is aimed at a hero in any rank, while one stands
    provoked: bool = False  # it is spoilt unless its target hurts the foe within the round


class Action(Row, frozen=True, tag="action"):
    """One thing to do with an action or a bonus action. A multiattack has several attacks.

    ``needs`` is blank, or the name of a condition that the actor must have, or one of these:

    - "attack": it follows a melee Attack action
    - "ally": an ally is standing
    - "fallen": an ally is at 0 hit points
    - "range": it is the first round, before the sides close
    - "freedom": the actor is not held
    """

    name: Name
    effects: Many[Effect]
    time: ActionTime = "action"
    aim: Literal["foe", "ally", "self"] = "foe"
    targets: Count = 1
    exact_targets: bool = False  # they are chosen one by one, so a crowd adds none
    repeats: Amount = 1
    costs: Many[Cost] = ()
    reserves: Many[Cost] = ()  # must be affordable, but are paid by the effects
    only_if_empty: Name = ""  # a pool
    recharge: Annotated[int, Meta(ge=0, le=6)] = 0  # the lowest face of a d6 that restores it
    announced: Announcement | None = None
    needs: Name = ""
    sight: Sight = ""
    follows: Many[Name] = ()  # with needs="attack": the weapons that will do, if not all
    after_action: bool = False  # a bonus action that is taken after the action, not before it
    dc: Amount = 0  # for its saves, where that is not the spell save DC
    levels: LevelRange | None = None  # at which its owner has it, if not all
    per_slot: Literal["", "target", "repeat"] = ""  # what each higher slot level adds
    concentration: bool = False
    spell_level: SpellLevel | None = None
    kind: Literal["weapon", "spell", "feature", "item", "basic"] = "feature"
    area: Name = ""  # for a stat block, such as "60 ft cone"
    details: Text = ""  # for a stat block: what a table needs, and the effects do not say

    @property
    def is_area(self) -> bool:
        """Return whether it catches whichever foes stand together."""
        chosen = self.exact_targets or self.per_slot == "target"
        return self.aim == "foe" and self.targets > 1 and not chosen


TriggerTime = Literal[
    "prepare",  # once, as the profile is compiled, to change the list of actions
    "battle starts",  # once initiative is rolled
    "turn",  # the bearer's turn starts
    "turn ends",  # the bearer's
    "foe casts",  # a spell, which the mechanic may foil
    "about to be countered",  # the bearer's spell, where the mechanic may foil the counterspell
    "failed save",  # the bearer's, which the mechanic may turn into a success
    "about to be attacked",  # the bearer, or an ally
    "about to be hit",  # the bearer, or an ally
    "about to miss",  # the bearer's attack
    "hit",  # the bearer has hit
    "about to take damage",  # from an attack
    "took damage",  # from an attack
    "struck",  # damage of any kind was rolled against the bearer, who still stands
    "spell aimed",  # at the bearer, whom it cannot touch (``EffectiveStats.ward_against``)
    "has attacked",  # the bearer's attack is over, hit or miss
    "was attacked",
    "drop",  # the bearer is about to drop to 0 hit points
    "kill",  # the bearer has dropped a foe to 0 hit points
    "death",  # the bearer has died
]

TriggerFilter = Literal[
    "",
    "weapon",  # a weapon attack
    "spell",  # a spell attack
    "melee",
    "melee weapon",
    "heavy melee",
    "ranged",
    "sneak attack",  # a finesse or ranged weapon, with advantage or beside an ally
    "ally",  # a weapon attack beside an ally
    "wounded",  # a weapon attack on a wounded foe
    "marked",  # the foe has a condition with the trigger's name
    "charge",  # a melee attack in the first round, and one of ``names`` if there are any
    "large",  # a melee attack by a foe of size Large or more
    "martial",  # an attack with martial arts
]


class Trigger(Row, frozen=True):
    """Runs a function in ``engine.mechanics`` at some point of a battle.

    The default mechanic resolves ``effects`` against the other creature involved. On "turn" that
    is every foe, and on "death" it is the killer.
    """

    name: Name
    on: TriggerTime
    mechanic: Name = "effects"
    effects: Many[Effect] = ()
    when: TriggerFilter = ""
    dice: Dice = NO_DICE
    plus: Amount = 0
    costs: Many[Cost] = ()
    reaction: bool = False
    spell: bool = False
    once: bool = False  # in each round
    allies: bool = False  # also fires when it happens to an ally
    with_shield: bool = False
    sight: bool = False  # the bearer must see the attacker as the attack is made
    names: Many[Name] = ()  # damage types, conditions or actions, as its mechanic says
    picks: Name = ""  # a choice of creature types, whose answer takes the place of ``names``
    needs: Name = ""  # for the actions that it prepares, or a condition that its mechanic asks for
    dc: Amount = 0


Ending = Literal[
    "turn",  # the bearer's turn starts
    "attack",  # the bearer makes an attack roll
    "hit",  # the bearer hits
    "attacked",
    "check",  # the bearer makes an ability check at the table
    "save",  # the bearer makes a saving throw at the table
    "spell",  # the bearer casts a spell at the table
    "hostility",  # the bearer takes any action against a foe
    "damage",
    "source falls",
    "no temporary hit points",  # the bearer's run out
]


class Condition(Row, frozen=True, tag="condition"):
    """A state that lasts in a battle: the SRD's conditions, and the likes of rage and bless."""

    name: Name
    summary: Text
    modifiers: Many[Modifier] = ()
    triggers: Many[Trigger] = ()
    ends_on: Many[Ending] = ()
    worth: Share = 0  # for the tactics: the share of its bearer's strength that it adds or takes
    unseen: bool = False  # attacks with advantage, and is attacked with disadvantage
    lasting: bool = False  # stays on a hero after the battle, until a long rest
    counts_as: Name = ""  # immunity to that condition also stops this one
    form: Name = ""  # the monster whose body the bearer takes
    adjective: bool = False  # its name can follow "is", as "stunned" can and "barkskin" cannot
    # Binding sets this on a spell's condition, as it gives the triggers their caster's numbers.
    spell_level: SpellLevel | None = None

    @property
    def key(self) -> str:
        """Return a name that tells it from the same condition out of another slot."""
        return self.name if self.spell_level is None else f"{self.name} {self.spell_level}"

    def has_state(self, state: State) -> bool:
        """Return whether it puts its bearer in a state."""
        return any(change.stat == "state" and change.of == state for change in self.modifiers)


class Trait(Row, frozen=True):
    """Something that a creature or an item has. Battles use its modifiers, actions and triggers."""

    name: Name
    summary: Text
    modifiers: Many[Modifier] = ()
    actions: Many[Action] = ()
    triggers: Many[Trigger] = ()
    details: Text = ""  # all that decides a ruling, where the summary does not say it
    noncombat: bool = False  # it would not matter in a fight, so nobody is told it is not played
    listed_as: Literal["trait", "action", "bonus", "reaction", "legendary"] = "trait"

    @property
    def played(self) -> bool:
        """Return whether it changes anything in a battle."""
        unplayed = ("speed", "least speed", "darkvision", "extra darkvision")
        at_table = ("least trained d20", "score as least check")
        changes = [row for row in self.modifiers if row.stat not in (*unplayed, *at_table)]
        return bool(changes or self.actions or self.triggers)
