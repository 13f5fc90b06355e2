"""Brings a program to its end, even one that catches every exception."""

import ast
from typing import Any

from hanoi_instrument import placed


class Stop(BaseException):
    pass


class Brake(list):
    """It holds a Stop while it is on. A list is tested without a call, for which an overflow leaves no room."""

    def stop(self) -> None:
        self[:] = [Stop]
        raise Stop()


def check(at: ast.AST) -> ast.stmt:
    brake = ast.Name("<brake>", ast.Load())
    return placed(ast.If(brake, [ast.Raise(ast.Subscript(brake, ast.Constant(0), ast.Load()))], []), at)


class BrakeFitter(ast.NodeTransformer):
    """Raises the stop again at each place where a program can go on after an exception."""

    def visit_Try(self, node: Any) -> ast.stmt:
        self.generic_visit(node)
        for body in [*(handler.body for handler in node.handlers), node.finalbody]:
            if body:
                body.insert(0, check(body[0]))
        return node

    def visit_With(self, node: Any) -> list[ast.stmt]:
        return [self.generic_visit(node), check(node)]

    visit_TryStar, visit_AsyncWith = visit_Try, visit_With
