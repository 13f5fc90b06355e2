"""Makes the calls of a function inside itself give a wrong value, without running."""

import ast
from copy import deepcopy
from typing import Any

from hanoi_calls import Calls
from hanoi_instrument import placed


class StandIns:
    def __init__(self, given: dict[str, Any], calls: Calls) -> None:
        self.given = {int(which): stand_in for which, stand_in in given.items()}
        self.calls = calls
        self.begun: set[int] = set()

    def fit(self, functions: list[Any]) -> None:
        own = ast.Name("<stand-ins>", ast.Load())
        for which in self.given:
            function = functions[which]
            is_inner, stand_in = [ast.Call(ast.Attribute(own, name, ast.Load()), [ast.Constant(which)], []) for name in ("is_inner", "stand_in")]
            if isinstance(function, ast.Lambda):
                function.body = placed(ast.IfExp(is_inner, stand_in, function.body), function)
            else:
                function.body.insert(0, placed(ast.If(is_inner, [ast.Return(stand_in)], []), function.body[0]))

    def is_inner(self, which: int) -> bool:
        if self.calls.functions[which].suspends:
            has_begun = which in self.begun
            self.begun.add(which)
            return has_begun
        stack = self.calls.stack
        return any(one[1] is stack[-1][1] for one in stack[:-1])

    def stand_in(self, which: int) -> Any:
        if self.calls.functions[which].suspends:
            return None
        frame, function, *_ = self.calls.stack[-1]
        if "value" in self.given[function.which]:
            return deepcopy(self.given[function.which]["value"])
        return next((one for one in map(frame.f_locals.get, function.params) if type(one) is list), [])
