"""The most that one file may hold. The writer starts another file before it would pass these."""

import re
from itertools import islice

MAX_MEGABYTES = 8
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
# Parsed, a file of tiny values would take thirty times its size in memory.
MAX_TOKENS = 400_000

_TOKEN = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[\[{,]', re.DOTALL)


def count_tokens(data: bytes) -> int:
    """Count the strings, commas and opening brackets in JSON, stopping just past MAX_TOKENS.

    >>> count_tokens(b'["a, [b]", 1]')
    3
    """
    return sum(1 for _ in islice(_TOKEN.finditer(data), MAX_TOKENS + 1))
