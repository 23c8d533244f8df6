"""Builders for what monsters do beyond plain blows: grips, gullets, drains, fear and stone."""

from msgspec.structs import replace

from app.rules.content.srd51.actions import EVERY_FOE
from app.rules.content.srd51.conditions import FRIGHTENED, GRAPPLED, PARALYZED, PRONE
from app.rules.content.srd51.monsters.conditions import (
    CONSTRICTED,
    PETRIFIED,
    SWALLOWED,
    turning_to_stone,
)
from app.rules.core.dice import Dice
from app.rules.schema.actions import (
    DAY,
    LEGENDARY_POOL,
    Action,
    Apply,
    Attack,
    Condition,
    Cost,
    Cure,
    Damage,
    Effect,
    Heal,
    Save,
    Special,
    Trait,
    Trigger,
)
from app.rules.schema.modifiers import state
from app.rules.schema.monsters import SIZES, Size

PETRIFY = Special("petrify", effects=(Apply(PETRIFIED, rounds=DAY),))


def larger_than(size: Size) -> tuple[str, ...]:
    """Return the sizes above one, for an effect's ``never``."""
    return SIZES[SIZES.index(size) + 1 :]


def seize(condition: Condition = GRAPPLED, *, dc: int, up_to: Size = "gargantuan") -> Apply:
    """Return a grapple that comes with a hit. ``dc`` is that of escaping."""
    return Apply(condition, rounds=DAY, repeat=True, escape_dc=dc, never=larger_than(up_to))


def constrict(*, dc: int, up_to: Size = "gargantuan") -> Apply:
    """Return a grapple that also restrains."""
    return seize(CONSTRICTED, dc=dc, up_to=up_to)


def only_against(action: Action, *descriptors: str, up_to: Size = "gargantuan") -> Action:
    """Return the action for use only on a foe in one of these states or conditions."""
    never = larger_than(up_to)
    effects = tuple(replace(effect, only=descriptors, never=never) for effect in action.effects)
    return replace(action, effects=effects)


def swallowed(*, up_to: Size, grappled: bool = False) -> Special:
    """Return the effect of being swallowed, which may need a grapple first. It ends the grapple."""
    only, inside = ("grappled",) if grappled else (), Apply(SWALLOWED, rounds=DAY)
    return Special("swallow", effects=(inside,), only=only, never=larger_than(up_to))


def gullet(acid: Dice, *, threshold: int = 0, dc: int = 0, name: str = "gullet") -> Trait:
    """Return what happens inside a swallower. With no ``threshold``, only its death frees them."""
    summary = (
        "Those inside are blinded, restrained and out of everyone else's reach. "
        f"They take {acid} acid as its turns begin, and crawl out prone once it is dead."
    )
    triggers = [Trigger(name, on="turn", mechanic="digest", effects=(Damage(acid, "acid"),))]
    if threshold:
        summary += (
            f" A turn's damage of {threshold} from inside calls for a DC {dc} Constitution save, "
            "and a failure brings them all up, prone."
        )
        retch = Save("Constitution", (Apply(PRONE),), dc=dc)
        triggers.append(
            Trigger(name, on="struck", mechanic="regurgitate", effects=(retch,), plus=threshold)
        )
    return Trait(name, summary, triggers=tuple(triggers))


def drain_maximum(*, dc: int = 0) -> Special:
    """Return a rider that takes the hit's damage off the maximum, unless a save is made."""
    saves = (Save("Constitution", (), dc=dc),) if dc else ()
    return Special("drain_maximum", effects=saves, on_fallen=True)


def if_failed_badly(*effects: Effect) -> Special:
    """Return effects that follow a save only if it failed by 5 or more."""
    return Special("if_failed_badly", effects=effects)


def petrifying_save(*, dc: int, at_once: bool = False) -> Save:
    """Return a save against turning to stone. ``at_once``, a bad failure needs no second one."""
    sudden = (if_failed_badly(PETRIFY),) if at_once else ()
    stiffen = Apply(turning_to_stone(Save("Constitution", (PETRIFY,), dc=dc, magic=True)))
    return Save("Constitution", (*sudden, stiffen), dc=dc, magic=True)


def until_saved(name: str, save: Save) -> Special:
    """Return a save that leaves whoever makes it immune to this monster's ability."""
    return Special("until_saved", effects=(save,), pool=name, only=save.only, never=save.never)


def once_each(name: str, save: Save) -> Special:
    """Return a save that leaves its target immune, whether it is made or its effect runs out."""
    return replace(until_saved(name, save), mechanic="once_each")


def with_attacks(action: Action) -> Action:
    """Return the action as part of a multiattack. It is played as a bonus action before it."""
    return replace(action, time="bonus", needs="attack")


def frightful_presence(*, dc: int, name: str = "frightful presence", details: str = "") -> Action:
    """Return the dread that opens a multiattack, and that each foe faces once."""
    fear = once_each(name, Save("Wisdom", (Apply(FRIGHTENED, repeat=True),), dc=dc))
    action = Action(name, (fear,), targets=EVERY_FOE, area="within 120 ft", details=details)
    return with_attacks(action)


def legendary(action: Action, name: str = "", *, cost: int = 1) -> Action:
    """Return the action as a legendary action, under another name if one is given."""
    costs = (Cost(LEGENDARY_POOL, cost),)
    return replace(action, name=name or action.name, time="legendary", needs="", costs=costs)


def limited(action: Action) -> Action:
    """Return the action as paid for from the pool of its own name."""
    return replace(action, costs=(Cost(action.name),))


def swallow(bite: Action, *, up_to: Size, details: str = "") -> Action:
    """Return a bite on a held foe, which deals its damage and swallows them."""
    (attack,) = (effect for effect in bite.effects if isinstance(effect, Attack))
    wounds = (effect for effect in attack.on_hit if isinstance(effect, Damage))
    gulp = replace(attack, on_hit=(*wounds, swallowed(up_to=up_to)))
    action = Action("swallow", (gulp,), kind="weapon", details=details)
    return only_against(action, "grappled", "restrained", up_to=up_to)


def grapple_then(grab: Action, bite: Action, *, dc: int) -> Action:
    """Return an attack that grapples instead of wounding, and on a hit is followed by a bite."""
    on_hit = (seize(dc=dc), *bite.effects)
    effects = tuple(replace(attack, on_hit=on_hit) for attack in grab.effects)
    return Action(f"grapple and {bite.name}", effects, kind="weapon")


def beguile(name: str, *, dc: int, fights: bool = False, held: bool = False) -> Save:
    """Return a save against a day's charm, which is repeated with each wound.

    A victim who ``fights`` attacks its friends. One who is ``held`` keeps its charmer's attention,
    and any other is left for last.
    """
    again = Save("Wisdom", (), dc=dc, magic=True)
    triggers = [Trigger(name, "struck", "save_again", effects=(again,))]
    if fights:
        triggers.append(Trigger(name, on="turn", mechanic="turn_on_friends"))
    does = "attacks its friends" if fights else "will not fight"
    condition = Condition(
        name,
        f"Is charmed, and {does}. Each wound gives a new save.",
        modifiers=state("incapacitated", "held" if held else "dominated"),
        triggers=tuple(triggers),
        ends_on=("source falls",),
        counts_as="charmed",
        worth=2 if fights else 1,
        adjective=True,
    )
    return replace(again, on_fail=(Apply(condition, rounds=DAY),))


def dreadful_glare(*, dc: int) -> Action:
    """Return a mummy's glare, which paralyses whoever fails badly."""
    frozen = if_failed_badly(Apply(PARALYZED, rounds=1, lingers=True))
    on_fail = (Apply(FRIGHTENED, rounds=1, lingers=True), frozen)
    save = Save("Wisdom", on_fail, dc=dc, magic=True, never=("blind",))
    glare = until_saved("dreadful glare", save)
    return Action("dreadful glare", (glare,), sight="target", area="within 60 ft")


def healing_touch(dice: Dice, cure: Cure, details: str) -> Action:
    """Return a celestial's touch, for use on another. It needs a pool of the same name."""
    effects = (Heal(dice), cure)
    return limited(Action("healing touch", effects, aim="ally", needs="ally", details=details))


def legendary_casting(name: str, summary: str, *, up_to_level: int, cost: int) -> Trait:
    """Return a legendary action that casts one of the monster's own spells."""
    costs = (Cost(LEGENDARY_POOL, cost),)
    trigger = Trigger(name, "prepare", "cast_as_legendary", plus=up_to_level, costs=costs)
    return Trait(name, summary, triggers=(trigger,), listed_as="legendary")
