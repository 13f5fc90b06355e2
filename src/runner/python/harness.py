"""Runs a learner's program under sys.settrace and reports to the recorder."""

import ast
import builtins
import json
import re
import sys
import traceback
from collections import Counter
from types import FrameType, ModuleType
from typing import Any, Iterable

from hanoi_environment import reset
from hanoi_instrument import Instrumenter, definitions
from hanoi_lists import SCANS, Lists, fields
from hanoi_streams import FILE, connect, current_line

FUNCTION = 0x01
GENERATOR_OR_COROUTINE = 0x20 | 0x80 | 0x200
PLAIN = (str, int, float)

for name in [name for name in sys.modules if name.split(".")[0] in ("js", "pyodide_js", "pyodide")]:
    del sys.modules[name]
for name in ("js", "pyodide_js", "pyodide"):
    sys.modules[name] = None


def joined(values: Iterable[Any]) -> str:
    """One string crosses to JavaScript far faster than a list."""
    return "".join(["\0" + shown(value) for value in values])


def shown(value: Any) -> str:
    # A learner's own __repr__ could print or fail, so it is never called.
    if isinstance(value, PLAIN) or value is None:
        return str(value)[:30]
    if isinstance(value, (list, tuple)) and all(isinstance(item, (int, str)) for item in value[:8]):
        return repr(value[:8])
    name = fields(value).get("_name_") or fields(value).get("name")
    return name[:30] if isinstance(name, str) else f"{type(value).__name__}(…)"


def record(item: Any) -> str | None:
    if isinstance(item, str):
        return item
    if not isinstance(item, (list, tuple, dict)):
        item = fields(item)
    return json.dumps(item, ensure_ascii=False, skipkeys=True, check_circular=True, default=shown) if item else None


def items_of(value: Any) -> str:
    try:
        lines = [record(item) for item in value] if type(value) is list else []
    except ValueError:
        return ""
    return "" if None in lines else "\n".join(lines)


def outer_variable(error: BaseException, frames: list[FrameType]) -> dict[str, Any]:
    name = re.search(r"'(\w+)'", str(error)) if isinstance(error, UnboundLocalError) else None
    if name and "<locals>" in frames[-1].f_code.co_qualname:
        if any(frames[-1].f_code in frame.f_code.co_consts and name[1] in frame.f_locals for frame in frames[1:]):
            return {"outer": {"name": name[1], "keyword": "nonlocal"}}
    return {"outer": {"name": name[1], "keyword": "global"}} if name and name[1] in frames[-1].f_globals else {}


def failure_of(error: BaseException) -> dict[str, Any]:
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return {"kind": "syntax", "message": f"{type(error).__name__}: {error.msg}", "line": error.lineno}
    steps = [(frame, line) for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    place = {"line": steps[-1][1]} if steps else {}
    if isinstance(error, (MemoryError, RecursionError)):
        return {"kind": "limit", "limit": "megabytes" if isinstance(error, MemoryError) else "depth", **place}
    if isinstance(error, ModuleNotFoundError):
        name = error.name or re.search(r"'([\w.]+)'|$", str(error))[1] or "import"
        return {"kind": "not-offered", "name": name.strip("_")[:60], **place}
    message = [line for line in traceback.format_exception_only(error) if not line.startswith(" ")][0]
    outer = outer_variable(error, [frame for frame, _ in steps]) if steps else {}
    return {"kind": "runtime", "message": message.strip()[:300], **place, **outer}


def run(source: str, host: Any) -> str | None:
    on_call, on_return, on_move = host.call, host.leave, host.move
    noting = True
    begun: list[FrameType] = []
    scans: Counter[Any] = Counter()
    returns: Counter[Any] = Counter()

    def trace_call(frame: FrameType, event: str, arg: Any) -> Any:
        nonlocal noting
        code = frame.f_code
        if not noting or code.co_filename != FILE or not code.co_flags & FUNCTION:
            return None
        inside = frame.f_back and frame.f_back.f_code is code
        suspends = code.co_flags & GENERATOR_OR_COROUTINE
        if suspends and (inside or frame in begun or len(begun) >= SCANS or code.co_name == "<genexpr>"):
            if inside:
                host.recurse()
            return None
        params = [name for name in code.co_varnames[: code.co_argcount + code.co_kwonlyargcount] if name not in ("self", "cls")]
        own = frame.f_locals
        values = [own.get(name) for name in params]
        line = current_line(frame.f_back)
        # A generator's calls do not nest in time, so they make no stack.
        if suspends:
            begun.append(frame)
            return host.begin(code.co_name, joined(params), joined(values), line, code.co_firstlineno)
        if not inside and scans[code] < SCANS:
            scans[code] += 1
            for name, value in zip(params, values):
                lists.scan(value, [name], line)
        ids = ",".join([str(lists.ids.get(id(value), 0)) for value in values]) if lists.ids else ""
        noting = on_call(code.co_name, joined(params), joined(values), ids, line, code.co_firstlineno)
        frame.f_trace_lines = False
        return trace_return if noting else None

    def trace_return(frame: FrameType, event: str, value: Any) -> Any:
        if event == "return":
            code = frame.f_code
            told = value is not None and frame.f_back.f_code is not code and returns[code] < SCANS
            if told:
                returns[code] += 1
            on_return(frame.f_lineno, items_of(value) if told else None)
        return trace_return

    def move(*pegs: Any) -> None:
        on_move(joined(pegs), current_line())

    provided = {**connect(host), "move": move, "<loop>": host.loop}
    sys.modules["__main__"] = ModuleType("__main__")
    namespace = vars(sys.modules["__main__"])
    namespace["__file__"] = FILE
    reset()
    try:
        tree = ast.parse(source.removeprefix("\ufeff"), FILE)
        host.define(json.dumps(definitions(tree)))
        instrumenter = Instrumenter()
        code = compile(instrumenter.visit(tree), FILE, "exec")
        lists = Lists(host, instrumenter.sites)
        hooks = {"<scans>": lists.scans, "<bound>": lists.bound, "<changed>": lists.changed}
        namespace["__builtins__"] = {**vars(builtins), **provided, **hooks}
        sys.settrace(trace_call)
        try:
            exec(code, namespace)
        except SystemExit as leaving:
            if isinstance(leaving.code, str):
                provided["print"](leaving.code)
        finally:
            sys.settrace(None)
        getattr(sys.stdout, "closed", True) or sys.stdout.flush()
    except BaseException as error:
        return json.dumps(failure_of(error))
    finally:
        namespace.clear()
    return None


run
