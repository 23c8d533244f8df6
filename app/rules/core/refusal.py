"""The exception that a rule raises to say no."""

from collections.abc import Sequence


class Refusal(Exception):
    """A move that the rules do not allow. The message is shown to the player.

    A rule raises it before changing anything. ``field`` names the input at fault, if any, and
    ``suggestions`` are what the player may have meant by it. A reason that is marked for
    translation has ``%(name)s`` placeholders, which ``values`` fill.
    """

    def __init__(
        self, reason: str, field: str = "", suggestions: Sequence[str] = (), **values: object
    ) -> None:
        super().__init__(reason % values if values else reason)
        self.reason = reason
        self.values = values
        self.field = field
        self.suggestions = suggestions
