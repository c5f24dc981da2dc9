"""The layout that docs/architecture.md describes."""

import ast
import re
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest
from support.sandbox import ROOT

# Each may import those before it.
ORDER = [
    "_callers",
    "_text",
    "_files",
    "_windows",
    "_errors",
    "_startup",
    "_model",
    "_patching",
    "_runtime",
    "needs",
    "_clusters",
    "simcuda",
    "_explain",
    "_verify",
    "_check",
    "_fork",
    "_pins",
    "_audit",
    "_cli",
    "testing",
]
ENGINE = [path for path in sorted((ROOT / "compatshim").rglob("*.py")) if "kit" not in path.parts]
FIXES = sorted([*(ROOT / "patches").rglob("*.py"), *(ROOT / "compatshim" / "kit").rglob("*.py")])
FIXES = [path for path in FIXES if path.name != "unaffected.py"]


def imported_parts(path):
    """The parts of compatshim that a file imports, at any moment but for type checking."""
    package = ".".join(path.relative_to(ROOT).parent.parts)
    tree = ast.parse(path.read_text("utf-8"))
    tree.body = [node for node in tree.body if "TYPE_CHECKING" not in ast.unparse(getattr(node, "test", ast.Pass()))]
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            names = [f"{module}.{alias.name}" for alias in node.names]
        else:
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        yield from (name.split(".")[1] for name in names if name.startswith("compatshim."))


@pytest.mark.parametrize("part", ORDER)
def test_imports_point_one_way(part):
    files = [path for path in ENGINE if path.relative_to(ROOT).parts[1].removesuffix(".py") == part]
    later = {*ORDER[ORDER.index(part) + 1 :], "kit", "patches"}
    assert files and not {(path.name, name) for path in files for name in imported_parts(path) if name in later}


def test_no_modules_import_one_another_in_a_circle():
    graph = {}
    for path in (path for path in (ROOT / "compatshim").rglob("*.py") if path.parent.name != "compatshim"):
        package = ".".join(path.relative_to(ROOT).parent.parts)
        imported = graph.setdefault(f"{package}.{path.stem}".removesuffix(".__init__"), set())
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom):
                module = resolve_name("." * node.level + (node.module or ""), package)
                names = [f"{module}.{alias.name}" for alias in node.names]
                imported.update(
                    name if Path(ROOT, *name.split(".")).with_suffix(".py").exists() else module for name in names
                )
    assert len(list(TopologicalSorter(graph).static_order())) > 50


def test_patches_use_only_public_names():
    assert not {(path, name) for path in FIXES for name in imported_parts(path) if name.startswith("_")} - {
        (ROOT / "compatshim" / "kit" / "warning.py", "_errors"),
        (ROOT / "compatshim" / "kit" / "marks.py", "_errors"),
    }


def files_with(pattern, paths):
    return {path.name for path in paths if re.search(pattern, path.read_text("utf-8"))}


def test_cpythons_internals_are_in_one_file_but_for_those_of_start_up():
    internals = r"_getframe|_frozen_importlib|importlib\._bootstrap|\._initializing|_lock_unlock_module|\b_imp\b"
    others = [
        path for path in ENGINE if path.parts[-2:] not in [("_startup", "__init__.py"), ("_startup", "variables.py")]
    ]
    assert files_with(internals, others) == {"cpython.py"}


def test_lightnings_private_names_are_in_one_file():
    private = r"\b_load_from_checkpoint|_connector\b|_CheckpointConnector|(trainer|loop|strategy)\._[a-z]"
    code = [path for path in FIXES if path.name != "__init__.py"]  # a declaration names them, as symbols
    code = [path for path in code if path.parent.name != "load_subclass"]  # darts has a _load_from_checkpoint too
    assert files_with(private, code) == {"adapter.py"}


def test_every_fix_and_public_name_has_a_docstring():
    missing = []
    for path in [*ENGINE, *FIXES]:
        tree = ast.parse(path.read_text("utf-8"))
        is_public = "kit" in path.parts or path.name in ("api.py", "declaration.py", "patcher.py", "testing.py")
        nodes = [node for node in tree.body if isinstance(node, (ast.ClassDef, ast.FunctionDef))]
        nodes += [node for owner in nodes if isinstance(owner, ast.ClassDef) for node in owner.body]
        public = [node for node in nodes if is_public and getattr(node, "name", "_")[0] != "_"]
        missing += [f"{path}: {node.name}" for node in public if not ast.get_docstring(node)]
        missing += [path] * (path.name == "fix.py" and not ast.get_docstring(tree))
    assert missing == []
