"""Parse a hero file's bytes as JSON or as Python's notation."""

import ast
import json
import re
import unicodedata
import warnings
from collections.abc import Iterable
from itertools import groupby
from typing import NoReturn

from app.formats.hero_file.schema import describe
from app.formats.text import Unreadable, decode

MAX_MEGABYTES = 5  # other tools' files run to 2 MB and more
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
# Working out an encoding takes many times a file's size in memory. Programs write UTF-8.
MAX_RESAVED_BYTES = 1024 * 1024
# Parsed, a file of tiny values would take thirty times its size in memory.
MAX_SEPARATORS = 400_000
# Python's parser takes far more time and memory for each character than JSON's does.
MAX_PYTHON_LENGTH = 100_000
MAX_DEPTH = 50
MAX_ACCENTS_IN_A_ROW = 100
_SOURCE_NAME = "<hero file>"

_TOO_DEEP = f"This is nested more than {MAX_DEPTH} levels deep, which no hero is."
_NO_DICTIONARY = (
    "This is not a hero: it has no dictionary in curly brackets, "
    'such as {"Name": "Aka", "Race": "elf", …}.'
)
_SEVERAL = "This holds more than one hero. Import one at a time."
_CUT_SHORT = "This is cut short: the { that opens it is never closed."
_TOO_LONG = (
    "This stops being JSON at line {line}, "
    f"and in Python's notation the limit is {MAX_PYTHON_LENGTH:,} characters."
)
_KEYWORDS = {"true": True, "false": False, "null": None, "none": None}
# Undoes the curly quotes and no-break spaces of word processors and web pages.
_STRAIGHT_QUOTES = str.maketrans("“”„‘’\xa0", '"""\'\' ')


def parse(data: bytes) -> object:
    """Return the dictionary in a file, ignoring any words before or after it."""
    text = _between_braces(text_of(data))
    try:
        value = _parse_with_any_quotes(text)
    except (RecursionError, MemoryError):
        raise Unreadable(_TOO_DEEP) from None
    _check_depth(value)
    return value


def text_of(data: bytes) -> str:
    """Return a file's text, or raise Unreadable if parsing it would cost too much."""
    if len(data) > MAX_BYTES:
        raise Unreadable(f"This is bigger than {MAX_MEGABYTES} MB, which is the limit for a hero.")
    if sum(map(data.count, (b",", b"[", b"{"))) > MAX_SEPARATORS:
        raise Unreadable("This holds more entries than any hero does.")
    if len(data) <= MAX_RESAVED_BYTES:
        return decode(data)
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Unreadable("A file over 1 MB must be JSON in UTF-8, and this is not.") from None


def _between_braces(text: str) -> str:
    """Return the dictionary's text, padded so that line numbers in errors match the file."""
    start, end = text.find("{"), text.rfind("}")
    if start < 0:
        raise Unreadable(_NO_DICTIONARY if text.strip() else "This is empty, so it holds no hero.")
    if end < start:
        raise Unreadable(_CUT_SHORT)
    return "\n" * text.count("\n", 0, start) + re.sub("\r+\n?", "\n", text[start : end + 1])


def _parse_with_any_quotes(text: str) -> object:
    try:
        return _parse_json_or_python(text)
    except Unreadable:
        straightened = text.translate(_STRAIGHT_QUOTES)
        # If the first key has straight quotes, any curly ones belong to the player's text.
        if straightened == text or re.match(r"\s*\{[ \t\n]*[\"']", text):
            raise
    return _parse_json_or_python(straightened)


def _parse_json_or_python(text: str) -> object:
    try:
        return json.loads(text, object_pairs_hook=_unique_dict, parse_int=_parse_int, strict=False)
    except json.JSONDecodeError as error:
        if error.msg == "Extra data" and text[error.pos] in ",{":
            raise Unreadable(_SEVERAL) from None
        if len(text) <= MAX_PYTHON_LENGTH:
            return _parse_python(text, error.lineno)
        raise Unreadable(_TOO_LONG.format(line=error.lineno)) from None


def _parse_python(text: str, json_error_line: int) -> object:
    """Parse Python's literals, which also covers JSON with a trailing comma. Nothing is run."""
    text = text.replace("\x00", "")
    _check_accents(text)
    # The parser warns of such things as "\d" in a string. catch_warnings is not thread-safe.
    warnings.filterwarnings("ignore", module=_SOURCE_NAME)
    try:
        tree = ast.parse(text, _SOURCE_NAME, mode="eval")
    except SyntaxError as error:
        if "nested" in error.msg:
            raise Unreadable(_TOO_DEEP) from None
        # Whichever parser got further was reading the right notation.
        raise _malformed(max(error.lineno or 0, json_error_line)) from None
    if isinstance(tree.body, ast.Tuple):
        raise Unreadable(_SEVERAL)
    tree = _LikeJson().visit(tree)
    try:
        return ast.literal_eval(tree)
    except ValueError:
        raise _malformed(json_error_line) from None


def _check_accents(text: str) -> None:
    """Refuse a long run of accents, which outside quotes the parser takes seconds to normalise."""
    for is_accent, run in groupby(text, _is_accent):
        if is_accent and sum(1 for _ in run) > MAX_ACCENTS_IN_A_ROW:
            raise Unreadable(f"This has more than {MAX_ACCENTS_IN_A_ROW} accents on one letter.")


def _is_accent(character: str) -> bool:
    return bool(unicodedata.combining(unicodedata.normalize("NFKD", character)[0]))


class _LikeJson(ast.NodeTransformer):
    """Allow true, false and null. Refuse repeated keys, and the literals that JSON lacks."""

    def visit_Name(self, node: ast.Name) -> ast.Constant:
        if node.id.lower() not in _KEYWORDS:
            raise _malformed(node.lineno)
        return ast.Constant(_KEYWORDS[node.id.lower()])

    def visit_Dict(self, node: ast.Dict) -> ast.AST:
        keys = [key.value for key in node.keys if isinstance(key, ast.Constant)]
        if len(keys) < len(node.keys):
            raise _malformed(node.lineno)
        _unique_dict(zip(keys, node.values, strict=True))
        return self.generic_visit(node)

    def _refuse(self, node: ast.expr) -> NoReturn:
        raise _malformed(node.lineno)

    visit_Set = visit_Call = visit_BinOp = _refuse  # noqa: N815


def _parse_int(digits: str) -> int | float:
    """Read an absurdly long number as infinity, so that the error can name its field."""
    return int(digits) if len(digits) < 100 else float("inf")


def _unique_dict(pairs: Iterable[tuple[object, object]]) -> dict[object, object]:
    """Build a dictionary, refusing a repeated key. Both parsers would silently keep the last."""
    found: dict[object, object] = {}
    for key, value in pairs:
        if key in found:
            raise Unreadable(f"The field {describe(key)} is given twice. Keep one.")
        found[key] = value
    return found


def _malformed(line: int) -> Unreadable:
    return Unreadable(
        "This is neither JSON nor a Python dictionary. "
        f"Look for a missing quotation mark, comma or bracket at line {line}."
    )


def _check_depth(value: object, depth: int = 1) -> None:
    if isinstance(value, dict | list | tuple):
        if depth > MAX_DEPTH:
            raise Unreadable(_TOO_DEEP)
        for entry in value.values() if isinstance(value, dict) else value:
            _check_depth(entry, depth + 1)
