"""Compare loads on a machine whose speed drifts.

A load is a function that sends one turn of requests and returns the seconds per request.
"""

from math import sqrt
from statistics import mean, stdev

MIN_TURNS = 10
# Student's t for a 90% interval from MIN_TURNS turns. With more turns it errs on the wide side.
T_90 = 1.833


def take_turns(loads, turns):
    """Return each load's times. The loads alternate, so that all meet the same drift."""
    for warm_up in loads:
        warm_up()
    return list(zip(*([load() for load in loads] for _ in range(turns)), strict=True))


def rate(times):
    """Describe all the requests over all the time."""
    return f"{1 / mean(times):,.0f} a second"


def ratio(times, baseline_times):
    """Describe a speed as a multiple of the baseline's, with a 90% interval from paired turns."""
    value = mean(baseline_times) / mean(times)
    residuals = [theirs - value * ours for ours, theirs in zip(times, baseline_times, strict=True)]
    margin = T_90 * stdev(residuals) / sqrt(len(times)) / mean(times)
    return f"{value:.2f} ({value - margin:.2f} to {value + margin:.2f})"
