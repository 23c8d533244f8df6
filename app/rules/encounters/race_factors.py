"""What each figure of a race adds to the log-odds of not winning. A missing factor is 0.

Written by ``python -m tests.bench.race_factors``, from played fights. Do not edit it by hand.
"""

FACTORS: dict[str, float] = {
    "harm": 3.5,
    "any hero at 5": -1,
    "any hero at 10": -1,
    "any hero at 15": -1,
    "any hero at 20": -1,
}
