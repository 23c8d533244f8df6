"""What features add to their owner's spells. Battles and the table both use these."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from app.rules.core.dice import Dice
from app.rules.engine.binding import Effects, SpellCast
from app.rules.schema.actions import Action, Damage, Effect, Heal, Save
from app.rules.schema.features import SpellBoost
from app.rules.schema.traversal import rewritten
from app.rules.sheet.sheet import Sheet


def spell_boosts(sheet: Sheet) -> tuple[SpellBoost, ...]:
    """Return what a hero's features add to their spells."""
    names = {feature.name for feature in sheet.features}
    boosts = (boost for feature in sheet.features for boost in feature.spell_boosts)
    return tuple(boost for boost in boosts if not boost.needs or boost.needs in names)


def boosted(effects: Effects, boosts: Iterable[SpellBoost], cast: SpellCast) -> Effects:
    """Return a casting's effects, with those of the boosts that change its rolls."""
    for boost in boosts:
        if boost.school in ("", cast.spell.school.lower()):
            effects = _boosted(effects, boost, cast)
    return effects


def boosted_actions(cast: SpellCast, boosts: Sequence[SpellBoost]) -> Iterator[Action]:
    """Yield a casting's actions for a battle. Only the casting itself is boosted."""
    for action in cast.actions():
        if boosts and action.kind == "spell":
            stronger = replace(action, effects=boosted(action.effects, boosts, cast))
            yield _with_healing_in_return(stronger, boosts, cast)
        else:
            yield action


def healing_in_return(boost: SpellBoost, cast: SpellCast) -> int:
    """Return what a boost gives back to a caster who heals another."""
    gives = boost.gives == "healing in return" and cast.level
    return cast.owner.variables.evaluate(boost.plus) + cast.level if gives else 0


def _with_healing_in_return(
    action: Action, boosts: Iterable[SpellBoost], cast: SpellCast
) -> Action:
    amount = sum(healing_in_return(boost, cast) for boost in boosts)
    first, *others = action.effects
    if not (amount and isinstance(first, Heal) and not first.temporary):
        return action
    if action.targets == 1:
        return replace(action, effects=(replace(first, in_return=amount), *others))
    # It comes once for the spell, however many are healed.
    return replace(action, effects=(*action.effects, Heal(Dice(0, 0, amount), on_self=True)))


def _boosted(effects: Effects, boost: SpellBoost, cast: SpellCast) -> Effects:
    match boost.gives:
        case "damage":
            bonus = cast.owner.variables.evaluate(boost.plus)
            return _with_one_bonus(effects, bonus, boost.damage_type)
        case "half damage" if not cast.spell.level:
            return rewritten(effects, _half_on_a_save)
        case "highest healing":
            return rewritten(effects, _highest_healing)
    return effects


def _with_one_bonus(effects: Effects, bonus: int, damage_type: str) -> Effects:
    """Return the effects with a bonus on their first damage roll of a type, or of any type."""
    bonuses = iter([bonus])

    def add(effect: Effect) -> Effect:
        if isinstance(effect, Damage) and damage_type in ("", effect.damage_type):
            return replace(effect, dice=effect.dice.plus(next(bonuses, 0)))
        return effect

    return rewritten(effects, add)


def _half_on_a_save(effect: Effect) -> Effect:
    return replace(effect, half=True) if isinstance(effect, Save) else effect


def _highest_healing(effect: Effect) -> Effect:
    if not isinstance(effect, Heal) or effect.temporary:
        return effect
    number, sides, bonus = effect.dice
    return replace(effect, dice=Dice(0, 0, number * sides + bonus))
