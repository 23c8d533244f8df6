"""The one exception by which a rule says no."""


class Refusal(Exception):
    """A move that the rules do not allow, with the reason in the player's words.

    A rule raises it before changing anything. ``field`` names the input at fault, if one is.
    """

    def __init__(self, reason: str, field: str = "") -> None:
        super().__init__(reason)
        self.field = field
