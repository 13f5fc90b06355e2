"""What following a program by line needs of its source: the facts, and the hooks that tell of changes."""

import ast
from typing import Any, Iterator

from hanoi_instrument import hook, placed
from hanoi_uses import last_name

ADDERS = {"append", "add", "extend", "appendleft"}


def path_of(node: Any) -> str:
    if isinstance(node, ast.Attribute):
        return (outer := path_of(node.value)) and f"{outer}.{node.attr}"
    return getattr(node, "id", "")


def shifted(node: Any) -> str:
    """The `i` of `i`, `i + 1` or `i - 1`."""
    is_shift = isinstance(node, ast.BinOp) and isinstance(node.op, (ast.Add, ast.Sub)) and isinstance(node.right, ast.Constant)
    return path_of(node.left if is_shift else node)


def summed(node: Any) -> list[str] | None:
    """The variables of a sum, or of its half. None for anything else."""
    if isinstance(node, ast.Call) and last_name(node.func) in ("int", "floor") and node.args:
        return summed(node.args[0])
    if isinstance(node, ast.BinOp) and isinstance(node.op, (ast.Add, ast.Sub)):
        left, right = summed(node.left), summed(node.right)
        return None if left is None or right is None else left + right
    if isinstance(node, ast.BinOp):
        return summed(node.left) if isinstance(node.op, (ast.FloorDiv, ast.Div, ast.RShift)) and isinstance(node.right, ast.Constant) else None
    return [node.id] if isinstance(node, ast.Name) else [] if isinstance(node, ast.Constant) else None


def halves(value: ast.AST) -> bool:
    return any(isinstance(node, (ast.FloorDiv, ast.Div, ast.RShift)) for node in ast.walk(value))


def indexes_of(node: ast.Subscript) -> Iterator[list[Any]]:
    axis, inner = 0, node.value
    while isinstance(inner, ast.Subscript):
        axis, inner = axis + 1, inner.value
    places = [node.slice.lower, node.slice.upper] if isinstance(node.slice, ast.Slice) else [node.slice]
    for variable in map(shifted, places):
        if variable and path_of(inner):
            yield [path_of(inner), axis, variable]


def only_added_to(node: Any) -> list[Any]:
    """The parts of a statement that name what it adds to or writes into, without using its value."""
    call = getattr(node, "value", None)
    if isinstance(node, ast.Expr) and isinstance(call, ast.Call) and getattr(call.func, "attr", None) in ADDERS:
        return [call.func.value]
    if isinstance(node, ast.Assign) and isinstance(call, ast.BinOp) and ast.unparse(call.left) == ast.unparse(node.targets[0]):
        return [call.left, *node.targets]
    return [node.target] if isinstance(node, ast.AugAssign) else node.targets if isinstance(node, ast.Assign) else []


def flow_of(nodes: list[Any]) -> dict[str, Any]:
    unused = set()
    for part in [part for node in nodes for part in only_added_to(node)]:
        unused.add(part)
        while isinstance(part, ast.Subscript):
            unused.add(part := part.value)
    assigned = [(node.targets[0], node.value) for node in nodes if isinstance(node, ast.Assign)]
    return {
        "indexes": [index for node in nodes if isinstance(node, ast.Subscript) for index in indexes_of(node)],
        "sums": [[target.id, names] for target, value in assigned if isinstance(target, ast.Name) and (names := summed(value)) and (len(names) == 1 or halves(value))],
        "calls": [[last_name(node.func) or "", [shifted(arg) for arg in node.args]] for node in nodes if isinstance(node, ast.Call)],
        "reads": sorted({last_name(node) for node in nodes if isinstance(node, (ast.Name, ast.Attribute)) and node not in unused}),
    }


class Facts:
    def __init__(self, tree: ast.Module, names: dict[Any, str]) -> None:
        def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
            for child in ast.iter_child_nodes(node):
                if child not in names:
                    yield child
                    yield from own_nodes(child)

        bodies = [list(own_nodes(node)) for node in [*names, tree]]
        every = list(ast.walk(tree))
        self.flows = [flow_of(nodes) for nodes in bodies]
        # The functions that set variables outside themselves.
        self.reaching_out = {which for which, nodes in enumerate(bodies) if any(isinstance(node, (ast.Global, ast.Nonlocal)) for node in nodes)}
        self.short_loops = {node.lineno for node in every if isinstance(node, (ast.For, ast.While)) and node.end_lineno == node.lineno}
        # A statement of several lines makes its change at its end, when it is back on one of them.
        simple = [node for node in every if isinstance(node, ast.stmt) and not hasattr(node, "body") and not isinstance(node, ast.Match)]
        self.continued = {line for node in simple if node.end_lineno > node.lineno for line in range(node.lineno, node.end_lineno + 1)}
        # The lines that set no variable: tests, returns and calls.
        plain = [node.test if isinstance(node, ast.If) else node for node in every if isinstance(node, (ast.If, ast.Return, ast.Expr))]
        setting = {node.lineno for node in every if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load)}
        setting |= {node.lineno for node in every if isinstance(node, (ast.stmt, ast.excepthandler, ast.pattern)) and not isinstance(node, (ast.If, ast.Return, ast.Expr))}
        self.quiet = {node.lineno for node in plain} - setting - self.continued
        # The names under which a function may stand behind a cache.
        self.wrapped = {node.name for node in every if isinstance(node, ast.FunctionDef) and node.decorator_list}
        self.wrapped |= {last_name(node.targets[0]) for node in every if isinstance(node, ast.Assign) and isinstance(node.value, ast.Call)} - {None}


class ChangeHooks(ast.NodeTransformer):
    def __init__(self, facts: Facts) -> None:
        self.wrapped = facts.wrapped

    def visit_Subscript(self, node: Any) -> ast.expr:
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = placed(hook("touch", node.value), node.value)
        return node

    visit_Attribute = visit_Subscript

    def visit_AugAssign(self, node: ast.AugAssign) -> Any:
        self.generic_visit(node)
        if isinstance(node.target, ast.Name):
            return [placed(ast.Expr(hook("touch", ast.Name(node.target.id, ast.Load()))), node), node]
        node.value = placed(hook("operand", node.value, isinstance(node.op, ast.Mult)), node.value)
        return node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        name = last_name(node.func)
        if name not in self.wrapped or not node.args:
            return node
        node.args = [placed(ast.Starred(hook("given", name, *node.args), ast.Load()), node)]
        return placed(hook("answer", node, node.lineno), node)
