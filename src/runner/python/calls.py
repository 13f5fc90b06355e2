"""Follows the calls of a program's own functions through sys.monitoring, with their arguments and variables."""

import builtins
import sys
from operator import is_
from types import CodeType, FrameType, FunctionType
from typing import Any, Callable, Iterator

from hanoi_lists import SCANS, Lists
from hanoi_streams import FILE
from hanoi_syntax import sets_variables
from hanoi_values import PLAIN, Writer, all_plain, items_of
from hanoi_wire import Wire

# This runs inside the program, which may replace a builtin.
__builtins__ = dict(vars(builtins))

SUSPENDS = 0x20 | 0x80 | 0x200
TOOL, EVENTS = 4, sys.monitoring.events
sys.monitoring.use_tool_id(TOOL, "hanoi")
get_frame = sys._getframe


def codes_in(code: CodeType) -> Iterator[CodeType]:
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield inner
            yield from codes_in(inner)


def unfollow() -> None:
    for event in (EVENTS.PY_START, EVENTS.PY_RETURN, EVENTS.PY_UNWIND):
        sys.monitoring.register_callback(TOOL, event, None)


def outermost_line(frame: FrameType | None) -> int:
    """The line that is running outside any drawn call. A wrapper's own line would say nothing."""
    line = 0
    while frame:
        if frame.f_code.co_filename == FILE:
            line = frame.f_lineno
            if frame.f_code.co_flags & SUSPENDS:
                break
        frame = frame.f_back
    return line


class Function:
    def __init__(self, which: int, node: Any, definition: dict[str, Any]) -> None:
        self.which, self.name, self.params, self.line = which, definition["name"], definition["params"], definition["line"]
        self.is_method = [arg.arg for arg in node.args.args[:1]] == ["self"]
        self.sets_variables = sets_variables(node)
        self.variables: set[str] = set()
        self.scans = self.returns = 0


class Calls:
    def __init__(self, wire: Wire, writer: Writer, functions: list[Function]) -> None:
        self.wire, self.writer, self.functions = wire, writer, functions
        self.lists: Lists | None = None
        # Told of each call before it is noted.
        self.guard: Callable[[Function, bool], None] | None = None
        # By id(), since equal code objects may be different functions.
        self.known: dict[int, Function] = {}
        self.codes: list[CodeType] = []
        # For each open call: its frame, its function, its variables as last told if they can change, and
        # their values if all are plain, since comparing those is quicker than writing them.
        self.stack: list[list[Any]] = []

    def follow(self, program: CodeType) -> None:
        by_place = {(function.line, function.name): function for function in self.functions}
        for code in codes_in(program):
            if function := by_place.get((code.co_firstlineno, code.co_name)):
                self.watch(code, function)
        for event, callback in [(EVENTS.PY_START, self.start), (EVENTS.PY_RETURN, self.finish), (EVENTS.PY_UNWIND, self.unwind)]:
            sys.monitoring.register_callback(TOOL, event, callback)
        sys.monitoring.set_events(TOOL, EVENTS.PY_UNWIND)

    def named(self, made: Any, which: int) -> Any:
        if id(made.__code__) not in self.known:
            self.watch(made.__code__, self.functions[which])
        return made

    def watch(self, code: CodeType, function: Function) -> None:
        self.known[id(code)] = function
        function.variables = {name for name in code.co_varnames + code.co_cellvars if name.isidentifier()} - {"self", "cls"}
        self.codes.append(code)
        sys.monitoring.set_local_events(TOOL, code, EVENTS.PY_START | EVENTS.PY_RETURN)

    def stop(self) -> None:
        """A list that the open calls return may still hold the moves; nothing else is worth the time."""
        sys.monitoring.set_events(TOOL, EVENTS.PY_UNWIND if self.lists else 0)
        for code in self.codes:
            sys.monitoring.set_local_events(TOOL, code, EVENTS.PY_RETURN if self.lists else 0)

    def tell_variables(self) -> None:
        top = self.stack[-1] if self.stack and self.wire.wants_variables else None
        if not top or top[2] is None:
            return
        own = top[0].f_locals
        values, plain = own.values(), top[3]
        if plain and len(values) == len(plain) and all(map(is_, values, plain)):
            return
        top[3] = all_plain(map(type, values)) and values
        write, shown = self.writer.write, top[1].variables
        now = [f"{name}={write(value)}" for name, value in own.items() if name in shown and type(value) is not FunctionType]
        if now != top[2]:
            top[2] = now
            self.wire.note("set", now)

    def start(self, code: CodeType, offset: int) -> Any:
        if not self.wire.wants_calls:
            return self.stop()
        frame, function, stack = get_frame(1), self.known[id(code)], self.stack
        if self.guard:
            self.guard(function, any(one[1] is function for one in stack))
        own = frame.f_locals
        values = [own[name] for name in function.params]
        line = stack[-1][0].f_lineno if stack else outermost_line(frame.f_back)
        if code.co_flags & SUSPENDS:
            return self.begin(frame, function, values, line)
        texts = [self.writer.write(value) for value in values]
        ids = self.lists and self.scan(function, values, line)
        self.tell_variables()
        plain = all_plain(map(type, values)) and values
        told = None if (plain and not function.sets_variables) or not self.wire.wants_variables else [f"{name}={text}" for name, text in zip(function.params, texts)]
        stack.append([frame, function, told, plain])
        holder = function.is_method and (self.writer.number(own["self"]), self.writer.write(own["self"]))
        self.wire.note("call", function.which, line, texts, holder or None, ids)

    def begin(self, frame: FrameType, function: Function, values: list[Any], line: int) -> Any:
        """A generator's calls do not nest in time, so they make no stack."""
        outer = frame.f_back
        while outer and outer.f_code is not frame.f_code:
            outer = outer.f_back
        if outer:
            self.wire.note("recurse")
        else:
            self.wire.note("begin", function.which, line, [self.writer.write(value) for value in values])
        function.scans += 1
        return sys.monitoring.DISABLE if function.scans > 4 * SCANS else None

    def scan(self, function: Function, values: list[Any], line: int) -> list[int] | None:
        if function.scans < SCANS and not (self.stack and self.stack[-1][1] is function):
            function.scans += 1
            for name, value in zip(function.params, values):
                self.lists.scan(value, [name], line)
        ids = self.lists.ids and [self.lists.ids.get(id(value), 0) for value in values]
        return ids if any(ids) else None

    def finish(self, code: CodeType, offset: int, value: Any) -> None:
        frame, stack = get_frame(1), self.stack
        if not stack or stack[-1][0] is not frame:
            return
        self.tell_variables()
        function = stack.pop()[1]
        told = self.lists and value is not None and function.returns < SCANS and not (stack and stack[-1][1] is function)
        if told:
            function.returns += 1
        self.wire.note("return", frame.f_lineno, self.writer.write(value), items_of(value) if told else None)

    def unwind(self, code: CodeType, offset: int, error: BaseException) -> None:
        frame = get_frame(1)
        if self.stack and self.stack[-1][0] is frame:
            self.tell_variables()
            self.stack.pop()
            said = error.args[0] if error.args and type(error.args[0]) in PLAIN else ""
            line = error.__traceback__.tb_lineno if error.__traceback__ and error.__traceback__.tb_frame is frame else frame.f_lineno
            self.wire.note("raise", line or frame.f_lineno, f"{type(error).__name__}: {said}".removesuffix(": "))
