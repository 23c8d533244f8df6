"""Team games on the teacher's own screen. They read the list, and never write to it."""

from flask import Blueprint, redirect, render_template, url_for
from werkzeug import Response
from wtforms import RadioField, StringField

from app.blueprints.lists.access import owned_list
from app.blueprints.lists.team_games import team_games, team_games_for_move
from app.blueprints.words.board import board_of, turn_context
from app.blueprints.words.forms import GuessForm
from app.rules.core.refusal import Refusal
from app.rules.words import lessons, rounds, teams
from app.rules.words.games import GAMES
from app.rules.words.teams import MAX_TEAM_NAME_LENGTH, MAX_TEAMS, MIN_TEAMS, Match
from app.storage.class_lists import class_lists
from app.web.forms import Form, choice_field, form_for, line_field
from app.web.heroes import new_roller
from app.web.languages import use_language
from app.web.moves import move

blueprint = Blueprint("teams", __name__, url_prefix="/<code>/teams")
_COUNTS = [str(count) for count in range(MIN_TEAMS, MAX_TEAMS + 1)]


class TeamsForm(Form):
    """How many teams play, and their names. Names past that many are ignored."""

    count = choice_field(
        RadioField, "How many teams?", _COUNTS, "Choose 2, 3 or 4 teams.", default=_COUNTS[0]
    )
    name_1 = line_field("Name of team 1", MAX_TEAM_NAME_LENGTH)
    name_2 = line_field("Name of team 2", MAX_TEAM_NAME_LENGTH)
    name_3 = line_field("Name of team 3", MAX_TEAM_NAME_LENGTH)
    name_4 = line_field("Name of team 4", MAX_TEAM_NAME_LENGTH)

    @property
    def name_fields(self) -> list[StringField]:
        """Return a field for each team that there could be."""
        return [self.name_1, self.name_2, self.name_3, self.name_4]

    @property
    def names(self) -> list[str]:
        """Return the names of the teams that play, from a form that has been validated."""
        return [field.data or "" for field in self.name_fields[: int(self.count.data)]]


@blueprint.get("")
def show(code: str) -> str:
    """Show the word and the scores, or the result. With no match yet, ask for the teams."""
    settings, games = owned_list(code).setup, team_games()
    match = games["matches"].get(code)
    if not (match and (round_ := match["lesson"]["round"])):
        return setup(code)
    use_language(settings.page_language)
    game = GAMES[match["lesson"]["game"]]
    return render_template(
        "lists/teams.html",
        **turn_context(game, games["turns"].get(code, 0), typing=games["typing"]),
        code=code,
        title=settings.title,
        match=match,
        board=None if match["ended"] else board_of(round_, game),
        progress=lessons.progress(match["lesson"]),
        has_more=teams.has_words_left(match, class_lists().word_stats(code)),
        standings=teams.standings(match),
    )


@blueprint.get("/start")
def setup(code: str) -> str:
    """Ask for the teams, starting from those that played last."""
    # A refused move may lead here from a board in another language.
    use_language("en")
    owned_list(code)
    games = team_games()
    match = games["matches"].get(code)
    last = match["teams"] if match else []
    names = {f"name_{number}": team["name"] for number, team in enumerate(last, 1)}
    return render_template(
        "lists/teams_setup.html",
        form=form_for(TeamsForm, count=len(last) or MIN_TEAMS, **names),
        code=code,
        turn=games["turns"].get(code, 0),
        unfinished=bool(match and not match["ended"]),
        finishing_points=teams.FINISHING_POINTS,
    )


@blueprint.post("/start")
@move(TeamsForm, setup)
def start(form: TeamsForm, code: str) -> Response:
    """Start a match, in place of the list's last one."""
    settings, words = owned_list(code).setup, class_lists().word_stats(code)
    games = team_games_for_move(code)
    teams.keep_match(games, code, teams.new_match(form.names, settings, words, new_roller()))
    return _to_board(code)


@blueprint.post("/guess")
@move(GuessForm, show)
def guess(form: GuessForm, code: str) -> Response:
    """Guess a letter for the team whose turn it is."""
    teams.guess(_match_for_move(code, typing=form.typed.data), form.letter.data or "")
    return _to_board(code)


@blueprint.post("/hint")
@move(Form, show)
def hint(_form: Form, code: str) -> Response:
    """Show the teacher's clue to every team."""
    rounds.ask_hint(teams.round_in_play(_match_for_move(code)))
    return _to_board(code)


@blueprint.post("/give-up")
@move(Form, show)
def give_up(_form: Form, code: str) -> Response:
    """Show the word, for no points."""
    teams.give_up(_match_for_move(code))
    return _to_board(code)


@blueprint.post("/new")
@move(Form, show)
def new(_form: Form, code: str) -> Response:
    """Start the next word, or after the last show the result."""
    settings, words = owned_list(code).setup, class_lists().word_stats(code)
    teams.next_word(_match_for_move(code), settings, words, new_roller())
    return _to_board(code)


@blueprint.post("/end")
@move(Form, show)
def end(_form: Form, code: str) -> Response:
    """Show the result now."""
    teams.end(_match_for_move(code))
    return _to_board(code)


@blueprint.post("/resume")
@move(Form, show)
def resume(_form: Form, code: str) -> Response:
    """Go back from the result to the game."""
    teams.resume(_match_for_move(code))
    return _to_board(code)


def _match_for_move(code: str, *, typing: bool = False) -> Match:
    owned_list(code)
    if match := team_games_for_move(code, typing=typing)["matches"].get(code):
        return match
    raise Refusal("No team game is under way, so nothing was done.")


def _to_board(code: str) -> Response:
    return redirect(url_for(".show", code=code), 303)
