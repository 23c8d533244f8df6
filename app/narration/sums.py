"""The arithmetic of a battle: every die and every term, one sum to a line."""

from collections.abc import Iterable, Iterator, Sequence

from app.narration.grammar import join_with_and, pluralize, possessive
from app.narration.wording import bare_name, name_of, sentence
from app.rules.core.d20 import ADVANTAGE, Adjustment, Roll
from app.rules.core.events import Event
from app.rules.engine import events
from app.rules.engine.state import Combatant

# These mechanics follow a failed save with another, where the rest simply undo the failure.
SECOND_TRIES = ("reroll_save", "add_to_save")


def sums_of(happened: Iterable[Event]) -> list[str]:
    """Return the sums behind some events, and then what each new condition does."""
    sums: list[str] = []
    summaries: dict[str, str] = {}
    for event in happened:
        sums += [*_d20_rolls(event), *_other_rolls(event), *_results(event)]
        if isinstance(event, events.ConditionApplied):
            summaries[event.active.condition.name] = event.active.condition.summary
    sums += [f"{name}: {summary}" for name, summary in summaries.items() if summary]
    return [sentence(" ".join(line.splitlines())) for line in sums]


def dice_of(event: Event) -> list[tuple[int, int]]:
    """List the dice that an event shows, as (sides, face)."""
    match event:
        case events.InitiativeRolled():
            return [die for _, roll in event.rolls for die in _d20s(roll)]
        case events.ContestRolled():
            return _d20s(event.roll) + _d20s(event.against)
        case events.DamageTaken():
            return [(it.sides, face) for it in event.damage_rolls for face in it.faces]
        case events.Healed() | events.DiceRolled():
            return [(event.sides, face) for face in event.faces]
    roll = getattr(event, "roll", None)
    return _d20s(roll) if isinstance(roll, Roll) else []


def hit_point_change(event: Event) -> tuple[Combatant, int] | None:
    """Return whose hit points an event changed, and by how much."""
    match event:
        case events.DamageTaken():
            return event.target, event.hp - event.hp_before
        case events.Healed(temporary=False):
            return event.target, event.amount
        case events.Revived():
            return event.target, event.hp
        case events.StruckDown():
            return event.target, -event.hp
        case events.MaximumChanged():
            return event.target, -event.hp_lost
    return None


def format_roll(roll: Roll) -> str:
    """Return a d20 roll as a sum.

    >>> format_roll(Roll([14], 14, 0, 5))
    'd20 (14) + 5 = 19'
    >>> format_roll(Roll([3, 9], 9, ADVANTAGE, -1, 4, 2))
    'd20 (9, with advantage, of 3 and 9) − 1 + d4 (2) = 10'
    """
    notes = [str(roll.natural)]
    if roll.advantage:
        notes.append(f"with {'advantage' if roll.advantage == ADVANTAGE else 'disadvantage'}")
    if len(roll.faces) > 1 + abs(roll.advantage):
        notes.append("with a lucky reroll")
    if len(roll.faces) > 1:
        notes.append(f"of {_listed(roll.faces)}")
    bonus = roll.bonus - sum(adjustment.amount for adjustment in roll.adjustments)
    terms = f"d20 ({', '.join(notes)}){_term(bonus)}"
    if roll.extra_sides:
        terms += f" {_sign(roll.extra)} d{roll.extra_sides} ({abs(roll.extra)})"
    return f"{terms}{_adjusted(roll.adjustments)} = {_number(roll.total)}"


def format_dice(sides: int, faces: Sequence[int], bonus: int) -> str:
    """Return some dice and their bonus as a sum.

    >>> format_dice(6, [2, 5], 3), format_dice(8, [4], 0), format_dice(0, [], 7)
    ('2d6 (2 + 5) + 3 = 10', 'd8 (4) = 4', '7')
    """
    if not faces:
        return _number(bonus)
    dice = f"{len(faces) if len(faces) > 1 else ''}d{sides} ({' + '.join(map(str, faces))})"
    return f"{dice}{_term(bonus)} = {_number(sum(faces) + bonus)}"


def format_damage(roll: events.DamageRoll) -> str:
    """Return damage of one type, from its dice to what got through.

    >>> format_damage(events.DamageRoll("fire", 6, [2, 5], 0, 1, (), "the save", ("resistance",)))
    '2d6 (2 + 5) = 7 fire, halved to 3 by the save, halved to 1 by resistance'
    """
    amount = sum(roll.faces) + roll.bonus
    steps = [f"{format_dice(roll.sides, roll.faces, roll.bonus)} {roll.damage_type}".rstrip()]
    if roll.rerolled:
        steps.append(f"after rerolling {_listed(roll.rerolled)}")
    if amount < 0:
        steps.append(f"raised to {(amount := 0)} as the least")
    for cause in filter(None, (roll.halved_by, *roll.defenses)):
        verb, amount = {"immunity": ("cut", 0), "vulnerability": ("doubled", amount * 2)}.get(
            cause, ("halved", amount // 2)
        )
        steps.append(f"{verb} to {amount} by {cause}")
    return ", ".join(steps)


def _d20_rolls(event: Event) -> Iterator[str]:
    """Yield the sums of an attack, a save or a check."""
    match event:
        case events.InitiativeRolled():
            yield from (f"{_whose(who)} initiative: {format_roll(it)}" for who, it in event.rolls)
        case events.AttackRolled():
            yield from _attack(event)
        case events.SaveRolled():
            rolled = format_roll(event.roll) if event.roll else "no roll allowed,"
            save = f"{event.ability} save{f' ({event.reason})' if event.reason else ''}"
            verdict = "saved" if event.made else "failed"
            yield f"{_whose(event.target)} {save}: {rolled} against DC {event.dc}: {verdict}"
        case events.ContestRolled():
            yield f"{_whose(event.actor)} Athletics: {format_roll(event.roll)}"
            verdict = "shoved" if event.won else "stands firm"
            footing = f"{format_roll(event.against)} against {_number(event.roll.total)}"
            yield f"{_whose(event.target)} footing: {footing}: {verdict}"
        case events.StealthRolled():
            verdict = "hidden" if event.roll.total >= event.dc else "seen"
            check = f"{format_roll(event.roll)} against Perception {event.dc}"
            yield f"{_whose(event.actor)} Stealth: {check}: {verdict}"
        case events.SpellChecked():
            check = f"{format_roll(event.roll)} against DC {event.dc}" if event.roll else ""
            verdict = "broken" if event.broken else "unbroken"
            check = check or "no roll needed with that slot"
            yield f"{_whose(event.actor)} spellcasting check: {check}: {verdict}"
        case events.DeathSaveRolled():
            tally = f"{event.saves[0]} made, {event.saves[1]} failed"
            yield f"{_whose(event.actor)} death save: {format_roll(event.roll)}; {tally}"


def _other_rolls(event: Event) -> Iterator[str]:
    """Yield the sums of any other dice, and what overrules a save."""
    match event:
        case events.Triggered(trigger=trigger) if trigger.on == "failed save":
            result = "another try" if trigger.mechanic in SECOND_TRIES else "saved after all"
            yield f"{_whose(event.actor)} {trigger.name}: {result}"
        case events.Triggered(trigger=trigger) if trigger.name == "evasion":
            yield f"{_whose(event.actor)} evasion: no damage on a save"
        case events.PercentileRolled():
            rolled = format_dice(100, [event.roll], 0)
            yield f"{_whose(event.actor)} prayer: {rolled}, needing {event.needed} or less"
        case events.DiceRolled():
            rolled = format_dice(event.sides, event.faces, event.bonus)
            needed = f", needing {event.needed} or more" if event.needed else ""
            yield f"{_whose(event.actor)} {bare_name(event.name)}: {rolled}{needed}"


def _results(event: Event) -> Iterator[str]:
    """Yield the sums of an event that counts hit points or the like."""
    match event:
        case events.DamageTaken():
            yield from _damage(event)
            yield from _wound(event)
        case events.Healed():
            yield from _healing(event)
        case events.WeakestChosen(victims=[]):
            yield f"no foe who can be affected has {pluralize(event.total, 'hit point')} or fewer"
        case events.WeakestChosen():
            terms = " + ".join(str(hp) for _, hp in event.victims)
            total = f" = {sum(hp for _, hp in event.victims)}" * (len(event.victims) > 1)
            yield f"hit points of the weakest foes: {terms}{total}, within {event.total}"
        case events.StruckDown():
            yield _tally(event.target, "hit points", event.hp, -event.hp)
        case events.Revived():
            yield _tally(event.target, "hit points", 0, event.hp)
        case events.MaximumChanged() if event.hp_lost:
            yield f"{_whose(event.target)} hit points fall by {event.hp_lost} with the maximum"
        case events.HurtWhileDying(saves=(made, failed)):
            yield f"{_whose(event.target)} death saves: {made} made, {failed} failed"


def _attack(event: events.AttackRolled) -> Iterator[str]:
    roll, armor_class = event.roll, event.armor_class
    if raised := event.armor_adjustments:
        usual = armor_class - sum(adjustment.amount for adjustment in raised)
        yield f"{_whose(event.target)} AC: {usual}{_adjusted(raised)} = {armor_class}"
    verdict = "a critical hit" if event.critical else "a hit" if event.hit else "a miss"
    if event.hit != (roll.total >= armor_class):
        verdict += f", because of {event.decided_by or f'the natural {roll.natural}'}"
    attack = f"{_whose(event.actor)} {event.attack.name} at {name_of(event.target)}"
    yield f"{attack}: {format_roll(roll)} against AC {armor_class}: {verdict}"


def _damage(event: events.DamageTaken) -> Iterator[str]:
    yield from (f"damage: {format_damage(roll)}" for roll in event.damage_rolls)
    if len(event.damage_rolls) > 1 or event.adjustments:
        terms = " + ".join(str(roll.suffered) for roll in event.damage_rolls)
        yield f"damage in all: {terms}{_adjusted(event.adjustments)} = {event.total}"


def _wound(event: events.DamageTaken) -> Iterator[str]:
    absorbed = event.temporary_hp_before - event.temporary_hp
    if absorbed:
        yield _tally(event.target, "temporary hit points", event.temporary_hp_before, -absorbed)
    if through := event.total - absorbed:
        stopped = f", but it stops at {event.hp}" * (event.hp != event.hp_before - through)
        yield _tally(event.target, "hit points", event.hp_before, -through) + stopped


def _healing(event: events.Healed) -> Iterator[str]:
    offered = event.amount + event.wasted
    rolled = format_dice(event.sides, event.faces, offered - sum(event.faces))
    if event.temporary:
        kept = f", but the {event.after} from before stay instead" * (event.after > offered)
        yield f"{_whose(event.target)} new temporary hit points: {rolled}{kept}"
        return
    cause = "an affliction" if event.blocked else "the hit point maximum"
    yield f"healing: {rolled}" + f", cut to {event.amount} by {cause}" * bool(event.wasted)
    if event.amount:
        yield _tally(event.target, "hit points", event.after - event.amount, event.amount)


def _tally(fighter: Combatant, what: str, before: int, change: int) -> str:
    return f"{_whose(fighter)} {what}: {before}{_term(change)} = {_number(before + change)}"


def _d20s(roll: Roll) -> list[tuple[int, int]]:
    extra = [(roll.extra_sides, abs(roll.extra))] if roll.extra_sides else []
    return [(20, face) for face in roll.faces] + extra


def _whose(fighter: Combatant) -> str:
    return possessive(name_of(fighter))


def _listed(faces: Sequence[int]) -> str:
    return join_with_and([str(face) for face in faces])


def _adjusted(adjustments: Iterable[Adjustment]) -> str:
    return "".join(
        f" {_sign(it.amount)} {abs(it.amount)} ({bare_name(it.name)})" for it in adjustments
    )


def _term(number: int) -> str:
    return f" {_sign(number)} {abs(number)}" if number else ""


def _sign(number: int) -> str:
    return "−" if number < 0 else "+"


def _number(number: int) -> str:
    return str(number).replace("-", "−")
