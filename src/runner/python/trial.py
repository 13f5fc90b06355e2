"""Makes one test call of a program's function.

The program's own use of that function is skipped: it could wait for input, run long, or fill a cache that
would then hide the recursion.
"""

import ast
import gc
from copy import deepcopy
from types import FunctionType, GeneratorType
from typing import Any, Callable

from hanoi_calls import Calls, Function
from hanoi_data import data_of, value_of
from hanoi_instrument import placed
from hanoi_streams import FILE

# A table may be sized by an answer, so the first few questions get one that is large enough for any test.
ANSWER, MOST_ANSWERS = "50", 3
MOST_YIELDED = 100_000


class Trial:
    def __init__(self, test: dict[str, Any], namespace: dict[str, Any], calls: Calls) -> None:
        self.test, self.namespace, self.calls = test, namespace, calls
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

    def enclose(self, tree: ast.Module) -> None:
        """Each top-level statement can then be left on its own."""
        trial = ast.Name("<trial>", ast.Load())
        tree.body = [
            statement
            if isinstance(statement, (ast.Import, ast.ImportFrom)) or isinstance(getattr(statement, "value", None), ast.Constant)
            else placed(ast.With([ast.withitem(trial)], [statement]), statement)
            for statement in tree.body
        ]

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
        text = self.calls.writer.write(value)
        try:
            return {"text": text, "data": data_of(value)}
        except (TypeError, ValueError, KeyError, RecursionError):
            return {"text": text}

    def new_defaults(self) -> list[tuple[Any, Any, Any]]:
        """One that is also a global variable stays, since the program can reset that."""
        shared = {id(value) for value in self.namespace.values()}

        def copied(value: Any) -> Any:
            return deepcopy(value) if isinstance(value, (list, dict, set)) and id(value) not in shared else value

        return [
            (one, tuple(map(copied, one.__defaults__ or ())), {name: copied(value) for name, value in (one.__kwdefaults__ or {}).items()})
            for one in gc.get_objects()
            if type(one) is FunctionType and one.__code__.co_filename == FILE
        ]

    def call(self, args: list[Any]) -> Any:
        value = self.subject()(*args)
        if type(value) is not GeneratorType:
            return value
        return [self.calls.lists.keeps(item, 0) if self.calls.lists else item for item, _ in zip(value, range(MOST_YIELDED))]

    def make(self, on_begin: Callable[[], None]) -> None:
        wire = self.calls.wire
        args = value_of(self.test["args"])
        if not callable(self.namespace.get(self.test["path"][0])):
            return
        self.calls.guard = None
        del wire.ask
        try:
            wire.ask("test")
            on_begin()
            if again := self.test.get("again"):
                defaults = self.new_defaults() if again == "new-defaults" else []
                self.call(value_of(self.test["args"]))
                for function, by_place, by_name in defaults:
                    function.__defaults__, function.__kwdefaults__ = by_place, by_name
            value = self.call(args)
        except NameError as error:
            # A variable may be missing because the line that sets it went wrong.
            raise self.error or error
        wire.note("answer", self.written(value), next((self.written(arg) for arg in args if type(arg) is list), None))
