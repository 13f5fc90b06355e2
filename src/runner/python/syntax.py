"""What the source says of a program's functions. ../syntax.ts describes the result."""

import ast
import re
from itertools import pairwise
from typing import Any, Iterator

DEFS = (ast.FunctionDef, ast.AsyncFunctionDef)
GIVING = (ast.Return, ast.Yield, ast.YieldFrom)
TESTS = (ast.If, ast.IfExp, ast.While)
BRANCHES = (*TESTS, ast.BoolOp, ast.For, ast.comprehension, ast.Try, ast.Match, ast.With, ast.Lambda, ast.Assert)
NAMELESS = "lambda"


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, DEFS):
            yield child
            yield from own_nodes(child)


def callees(nodes: Any) -> set[str]:
    return {node.func.id for node in nodes if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)}


def all_params(function: Any) -> list[str]:
    args = function.args
    return [arg.arg for arg in [*args.posonlyargs, *args.args, args.vararg, *args.kwonlyargs, args.kwarg] if arg]


def recurs_nameless(nodes: list[ast.AST]) -> Iterator[ast.Lambda]:
    """Lambdas that go on through a parameter, and hand it to itself or are given to a combinator, as in `Y(…)(5)`."""
    combined = [arg for call in nodes if isinstance(call, ast.Call) and isinstance(call.func, ast.Call) for arg in call.func.args]
    for whole in [node for node in nodes if isinstance(node, ast.Lambda)]:
        node, params = whole, set()
        while isinstance(node, ast.Lambda):
            inner, node, params = node, node.body, params | set(all_params(node))
        own = list(ast.walk(node))
        through = [call for call in own if isinstance(call, ast.Call) and getattr(call.func, "id", None) in params]
        hands_on = any(getattr(arg, "id", None) == call.func.id for call in through for arg in call.args)
        if through and (hands_on or whole in combined) and any(isinstance(one, (ast.IfExp, ast.BoolOp, ast.comprehension)) for one in own):
            yield inner


def functions_in(tree: ast.AST) -> dict[Any, str]:
    """The functions whose calls are drawn, with their names. Callbacks and decorators' wrappers are only a way there."""
    nodes = list(ast.walk(tree))
    called = callees(nodes)
    found: dict[Any, str] = {}

    def visit(node: Any, outer: set[str], variable: str | None, is_value: bool) -> None:
        if isinstance(node, DEFS):
            calls = callees(own_nodes(node))
            wraps = "self" not in calls if node.name == "__call__" else calls & outer and node.name not in called
            if not wraps:
                found[node] = node.name
            outer, variable = outer | set(all_params(node)), None
        elif isinstance(node, ast.Lambda):
            outer = outer | set(all_params(node))
            calls = callees([node.body] if isinstance(node.body, ast.Lambda) else own_nodes(node))
            # `f = memo(lambda n: …)` may also be handed itself.
            if variable and (is_value or variable in calls or (calls & outer and isinstance(node.body, ast.IfExp))):
                found[node], variable = variable, None
        elif isinstance(node, (ast.Assign, ast.AnnAssign)):
            target = getattr(node, "target", None) or node.targets[0]
            variable = getattr(target, "id", None) or getattr(target, "attr", None)
        for child in ast.iter_child_nodes(node):
            visit(child, outer, variable, isinstance(node, (ast.Assign, ast.AnnAssign)))

    visit(tree, set(), None, False)
    return found | {node: NAMELESS for node in recurs_nameless(nodes) if node not in found}


def sets_variables(function: Any) -> bool:
    return any(isinstance(node, ast.Match) or isinstance(getattr(node, "ctx", None), ast.Store) for node in own_nodes(function))


def acts(statement: ast.stmt) -> bool:
    """Whether it does more than to hold a constant, such as a string that serves as a comment."""
    return any(isinstance(node, ast.Return) or isinstance(getattr(node, "ctx", None), ast.Load) for node in ast.walk(statement))


def definition(function: Any, name: str, path: list[str] | None) -> dict[str, Any]:
    nodes = list(own_nodes(function))
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    own_name = re.compile(rf"(?:(?:self|cls|[A-Z]\w*)\.)?{name}")
    own_calls = [call.lineno for call in calls if own_name.fullmatch(ast.unparse(call.func))]
    blocks = [getattr(node, part, None) for node in [function, *nodes] for part in ("body", "orelse")]
    cuts = [
        (one if block is function.body or any(block[0].lineno <= line <= one.lineno for line in own_calls) else after).lineno
        for block in blocks
        if isinstance(block, list)
        for one, after in pairwise(filter(acts, block))
        if isinstance(one, ast.Return)
    ]
    returns = [function] if isinstance(function, ast.Lambda) else [node for node in nodes if isinstance(node, GIVING) and node.value]
    positional = [arg for arg in [*function.args.posonlyargs, *function.args.args] if arg.arg not in ("self", "cls")]
    return {
        "name": name,
        "required": len(positional) - len(function.args.defaults),
        "lastLine": function.end_lineno,
        **({"path": path} if path else {}),
        "params": [param for param in all_params(function) if param not in ("self", "cls")],
        # A call's frame starts at its first decorator.
        "line": min(node.lineno for node in [function, *getattr(function, "decorator_list", [])]),
        "selfCalls": own_calls,
        "tests": [node.lineno for node in nodes if isinstance(node, TESTS)],
        "branches": any(isinstance(node, BRANCHES) for node in nodes),
        "returns": [line for node in returns for line in range(node.lineno, node.end_lineno + 1)],
        **({"cutOff": cuts[0]} if cuts else {}),
    }


def paths_in(tree: ast.Module, names: dict[Any, str]) -> dict[Any, list[str]]:
    """The functions that can be called from outside the program, with the names that lead to them."""
    names = {node: name for node, name in names.items() if name != NAMELESS}
    paths = {node: [names[node]] for node in around_functions(tree) if node in names}
    for holder in around_functions(tree):
        if isinstance(holder, ast.ClassDef):
            paths |= {node: [holder.name, names[node]] for node in around_functions(holder) if node in names}
    return paths


def around_functions(node: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, (*DEFS, ast.ClassDef)):
            yield from around_functions(child)
