"""Tell a round of a classic duel."""

from app.narration import duel_phrases as phrases
from app.narration.log import LogLine, level_up_line, log_line, pick_phrase, pluralize
from app.rules.adventure.fights import LevelGained
from app.rules.classic.duel import D20, DuelAttack, Duelist, Initiative
from app.rules.core.events import Died, Drawn
from app.rules.core.fight import PARTY, Event


def narrate_round(
    events: list[Event], round_number: int, *, sparring: bool = False
) -> list[LogLine]:
    """Turn a round's events into lines."""
    told = (_tell(event, round_number + place, sparring) for place, event in enumerate(events))
    return [entry for entry in told if entry]


def _tell(event: Event, position: int, sparring: bool) -> LogLine | None:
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


def _miss(blow: DuelAttack, position: int) -> LogLine:
    text = pick_phrase(phrases.STYLES[blow.attacker.class_name].misses, position)
    sums = f"{blow.roll} does not beat Dexterity {blow.victim.dexterity}: a miss"
    return log_line("miss", _named(text, blow), sums, [(D20, blow.roll)])


def _hit(blow: DuelAttack, position: int) -> LogLine:
    text = pick_phrase(phrases.STYLES[blow.attacker.class_name].hits, position)
    if blow.hp_after:
        text += " " + pick_phrase(_aftermath(blow), position + blow.roll)
    sums = (
        f"{blow.roll} beats Dexterity {blow.victim.dexterity}: {blow.damage} damage, "
        f"{pluralize(blow.hp_after, 'hit point')} left"
    )
    dice = [(D20, blow.roll), (blow.attacker.hit_die, blow.damage)]
    return log_line(
        "good" if blow.attacker.side == PARTY else "bad", _named(text, blow), sums, dice
    )


def _aftermath(blow: DuelAttack) -> tuple[str, ...]:
    if blow.hp_after <= min(blow.attacker.hit_die, blow.victim.max_hp) / 2:
        return phrases.FAILING
    return phrases.SCRATCHED if blow.hp_after > blow.victim.max_hp * 2 / 3 else phrases.BLOODIED


def _death(event: Died) -> LogLine:
    victim, killer = event.victim.name, event.killer
    if not isinstance(killer, Duelist):
        return log_line("death", f"{victim} is dead.")
    last_blow = phrases.STYLES[killer.class_name].kill.format(a=killer.name, v=victim)
    return log_line("death", f"{last_blow} {victim} is dead.")


def _named(text: str, blow: DuelAttack) -> str:
    return text.format(a=blow.attacker.name, v=blow.victim.name)
