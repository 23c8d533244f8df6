"""Traits that several monsters share and that have an effect in a battle."""

from msgspec.structs import replace

from app.rules.content.srd51.actions import hide
from app.rules.content.srd51.conditions import INVISIBLE, POISONED, RECKLESS
from app.rules.content.srd51.monsters.attacks import knock_prone, melee
from app.rules.content.srd51.monsters.conditions import EYES_AVERTED, FELLED
from app.rules.content.srd51.monsters.powers import petrifying_save, until_saved
from app.rules.core.dice import Dice
from app.rules.schema.actions import (
    DAY,
    Action,
    Apply,
    Cost,
    Damage,
    Effect,
    Save,
    Trait,
    Trigger,
    TriggerFilter,
    TriggerTime,
)
from app.rules.schema.damage_types import OptionalDamageType
from app.rules.schema.modifiers import Modifier, advantage, state

CLOSE_FEET = 15
# The conditions that a creature with several heads is steady against.
MANY_HEADED = ("blinded", "charmed", "deafened", "frightened", "stunned", "unconscious")
INVISIBILITY = Action("invisibility", (Apply(INVISIBLE),), aim="self", concentration=True)

DARK_DEVOTION = Trait(
    "dark devotion",
    "Advantage on saves against charm and fear.",
    modifiers=advantage("saves against charmed", "saves against frightened"),
)
ECHOLOCATION = Trait(
    "echolocation", "Finds hidden and invisible foes by ear.", modifiers=state("sees the unseen")
)
MAGIC_RESISTANCE = Trait(
    "magic resistance",
    "Advantage on saves against magic.",
    modifiers=advantage("saves against magic"),
)
MAGIC_WEAPONS = Trait(
    "magic weapons", "Its blows count as magical.", modifiers=state("magic weapons")
)
# It needs a pool of the same name.
LEGENDARY_RESISTANCE = Trait(
    "legendary resistance",
    "Three times a day, it may turn a failed save into a success.",
    triggers=(
        Trigger(
            "legendary resistance",
            on="failed save",
            mechanic="succeed_instead",
            costs=(Cost("legendary resistance"),),
        ),
    ),
)
THINNING_SWARM = Trait(
    "thinning",
    "At half its hit points or fewer, its attacks roll half the dice.",
    triggers=(Trigger("thinning", on="hit", mechanic="thin_out"),),
)
PACK_TACTICS = Trait(
    "pack tactics",
    "Attacks with advantage while an ally stands.",
    modifiers=advantage("attacks beside an ally"),
)
PARRY = Trait(
    "parry",
    "As a reaction, gains +2 AC against one melee blow, if it sees the attacker.",
    triggers=(
        Trigger(
            "parry",
            on="about to be hit",
            mechanic="raise_armor_class",
            when="melee",
            plus=2,
            sight=True,
            reaction=True,
        ),
    ),
)
RECKLESSNESS = Trait(
    "reckless",
    "Makes melee attacks with advantage, and is attacked with advantage.",
    triggers=(Trigger("reckless", on="turn", effects=(Apply(RECKLESS, rounds=1, on_self=True),)),),
)
SWARM = Trait(
    "swarm", "A crowd of tiny bodies, which nothing can heal.", modifiers=state("no healing")
)
UNDEAD_FORTITUDE = Trait(
    "undead fortitude",
    "Stays up at 1 hit point on a Con save of DC 5 + the damage, unless radiant or critical.",
    triggers=(
        Trigger("undead fortitude", on="drop", mechanic="survive_on_save", names=("radiant",)),
    ),
)


def bonus_action_hide(name: str) -> Trait:
    """Return a trait that allows hiding as a bonus action."""
    action = replace(hide("hide", "bonus"), needs="ally")
    return Trait(name, "Hides as a bonus action while an ally stands.", actions=(action,))


def on_hit(name: str, summary: str, when: TriggerFilter, *effects: Effect) -> Trait:
    """Return a trait that adds effects to one hit in each round."""
    trigger = Trigger(name, on="hit", effects=effects, when=when, once=True)
    return Trait(name, summary, triggers=(trigger,))


def hurts_to_touch(name: str, dice: Dice, damage_type: OptionalDamageType) -> Trait:
    """Return a trait that damages whoever hits its bearer in melee."""
    trigger = Trigger(name, on="took damage", effects=(Damage(dice, damage_type),), when="melee")
    return Trait(name, f"Whoever hits it in melee takes {dice} {damage_type}.", triggers=(trigger,))


def death_burst(debris: str, save: Save, *, feet: int = 5, name: str = "death burst") -> Trait:
    """Return a trait that forces a save on those nearby when its bearer dies."""
    results = " and ".join(
        f"takes {effect.dice} {effect.damage_type}"
        if isinstance(effect, Damage)
        else f"is {effect.condition.name}"
        for effect in save.on_fail
        if isinstance(effect, Damage | Apply)
    )
    summary = (
        f"Bursts into {debris} as it dies. Anyone within {feet} ft who fails a DC {save.dc} "
        f"{save.ability} save {results}{'; a success halves it' if save.half else ''}."
    )
    return Trait(name, summary, triggers=(aura(name, save, feet=feet, on="death"),))


def aura(name: str, *effects: Effect, feet: int, on: TriggerTime = "turn") -> Trigger:
    """Return effects on the foes nearby. Within 15 feet that is their front rank, else all."""
    return Trigger(name, on, "aura" if feet > CLOSE_FEET else "close_aura", effects=effects)


def stench(*, dc: int, feet: int) -> Trait:
    """Return a reek that poisons for a round at a time, until its victim has once withstood it."""
    save = until_saved("stench", Save("Constitution", (Apply(POISONED, rounds=1),), dc=dc))
    summary = (
        f"Starting a turn within {feet} ft means a DC {dc} Constitution save, or a round of being "
        "poisoned. One success is proof against it for a day."
    )
    return Trait("stench", summary, triggers=(aura("stench", save, feet=feet),))


def petrifying_gaze(*, dc: int, at_once: bool = False) -> Trait:
    """Return a gaze that foes meet once, and then avoid. ``at_once`` is as for the save."""
    sudden = " Failing the first by 5 petrifies at once." if at_once else ""
    summary = (
        f"Meeting its eyes within 30 ft as a turn starts means a DC {dc} Constitution save. A "
        f"failure restrains, and a second one after the next turn petrifies.{sudden} Anyone not "
        "surprised may look away, and so not see it. A mirror turns the gaze on its owner."
    )
    look_away = Apply(EYES_AVERTED, rounds=DAY, on_self=True)
    effects = (petrifying_save(dc=dc, at_once=at_once), look_away)
    return Trait(
        "petrifying gaze", summary, triggers=(Trigger("petrifying gaze", "turn", "gaze", effects),)
    )


def regeneration(amount: int, *stopped_by: str, rises: bool = False, proviso: str = "") -> Trait:
    """Return healing on each turn. One that ``rises`` does so even from 0 hit points."""
    summary = f"Heals {amount} as its turn starts"
    if stopped_by:
        summary += f", unless it took {' or '.join(stopped_by)} damage since its last"
    summary += ". It dies only by starting a turn at 0 and not healing." if rises else "."
    name = "regeneration"
    triggers = [Trigger(name, on="turn", mechanic="regenerate", plus=amount, names=stopped_by)]
    if rises:
        triggers.append(Trigger(name, "drop", "lie_felled", (Apply(FELLED),), names=stopped_by))
    return Trait(name, f"{summary} {proviso}".strip(), triggers=tuple(triggers))


def absorption(damage_type: str) -> Trait:
    """Return healing from a damage type. The monster must also be immune to it."""
    name = f"{damage_type} absorption"
    trigger = Trigger(name, on="struck", mechanic="absorb", names=(damage_type,))
    summary = f"Is healed by {damage_type} damage, point for point."
    return Trait(name, summary, triggers=(trigger,))


def parry(bonus: int) -> Trait:
    """Return a parry that adds this much to armour class."""
    summary = PARRY.summary.replace("+2", f"+{bonus}")
    return replace(PARRY, summary=summary, triggers=(replace(PARRY.triggers[0], plus=bonus),))


def steady_against(name: str, summary: str, *conditions: str) -> Trait:
    """Return a trait that gives advantage on saves against some conditions."""
    rolls = (Modifier("advantage", of=f"saves against {condition}") for condition in conditions)
    return Trait(name, summary, modifiers=tuple(rolls))


# An action with one use, since a trigger would add the charge to the greataxe as well.
GORE = melee(
    "gore", Dice(2, 8, 4), "piercing", Damage(Dice(2, 8), "piercing"), knock_prone(dc=14), to_hit=6
)
HORNED_CHARGE = Trait(
    "charge",
    "Once a fight, gores at a run: 2d8 extra, and a DC 14 Strength save or fall prone.",
    actions=(replace(GORE, name="charge", costs=(Cost("charge"),)),),
)
