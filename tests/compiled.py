"""The optional compiled engine, which `make test-compiled` and `make bench` build."""

from pathlib import Path

from app.rules.engine import turns

FOLDER = Path(__file__).parents[1] / ".venv" / "compiled"


def is_compiled():
    """Return whether this process has imported the compiled engine."""
    return not turns.__file__.endswith(".py")
