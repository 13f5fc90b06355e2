"""Finds a program's short lists of whole numbers or words, and reports their changes."""

import builtins
from collections import deque
from typing import Any, Callable

from hanoi_values import CONTAINERS, fields, items_of
from hanoi_wire import Wire

# These hooks run inside the program, which may replace a builtin.
__builtins__ = dict(vars(builtins))

LONGEST, MOST_LISTS, MOST_KEEPS = 16, 100, 40_000
LONGEST_WORD, LONGEST_KEPT = 20, 200
# How often one assignment or function is searched, and how deep and wide.
SCANS, DEPTH, WIDTH = 12, 4, 12
SEQUENCES = (list, deque)


def is_item(item: Any) -> bool:
    return item is None or (type(item) is int and 0 <= item < 1000) or (type(item) is str and len(item) <= LONGEST_WORD)


def items_in(value: Any) -> list[Any] | None:
    return [-1 if item is None else item for item in value] if len(value) <= LONGEST and all(map(is_item, value)) else None


def is_flat(item: Any) -> bool:
    """Only a text or a small record can be a move, and others may be slow to write."""
    parts = item.values() if type(item) is dict else item if isinstance(item, (list, tuple)) else fields(item).values()
    return len(parts) <= WIDTH and not any(isinstance(part, CONTAINERS) for part in parts)


class Storing:
    """Stands for a watched list while one of its places is assigned."""

    def __init__(self, items: Any, tell: Callable[[int, int], None]) -> None:
        self.items, self.tell = items, tell

    def __getitem__(self, at: Any) -> Any:
        return self.items[at]

    def __setitem__(self, at: Any, value: Any) -> None:
        self.items[at] = value
        if type(at) is int and type(value) is int and is_item(value):
            self.tell(at % len(self.items), value)


class Lists:
    def __init__(self, wire: Wire, sites: int) -> None:
        self.wire = wire
        self.scans = [SCANS] * sites
        self.watched: list[Any] = []
        self.lengths: list[int] = []
        # By id(), for lists and for the objects that hold just one. `held` keeps those ids from being used again.
        self.ids: dict[int, int] = {}
        self.held: list[Any] = []
        self.count = self.kept = 0

    def scan(self, value: Any, path: list[str], line: int) -> list[int]:
        if isinstance(value, SEQUENCES) and (items := items_in(value)) is not None:
            if id(value) not in self.ids and self.count < MOST_LISTS:
                self.count += 1
                self.ids[id(value)] = self.count
                self.held.append(value)
                self.watched.append(value)
                self.lengths.append(len(value))
                self.wire.note("list", self.count, items, line)
            if id(value) not in self.ids:
                return []
            self.wire.note("label", self.ids[id(value)], path)
            return [self.ids[id(value)]]
        parts = value if isinstance(value, (dict, tuple, *SEQUENCES)) else fields(value)
        if len(path) >= DEPTH or len(parts) > WIDTH:
            return []
        pairs = parts.items() if isinstance(parts, dict) else enumerate(parts)
        found = [
            number
            for key, part in list(pairs)
            for number in self.scan(part, [*path, str(key)[:30] if isinstance(key, (str, int)) else ""], line)
        ]
        if len(found) == 1 and parts is not value:
            self.ids[id(value)] = found[0]
            self.held.append(value)
        return found

    def bound(self, site: int, name: str, value: Any, line: int) -> None:
        self.scans[site] -= 1
        self.scan(value, [name], line)

    def changed(self, result: Any, line: int) -> Any:
        lengths = list(map(len, self.watched))
        if lengths != self.lengths:
            changes = [value for value, now, before in zip(self.watched, lengths, self.lengths) if now != before]
            self.lengths = lengths
            for value in changes:
                items = items_in(value)
                items = items if self.wire.wants_lists else None
                self.wire.note("list", self.ids[id(value)], items, line)
                if items is None:
                    self.watched = [other for other in self.watched if other is not value]
                    self.lengths = list(map(len, self.watched))
        return result

    def keeps(self, item: Any, line: int) -> Any:
        if type(item) is not int and self.kept < MOST_KEEPS:
            self.kept += 1
            self.wire.note("keep", items_of([item])[:LONGEST_KEPT] if is_flat(item) else "", line)
        return item

    def storing(self, target: Any, line: int) -> Any:
        number = type(target) is list and self.wire.wants_lists and self.ids.get(id(target))
        return Storing(target, lambda at, value: self.wire.note("put", number, at, value, line)) if number else target
