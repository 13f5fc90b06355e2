"""Follows the calls of a program's own functions through sys.monitoring, with their arguments and variables."""

import builtins
import sys
from types import CodeType, FrameType, FunctionType
from typing import Any, Callable, Iterator

from hanoi_lists import SCANS, Lists
from hanoi_streams import FILE
from hanoi_syntax import sets_variables
from hanoi_values import PLAIN, Writer, items_of
from hanoi_wire import Wire

# This runs inside the program, which may replace a builtin.
__builtins__ = dict(vars(builtins))

SUSPENDS = 0x20 | 0x80 | 0x200
TOOL, EVENTS = 4, sys.monitoring.events
sys.monitoring.use_tool_id(TOOL, "hanoi")
get_frame = sys._getframe
# A whole number between these is written at once.
LOW, HIGH = -(10**9), 10**9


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
        self.suspends = False
        # As it starts, its variables are just its parameters, in their order.
        self.starts_bare = False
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
        # For each open call: its frame, its function, its variables if they can change, their values if all are
        # plain (comparing those is quicker than writing them), its arguments' texts, and its variables as last told.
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
        function.suspends = bool(code.co_flags & SUSPENDS)
        function.starts_bare = not code.co_freevars and list(code.co_varnames[: len(function.params)]) == function.params and not {"self", "cls"} & {*code.co_varnames}
        self.codes.append(code)
        sys.monitoring.set_local_events(TOOL, code, EVENTS.PY_START | EVENTS.PY_RETURN)

    def stop(self) -> None:
        """A list that the open calls return may still hold the moves; nothing else is worth the time."""
        sys.monitoring.set_events(TOOL, EVENTS.PY_UNWIND if self.lists else 0)
        for code in self.codes:
            sys.monitoring.set_local_events(TOOL, code, EVENTS.PY_RETURN if self.lists else 0)

    # This, `start` and `finish` run for each call, so they loop where a call of a helper, or of `map`, would be neater.
    def tell_variables(self) -> None:
        top = self.stack[-1] if self.stack and self.wire.wants_variables else None
        if not top:
            return
        _, function, own, plain, texts, told = top
        if own is None:
            return
        values = own.values()
        if plain is not None and len(values) == len(plain):
            at = 0
            for value in values:
                if value is not plain[at]:
                    break
                at += 1
            else:
                return
        now, shown = [], function.variables
        for name, value in own.items():
            kind = type(value)
            if kind not in PLAIN:
                values = None
            if name in shown and kind is not FunctionType:
                now.append(f"{name}={value}" if kind is int and LOW < value < HIGH else f"{name}={self.writer.write(value)}")
        if told is None and len(now) == len(texts):
            told = [f"{name}={text}" for name, text in zip(function.params, texts)]
        top[3], top[5] = values, now
        if now != told:
            self.wire.post(("set", now))

    def start(self, code: CodeType, offset: int) -> Any:
        wire, stack = self.wire, self.stack
        if not wire.wants_calls:
            return self.stop()
        frame, function = get_frame(1), self.known[id(code)]
        if self.guard:
            self.guard(function, any(one[1] is function for one in stack))
        own = frame.f_locals
        plain = values = own.values() if function.starts_bare else [own[name] for name in function.params]
        line = stack[-1][0].f_lineno if stack else outermost_line(frame.f_back)
        if function.suspends:
            return self.begin(frame, function, values, line)
        texts = []
        for value in values:
            if type(value) is int and LOW < value < HIGH:
                texts.append(f"{value}")
            else:
                texts.append(self.writer.write(value))
                plain = plain if type(value) in PLAIN else None
        ids = self.lists and self.scan(function, values, line)
        self.tell_variables()
        stack.append([frame, function, None if plain and not function.sets_variables else own, plain, texts, None])
        holder = function.is_method and (self.writer.number(own["self"]), self.writer.write(own["self"]))
        wire.post(("call", function.which, line, texts, holder or None, ids) if holder or ids else ("call", function.which, line, texts))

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
        text = f"{value}" if type(value) is int and LOW < value < HIGH else "None" if value is None else self.writer.write(value)
        if self.lists and value is not None and function.returns < SCANS and not (stack and stack[-1][1] is function):
            function.returns += 1
            return self.wire.note("return", frame.f_lineno, text, items_of(value))
        self.wire.post(("return", frame.f_lineno, text))

    def unwind(self, code: CodeType, offset: int, error: BaseException) -> None:
        frame = get_frame(1)
        if self.stack and self.stack[-1][0] is frame:
            self.tell_variables()
            self.stack.pop()
            said = error.args[0] if error.args and type(error.args[0]) in PLAIN else ""
            line = error.__traceback__.tb_lineno if error.__traceback__ and error.__traceback__.tb_frame is frame else frame.f_lineno
            self.wire.note("raise", line or frame.f_lineno, f"{type(error).__name__}: {said}".removesuffix(": "))
