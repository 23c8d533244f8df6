"""Playing many fights, in batches, on a pool of processes.

A pool process imports this package, so it knows only the rules and the standard library.
"""

from app.estimates.studies import (
    BATCH_FIGHTS,
    Plan,
    Progress,
    Study,
    Total,
    batch_roller,
    play_study,
    seeded_roller,
)

__all__ = [
    "BATCH_FIGHTS",
    "Plan",
    "Progress",
    "Study",
    "Total",
    "batch_roller",
    "play_study",
    "seeded_roller",
]
