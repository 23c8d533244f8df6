"""The short codes by which pupils find a list."""

from app.rules.core.dice import Roller

# No vowels, so that a code spells nothing; and neither half of 0 and O, 1 and L, 5 and S, 8 and B.
ALPHABET = "DFHJKMNPRTVWXY34679"
LENGTH = 6


def new_code(roller: Roller) -> str:
    """Draw a code."""
    return "".join(roller.pick(ALPHABET) for _ in range(LENGTH))


def read_code(typed: str) -> str:
    """Take a code in any case and spacing, or a pasted link. Give nothing if it cannot be one.

    >>> read_code(" hjk-4m7 "), read_code("https://example.org/class/HJK4M7"), read_code("otters")
    ('HJK4M7', 'HJK4M7', '')
    """
    last = typed.strip().rstrip("/").rpartition("/")[2]
    code = "".join(filter(str.isalnum, last)).upper()
    return code if len(code) == LENGTH and set(code) <= set(ALPHABET) else ""
