"""The drawings and the keys. Each has few states, so each state is rendered only once."""

from collections.abc import Mapping
from functools import lru_cache
from string import ascii_lowercase

from flask import current_app
from jinja2 import Environment
from markupsafe import Markup

from app.rules.words.games import GAMES, Game
from app.rules.words.puzzle import DEFAULT_LIVES, Puzzle, Verdict


def drawing(game: Game, puzzle: Puzzle) -> Markup:
    """Draw as much as the lives lost have earned."""
    state = puzzle.misses, puzzle.lives, puzzle.just_missed, puzzle.outcome == "won"
    return _drawing(current_app.jinja_env, game.key, *state)


def portrait(game: Game) -> Markup:
    """Draw the picture that stands for a game where no word is on show."""
    return _drawing(
        current_app.jinja_env, game.key, game.portrait_stage, DEFAULT_LIVES, False, False
    )


def keys(tried: Mapping[str, Verdict], last: str) -> Markup:
    """Write the keyboard's buttons."""
    jinja = current_app.jinja_env
    return Markup("".join(_key(jinja, key, tried.get(key), key == last) for key in ascii_lowercase))


@lru_cache(maxsize=256)
def _drawing(
    jinja: Environment, game: str, misses: int, lives: int, just_missed: bool, won: bool
) -> Markup:
    template = jinja.get_template(f"words/drawings/{game}.svg")
    drawn = GAMES[game].visible_parts(misses, lives)
    return Markup(template.render(drawn=drawn, newest=misses if just_missed else 0, won=won))


@lru_cache(maxsize=256)
def _key(jinja: Environment, letter: str, verdict: Verdict | None, last: bool) -> str:
    return jinja.get_template("words/key.html").render(letter=letter, verdict=verdict, last=last)
