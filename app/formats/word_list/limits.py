"""The size limits of a word list, and their error messages."""

MAX_BYTES = 1024 * 1024
MAX_WORDS = 2_000
MAX_WORD_LENGTH = 40
MAX_CLUE_LENGTH = 400

# These bound the work done before the words can be counted, and leave room for repeats.
MAX_ROWS = 10_000
MAX_CELLS = 60_000

TOO_BIG = "This list is bigger than 1 MB, which is the limit. Split it into shorter lists."
TOO_MANY = f"This list is too long: the limit is {MAX_WORDS:,} words. Split it into shorter lists."
