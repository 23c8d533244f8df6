"""The exception that a rule raises to say no."""


class Refusal(Exception):
    """A move that the rules do not allow. The message is shown to the player.

    A rule raises it before changing anything. ``field`` names the input at fault, if any.
    """

    def __init__(self, reason: str, field: str = "") -> None:
        super().__init__(reason)
        self.field = field
