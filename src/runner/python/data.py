"""A test's plain data to Python's values, and back. run.ts lists the marked forms."""

import json
import math
import sys
from collections import deque
from typing import Any

LARGEST_SAFE = 2**53 - 1


class Node:
    # So that it is drawn like an object of the program's own.
    __module__ = "__main__"


def node_of(value: Any, left: Any, right: Any) -> Any:
    """It is of the program's own class, if that has one, since a function may use its methods."""
    own = getattr(sys.modules["__main__"], "Node", None)
    node = object.__new__(own if type(own) is type and own.__bases__ == (object,) and own.__dictoffset__ else Node)
    vars(node).update(value=value, left=left, right=right)
    return node


def frozen(item: Any) -> Any:
    return tuple(map(frozen, item)) if type(item) is list else frozenset(item) if type(item) is set else item


def value_of(data: Any) -> Any:
    match data:
        case list():
            return [value_of(item) for item in data]
        case {"$turtle": _}:
            return sys.modules["turtle"].getturtle()
        case {"$int": digits}:
            return int(digits)
        case {"$node": parts}:
            return node_of(*value_of(parts))
        case {"$set": items}:
            return set(map(frozen, value_of(items)))
        case {"$dict": pairs}:
            return dict(value_of(pairs))
        case dict():
            return {key: value_of(item) for key, item in data.items()}
    return data


def in_order(items: Any) -> list[Any]:
    try:
        return sorted(items)
    except TypeError:
        return sorted(items, key=repr)


def data_of(value: Any) -> Any:
    """Raises an error for a value that has no such form."""
    if isinstance(value, int) and abs(value) > LARGEST_SAFE:
        return {"$int": str(value)}
    if value is None or isinstance(value, (int, str)) or (isinstance(value, float) and math.isfinite(value)):
        return value
    if isinstance(value, (list, tuple, deque, range)):
        return [data_of(item) for item in value]
    if isinstance(value, (set, frozenset)):
        return {"$set": [data_of(item) for item in in_order(value)]}
    if isinstance(value, dict):
        return {key if type(key) is str else json.dumps(key): data_of(item) for key, item in value.items()}
    return {"$node": [data_of(vars(value)[field]) for field in ("value", "left", "right")]}
