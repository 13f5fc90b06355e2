"""Tells of the calls that a function under functools' cache makes of itself. The cache may answer all of them."""

import ast
from typing import Any

from hanoi_instrument import hook, placed
from hanoi_wire import Wire

MOST_TOLD = 24


def is_cached(function: Any) -> bool:
    makers = [getattr(one, "func", one) for one in getattr(function, "decorator_list", [])]
    return any(getattr(one, "attr", getattr(one, "id", "")) in ("cache", "lru_cache") for one in makers)


class CachedCalls(ast.NodeTransformer):
    def __init__(self, wire: Wire) -> None:
        self.wire, self.name, self.told = wire, "", 0

    def fit(self, functions: list[Any]) -> None:
        for function in filter(is_cached, functions):
            self.name = function.name
            function.body = [self.visit(statement) for statement in function.body]

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        return placed(hook("recalled", node), node) if getattr(node.func, "id", "") == self.name else node

    def recalled(self, value: Any) -> Any:
        if self.told < MOST_TOLD:
            self.told += 1
            self.wire.note("recall")
        return value
