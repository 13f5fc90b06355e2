"""Writes a program's values as text. Its own __repr__ could print or fail, so that is never called."""

import builtins
import json
from collections import deque
from enum import Enum
from itertools import islice
from types import FunctionType
from typing import Any

# This runs inside the program, which may replace a builtin.
__builtins__ = dict(vars(builtins))

PLAIN = {int, str, float, bool, type(None), range, complex, bytes}
all_plain = PLAIN.issuperset
BRACKETS = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", deque: "[]", dict: "{}"}
CONTAINERS = tuple(BRACKETS)
# Past these a value is cut, and its text then has a "…".
MOST_ITEMS, MOST_CHARACTERS, DEEPEST = 100, 1000, 4


def fields(value: Any) -> dict[Any, Any]:
    """What an object of the program's own classes holds."""
    kind = type(value)
    return object.__getattribute__(value, "__dict__") if kind.__module__ == "__main__" and kind.__dictoffset__ else {}


class Writer:
    """Objects are numbered, so that two with equal fields are not taken for one."""

    def __init__(self) -> None:
        self.numbers: dict[int, tuple[int, Any]] = {}
        self.left = 0

    def number(self, value: Any) -> int:
        return self.numbers.setdefault(id(value), (len(self.numbers) + 1, value))[0]

    def write(self, value: Any) -> str:
        kind = type(value)
        try:
            # Nearly every value is one of these, and a run may write half a million.
            if kind is int or kind is float or (kind in (str, list) and len(value) <= MOST_ITEMS and (kind is str or all_plain(map(type, value)))):
                text = f"{value!r}"
            else:
                self.left = MOST_ITEMS
                text = self.part(value, 0)
        except Exception:
            return "…"
        return text if len(text) <= MOST_CHARACTERS else f"{text[:MOST_CHARACTERS]}…{len(text)}"

    def part(self, value: Any, depth: int) -> str:
        kind = type(value)
        if kind is str and len(value) > MOST_CHARACTERS:
            return f"{value[:MOST_CHARACTERS]!r}…{len(value)}"
        if kind in PLAIN:
            return repr(value)
        if issubclass(kind, Enum):
            return f"{kind.__name__}.{value._name_}"
        if issubclass(kind, CONTAINERS):
            return self.container(value, depth)
        if kind is FunctionType or issubclass(kind, type):
            return f"{value.__name__}#{self.number(value)}"
        if kind.__module__ in ("fractions", "decimal", "datetime"):
            return str(value)
        name = f"{kind.__name__}#{self.number(value)}"
        if depth > 0 or not fields(value):
            return name
        own = islice(fields(value).items(), MOST_ITEMS)
        return f"{name}({', '.join([f'{key}={self.part(item, depth + 1)}' for key, item in own])})"

    def container(self, value: Any, depth: int) -> str:
        kind = type(value)
        # A subclass may have methods of its own.
        base = next(one for one in BRACKETS if issubclass(kind, one))
        size, is_dict = base.__len__(value), base is dict
        room = max(0, self.left) if depth < DEEPEST else 0
        self.left -= size
        if size <= room and kind in BRACKETS and all_plain(map(type, value)):
            if not is_dict or all_plain(map(type, value.values())):
                return repr(value)
        if is_dict:
            items = [f"{self.part(key, depth + 1)}: {self.part(item, depth + 1)}" for key, item in islice(dict.items(value), room)]
        else:
            items = [self.part(item, depth + 1) for item in islice(base.__iter__(value), room)]
        if size > room:
            items.append(f"…{size - room} more")
        left, right = BRACKETS[base]
        return f"{left}{', '.join(items)}{',' if kind is tuple and size == 1 else ''}{right}"


def named(value: Any) -> str:
    return str(fields(value).get("_name_") or fields(value).get("name") or f"{type(value).__name__}(…)")[:30]


def record(item: Any) -> str | None:
    if isinstance(item, str):
        return item
    if not isinstance(item, (list, tuple, dict)):
        item = fields(item)
    return json.dumps(item, ensure_ascii=False, skipkeys=True, default=named) if item else None


def items_of(value: Any) -> str:
    """A list of texts or records, one a line, or a text of several lines; for another value, nothing."""
    if type(value) is str:
        return value.strip() if "\n" in value else ""
    try:
        lines = [record(item) for item in value] if type(value) is list else []
    except ValueError:
        return ""
    return "" if None in lines else "\n".join(lines)
