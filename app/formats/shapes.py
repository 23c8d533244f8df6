"""Whether what was read from JSON has the shape that its annotations promise."""

from functools import lru_cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict


def fits(value: object, shape: Any) -> bool:
    """Say whether a value fits a type. Extra keys, and types that JSON lacks, are let through.

    >>> fits({"rope": 2}, dict[str, int]), fits({"rope": "2"}, dict[str, int])
    (True, False)
    """
    kind, within = get_origin(shape) or shape, get_args(shape)
    if is_typeddict(shape):
        return isinstance(value, dict) and _has_fields(value, shape)
    if kind in (Union, UnionType):
        return any(fits(value, option) for option in within)
    if kind is Literal:
        return value in within
    if kind in (list, dict) and isinstance(value, kind):
        items = value.values() if kind is dict else value
        return not within or all(fits(item, within[-1]) for item in items)
    return isinstance(value, kind) if kind in (list, dict, str, int, bool, type(None)) else True


def _has_fields(value: dict[str, object], shape: Any) -> bool:
    present = ((value[key], field) for key, field in _fields(shape).items() if key in value)
    return value.keys() >= shape.__required_keys__ and all(fits(*pair) for pair in present)


_fields = lru_cache(maxsize=64)(get_type_hints)
