"""Follows a program line by line, with its variables, its generators and its caches. ../detail.ts describes the notes."""

import builtins
import math
import sys
from itertools import compress
from operator import is_, is_not
from types import BuiltinFunctionType, CodeType, FrameType, FunctionType, MethodDescriptorType, MethodType, ModuleType
from typing import Any

from hanoi_calls import SUSPENDS, Calls, codes_in
from hanoi_heap import Heap, Held, class_fields
from hanoi_streams import FILE
from hanoi_values import PLAIN, all_plain

# This runs inside the program, which may replace a builtin.
__builtins__ = dict(vars(builtins))

# The tool with the higher number hears first, so a call's variables are told before the call.
TOOL, EVENTS, DISABLE = 5, sys.monitoring.events, sys.monitoring.DISABLE
sys.monitoring.use_tool_id(TOOL, "hanoi lines")
get_frame = sys._getframe

HEARD = ["LINE", "JUMP", "CALL", "PY_START", "PY_RESUME", "PY_RETURN", "PY_YIELD", "PY_UNWIND"]
SPELLING = {"comma": ", ", "colon": ": ", "field": "%="}
RETURNED = "↩"
MOST_TOUCHED = 50
NO_DATA = (FunctionType, BuiltinFunctionType, MethodType, ModuleType, type)
# These change none of their arguments.
HARMLESS = {
    id(getattr(builtins, name))
    for name in "abs all any bool chr dict divmod enumerate float int isinstance len list max min ord pow range "
    "reversed round set sorted str sum tuple type zip".split()
}


def unfollow_lines() -> None:
    sys.monitoring.set_events(TOOL, 0)
    for name in HEARD:
        sys.monitoring.register_callback(TOOL, getattr(EVENTS, name), None)


def is_data(name: Any, value: Any) -> bool:
    kind = type(value)
    is_shown = kind in PLAIN or not (issubclass(kind, NO_DATA) or kind.__module__ in ("typing", "__future__", "functools"))
    is_shown = is_shown or (kind is type and bool(class_fields(value)))
    return is_shown and type(name) is str and name.isidentifier() and not name.startswith("__")


class Running:
    """One call, or the lines outside any."""

    __slots__ = ("frame", "which", "own", "enclosing", "values", "line", "touched", "asked", "started")

    def __init__(self, frame: FrameType | None, which: int, own: Held, enclosing: Held | None) -> None:
        self.frame, self.which, self.own, self.enclosing = frame, which, own, enclosing
        self.values: list[Any] = []
        self.line = 0
        # What its present line may have changed. None stands for anything.
        self.touched: dict[int, Any] = {}
        # The call through a wrapper that it has begun, and the function that has run for it.
        self.asked: tuple[str, ...] | None = None
        self.started: int | None = None


class Lines:
    def __init__(self, calls: Calls, namespace: dict[str, Any], facts: Any) -> None:
        self.calls, self.namespace, self.facts = calls, namespace, facts
        self.wire, self.write = calls.wire, calls.writer.write
        self.program: CodeType | None = None
        self.stack: list[Running] = []
        self.suspended: dict[FrameType, Running] = {}
        self.enclosing: dict[int, Held] = {}
        # Until so many cells have been looked at, all data is looked at again after each line. That finds any change.
        self.spare = 50_000
        # For each call through a wrapper, and its answer, the function that once ran for it.
        self.answered: dict[tuple[str, ...], int] = {}

    def note(self, *note: Any) -> None:
        self.wire.post(("detail", note))

    def follow(self, program: CodeType) -> None:
        """From here on. For a test, that is after the program's own lines."""
        self.wire.note("details", self.facts.flows, SPELLING)
        self.program = program
        self.heap = Heap(self.wire.post, self.calls.writer)
        self.stack.append(Running(None, -1, self.heap.scope(), None))
        self.look()
        callbacks = [self.line, self.jump, self.call, self.start, self.resume, self.finish, self.pause, self.unwind]
        for name, callback in zip(HEARD, callbacks):
            sys.monitoring.register_callback(TOOL, getattr(EVENTS, name), callback)
        for code in [self.program, *codes_in(self.program)]:
            sys.monitoring.set_local_events(TOOL, code, sum(getattr(EVENTS, name) for name in HEARD[:-1]))
        sys.monitoring.set_events(TOOL, EVENTS.PY_UNWIND)

    def end(self) -> None:
        unfollow_lines()
        if self.stack and not self.wire.is_over:
            del self.stack[1:]
            self.spare = 1
            self.look()

    def look_at_variables(self, running: Running, returned: Any = None) -> None:
        variables = running.frame.f_locals if running.frame else self.namespace
        # While a comprehension runs outside any function, the frame has only that comprehension's variables.
        if running.which < 0 and variables is not self.namespace:
            variables = {**self.namespace, **variables}
        values = list(variables.values())
        if returned is None and len(values) == len(running.values) and all(map(is_, values, running.values)):
            return
        before, running.values = running.values, values
        # Most lines only give a new number to a variable that is already there.
        if returned is None and not running.enclosing and 2 * len(values) == len(running.own.cells) == 2 * len(before) and running.which >= 0:
            if all(map(is_, variables, running.own.cells[::2])) and all_plain(map(type, compress(values, map(is_not, values, before)))):
                return self.heap.set_values(running.own, values)
        outer = running.frame.f_code.co_freevars if running.enclosing else ()
        params = self.calls.functions[running.which].params if running.which >= 0 else ()
        own, enclosing = [], []
        for name, value in variables.items():
            if name in params or (type(value) is int and name[0] not in "<_") or is_data(name, value):
                (enclosing if name in outer else own).extend((name, value))
        self.heap.update(running.own, own if returned is None else [*own, RETURNED, returned])
        if running.enclosing:
            self.heap.update(running.enclosing, enclosing)

    def look(self, returned: Any = None) -> None:
        """Tells what the running line has changed so far."""
        heap, top = self.heap, self.stack[-1]
        if top.which in self.facts.reaching_out:
            for running in self.stack[:-1] if top.enclosing else self.stack[:1]:
                if running.which < 0 or running.frame.f_code.co_cellvars:
                    self.look_at_variables(running)
        self.look_at_variables(top, returned)
        if self.spare > 0 or id(None) in top.touched:
            self.spare -= heap.look_from([scope for one in self.stack for scope in (one.own, one.enclosing) if scope])
        for value in top.touched.values():
            heap.touch(value)
        for held in heap.self_filling:
            if 2 * (len(held.value) - held.unread) != len(held.cells):
                heap.touch(held.value)
        if heap.unseen:
            heap.settle()

    def tell(self) -> None:
        """Before a print or an effect."""
        if self.stack and not self.wire.is_over:
            self.look()

    def touch(self, value: Any) -> Any:
        if self.stack and value is not None:
            self.stack[-1].touched[id(value)] = value
        return value

    def operand(self, value: Any, multiplies: bool) -> Any:
        """What is added to a list or a set changes it in place, and so does multiplying a list."""
        if self.stack and (multiplies or type(value) not in PLAIN):
            self.stack[-1].touched[id(None)] = None
        return value

    def call(self, code: CodeType, offset: int, callee: Any, first: Any) -> Any:
        kind = type(callee)
        if kind is MethodType:
            callee = callee.__func__
            kind = type(callee)
        if kind is MethodDescriptorType:
            self.touch(first)
        elif kind is FunctionType and (callee.__code__.co_filename == FILE or "__wrapped__" in callee.__dict__):
            return None
        elif id(callee) in HARMLESS or (kind is FunctionType and callee.__module__.startswith("hanoi_")):
            return DISABLE
        elif kind is BuiltinFunctionType and (callee.__self__ is math or id(callee.__self__) in self.heap.held):
            self.touch(callee.__self__)
        elif kind is not type or callee.__module__ != "__main__":
            self.stack[-1].touched[id(None)] = None
        return None

    def line(self, code: CodeType, line: int, frame: FrameType | None = None) -> Any:
        frame, top = frame or get_frame(1), self.stack[-1]
        if code is self.program:
            self.stack[0].frame = frame
        if top.frame is not frame or self.wire.is_over:
            return None if code is self.program or id(code) in self.calls.known else DISABLE
        if top.line not in self.facts.quiet or top.touched or self.spare > 0 or top.enclosing or self.heap.self_filling:
            self.look()
            if line not in self.facts.continued or len(top.touched) > MOST_TOUCHED:
                top.touched.clear()
        top.line = line
        return self.wire.post(line)

    def jump(self, code: CodeType, source: int, target: int) -> Any:
        """A loop that stands on one line never comes to another, so each of its turns is told here."""
        frame = get_frame(1)
        if target > source or frame.f_lineno not in self.facts.short_loops:
            return DISABLE
        return self.line(code, frame.f_lineno, frame)

    def start(self, code: CodeType, offset: int) -> Any:
        function = self.calls.known.get(id(code))
        if not function:
            return DISABLE
        frame, caller = get_frame(1), self.stack[-1]
        self.look()
        if code.co_freevars and function.which not in self.enclosing:
            self.enclosing[function.which] = self.heap.scope()
        if caller.started is None and not code.co_flags & SUSPENDS:
            caller.started = function.which
        return self.enter(Running(frame, function.which, self.heap.scope(), self.enclosing.get(function.which)))

    def resume(self, code: CodeType, offset: int) -> Any:
        if running := self.suspended.pop(get_frame(1), None):
            self.look()
            self.enter(running)

    def enter(self, running: Running) -> None:
        frame, caller = running.frame, self.stack[-1].frame
        self.stack.append(running)
        self.note("scopes", running.own.id, running.enclosing.id if running.enclosing else 0)
        self.look()
        if frame.f_code.co_flags & SUSPENDS:
            caller = frame.f_back
            while caller and caller.f_code.co_filename != FILE:
                caller = caller.f_back
            values = [self.write(frame.f_locals.get(name)) for name in self.calls.functions[running.which].params]
            self.note("resume", running.which, caller.f_lineno if caller else 0, values)

    def leave(self, frame: FrameType, how: str, value: Any, text: str | None = None) -> Running | None:
        if len(self.stack) == 1 or self.stack[-1].frame is not frame or self.wire.is_over:
            return None
        self.look(None if type(value) in PLAIN else value)
        running = self.stack.pop()
        # Other calls of its function may have changed what it shares with them.
        self.stack[-1].values = [] if running.enclosing else self.stack[-1].values
        if frame.f_code.co_flags & SUSPENDS:
            self.note(how, frame.f_lineno, text or self.write(value))
        return running

    def finish(self, code: CodeType, offset: int, value: Any) -> None:
        self.leave(get_frame(1), "finish", value)

    def unwind(self, code: CodeType, offset: int, error: BaseException) -> None:
        self.leave(get_frame(1), "raise", None, type(error).__name__)

    def pause(self, code: CodeType, offset: int, value: Any) -> None:
        if running := self.leave(get_frame(1), "yield", value):
            running.values = []
            self.suspended[running.frame] = running

    def given(self, name: str, *args: Any) -> tuple[Any, ...]:
        if self.stack:
            self.stack[-1].asked, self.stack[-1].started = (name, *map(self.write, args)), None
        return args

    def answer(self, value: Any, line: int) -> Any:
        top = self.stack[-1] if self.stack else None
        if top and top.asked:
            key, top.asked = (*top.asked, self.write(value)), None
            if top.started is not None:
                self.answered[key] = top.started
            elif key in self.answered:
                self.look()
                self.note("cached", self.answered[key], line, key[1:-1], key[-1])
        return value
