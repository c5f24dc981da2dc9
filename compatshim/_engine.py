"""Runs the selected fixes on their target modules, and knows the state of each."""

from __future__ import annotations

import os
import sys
from _thread import get_ident
from fnmatch import fnmatchcase
from functools import partial
from types import ModuleType
from typing import TYPE_CHECKING, NamedTuple

from ._catalogue import describe, library_of, load_declaration, load_fix
from ._declaration import Patch
from ._errors import NotNeeded, PatchError, warn_once
from ._imports import await_searches, exists, when_imported
from ._selection import Selection

if TYPE_CHECKING:
    from ._patcher import Patcher


class PatchStatus(NamedTuple):
    id: str
    state: str
    """applied, pending, off, not-needed, not-installed or failed."""
    reason: str


_FORKED = "the process forked while another thread was applying it; apply() tries again"


class _Progress:
    """One selected patch whose library is being imported, or has been."""

    patcher: Patcher | None = None  # set through __dict__.setdefault, so that two threads get the same one

    def __init__(self, patch_id: str, folder: str) -> None:
        self.id, self.folder = patch_id, folder
        self.patch: Patch | None = None
        self._names: set[str] = set()
        self._globs: list[str] = []
        self.claims: dict[str, list[ModuleType]] = {}
        self.state, self.reason = "pending", ""
        self.error: BaseException | None = None
        self.running: list[int] = []
        """The threads that are inside its fix."""

    def declare(self, patch: Patch) -> None:
        self.patch, self._names = patch, set(patch.targets)
        self._globs = [target for target in patch.targets if not target.replace(".", "").isidentifier()]

    def targets(self, name: str) -> bool:
        """Asked for every module of a watched library."""
        return name in self._names or (bool(self._globs) and any(fnmatchcase(name, glob) for glob in self._globs))

    def stop(self, state: str, reason: str) -> None:
        self.state, self.reason = state, reason
        if self.patcher is not None:
            self.patcher._undo()


class Engine:
    """Takes no lock: a fix may import modules, and a lock held across an import can deadlock."""

    def __init__(self) -> None:
        self._progress: dict[str, _Progress] = {}
        self._strict = False

    def is_target(self, name: str) -> bool:
        return any(progress.targets(name) for progress in list(self._progress.values()))

    def prepare(self, selection: Selection | None, library: str) -> None:
        """Load the declarations of one library's selected patches."""
        if selection is None:
            return
        self._strict = selection.strict or selection.flags.strict
        for patch_id, folder in selection.flags.folders.items():
            if patch_id in self._progress or library_of(folder) != library or selection.why_off(patch_id):
                continue
            progress = _Progress(patch_id, folder)
            try:
                patch = load_declaration(folder)
            except PatchError as error:
                self._fail(self._progress.setdefault(patch_id, progress), error)
            else:
                progress.declare(patch)
                if not selection.why_off(patch_id, patch.default):
                    self._progress.setdefault(patch_id, progress)

    def refresh(self, selection: Selection | None) -> None:
        """Take off what is no longer selected, and patch the targets that are already imported."""
        for patch_id, progress in reversed(list(self._progress.items())):
            unwanted = selection is None or selection.why_off(patch_id, not progress.patch or progress.patch.default)
            if unwanted or progress.reason == _FORKED:
                self._progress.pop(patch_id, progress).stop("off", "")
        if selection is None:
            return
        self._strict = selection.strict or selection.flags.strict
        for library in sorted(selection.flags.libraries):
            if library in sys.modules:
                self.prepare(selection, library)
                self.catch_up(library)

    def catch_up(self, library: str, submodules_only: bool = False) -> None:
        """Patch the targets that are already imported. Submodules outlive a failed import of their package."""
        await_searches(self.is_target)
        prefix = library + "." * submodules_only
        modules = {name: module for name, module in sys.modules.copy().items() if name.startswith(prefix)}
        for progress in list(self._progress.values()):
            if library_of(progress.folder) == library:
                for name in sorted(modules):
                    if modules[name] is not None and progress.targets(name):
                        when_imported(modules[name], name, partial(self._run, progress, modules[name], name))
                self._raise_if_strict(progress)

    def module_ran(self, module: ModuleType, name: str) -> None:
        """A module was imported or reloaded."""
        for progress in list(self._progress.values()):
            if progress.targets(name):
                progress.claims.pop(name, None)
                self._run(progress, module, name)
                self._raise_if_strict(progress)

    def _run(self, progress: _Progress, module: ModuleType, name: str) -> None:
        claim = [module]
        if progress.state not in ("pending", "applied") or progress.claims.setdefault(name, claim) is not claim:
            return
        assert progress.patch is not None
        progress.running.append(get_ident())
        try:
            if progress.patcher is None:
                from ._gates import AFFECTED, judge

                outcome, progress.reason, _ = judge(progress.patch.gates)
                if outcome != AFFECTED:
                    progress.state = outcome
                    return
                from ._patcher import Patcher

                vars(progress).setdefault("patcher", Patcher())
            if progress.state in ("pending", "applied"):  # another thread may have stopped it before it had a patcher
                load_fix(progress.folder).apply(module, progress.patcher)
        except NotNeeded as finding:
            progress.stop("not-needed", str(finding))
        except (Exception, SystemExit) as error:
            self._fail(progress, error)
        except BaseException:
            progress.stop("failed", "interrupted")
            raise
        else:
            if progress.state == "pending":
                import logging

                progress.state = "applied"
                logging.getLogger("compatshim").info("applied %s (%s)", progress.id, progress.reason)
        finally:
            progress.running.remove(get_ident())

    def after_fork(self) -> None:
        """The other threads are gone. Finishing their fixes here could wait for ever on an import that they began."""
        for progress in list(self._progress.values()):
            if set(progress.running) - {get_ident()}:
                progress.running[:] = [thread for thread in progress.running if thread == get_ident()]
                progress.stop("failed", _FORKED)
                warn_once(f"{progress.id} was rolled back in this process: {_FORKED}")

    def _fail(self, progress: _Progress, error: BaseException) -> None:
        progress.error = error
        progress.stop("failed", describe(error))
        self._raise_if_strict(progress)
        warn_once(
            f"{progress.id} could not be applied and was rolled back: {progress.reason}. "
            f"COMPATSHIM_DISABLE={progress.id} silences this."
        )

    def _raise_if_strict(self, progress: _Progress) -> None:
        if self._strict and progress.state == "failed":
            raise PatchError(f"{progress.id} could not be applied: {progress.reason}") from progress.error

    def report(self, selection: Selection) -> list[PatchStatus]:
        return [self._status(selection, patch_id) for patch_id in sorted(selection.flags.folders)]

    def _status(self, selection: Selection, patch_id: str) -> PatchStatus:
        progress = self._progress.get(patch_id)
        if progress is None or progress.state == "pending":
            status = forecast(selection, patch_id)
            targets = progress.patch.targets if progress and progress.patch and status.state == "pending" else ()
            if targets and not any(map(exists, targets)):
                return PatchStatus(patch_id, "failed", f"expected {' or '.join(targets)}, but there is no such module")
            return status
        covered = ", ".join(map(str, progress.patcher._covered())) if progress.patcher else ""
        caveat = f"; other code has since wrapped or replaced {covered}" if covered else ""
        return PatchStatus(patch_id, progress.state, progress.reason + caveat)


def forecast(selection: Selection, patch_id: str) -> PatchStatus:
    """The state of a patch whose target has not been imported."""
    from ._gates import AFFECTED, judge

    off = selection.why_off(patch_id)
    if off:
        return PatchStatus(patch_id, "off", off)
    try:
        patch = load_declaration(selection.flags.folders[patch_id])
        off = selection.why_off(patch_id, patch.default)
        outcome, reason = ("off", off) if off else judge(patch.gates)[:2]
    except Exception as error:
        return PatchStatus(patch_id, "failed", describe(error))
    return PatchStatus(patch_id, "pending" if outcome == AFFECTED else outcome, reason)


ENGINE = Engine()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=ENGINE.after_fork)
