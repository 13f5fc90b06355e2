"""Runs a learner's program under sys.settrace and reports to the recorder."""

import ast
import builtins
import io
import json
import sys
import time
import traceback
from types import FrameType
from typing import Any, Callable, Iterable

FILE = "program.py"
FUNCTION = 0x01
GENERATOR_OR_COROUTINE = 0x20 | 0x80 | 0x200

for name in [name for name in sys.modules if name.split(".")[0] in ("js", "pyodide_js", "pyodide")]:
    del sys.modules[name]
for name in ("js", "pyodide_js", "pyodide"):
    sys.modules[name] = None

# The board sets the pace of the replay, so a pause would only use up the time limit.
time.sleep = lambda seconds: None


def joined(values: Iterable[Any]) -> str:
    """One string crosses to JavaScript far faster than a list."""
    return "".join(["\0" + shown(value) for value in values])


def shown(value: Any) -> str:
    # A learner's own __repr__ could print or fail, so it is never called.
    if isinstance(value, (str, int, float)) or value is None:
        return str(value)[:30]
    if isinstance(value, (list, tuple)) and all(isinstance(item, (int, str)) for item in value[:8]):
        return repr(value[:8])
    return type(value).__name__


def current_line(frame: FrameType | None) -> int:
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    return frame.f_lineno if frame else 0


def failure_of(error: BaseException) -> dict[str, Any]:
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return {"kind": "syntax", "message": f"{type(error).__name__}: {error.msg}", "line": error.lineno}
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    place = {"line": lines[-1]} if lines else {}
    if isinstance(error, (MemoryError, RecursionError)):
        return {"kind": "limit", "limit": "megabytes" if isinstance(error, MemoryError) else "depth", **place}
    message = [line for line in traceback.format_exception_only(error) if not line.startswith(" ")][0]
    return {"kind": "runtime", "message": message.strip()[:300], **place}


def run(
    source: str,
    on_functions: Callable[[str], None],
    on_call: Callable[[str, str, str, int, int], bool],
    on_return: Callable[[int], None],
    on_move: Callable[[str, int], None],
    on_print: Callable[[str, int], None],
    on_input: Callable[[str, int], str],
) -> str | None:
    noting = True

    def trace_call(frame: FrameType, event: str, arg: Any) -> Any:
        nonlocal noting
        code = frame.f_code
        # A generator's calls do not nest in time, so they make no stack.
        if not noting or code.co_filename != FILE or code.co_flags & (FUNCTION | GENERATOR_OR_COROUTINE) != FUNCTION:
            return None
        params = [name for name in code.co_varnames[: code.co_argcount] if name != "self"]
        values = frame.f_locals
        args = joined([values.get(name) for name in params])
        noting = on_call(code.co_name, joined(params), args, current_line(frame.f_back), code.co_firstlineno)
        frame.f_trace_lines = False
        return trace_return if noting else None

    def trace_return(frame: FrameType, event: str, arg: Any) -> Any:
        if event == "return":
            on_return(frame.f_lineno)
        return trace_return

    def ask(prompt: Any = "") -> str:
        """`a, b, c = input().split()` wants all its values in one answer."""
        line = source.split("\n")[current_line(sys._getframe(1)) - 1]
        return on_input(str(prompt), line.split("=")[0].count(",") + 1 if ".split(" in line else 1)

    class Output(io.TextIOBase):
        def write(self, text: str) -> int:
            on_print(text, current_line(sys._getframe(1)))
            return len(text)

        def reconfigure(self, **options: Any) -> None:
            pass

    class Input(io.TextIOBase):
        answered = False

        def readline(self, size: int = -1) -> str:
            line = "" if self.answered else ask() + "\n"
            self.answered = True
            return line

        read = readline

    def print_whole(*values: Any, sep: str | None = " ", end: str | None = "\n", file: Any = None, flush: bool = False) -> None:
        """One write per print, so that a printed move belongs to one moment."""
        text = (" " if sep is None else sep).join([str(value) for value in values]) + ("\n" if end is None else end)
        (file or sys.stdout).write(text)

    def move(*pegs: Any) -> None:
        on_move(joined(pegs), current_line(sys._getframe(1)))

    provided = {"print": print_whole, "input": ask, "move": move}
    namespace = {"__name__": "__main__", "__builtins__": {**vars(builtins), **provided}}
    sys.stdin, sys.stdout, sys.stderr = Input(), Output(), Output()
    try:
        tree = ast.parse(source, FILE)
        on_functions(joined([node.name for node in tree.body if isinstance(node, (ast.FunctionDef, ast.ClassDef))]))
        code = compile(tree, FILE, "exec")
        sys.settrace(trace_call)
        try:
            exec(code, namespace)
        finally:
            sys.settrace(None)
            namespace.clear()
    except SystemExit:
        pass
    except BaseException as error:
        return json.dumps(failure_of(error))
    return None


run
