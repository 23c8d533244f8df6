"""The short codes by which pupils find a list."""

from app.rules.core.roller import Roller

# No vowels, so that a code spells no word, and no look-alikes: 0 and O, 1 and L, 5 and S, 8 and B.
ALPHABET = "DFHJKMNPRTVWXY34679"
CODE_LENGTH = 6


def new_code(roller: Roller) -> str:
    """Return a random code."""
    return "".join(roller.pick(ALPHABET) for _ in range(CODE_LENGTH))


def parse_code(typed: str) -> str:
    """Return the code in typed text or a pasted link, or "" if there is none.

    >>> parse_code(" hjk-4m7 "), parse_code("https://example.org/class/HJK4M7")
    ('HJK4M7', 'HJK4M7')
    >>> parse_code("otters")
    ''
    """
    last = typed.strip().rstrip("/").rpartition("/")[2]
    code = "".join(filter(str.isalnum, last)).upper()
    return code if len(code) == CODE_LENGTH and set(code) <= set(ALPHABET) else ""
