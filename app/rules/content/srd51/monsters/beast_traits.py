"""Traits and notes of animals, and of the peoples who fight as animals do."""

from msgspec.structs import replace

from app.rules.content.srd51.monsters.attacks import knock_prone
from app.rules.content.srd51.monsters.noncombat_traits import noncombat
from app.rules.content.srd51.monsters.powers import only_against
from app.rules.content.srd51.monsters.traits import steady_against
from app.rules.core.dice import Dice
from app.rules.schema.actions import Action, Attack, Cost, Damage, Trait, Trigger
from app.rules.schema.damage_types import OptionalDamageType
from app.rules.schema.modifiers import advantage, state

ONE_AT_A_TIME = "It can hold one victim this way, and uses this attack on no other meanwhile."
ONE_EACH = "Each of its two claws can hold one victim."
OR_IN_HAND = "Also a melee attack, with a reach of 5 ft."

BLOOD_FRENZY = Trait(
    "blood frenzy",
    "Attacks the wounded with advantage.",
    modifiers=advantage("attacks on the wounded"),
)
FLYBY = Trait("flyby", "Swoops out of reach without a parting blow.", modifiers=state("disengaged"))
SURE_FOOTED = steady_against("sure-footed", "Advantage on saves to stay on its feet.", "prone")


def charge(
    attack: str, dice: Dice, damage_type: OptionalDamageType, *, dc: int, feet: int = 20
) -> Trait:
    """Return a charge, for which only the first round has room."""
    summary = (
        f"After a straight run of {feet} ft, a hit with its {attack} deals {dice} extra, "
        f"with a DC {dc} Strength save or fall prone."
    )
    effects = (Damage(dice, damage_type), knock_prone(dc=dc))
    trigger = Trigger(
        "charge", on="hit", effects=effects, when="charge", once=True, names=(attack,)
    )
    return Trait("charge", summary, triggers=(trigger,))


def run_down(name: str, first: Action, then: Action, *, dc: int, feet: int = 20) -> Trait:
    """Return a pounce or a trample: a first-round attack that fells its target, and a second."""
    summary = (
        f"After a straight run of {feet} ft, a hit with its {first.name} forces a DC {dc} Strength "
        f"save or fall prone. Against a prone foe it adds its {then.name} as a bonus action."
    )
    fell = knock_prone(*(replace(attack, only=()) for attack in then.effects), dc=dc)
    attacks = tuple(
        replace(attack, on_hit=(*attack.on_hit, fell))
        for attack in first.effects
        if isinstance(attack, Attack)
    )
    return Trait(name, summary, actions=(Action(name, attacks, needs="range", kind="weapon"),))


def on_the_prone(action: Action) -> Action:
    """Return an attack that can be made only on a prone foe."""
    return replace(only_against(action, "prone"), details="Only against a prone foe.")


def rampage(bite: Action) -> Trait:
    """Return the trait of biting the next foe after felling one."""
    trigger = Trigger(
        "rampage", on="kill", mechanic="attack_next", effects=bite.effects, when="melee", once=True
    )
    summary = (
        "Having felled a foe in melee, it may move half its speed and bite, as a bonus action."
    )
    return Trait("rampage", summary, triggers=(trigger,))


def relentless(damage: int) -> Trait:
    """Return the trait of surviving one light blow. It needs a pool of its own name."""
    trigger = Trigger(
        "relentless", on="drop", mechanic="survive", plus=damage, costs=(Cost("relentless"),)
    )
    summary = f"Once between rests, a felling blow of up to {damage} damage leaves it 1 hit point."
    return Trait("relentless", summary, triggers=(trigger,))


def standing_leap(feet: int) -> Trait:
    """Return the trait of jumping with no run-up."""
    return noncombat("standing leap", f"Hops {feet} ft along or {feet // 2} ft up, from a squat.")


def mimicry(*, dc: int) -> Trait:
    """Return the trait of imitating sounds."""
    return noncombat("mimicry", f"Copies voices and cries. DC {dc} Insight hears the difference.")
