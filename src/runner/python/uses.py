"""Where a program's names and literals stand. ../syntax.ts describes the result."""

import ast
import re
from typing import Any, Iterator

DATA = (ast.List, ast.Tuple, ast.Set, ast.Dict, ast.ListComp, ast.SetComp, ast.DictComp, ast.ClassDef)


def last_name(node: ast.AST) -> str | None:
    return getattr(node, "id", None) or getattr(node, "attr", None)


def is_literal(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and (type(node.value) is str or (type(node.value) is int and node.value < 2**53))


def argument(node: Any) -> dict[str, Any]:
    if isinstance(node, ast.keyword):
        return {**argument(node.value), "keyword": node.arg or "**"}
    if isinstance(node, ast.Name):
        return {"name": node.id}
    if isinstance(node, ast.BinOp):
        return {"lessOne": isinstance(node.op, ast.Sub) and getattr(node.right, "value", None) == 1}
    return {"value": node.value} if is_literal(node) else {"isLength": last_name(getattr(node, "func", node)) == "len"}


def name_uses(tree: ast.AST) -> Iterator[dict[str, Any]]:
    changed = set()
    for parent in ast.walk(tree):
        if isinstance(parent, ast.Subscript) and (parent in changed or not isinstance(parent.ctx, ast.Load)):
            changed.add(parent.value)
        for node in ast.iter_child_nodes(parent):
            if not isinstance(node, (ast.Name, ast.Attribute)):
                continue
            use = {"name": last_name(node), "line": node.end_lineno}
            if isinstance(parent, ast.Call) and parent.func is node:
                yield {**use, "role": "call", "args": [argument(arg) for arg in [*parent.args, *parent.keywords]]}
            elif isinstance(node.ctx, ast.Store) or node in changed:
                yield {**use, "role": "change" if node in changed else "set"}
            else:
                yield {**use, "role": "member" if ast.Attribute in (type(node), type(parent)) else "read"}


def writes_data(tree: ast.AST) -> bool:
    """A tuple that is taken apart at once, as in `a, b = b, a`, is none."""
    nodes = list(ast.walk(tree))
    passing = {node.value for node in nodes if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Tuple)}
    passing |= {node.iter for node in nodes if isinstance(node, ast.For)}
    return any(isinstance(node, DATA) and node not in passing and not isinstance(getattr(node, "ctx", None), ast.Store) for node in nodes)


def literals(tree: ast.AST, source: str) -> list[dict[str, Any]]:
    nodes = list(ast.walk(tree))
    read = {last_name(node) for node in nodes if isinstance(getattr(node, "ctx", None), ast.Load)}
    unused = {
        node.value
        for node in nodes
        if isinstance(node, ast.Expr) or (isinstance(node, ast.Assign) and (last_name(node.targets[0]) or "") not in {*read, ""})
    }
    lines = [line.encode(errors="replace") for line in re.split(r"\r\n?|\n", source)]

    def column(node: ast.Constant) -> int:
        return len(lines[node.lineno - 1][: node.col_offset].decode(errors="replace").encode("utf-16-le")) // 2

    used = sorted((node for node in nodes if is_literal(node) and node not in unused), key=lambda node: (node.lineno, node.col_offset))
    return [{"value": node.value, "line": node.lineno, "column": column(node)} for node in used]
