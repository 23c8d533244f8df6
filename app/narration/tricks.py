"""Say how a foe's announced move can be answered."""

from app.narration.grammar import capfirst
from app.rules.adventure.suggestions import can_be_dodged
from app.rules.core.caching import cached
from app.rules.engine.intents import spoilers_of
from app.rules.schema.actions import Action

# Anything that incapacitates a foe spoils its move, but few heroes can do that.
_SPOILERS = {"prone": "shove them over", "blinded": "blind them", "frightened": "frighten them"}


@cached(max_entries=256)
def describe_answers(trick: Action) -> str:
    """Return the ways to spoil or blunt an announced move, as a sentence."""
    if trick.announced and trick.announced.provoked:
        return "Hold your blow: do them no damage this round, and it comes to nothing."
    breaks_at = trick.announced.breaks_at if trick.announced else 0
    ways = [f"deal {breaks_at} damage this round"] if breaks_at else []
    ways += [
        _SPOILERS.get(name, f"leave them {name}")
        for name in spoilers_of(trick)
        if name != "incapacitated"
    ]
    ways += ["hide"] if trick.sight == "target" else []
    ways += ["dodge"] if trick.aim == "foe" and can_be_dodged(trick) else []
    *first, last = ways or ["put them out of action first"]
    return capfirst(f"{', '.join(first)} or {last}." if first else f"{last}.")
