"""Makes one test call of a program's function.

The program's own use of that function is skipped: it could wait for input, run long, or fill a cache that
would then hide the recursion.
"""

import ast
import json
import sys
from types import GeneratorType
from typing import Any, Callable

from hanoi_calls import Calls, Function
from hanoi_instrument import placed

# A table may be sized by an answer, so the first few questions get one that is large enough for any test.
ANSWER, MOST_ANSWERS = "50", 3
MOST_YIELDED = 100_000


class Trial:
    def __init__(self, test: dict[str, Any], namespace: dict[str, Any], calls: Calls) -> None:
        self.test, self.namespace, self.calls = test, namespace, calls
        self.stand_ins = {int(which): stand_in for which, stand_in in test.get("standIns", {}).items()}
        self.questions = 0
        self.skipped = False
        # The first error in the program's own lines that is not due to us.
        self.error: BaseException | None = None
        calls.guard = self.guard
        calls.wire.ask = self.answer

    def guard(self, function: Function, recurs: bool) -> None:
        path = self.test["path"]
        if path[0] in self.namespace and (recurs or function.name == path[-1]):
            self.skip()

    def answer(self, *question: Any) -> str:
        self.questions += 1
        self.skipped = True
        return ANSWER if self.questions <= MOST_ANSWERS else self.skip()

    def skip(self) -> Any:
        self.skipped = True
        self.calls.wire.brake.stop()

    def enclose(self, tree: ast.Module, functions: list[Any]) -> None:
        """Each top-level statement can then be left on its own, and an inner call can have its stand-in."""
        trial = ast.Name("<trial>", ast.Load())
        for function in [functions[which] for which in self.stand_ins]:
            is_inner, stand_in = [ast.Call(ast.Attribute(trial, name, ast.Load()), [], []) for name in ("is_inner", "stand_in")]
            if isinstance(function, ast.Lambda):
                function.body = placed(ast.IfExp(is_inner, stand_in, function.body), function)
            else:
                function.body.insert(0, placed(ast.If(is_inner, [ast.Return(stand_in)], []), function.body[0]))
        tree.body = [
            statement
            if isinstance(statement, (ast.Import, ast.ImportFrom)) or isinstance(getattr(statement, "value", None), ast.Constant)
            else placed(ast.With([ast.withitem(trial)], [statement]), statement)
            for statement in tree.body
        ]

    def is_inner(self) -> bool:
        stack = self.calls.stack
        return any(one[1] is stack[-1][1] for one in stack[:-1])

    def stand_in(self) -> Any:
        frame, function, *_ = self.calls.stack[-1]
        given = [frame.f_locals[name] for name in function.params]
        return self.stand_ins[function.which].get("value", next((one for one in given if type(one) is list), []))

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> bool:
        if self.calls.wire.is_over or isinstance(error, (MemoryError, RecursionError)):
            return False
        self.calls.wire.brake.clear()
        # What follows a skipped statement may lack its variables.
        if isinstance(error, Exception) and not self.skipped:
            self.error = self.error or error
        return True

    def subject(self) -> Any:
        name, *method = self.test["path"]
        found = self.namespace[name]
        if not method:
            return found
        takes_object = any(one.is_method and one.name == method[0] for one in self.calls.functions)
        return getattr(found(*self.test.get("objectArgs", [])) if takes_object else found, method[0])

    def written(self, value: Any) -> dict[str, Any]:
        try:
            data = json.loads(json.dumps(sorted(value) if type(value) is set else value, allow_nan=False))
        except (TypeError, ValueError):
            data = None
        return {"text": self.calls.writer.write(value), "data": data}

    def make(self, on_begin: Callable[[], None]) -> None:
        wire = self.calls.wire
        args = [sys.modules["turtle"].getturtle() if arg == {"turtle": 0} else arg for arg in self.test["args"]]
        if not callable(self.namespace.get(self.test["path"][0])):
            return
        self.calls.guard = None
        del wire.ask
        try:
            wire.ask("test")
            on_begin()
            value = self.subject()(*args)
            if type(value) is GeneratorType:
                value = [self.calls.lists.keeps(item, 0) if self.calls.lists else item for item, _ in zip(value, range(MOST_YIELDED))]
        except NameError as error:
            # A variable may be missing because the line that sets it went wrong.
            raise self.error or error
        wire.note("answer", self.written(value), next((self.written(arg) for arg in args if type(arg) is list), None))
