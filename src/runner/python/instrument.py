"""Rewrites a program's tree so that it reports its lists, loops, pauses and named lambdas. No line number changes."""

import ast
from typing import Any, Iterator

ADDERS = {"append", "appendleft", "insert"}
MUTATORS = ADDERS | {"pop", "popleft", "remove", "extend", "clear"}
TURNS = 1000


def hook(name: str, *args: Any) -> ast.Call:
    """Hooks have names that no program can write."""
    values = [arg if isinstance(arg, ast.AST) else ast.Constant(arg) for arg in args]
    return ast.Call(ast.Name(f"<{name}>", ast.Load()), values, [])


def placed(made: Any, at: ast.AST) -> Any:
    for node in ast.walk(made):
        if not hasattr(node, "lineno"):
            ast.copy_location(node, at)
    return made


def roots(target: ast.expr) -> Iterator[str]:
    if isinstance(target, ast.Name):
        yield target.id
    elif isinstance(target, (ast.Attribute, ast.Subscript, ast.Starred)):
        yield from roots(target.value)
    elif isinstance(target, (ast.Tuple, ast.List)):
        for part in target.elts:
            yield from roots(part)


class Instrumenter(ast.NodeTransformer):
    def __init__(self, functions: list[ast.AST], watches_lists: bool) -> None:
        self.functions, self.watches_lists = functions, watches_lists
        self.sites = 0

    def visit_Lambda(self, node: ast.Lambda) -> ast.expr:
        self.generic_visit(node)
        return placed(hook("named", node, self.functions.index(node)), node) if node in self.functions else node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        if self.watches_lists and isinstance(node.func, ast.Attribute) and node.func.attr in MUTATORS:
            if node.func.attr in ADDERS and node.args and not isinstance(node.args[-1], ast.Starred):
                node.args[-1] = hook("keeps", node.args[-1], node.lineno)
            return placed(hook("changed", node, node.lineno), node)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        self.generic_visit(node)
        if self.watches_lists and isinstance(node.ctx, ast.Store) and not isinstance(node.slice, ast.Slice):
            node.value = placed(hook("storing", node.value, node.lineno), node)
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.stmt:
        call = node.value
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Name) and call.func.id == "input":
            call.func = placed(hook("pausing", call.func), call)
        return self.generic_visit(node)

    def visit_Assign(self, node: Any) -> list[ast.stmt]:
        targets = getattr(node, "targets", None) or [node.target]
        names = [name for target in targets for name in roots(target)]
        self.generic_visit(node)
        if not self.watches_lists:
            return [node]
        value = getattr(node, "value", None)
        after: list[ast.stmt] = []
        sliced = any(isinstance(getattr(target, "slice", None), ast.Slice) for target in targets)
        if isinstance(node, ast.AugAssign):
            resizes = isinstance(value, ast.List)
        else:
            resizes = sliced or isinstance(node, ast.Delete)
            for name in names if value else []:
                left = ast.Subscript(ast.Name("<scans>", ast.Load()), ast.Constant(self.sites), ast.Load())
                scan = hook("bound", self.sites, name, ast.Name(name, ast.Load()), node.lineno)
                after.append(ast.If(left, [ast.Expr(scan)], []))
                self.sites += 1
        if resizes:
            after.append(ast.Expr(hook("changed", None, node.lineno)))
        return [node, *[placed(statement, node) for statement in after]]

    visit_AnnAssign = visit_AugAssign = visit_Delete = visit_Assign

    def visit_While(self, node: ast.While) -> list[ast.stmt]:
        self.generic_visit(node)
        name = f"<turns {node.lineno}>"
        turns = ast.Name(name, ast.Load())
        count = ast.AugAssign(ast.Name(name, ast.Store()), ast.Add(), ast.Constant(1))
        report = ast.Expr(hook("loop", node.lineno, turns))
        now_and_then = ast.If(ast.BinOp(turns, ast.Mod(), ast.Constant(TURNS)), [ast.Pass()], [report])
        node.body[:0] = [placed(count, node), placed(now_and_then, node)]
        return [placed(ast.Assign([ast.Name(name, ast.Store())], ast.Constant(0)), node), node]
