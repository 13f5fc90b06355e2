"""Runs a learner's program and reports to the recorder."""

import ast
import builtins
import gc
import json
import re
import sys
import traceback
import weakref
from contextlib import suppress
from types import FrameType, ModuleType
from typing import Any, Callable

from hanoi_brake import BrakeFitter, Stop
from hanoi_cached import CachedCalls
from hanoi_calls import Calls, Function, unfollow
from hanoi_environment import set_up, tear_down
from hanoi_flows import ChangeHooks, Facts
from hanoi_instrument import Instrumenter
from hanoi_lines import Lines, unfollow_lines
from hanoi_lists import Lists
from hanoi_stand_ins import StandIns
from hanoi_streams import FILE, connect, current_line
from hanoi_syntax import definition, functions_in, paths_in
from hanoi_trial import Trial
from hanoi_turtle import module_for
from hanoi_uses import literals, name_uses, writes_data
from hanoi_values import Writer
from hanoi_wire import Wire

# Whatever a run leaves behind that could still act, such as a task, a hook or a patched function, holds its wire.
last_wire: Callable[[], Wire | None] = lambda: None


def seal() -> None:
    """Hides JavaScript. Pyodide needs these modules to load a snapshot, so it cannot be done before."""
    for name in [name for name in sys.modules if name.split(".")[0] in ("js", "pyodide_js", "pyodide")]:
        del sys.modules[name]
    for name in ("js", "pyodide_js", "pyodide"):
        sys.modules[name] = None
    # Collections then look only at what programs make.
    gc.freeze()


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


def let_go(error: BaseException | None) -> None:
    """Python frees a traceback by recursion, and that of an endless one would overflow the worker's own stack."""
    while error:
        links = [error.__traceback__]
        while links[-1]:
            links.append(links[-1].tb_next)
        error.__traceback__ = None
        while len(links) > 1:
            links.pop()
            links[-1].tb_next = None
        error = error.__context__


def execute(job: dict[str, Any], wire: Wire, namespace: dict[str, Any]) -> dict[str, Any] | None:
    source = job["code"].removeprefix("\ufeff")
    tree = ast.parse(source, FILE)
    names = functions_in(tree)
    paths = paths_in(tree, names)
    definitions = [definition(node, name, paths.get(node)) for node, name in names.items()]
    wire.note("syntax", {"definitions": definitions, "names": list(name_uses(tree)), "literals": literals(tree, source), "writesNoData": not writes_data(tree)})
    calls = Calls(wire, Writer(), [Function(which, *pair) for which, pair in enumerate(zip(names, definitions))])
    lines = Lines(calls, namespace, Facts(tree, names)) if job.get("detail") else None
    if lines:
        ChangeHooks(lines.facts).visit(tree)
        calls.tell_variables = lines.tell
    cached = CachedCalls(wire)
    if "judged" in job and not lines:
        cached.fit(list(names))
    instrumenter = Instrumenter(list(names), job.get("watchesLists", False))
    BrakeFitter().visit(instrumenter.visit(tree))

    def effect(name: str) -> Callable[..., None]:
        def make(*args: Any) -> None:
            calls.tell_variables()
            wire.note("effect", name, [calls.writer.write(arg) for arg in args], current_line())

        make.__name__ = make.__qualname__ = name
        return make

    provided = {**connect(wire, calls.tell_variables), "<loop>": lambda *turns: wire.note("loop", *turns), "<named>": calls.named}
    provided |= {name: effect(name) for name in job.get("effects", []) if name != "turtle"}
    if "turtle" in job.get("effects", []):
        sys.modules["turtle"] = module_for(calls, job["turtleMethods"])
    if job.get("watchesLists"):
        lists = calls.lists = Lists(wire, instrumenter.sites)
        provided |= {"<scans>": lists.scans, "<bound>": lists.bound, "<changed>": lists.changed, "<keeps>": lists.keeps, "<storing>": lists.storing}
    if lines:
        provided |= {"<touch>": lines.touch, "<operand>": lines.operand, "<given>": lines.given, "<answer>": lines.answer}
    stand_ins = StandIns(job.get("standIns", {}), calls)
    stand_ins.fit(list(names))
    if trial := "test" in job and Trial(job["test"], namespace, calls):
        trial.enclose(tree)
    namespace["__builtins__"] = {**vars(builtins), **provided, "<trial>": trial, "<recalled>": cached.recalled, "<stand-ins>": stand_ins, "<brake>": wire.brake}

    code = compile(tree, FILE, "exec")
    if job.get("syntaxOnly"):
        return None
    calls.follow(code)
    follow_lines = (lambda: lines.follow(code)) if lines else lambda: None
    try:
        if not trial:
            follow_lines()
        exec(code, namespace)
        return trial.make(follow_lines) if trial else None
    except SystemExit as leaving:
        if isinstance(leaving.code, str):
            provided["print"](leaving.code, file=sys.stderr)
        return None
    finally:
        if lines:
            lines.end()
        calls.lists = None
        calls.stop()
        getattr(sys.stdout, "closed", True) or sys.stdout.flush()


def run(job: str, send: Callable[[str], str]) -> str:
    global last_wire
    wire = Wire(send)
    last_wire = weakref.ref(wire)
    sys.modules["__main__"] = ModuleType("__main__")
    namespace = vars(sys.modules["__main__"])
    namespace["__file__"] = FILE
    asked = json.loads(job)
    set_up(last_wire, asked.get("seed"))
    try:
        failure = execute(asked, wire, namespace)
    except BaseException as error:
        failure = failure_of(error)
        let_go(error)
    # The run may be over, or the program may have spoilt a builtin that this needs.
    with suppress(Stop, Exception):
        wire.flush()
    return json.dumps(failure)


def tidy() -> bool:
    """Lets go of the last run, and says whether all of it has gone."""
    unfollow()
    unfollow_lines()
    tear_down()
    del sys.modules["__main__"]
    sys.modules.pop("turtle", None)
    gc.collect()
    return last_wire() is None
