"""Works out which patches a change touches, and a stack that has each one's bug."""

import ast
import subprocess
from importlib.util import resolve_name
from pathlib import Path

from packaging.utils import canonicalize_name

from compatshim._model.partial import decide
from support.catalogue import BACKPORTED, ENTRIES, PATCHES
from support.headers import header
from support.sandbox import ROOT
from support.stacks import STACKS


def changed_files(base):
    """Those that differ from the commit `base`, whether committed, staged or new."""
    commands = (["diff", "-z", "--name-only", base, "--"], ["ls-files", "-z", "--others", "--exclude-standard"])
    listings = (subprocess.check_output(["git", *each], cwd=ROOT, text=True) for each in commands)
    return [ROOT / name for listing in listings for name in listing.split("\0") if name]


def _module(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def _imports(path):
    package = ".".join(path.relative_to(ROOT).parent.parts)
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            module = module.replace("compatshim.patches", "patches")
            yield from (module, *(f"{module}.{alias.name}" for alias in node.names))


def patches_touched_by(paths):
    """Those whose folders hold one of these files or import one, however indirectly, and those that a test names."""
    sources = [*ROOT.glob("patches/**/*.py"), *ROOT.glob("compatshim/kit/**/*.py")]
    imports, touched = {path: set(_imports(path)) for path in sources}, set(paths)
    while True:
        modules = {_module(path) for path in touched if path in imports}
        if not (importers := {path for path in sources if imports[path] & modules} - touched):
            break
        touched |= importers
    folders = {folder for path in touched for folder in path.parents}
    tests = [path for path in paths if ROOT / "tests" / "patches" in path.parents and path.suffix == ".py"]
    named = {key for path in tests if path.exists() for key in header(path, "Patches")}
    return [key for key, entry in ENTRIES.items() if Path(entry.folder) in folders or key in named]


def _answer(patch_id, stack):
    """Whether the stack has the bug, as far as its pins tell."""
    pins = (each.partition("==") for each in f"{stack.packages} {stack.overrides} {stack.resolves_to}".split())
    releases = {canonicalize_name(name.partition("[")[0]): [release] for name, _, release in pins if release}

    def releases_of(library):
        return releases.get(canonicalize_name((library.distributions or [library.module])[0]), [])

    return decide(PATCHES[patch_id].gates, releases_of).passes


def stack_for(patch_id):
    """The name of a stack that surely has the bug, or else of one that may."""
    if patch_id not in BACKPORTED and (own := [name for name, stack in STACKS.items() if patch_id in stack.only]):
        return own[0]
    able = {
        name: _answer(patch_id, stack)
        for name, stack in STACKS.items()
        if ENTRIES[patch_id].library in stack.libraries
        and (patch_id in stack.only if stack.only else not (stack.workflows and patch_id in BACKPORTED))
        and name not in ("oldest", "newest")
    }
    return next((name for answer in (True, None) for name in able if able[name] is answer), "newest")
