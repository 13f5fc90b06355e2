"""Follows a program's data, and tells what has changed. None of the program's own methods is ever called."""

import builtins
from collections import OrderedDict, defaultdict, deque
from enum import Enum
from itertools import chain, compress, count, islice
from operator import is_, is_not
from types import MemberDescriptorType, SimpleNamespace
from typing import Any, Callable

from hanoi_values import PLAIN, Writer

# This runs inside the program, which may replace a builtin.
__builtins__ = dict(vars(builtins))

# Of one object, and of all those that one line brings into view.
MOST_ITEMS, MOST_NEW_CELLS = 1000, 30_000
# Looking at an object takes as long as looking at so many cells.
COST_OF_OBJECT = 10
CONTAINERS = {
    list: ("list", "[", "]"),
    tuple: ("tuple", "(", ")"),
    deque: ("list", "deque([", "])"),
    set: ("set", "{", "}"),
    frozenset: ("set", "frozenset({", "})"),
    OrderedDict: ("dict", "{", "}"),
    dict: ("dict", "{", "}"),
}
flat = chain.from_iterable


def class_fields(value: type) -> list[Any]:
    """What a class of the program's own holds for all its objects, such as a counter."""
    own = vars(value)
    if own.get("__module__") != "__main__" or "__dataclass_fields__" in own:
        return []
    return list(flat(pair for pair in own.items() if pair[0][0] != "_" and (type(pair[1]) in PLAIN or type(pair[1]) in CONTAINERS)))


def fields_of(value: Any) -> list[Any]:
    kind = type(value)
    if kind is type:
        return class_fields(value)
    cells = list(flat(object.__getattribute__(value, "__dict__").items())) if kind.__dictoffset__ else []
    for base in kind.__mro__[:-1]:
        for name, slot in vars(base).items() if "__slots__" in vars(base) else ():
            try:
                cells += [name, slot.__get__(value)] if type(slot) is MemberDescriptorType else []
            except AttributeError:
                pass
    return cells[: 2 * MOST_ITEMS]


class Held:
    """An object or a scope, with its cells as they were last told."""

    __slots__ = ("id", "value", "base", "has_names", "cells", "unread")

    def __init__(self, number: int, value: Any, base: Any, has_names: bool) -> None:
        self.id, self.value, self.base, self.has_names = number, value, base, has_names
        self.cells: list[Any] = []
        # -1 for one that is not followed.
        self.unread = 0


class Heap:
    def __init__(self, send: Callable[[tuple[Any, ...]], None], writer: Writer) -> None:
        self.send, self.writer = send, writer
        self.ids = count(1)
        # By id(). Each object is kept, so that its id() is never another's.
        self.held: dict[int, Held] = {}
        self.unseen: deque[Held] = deque()
        # Reading one can add to it.
        self.self_filling: list[Held] = []

    def scope(self) -> Held:
        made = Held(next(self.ids), None, None, True)
        self.send(("detail", ("new", made.id, "scope", "", "", "")))
        return made

    def encode(self, value: Any) -> str | int:
        kind = type(value)
        # A turtle's position is seen on the drawing.
        if kind in PLAIN or kind.__module__ == "turtle":
            return self.writer.write(value)
        if held := self.held.get(id(value)):
            return held.id
        base = next((one for one in CONTAINERS if issubclass(kind, one)), None)
        is_own = kind is SimpleNamespace or (kind.__module__ == "__main__" and not issubclass(kind, (Enum, type)))
        if not base and not is_own and not (kind is type and class_fields(value)):
            return self.writer.write(value)
        held = self.held[id(value)] = Held(next(self.ids), value, base, not base)
        name = f"class {value.__name__}" if kind is type else kind.__name__
        shape, *brackets = CONTAINERS[base] if base else ("object", f"{name}(", ")")
        self.send(("detail", ("new", held.id, shape, "" if base else name, *brackets)))
        self.unseen.append(held)
        if issubclass(kind, defaultdict):
            self.self_filling.append(held)
        return held.id

    def look(self, held: Held) -> None:
        value, base = held.value, held.base
        if not base:
            return self.update(held, fields_of(value))
        if base is dict or base is OrderedDict:
            cells = list(flat(islice(base.items(value), MOST_ITEMS)))
        else:
            cells = list(islice(base.__iter__(value), MOST_ITEMS))
        self.update(held, cells, max(0, base.__len__(value) - MOST_ITEMS))

    def update(self, held: Held, cells: list[Any], unread: int = 0) -> None:
        before = held.cells
        if len(cells) == len(before) and unread == held.unread:
            if all(map(is_, cells, before)):
                return
            for at in compress(count(), map(is_not, cells, before)):
                self.put(held, cells, at, 1, 1)
        elif not before:
            held.unread = unread
            self.put(held, cells, 0, 0, len(cells))
        else:
            held.unread = unread
            shorter = min(len(cells), len(before))
            start = next(compress(count(), map(is_not, cells, before)), shorter)
            kept = min(shorter - start, next(compress(count(), map(is_not, reversed(cells), reversed(before))), shorter))
            self.put(held, cells, start, len(before) - start - kept, len(cells) - start - kept)
        held.cells = cells

    def set_values(self, scope: Held, values: list[Any]) -> None:
        """A short way for a scope whose names are as they were, and whose new values are all primitives."""
        cells, at = scope.cells, 1
        for value in values:
            if value is not cells[at]:
                cells[at] = value
                self.send(("detail", ("put", scope.id, at, 1, [self.writer.write(value)], 0)))
            at += 2

    def put(self, held: Held, cells: list[Any], start: int, removed: int, added: int) -> None:
        named, encode = held.has_names, self.encode
        new = [f"{cells[at]}" if named and at % 2 == 0 else encode(cells[at]) for at in range(start, start + added)]
        self.send(("detail", ("put", held.id, start, removed, new, held.unread)))

    def settle(self) -> None:
        """Reads the objects that have come into view. Those that there is no room for are never followed."""
        room = MOST_NEW_CELLS
        while self.unseen:
            held = self.unseen.popleft()
            if room > 0:
                self.look(held)
                room -= len(held.cells) + 1
            else:
                self.send(("detail", ("put", held.id, 0, 0, [], held.base.__len__(held.value) if held.base else 1)))
                held.unread = -1

    def touch(self, value: Any) -> None:
        held = self.held.get(id(value))
        if held and held.unread >= 0:
            self.look(held)

    def look_from(self, scopes: list[Held]) -> int:
        """Looks again at all that some variables lead to, and gives the number of cells."""
        seen, waiting, cells = set(), list(scopes), 0
        while waiting:
            cells += len(waiting[-1].cells) + COST_OF_OBJECT
            for key in set(filter(self.held.__contains__, map(id, waiting.pop().cells))) - seen:
                seen.add(key)
                self.touch(self.held[key].value)
                waiting.append(self.held[key])
        return cells
