"""Words for casting at the table: what a spell rolls, what pays for it, and what came of it."""

from collections import Counter
from collections.abc import Iterable

from app.rules.schema.actions import Attack, Damage, Effect, Heal, Save, Special
from app.rules.schema.traversal import every_effect
from app.rules.table.casting import Casting
from app.rules.table.spell_ways import Way


def describe_dice(effects: Iterable[Effect]) -> str:
    """Return all that a player with real dice needs, such as "+7 to hit, 2d10 fire"."""
    counts = Counter(filter(None, map(_describe_effect, effects)))
    return " and ".join(f"{n} × {text}" if n > 1 else text for text, n in counts.items())


def abbreviate_dice(effects: Iterable[Effect]) -> str:
    """Return the dice without their attack or save, such as "3 × 2d6 fire"."""
    return describe_dice(it for it in every_effect(effects) if not isinstance(it, Attack | Save))


def describe_way(way: Way) -> str:
    """Return what pays for a casting, such as "level 3 slot" or "ritual"."""
    cast = way.cast
    higher = f", at level {cast.level}" if cast.level > cast.spell.level else ""
    charges = sum(cost.uses for cost in cast.costs)
    cost = f" ({charges} charge{'s' * (charges != 1)})" if charges else ""
    return {
        "at will": f"at will{higher}",
        "free": f"free use{higher}",
        "pact": f"level {cast.level} pact slot",
        "slot": f"level {cast.level} slot",
        "item": f"{way.item}{cost}{higher}",
        "ritual": "ritual, 10 minutes longer",
    }[way.payment]


def abbreviate_way(way: Way) -> str:
    """Return a word or two for what pays for a casting, to fit on a button."""
    level = way.cast.level
    words = {"at will": "", "pact": f"pact {level}", "slot": f"slot {level}"}
    return words.get(way.payment, way.payment)


def describe_casting(casting: Casting) -> str:
    """Return what a casting calls for, and whatever it started or ended."""
    spell, dice = casting.way.cast.spell, describe_dice(casting.effects)
    ended = [f"the earlier {name}" if name == spell.name else name for name in casting.ended]
    sentences = [
        dice and f"{dice[0].upper()}{dice[1:]}.",
        f"That ends {' and '.join(ended)}." if ended else "",
        f"Now active: {casting.lasting.name}." if casting.lasting else "",
    ]
    return " ".join(filter(None, sentences))


def _describe_effect(effect: Effect) -> str:
    match effect:
        case Attack():
            return ", ".join(
                filter(None, (f"{effect.bonus:+} to hit", describe_dice(effect.on_hit)))
            )
        case Save():
            save, dice = f"DC {effect.dc} {effect.ability} save", describe_dice(effect.on_fail)
            return f"{dice}, {save} {'for half' if effect.half else 'for none'}" if dice else save
        case Damage():
            return f"{effect.dice} {effect.damage_type or 'damage'}"
        case Heal():
            return (
                f"{effect.dice} temporary hit points"
                if effect.temporary
                else f"heals {effect.dice}"
            )
        case Special() if effect.dice.number:
            return f"roll {effect.dice}"
    return ""
