"""Makes one test call of a program's function.

The program's own use of that function is skipped: it could wait for input, run long, or fill a cache that
would then hide the recursion.
"""

import ast
import json
from typing import Any

from hanoi_calls import Calls, Function
from hanoi_instrument import placed


class Trial:
    def __init__(self, test: dict[str, Any], namespace: dict[str, Any], calls: Calls) -> None:
        self.name, self.args, self.namespace, self.calls = test["name"], test["args"], namespace, calls
        self.skipped = False
        calls.guard = self.guard
        calls.wire.ask = self.skip

    def guard(self, function: Function, recurs: bool) -> None:
        if self.name in self.namespace and (recurs or function.name == self.name):
            self.skip()

    def skip(self, *question: Any) -> None:
        self.skipped = True
        self.calls.wire.brake.stop()

    def enclose(self, tree: ast.Module) -> None:
        """Each top-level statement can then be left on its own."""
        tree.body = [
            statement
            if isinstance(statement, (ast.ImportFrom, ast.Expr)) and not isinstance(getattr(statement, "value", None), ast.Call)
            else placed(ast.With([ast.withitem(ast.Name("<trial>", ast.Load()))], [statement]), statement)
            for statement in tree.body
        ]

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> bool:
        if self.calls.wire.is_over:
            return False
        self.calls.wire.brake.clear()
        # What follows a skipped statement may lack its variables.
        return self.skipped or isinstance(error, SystemExit)

    def make(self) -> dict[str, Any] | None:
        function, wire = self.namespace.get(self.name), self.calls.wire
        if not callable(function):
            return {"kind": "no-function", "name": self.name}
        self.calls.guard = None
        del wire.ask
        wire.ask("test")
        value = function(*self.args)
        try:
            data = json.loads(json.dumps(value, allow_nan=False))
        except (TypeError, ValueError):
            data = None
        wire.note("answer", self.calls.writer.write(value), data)
        return None
