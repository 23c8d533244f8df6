"""Where the hot pages spend their time, by cProfile, in one process on SQLite.

python -m tests.bench.profiles
"""

import cProfile
import pstats
import tempfile

from app import create_app
from tests.bench import stages
from tests.visitor import Visitor

# Each share is the time inside these functions, given as the end of a file's path and a name.
PARTS = {
    "Templates": [("flask/templating.py", "render_template")],
    "Session": [
        ("sessions.py", "open_session"),
        ("sessions.py", "save_session"),
        ("players.py", "swap"),
    ],
    "Rules and narration": [
        ("combat/__init__.py", "_play"),
        ("battles.py", "battle_in"),
        ("battles.py", "suggestion"),
        ("menus.py", "action_menu"),
        ("board.py", "board_of"),
    ],
    "Form and CSRF check": [("csrf.py", "csrf_protect"), ("wtforms/form.py", "__call__")],
    "Compression": [("flask_compress.py", "after_request")],
}
REPEATS = 30


def shares(visitor, stage, path):
    profile, headers = cProfile.Profile(), {"Accept-Encoding": "zstd"}
    for _ in range(REPEATS):
        stage(visitor)
        posting = path.endswith("round")
        fields = visitor.page.fields(path) if posting else None
        method = "POST" if posting else "GET"
        profile.runcall(visitor.client.open, path, method=method, data=fields, headers=headers)
    timings = pstats.Stats(profile).stats

    def inside(*wanted):
        return sum(
            figures[3]
            for (file, _, name), figures in timings.items()
            if any(file.endswith(ending) and name == function for ending, function in wanted)
        )

    whole = inside(("flask/app.py", "wsgi_app"))
    return [inside(*functions) / whole for functions in PARTS.values()]


def main():
    print(f"| Work | {' | '.join(PARTS)} | Flask and the rest |\n{'|---' * (len(PARTS) + 2)}|")
    with tempfile.TemporaryDirectory() as folder:
        app = create_app({"SECRET_KEY": "bench", "DATABASE_URL": f"sqlite:///{folder}/saves"})
        visitor = Visitor(app)
        for name in ("Bolo", "Aka"):
            stages.bring(visitor, stages.sturdy(name))
        stages.snowman(visitor)
        for work, stage, path in (
            ("`GET /combat`, a duel", stages.duel, "/combat"),
            ("`GET /combat`, a monster", stages.battle, "/combat"),
            ("`GET /snowman`", lambda visitor: visitor.get("/snowman"), "/snowman"),
            ("`POST /combat/round`, a duel", stages.duel, "/combat/round"),
            ("`POST /combat/round`, a monster", stages.battle, "/combat/round"),
        ):
            found = shares(visitor, stage, path)
            print(f"| {work} | {' | '.join(f'{it:.0%}' for it in [*found, 1 - sum(found)])} |")


if __name__ == "__main__":
    main()
