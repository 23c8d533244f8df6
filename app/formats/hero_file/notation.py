"""A hero file's bytes as plain values, whether it is in JSON or in Python's notation."""

import ast
import json
import re
from collections.abc import Iterable
from typing import Any

from app.formats.hero_file.values import shown
from app.formats.text import Unreadable, decode

MAX_BYTES = 1024 * 1024
# Python's parser takes far more time and memory for each character than JSON's does.
MAX_PYTHON_LENGTH = 100_000
DEEPEST = 10

_TOO_DEEP = f"This is nested more than {DEEPEST} levels deep, which no hero is."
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
# What a word processor or a web page does to text that passes through it.
_TYPESETTING = str.maketrans("“”„‘’\xa0", '"""\'\' ')


def parse(data: bytes) -> object:
    """Read the dictionary in a file, whatever words stand before or after it."""
    if len(data) > MAX_BYTES:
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
        if error.msg == "Extra data" and text[error.pos] in ",{":
            raise Unreadable(_SEVERAL) from None
        if len(text) <= MAX_PYTHON_LENGTH:
            return _python(text, error.lineno)
        raise Unreadable(_TOO_LONG.format(line=error.lineno)) from None


def _python(text: str, json_stopped_at: int) -> object:
    """Read Python's literals, which also take JSON with a comma too many. Nothing is run."""
    try:
        return _literal(ast.parse(text.replace("\x00", ""), mode="eval").body, outermost=True)
    except SyntaxError as error:
        if "nested" in error.msg:
            raise Unreadable(_TOO_DEEP) from None
        # Whichever parser got further was reading the right notation.
        raise _malformed(max(error.lineno or 0, json_stopped_at)) from None


def _literal(node: ast.expr | None, outermost: bool = False) -> object:
    match node:
        case ast.Tuple() if outermost:
            raise Unreadable(_SEVERAL)
        case ast.Constant():
            return node.value
        case ast.UnaryOp(op=ast.USub() | ast.UAdd(), operand=ast.Constant(value=int() as number)):
            return -number if isinstance(node.op, ast.USub) else number
        case ast.Name() if node.id.lower() in _KEYWORDS:
            return _KEYWORDS[node.id.lower()]
        case ast.List() | ast.Tuple():
            return [_literal(entry) for entry in node.elts]
        case ast.Dict() if all(isinstance(key, ast.Constant) for key in node.keys):
            return _dictionary(
                zip(map(_literal, node.keys), map(_literal, node.values), strict=True)
            )
    raise _malformed(node.lineno if node else 1)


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
        layer = [inner for nest in nests for inner in nest if isinstance(inner, dict | list)]
    if layer:
        raise Unreadable(_TOO_DEEP)
