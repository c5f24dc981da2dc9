"""Turns a reproducer into a script that runs without compatshim, by copying in the helpers that it imports."""

from __future__ import annotations

import ast
from importlib.util import find_spec
from pathlib import Path


class NeedsCompatshim(Exception):
    """It uses a whole module of compatshim, such as the simulator."""


def _is_ours(node: ast.stmt) -> bool:
    if isinstance(node, ast.Import):
        return any(each.name.partition(".")[0] == "compatshim" for each in node.names)
    return isinstance(node, ast.ImportFrom) and bool(node.level or (node.module or "").startswith("compatshim"))


def _defined_by(node: ast.stmt) -> list[str]:
    if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
        return [node.name]
    if isinstance(node, (ast.Import, ast.ImportFrom)):
        return [each.asname or each.name.partition(".")[0] for each in node.names]
    targets = node.targets if isinstance(node, ast.Assign) else [node.target] if isinstance(node, ast.AnnAssign) else []
    return [each.id for each in targets if isinstance(each, ast.Name)]


def _definitions(node: ast.stmt) -> list[str]:
    """The source of what an import from compatshim names, and of all that this needs, in the order of its file."""
    if not isinstance(node, ast.ImportFrom) or node.level or node.module in (None, "compatshim"):
        raise NeedsCompatshim
    source = Path(getattr(find_spec(node.module), "origin", "")).read_text("utf-8")
    body = ast.parse(source).body
    homes = {name: each for each in body for name in _defined_by(each)}
    if any(each.asname or each.name not in homes for each in node.names):
        raise NeedsCompatshim
    names, wanted = [each.name for each in node.names], set()
    for name in names:
        if name in homes and homes[name] not in wanted:
            wanted.add(homes[name])
            names += [each.id for each in ast.walk(homes[name]) if isinstance(each, ast.Name)]
    return [text for each in body if each in wanted for text in _plain(each, source)]


def _plain(node: ast.stmt, source: str) -> list[str]:
    if _is_ours(node):
        return _definitions(node)
    first = min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))
    text = "\n".join(source.splitlines()[first - 1 : node.end_lineno])
    return [f"\n{text}\n" if isinstance(node, (ast.FunctionDef, ast.ClassDef)) else text]


def plain_script(source: str) -> str:
    """Raises NeedsCompatshim if there is no such script."""
    tree, lines = ast.parse(source), source.splitlines()
    if any(
        isinstance(each, ast.stmt) and _is_ours(each) for node in tree.body for each in ast.walk(node) if each != node
    ):
        raise NeedsCompatshim
    for node in reversed(tree.body):
        if _is_ours(node):
            lines[node.lineno - 1 : node.end_lineno] = _definitions(node)
    if "from __future__ import annotations" not in lines:
        start = tree.body[0].end_lineno if ast.get_docstring(tree) else 0
        lines.insert(start or 0, "from __future__ import annotations")
    return "\n".join(lines) + "\n"
