"""Narrate a round of a classic duel."""

from app.narration import duel_phrases as phrases
from app.narration.grammar import pluralize
from app.narration.log import LogLine, level_up_line, log_line, pick_phrase
from app.rules.adventure.fights import LevelGained
from app.rules.classic.duel import D20, DuelAttack, Duelist, Initiative
from app.rules.core.events import Died, Drawn, Event
from app.rules.core.fight import PARTY


def narrate_round(
    events: list[Event], round_number: int, *, sparring: bool = False
) -> list[LogLine]:
    """Return a round's log lines."""
    lines = (_narrate(event, round_number + index, sparring) for index, event in enumerate(events))
    return [line for line in lines if line]


def _narrate(event: Event, position: int, sparring: bool) -> LogLine | None:
    match event:
        case Initiative():
            return _initiative(event, position)
        case DuelAttack():
            return _hit(event, position) if event.damage else _miss(event, position)
        case Died() if sparring:
            return log_line("plain", f"{event.victim.name} is down, and the bout is stopped.")
        case Died():
            return _death(event)
        case Drawn():
            return log_line("plain", "Neither can touch the other. The judges call it a draw.")
        case LevelGained():
            return level_up_line(event)
    return None


def _initiative(event: Initiative, position: int) -> LogLine:
    one, two = event.one.name, event.two.name
    first, second = (one, two) if event.rolls[0] > event.rolls[1] else (two, one)
    choices = phrases.TIED if event.rolls[0] == event.rolls[1] else phrases.FIRST
    text = pick_phrase(choices, position).format(a=first, v=second)
    sums = f"{one} {event.rolls[0]}, {two} {event.rolls[1]}"
    return log_line("plain", text, sums, [(D20, roll) for roll in event.rolls])


def _miss(attack: DuelAttack, position: int) -> LogLine:
    text = pick_phrase(phrases.style_of(attack.attacker.class_name).misses, position)
    sums = f"{attack.roll} does not beat Dexterity {attack.victim.dexterity}: a miss"
    return log_line("miss", _with_names(text, attack), sums, [(D20, attack.roll)])


def _hit(attack: DuelAttack, position: int) -> LogLine:
    text = pick_phrase(phrases.style_of(attack.attacker.class_name).hits, position)
    if attack.hp_after:
        text += " " + pick_phrase(_aftermath(attack), position + attack.roll)
    sums = (
        f"{attack.roll} beats Dexterity {attack.victim.dexterity}: {attack.damage} damage, "
        f"{pluralize(attack.hp_after, 'hit point')} left"
    )
    dice = [(D20, attack.roll), (attack.attacker.hit_die, attack.damage)]
    line = log_line(
        "good" if attack.attacker.side == PARTY else "bad", _with_names(text, attack), sums, dice
    )
    line["changes"] = [(attack.victim.side, -attack.damage)]
    return line


def _aftermath(attack: DuelAttack) -> tuple[str, ...]:
    if attack.hp_after <= min(attack.attacker.hit_die, attack.victim.max_hp) / 2:
        return phrases.FAILING
    return phrases.SCRATCHED if attack.hp_after > attack.victim.max_hp * 2 / 3 else phrases.BLOODIED


def _death(event: Died) -> LogLine:
    victim, killer = event.victim.name, event.killer
    if not isinstance(killer, Duelist):
        return log_line("death", f"{victim} is dead.")
    last_blow = phrases.style_of(killer.class_name).kill.format(a=killer.name, v=victim)
    return log_line("death", f"{last_blow} {victim} is dead.")


def _with_names(text: str, attack: DuelAttack) -> str:
    return text.format(a=attack.attacker.name, v=attack.victim.name)
