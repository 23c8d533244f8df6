"""A hero file's bytes as plain values, whether it is in JSON or in Python's notation."""

import ast
import json
import re
from collections.abc import Iterable
from typing import Any

from app.formats.hero_file.values import shown
from app.formats.text import Unreadable, decode

MOST_BYTES = 1024 * 1024
# Python's parser takes far more time and memory for each character than JSON's does.
LONGEST_PYTHON = 100_000
DEEPEST = 10

_TOO_DEEP = f"This is nested more than {DEEPEST} levels deep, which no hero is."
_NO_DICTIONARY = (
    "This is not a hero: it has no dictionary in curly brackets, "
    'such as {"Name": "Aka", "Race": "elf", …}.'
)
_SEVERAL = "This holds more than one hero. Import one at a time."
_CUT_SHORT = "This is cut short: the { that opens it is never closed."
# What a word processor or a web page does to text that passes through it.
_TYPESETTING = str.maketrans("“”„‘’\xa0", '"""\'\' ')


def parse(data: bytes) -> object:
    """Read the dictionary in a file, whatever words stand before or after it."""
    if len(data) > MOST_BYTES:
        raise Unreadable("This is bigger than 1 MB, which is the limit for a hero.")
    text = _between_braces(decode(data))
    try:
        value = _as_written_or_retyped(text)
    except (RecursionError, MemoryError):
        raise Unreadable(_TOO_DEEP) from None
    _check_depth(value)
    return value


def _between_braces(text: str) -> str:
    """Cut out the dictionary, leaving it on its own lines so that a complaint can name one."""
    start, end = text.find("{"), text.rfind("}")
    if start < 0:
        raise Unreadable(_NO_DICTIONARY if text.strip() else "This is empty, so it holds no hero.")
    if end < start:
        raise Unreadable(_CUT_SHORT)
    return "\n" * text.count("\n", 0, start) + re.sub("\r+\n?", "\n", text[start : end + 1])


def _as_written_or_retyped(text: str) -> object:
    try:
        return _either_notation(text)
    except Unreadable:
        retyped = text.translate(_TYPESETTING)
        if retyped == text or re.match(r"\s*\{[ \t\n]*[\"']", text):
            raise
    return _either_notation(retyped)


def _either_notation(text: str) -> object:
    try:
        return json.loads(text, object_pairs_hook=_dictionary, parse_int=_whole, strict=False)
    except json.JSONDecodeError as error:
        line = error.lineno
        if error.msg == "Extra data" and text[error.pos] in ",{":
            raise Unreadable(_SEVERAL) from None
    in_python = re.match(r"\s*\{\s*'", text)
    if len(text) > LONGEST_PYTHON and in_python:
        raise Unreadable(f"In Python's notation, the limit is {LONGEST_PYTHON:,} characters.")
    if len(text) > LONGEST_PYTHON:
        raise _malformed(line)
    try:
        return _python(text)
    except SyntaxError as error:
        if "nested" in error.msg:
            raise Unreadable(_TOO_DEEP) from None
        raise _malformed((error.lineno or line) if in_python else line) from None


def _python(text: str) -> object:
    """Read literals, and never run anything."""
    try:
        tree = ast.parse(text, mode="eval")
        if isinstance(tree.body, ast.Tuple):
            raise Unreadable(_SEVERAL)
        for node in ast.walk(tree):
            _check_literal(node)
        return ast.literal_eval(tree)
    except Unreadable:
        raise
    except (ValueError, TypeError, OverflowError) as error:
        raise SyntaxError(str(error)) from None


def _check_literal(node: ast.AST) -> None:
    if isinstance(node, ast.Dict):
        _dictionary((key.value, None) for key in node.keys if isinstance(key, ast.Constant))
    if isinstance(node, ast.Name | ast.Call | ast.BinOp):
        raise SyntaxError("not a literal", ("", node.lineno, 0, ""))


def _whole(digits: str) -> int | float:
    """Leave an absurdly long number for its field to refuse: ``int`` would raise at once."""
    return int(digits) if len(digits) < 100 else float("inf")


def _dictionary(pairs: Iterable[tuple[object, object]]) -> dict[object, object]:
    """Refuse a repeated key, of which both parsers would silently keep the last."""
    found: dict[object, object] = {}
    for key, value in pairs:
        if key in found:
            raise Unreadable(f"The field {shown(key)} is given twice. Keep one.")
        found[key] = value
    return found


def _malformed(line: int) -> Unreadable:
    return Unreadable(
        "This is neither JSON nor a Python dictionary. "
        f"Look for a missing quotation mark, comma or bracket at line {line}."
    )


def _check_depth(value: object) -> None:
    layer: list[Any] = [[value]]
    for _ in range(DEEPEST + 1):
        nests = (nest.values() if isinstance(nest, dict) else nest for nest in layer)
        layer = [
            inner for nest in nests for inner in nest if isinstance(inner, dict | list | tuple)
        ]
    if layer:
        raise Unreadable(_TOO_DEEP)
