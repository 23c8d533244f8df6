"""Traits that several monsters share and that have an effect in a battle."""

from msgspec.structs import replace

from app.rules.content.srd51.actions import hide
from app.rules.content.srd51.conditions import INVISIBLE, RECKLESS
from app.rules.content.srd51.monsters.attacks import knock_prone, melee
from app.rules.core.dice import Dice
from app.rules.schema.actions import (
    Action,
    Apply,
    Cost,
    Damage,
    Effect,
    Save,
    Trait,
    Trigger,
    TriggerFilter,
)
from app.rules.schema.damage_types import OptionalDamageType
from app.rules.schema.modifiers import advantage, state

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


def death_burst(debris: str, save: Save) -> Trait:
    """Return a trait that forces a save on whoever kills its bearer."""
    summary = (
        f"Bursts into {debris} as it dies: its killer makes a DC {save.dc} {save.ability} save."
    )
    return Trait(
        "death burst", summary, triggers=(Trigger("death burst", on="death", effects=(save,)),)
    )


# An action with one use, since a trigger would add the charge to the greataxe as well.
GORE = melee(
    "gore", Dice(2, 8, 4), "piercing", Damage(Dice(2, 8), "piercing"), knock_prone(dc=14), to_hit=6
)
HORNED_CHARGE = Trait(
    "charge",
    "Once a fight, gores at a run: 2d8 extra, and a DC 14 Strength save or fall prone.",
    actions=(replace(GORE, name="charge", costs=(Cost("charge"),)),),
)
