"""Beginning and ending a daily delve. The score is the gold that comes back up."""

from datetime import date

from app.rules.adventure.daily.plan import hero_for
from app.rules.adventure.daily.record import Delve, Ending, Record, Result, add_result, latest_day
from app.rules.adventure.dungeon import doors, progress
from app.rules.adventure.dungeon.position import between_rooms, run_of
from app.rules.adventure.hero import Hero
from app.rules.core.money import GP
from app.rules.core.refusal import Refusal
from app.rules.schema.compendium import Compendium


def begin(record: Record, compendium: Compendium, day: date) -> None:
    """Begin a date's delve. One that is in progress goes on instead, whatever its date."""
    if record["delve"]:
        return
    if day <= (latest_day(record) or date.min):
        raise Refusal("You have been down today. Old Maud winds nobody down twice.")
    hero = hero_for(compendium, day)
    record["delve"] = Delve(day=str(day), character=hero.character, adventure=hero.adventure)


def ending_at_hand(hero: Hero) -> Ending | None:
    """Return how the delve ends when the hero leaves this room, or None if it goes on."""
    if progress.is_defeated(hero):
        return "lost"
    at_keeper = len(run_of(hero)["trail"]) == doors.STEPS - 1
    return "won" if at_keeper and progress.pending_outcome(hero) == "won" else None


def score(hero: Hero, ending: Ending) -> int:
    """Return the score for an ending: the purse in gp, less the cost of any defeat."""
    cost = progress.defeat_cost(hero) if ending == "lost" else 0
    return (hero.character["Purse"] - cost) // GP


def climb_out(record: Record, hero: Hero) -> None:
    """End the delve early, with all its gold. The hero must be between rooms."""
    between_rooms(hero)
    end(record, hero, "left")


def end(record: Record, hero: Hero, ending: Ending) -> None:
    """Put a result in place of the delve in progress."""
    run, delve = run_of(hero), record["delve"]
    assert delve
    opened = [*run["trail"], run["visit"]["door"]] if run["visit"] else run["trail"]
    dangers = [door["danger"] for door in opened]
    add_result(
        record, Result(day=delve["day"], ending=ending, dangers=dangers, score=score(hero, ending))
    )
