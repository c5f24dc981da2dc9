"""The checks behind `compatshim.testing.check_contract`: python -m compatshim._verify.contract RESULTS ID...

The ids belong to one library. Each check needs a process of its own. On Linux they are forked, so that the slow
imports happen once. The failures go to the file RESULTS, as a list in JSON.
"""

from __future__ import annotations

import importlib
import importlib.util
import inspect
import json
import os
import pickle
import subprocess
import sys
import traceback
from collections.abc import Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path
from types import ModuleType
from typing import Any

from .._explain.remedies import Advisor
from .._model.catalogue import Entry, own_library
from .._model.declaration import every_gate, targets_of
from .._model.gates import AFFECTED, NOT_INSTALLED, judge_patch
from .._model.versions import installed_version
from .._patching.layers import ABSENT, Layer
from .._runtime.api import applied, apply, revert, status
from .._runtime.runtime import RUNTIME
from .._startup import Flags
from . import needed_by_all
from .modules import names_matching

Snapshot = dict[tuple[int, str], Any]
_PASSED = "passed"


def _require(condition: object, complaint: str) -> None:
    if not condition:
        raise AssertionError(complaint)


def _require_state(entry: Entry, *allowed: str) -> str:
    _, state, reason = next(record for record in status() if record.id == entry.id)
    _require(state in allowed, f"{entry.id} is {state} ({reason}), not {' or '.join(allowed)}")
    return state


def _import_targets(entry: Entry) -> list[ModuleType]:
    """A release need not have every target. One that is free of the bug need not have a target's extras either."""
    patch, modules = entry.load_declaration(), []
    for name in (name for target in targets_of(patch) for name in names_matching(target.module)):
        try:
            modules.append(importlib.import_module(name))
        except ModuleNotFoundError:
            if judge_patch(patch).outcome == AFFECTED:
                raise
    return modules


def _layers() -> list[Layer]:
    return [layer for stack in RUNTIME.stacks.layers.values() for layer in stack]


def _snapshot(packages: set[str]) -> Snapshot:
    """Every function, class and descriptor that these packages' modules and classes hold."""
    owners: list[Any] = [
        module for name, module in sys.modules.copy().items() if module and name.split(".")[0] in packages
    ]
    owners += [value for module in owners for value in list(vars(module).values()) if issubclass(type(value), type)]
    return {
        (id(owner), name): value
        for owner in owners
        for name, value in list(vars(owner).items())
        if callable(value) or issubclass(type(value), (classmethod, staticmethod, property, ModuleType))
    }


def _differences(before: Snapshot, after: Snapshot, catalogue: str) -> list[str]:
    """The names that changed. Names also appear as modules load lazily, so a new one counts only if the fix made it."""
    owners = {owner for owner, _ in before}
    added = [key for key in after.keys() - before.keys() if key[0] in owners and not isinstance(after[key], ModuleType)]
    made = [key for key in added if str(getattr(after[key], "__module__", "")).startswith(catalogue)]
    return sorted(name for owner, name in (*before, *made) if before.get((owner, name)) is not after.get((owner, name)))


def _check_pickling() -> None:
    for layer in _layers():
        value = getattr(layer.owner, layer.name)
        if layer.below is ABSENT and not layer.is_wrapper:
            continue  # nothing that was pickled unpatched can refer to it
        if isinstance(value, ModuleType) or (callable(value) and _pickled_unpatched(layer)):
            saved = pickle.dumps(value)
            _require(b"compatshim" not in saved, f"a pickle of {layer} needs compatshim")
            pickle.loads(saved)


def _pickled_unpatched(layer: Layer) -> bool:
    """Functions and classes pickle by name. An operator or a built-in hook may not."""
    original = RUNTIME.stacks.layers[layer.key][0].below
    if original is ABSENT:
        return not layer.name.startswith("__")
    return inspect.isfunction(getattr(original, "__func__", original)) or isinstance(original, type)


def _check_symbols(entry: Entry) -> None:
    symbols, progress = entry.load_declaration().symbols, RUNTIME.progress.get(entry.id)
    changed = {str(layer) for layer in progress.changes.layers} if symbols and progress else set()
    unnamed = sorted(name for name in changed if not any(fnmatchcase(name, each) for each in symbols))
    _require(not unnamed, f"{entry.id} changes {unnamed}, which its symbols don't name")


def _check_before_import(patches: list[Entry], needs: list[str]) -> None:
    apply(only=[*needs, *(entry.id for entry in patches)], strict=True)
    for entry in patches:
        _require_state(entry, "pending", "not-needed")
    _require(all(entry.library not in sys.modules for entry in patches), "a declaration imports the library")
    for entry in patches:
        _import_targets(entry)
        _require_state(entry, "applied", "not-needed")
        _check_symbols(entry)
    _check_pickling()
    for entry in patches:  # not the reverse of the order in which they stacked
        revert(entry.id)
    revert(needs)
    _require(not _layers(), "a change outlived revert()")


def _check_after_import(entry: Entry, needs: list[str]) -> None:
    modules, gates = _import_targets(entry), every_gate(entry.load_declaration().gates)
    packages = {entry.library, *(gate.library.module for gate in gates)}
    catalogue = entry.package or "_compatshim_path_"
    original = _snapshot(packages)
    apply(only=entry.id, strict=True)
    if _require_state(entry, "applied", "not-needed") == "applied":
        layers, patched = _layers(), _snapshot(packages)
        apply(only=entry.id, strict=True)
        _require(layers == _layers() and not _differences(patched, _snapshot(packages), catalogue), "it applied twice")
        _check_pickling()
        revert()
        stuck = [str(layer) for layer in layers if layer.present() is layer.installed is not layer.below]
        _require(not stuck, f"revert() left {stuck}")
    left = _differences(original, _snapshot(packages), catalogue)
    _require(not left, f"{left} changed for good: make every change through the patcher")

    apply(only=entry.id, strict=True)
    if layers := _layers():
        with applied(only=[*needs, entry.id]):
            for module in modules:
                importlib.reload(module)
        _require_state(entry, "applied")
        live = [layer for layer in _layers() if _is_reachable(layer.owner) and not RUNTIME.stacks.is_covered(layer)]
        for name in dict.fromkeys(map(str, layers)):
            before, after = ([layer for layer in each if str(layer) == name] for each in (layers, live))
            _require(after, f"a reload lost the change to {name}")
            depths = [max(sum(one.key == other.key for other in each) for one in each) for each in (before, after)]
            _require(depths[0] == depths[1], f"a reload doubled the change to {name}")
    revert()
    _require(not _layers(), "a change outlived revert()")


def _is_reachable(owner: object) -> bool:
    """False for a class that a reload has replaced."""
    return not isinstance(owner, type) or getattr(sys.modules.get(owner.__module__), owner.__name__, owner) is owner


class _Checks:
    """The checks of one library's patches, by their labels."""

    def __init__(self, ids: Sequence[str]) -> None:
        advisor = Advisor(Flags())
        self.patches = [entry for entry in advisor.entries.values() if entry.id in ids]
        self.needs = needed_by_all(advisor, self.patches[0].library)
        self.library = own_library(self.patches[0], self.patches[0].load_declaration())
        if installed_version(self.library):  # a patch for an extra that is absent has nothing to change
            self.patches = [each for each in self.patches if judge_patch(each.load_declaration())[0] != NOT_INSTALLED]
        # A fix that must run before the import can't be tried after it.
        self.late = {
            entry.id: entry
            for entry in self.patches
            if not any(each.before_import for each in targets_of(entry.load_declaration()))
        }

    def import_late_targets(self) -> None:
        with applied(only=self.needs, children=False):
            for entry in self.late.values():
                _import_targets(entry)

    def outcome(self, late_id: str) -> str:
        """Run the check after import of this patch or, with no id, that before import of all."""
        try:
            if late_id:
                _check_after_import(self.late[late_id], self.needs)
            else:
                _check_before_import(self.patches, self.needs)
        except BaseException:
            return traceback.format_exc()[-4000:]
        return _PASSED


def _outcome_apart(checks: _Checks, late_id: str, results: Path, ids: Sequence[str]) -> str:
    answer = results.with_suffix(".one")
    answer.write_bytes(b"the process died")
    if sys.platform != "linux":  # elsewhere, forking after such imports is not safe, or not possible
        subprocess.run([sys.executable, "-m", __spec__.name, str(answer), f"--one={late_id}", *ids])
    elif (pid := os.fork()) == 0:
        answer.write_text(checks.outcome(late_id), "utf-8", "replace")
        os._exit(0)
    else:
        os.waitpid(pid, 0)
    return answer.read_text("utf-8")


def _check_one(answer: Path, late_id: str, ids: Sequence[str]) -> None:
    checks = _Checks(ids)
    if late_id:
        checks.import_late_targets()
    answer.write_text(checks.outcome(late_id), "utf-8", "replace")


def main(results: str, *ids: str) -> None:
    """Run the checks, and write their failures."""
    if ids[0].startswith("--one="):
        return _check_one(Path(results), ids[0].partition("=")[2], ids[1:])
    checks = _Checks(ids)
    for name in checks.library.preload if sys.platform == "linux" else ():
        with suppress(Exception):  # it only saves time
            importlib.import_module(name)
    outcomes = {f"{', '.join(ids)}, before import": _outcome_apart(checks, "", Path(results), ids)}
    checks.import_late_targets()
    outcomes.update({f"{key}, after import": _outcome_apart(checks, key, Path(results), ids) for key in checks.late})
    Path(results).write_text(json.dumps([f"{label}: {text}" for label, text in outcomes.items() if text != _PASSED]))


if __name__ == "__main__":
    main(*sys.argv[1:])
