"""Estimates on the web: seeded, and capped in turns."""

from collections.abc import Callable, Sequence

from flask import Flask, make_response
from werkzeug import Response

from app.estimates.studies import Progress, Study, T, play_study

# A few seconds of work. An estimate that reaches it has fewer fights and a wider margin.
MAX_TURNS = 60_000
SEED = 1


def init_app(app: Flask) -> None:
    """Prepare the app for estimates."""


def estimate_page(
    studies: Sequence[Study[T]],
    fights: int,
    render: Callable[[list[T], Progress], str],
    seed: int = SEED,
    max_turns: int = MAX_TURNS,
) -> Response:
    """Respond with ``render(totals, progress)``."""
    totals = [play_study(study, fights, seed, max_turns) for study in studies]
    return make_response(render(totals, Progress(1)))
