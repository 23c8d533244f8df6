"""Narrate a round of a battle: a line of story for each turn, with its arithmetic beside it."""

from collections import Counter

from app.narration import battle_phrases as phrases
from app.narration.log import LogLine, Tone, log_line
from app.narration.passages import passages_of
from app.narration.story import tell
from app.narration.sums import dice_of, hit_point_change, sums_of
from app.narration.wording import Voice
from app.rules.adventure.fights import LevelGained
from app.rules.core.events import Died, Event
from app.rules.core.fight import PARTY
from app.rules.engine.events import AttackRolled, Dropped, OrdersSet, Spoiled

# More dice than this are shown only in the sums, and are not drawn.
MAX_DICE_DRAWN = 12


def narrate_round(
    round_events: list[Event], round_number: int, *, mortal: bool = True
) -> list[LogLine]:
    """Return a round's log lines. Unless ``mortal``, a hero is beaten instead of killed."""
    # Who is fighting sets where the phrases start, so that two fights do not open alike.
    planners = {event.actor for event in round_events if isinstance(event, OrdersSet)}
    voice = Voice(round_number + sum(it.max_hp for it in planners), mortal=mortal)
    told: list[tuple[str, list[Event]]] = []
    untold: list[Event] = []  # A turn with no story leaves its sums to a neighbour.
    for passage in passages_of(round_events):
        untold += passage.happened
        if story := tell(passage, voice):
            told.append((story, untold))
            untold = []
    story, last = told.pop() if told else (phrases.LULL, [])
    return [_line(*each) for each in (*told, (story, last + untold))]


def _line(story: str, happened: list[Event]) -> LogLine:
    changes: Counter[int] = Counter()
    gain = 0  # the party's, in hit points
    for fighter, change in filter(None, map(hit_point_change, happened)):
        changes[fighter.index] += change
        gain += change if fighter.side == PARTY else -change
    dice = [die for event in happened for die in dice_of(event)]
    drawn = dice if len(dice) <= MAX_DICE_DRAWN else []
    line = log_line(_tone(happened, gain), story, "\n".join(sums_of(happened)), drawn)
    line["changes"] = [(index, change) for index, change in changes.items() if change]
    return line


def _tone(happened: list[Event], gain: int) -> Tone:
    kinds = {type(event) for event in happened}
    if Died in kinds:
        return "death"
    if gain < 0 or Dropped in kinds:
        return "bad"
    if gain or kinds & {LevelGained, Spoiled}:
        return "good"
    hits = [event.hit for event in happened if isinstance(event, AttackRolled)]
    return "miss" if hits and not any(hits) else "plain"
