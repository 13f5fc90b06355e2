"""Finds a program's short lists of whole numbers, and reports each change of their length."""

import builtins
from collections import deque
from typing import Any

from hanoi_values import fields
from hanoi_wire import Wire

# These hooks run inside the program, which may replace a builtin.
__builtins__ = dict(vars(builtins))

LONGEST, MOST_LISTS, MOST_KEEPS = 16, 100, 40_000
# How often one assignment or function is searched, and how deep and wide.
SCANS, DEPTH, WIDTH = 12, 4, 12
SEQUENCES = (list, deque)


def numbers(value: Any) -> list[int] | None:
    if len(value) > LONGEST or not all([item is None or (type(item) is int and 0 <= item < 1000) for item in value]):
        return None
    return [-1 if item is None else item for item in value]


class Lists:
    def __init__(self, wire: Wire, sites: int) -> None:
        self.wire = wire
        self.scans = [SCANS] * sites
        self.watched: list[Any] = []
        self.lengths: list[int] = []
        # By id(), for lists and for the objects that hold just one. `held` keeps those ids from being used again.
        self.ids: dict[int, int] = {}
        self.held: list[Any] = []
        self.count = self.keeps = 0

    def scan(self, value: Any, path: list[str], line: int) -> list[int]:
        if isinstance(value, SEQUENCES) and (items := numbers(value)) is not None:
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

    def changed(self, result: Any, line: int, adds: bool) -> Any:
        lengths = list(map(len, self.watched))
        if lengths != self.lengths:
            changes = [value for value, now, before in zip(self.watched, lengths, self.lengths) if now != before]
            self.lengths = lengths
            for value in changes:
                items = numbers(value)
                adds = adds and items is None
                items = items if self.wire.wants_lists else None
                self.wire.note("list", self.ids[id(value)], items, line)
                if items is None:
                    self.watched = [other for other in self.watched if other is not value]
                    self.lengths = list(map(len, self.watched))
        if adds and self.keeps < MOST_KEEPS:
            self.keeps += 1
            self.wire.note("keep", line)
        return result
