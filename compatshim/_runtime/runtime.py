"""The owner of this process's state: which patches are selected, how far each has got, and what they changed."""

from __future__ import annotations

import os
import sys
from _thread import get_ident
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from types import ModuleType
from typing import TYPE_CHECKING, Any

from .._errors import PatchError, warn_once
from .._model.catalogue import Entry, entries
from .._model.index import indexed_outline, outline_of
from .._model.selection import OPT_IN, Selection, decode, default
from .._patching.batches import batch
from .._patching.journal import FAILED, JOURNAL, OFF, Event, audit_folder
from .._patching.layers import STACKS
from .._startup import FINDER, Flags, start
from .._startup.catalogues import RUNNERS
from .._startup.children import add_boot_folder, remove_boot_folder
from .._startup.cpython import await_searches, send_to_forkserver_workers, when_imported
from .._startup.variables import INHERITED, auto_file
from .progress import PatchStatus, Progress, predict_status
from .targeting import Targeting

if TYPE_CHECKING:
    from .auditing import KnownCalls

_FORKED = "the process forked while another thread was applying it; apply() tries again"


class Runtime:
    """Keeps the imported modules in line with the selection. There is one, RUNTIME."""

    def __init__(self) -> None:
        self.stacks = STACKS
        self.lock = self.stacks.lock
        """Held only to swap a value. No fix and no import runs under it."""
        self.progress: dict[str, Progress] = {}
        self.forks: dict[str, dict[str, str]] = {}
        """The marks of each fork that has been imported."""
        self._targeting: Targeting | None = None
        self._known_calls: KnownCalls | None = None
        self._selection: Selection | None = None
        self._shares_with_children = True
        self._added_boot_folder = False
        self._is_only_forks = False
        self.was_called = False
        """Whether this process has changed the selection that it started with, or was sent."""
        self.has_shared = bool(os.environ.get(INHERITED))
        """Whether a child may ever have inherited a selection."""

    @property
    def selection(self) -> Selection | None:
        """What is asked for, or None while compatshim is off."""
        if (request := FINDER.request) is not None:
            flags, inherited = request
            selection = decode(flags, inherited) if inherited else default(flags)
            with self.lock:
                if FINDER.request is request:
                    self._selection, FINDER.request = selection, None
        return self._selection

    @property
    def selection_for_workers(self) -> Selection | None:
        """What a cluster's workers get. Forks alone give them nothing: workers import the fork too."""
        selection = self.selection
        is_shared = self._shares_with_children and not self._is_only_forks
        return selection if is_shared and selection is not None and selection.flags.switch is not False else None

    def select(self, selection: Selection | None, children: bool | None = None) -> None:
        """Use `selection` for imports and child processes from now on. `apply_selection` does the rest."""
        with self.lock:
            self._selection, FINDER.request = selection, None
            self._is_only_forks, self.was_called = False, True
            self._shares_with_children = self._shares_with_children if children is None else children
            self.share(selection if self._shares_with_children else None)
            FINDER.watch(selection.flags if selection else None)

    def add_fork(self, package: ModuleType, marks: dict[str, str], flags: Flags) -> None:
        """Select a fork's patches as its package starts to run. Children need nothing: they import the fork too."""
        name, _ = package.__name__, (flags.catalogues.folders, self.selection)  # these may import
        with self.lock:
            self.forks[name] = marks
            self._is_only_forks |= self._selection is None
            self._selection = (self._selection or Selection(flags, {})).with_fork(marks)
            FINDER.watch(self._selection.flags)
        try:
            self._drop_unwanted(self._selection)
            self.module_starting(package, name, again=False)
            when_imported(package, name, partial(self.module_finished, package, name, again=False))
            self.apply_selection()
        except BaseException:
            del self.forks[name]
            raise

    def share(self, selection: Selection | None) -> None:
        """Give `selection` to the children started from now on. None gives them nothing."""
        if selection is not None and selection.flags.switch is not False:
            os.environ[INHERITED], self.has_shared = selection.encode(), True
            self._added_boot_folder |= auto_file() is None and add_boot_folder(os.environ)
        else:
            os.environ.pop(INHERITED, None)
            if self._added_boot_folder:
                remove_boot_folder(os.environ)
                self._added_boot_folder = False
        send_to_forkserver_workers(_Courier())

    @contextmanager
    def restoring(self) -> Iterator[None]:
        """After the block, go back to the present selection, and to what children now get."""
        earlier, shared, inherited = self.selection, self._shares_with_children, os.environ.get(INHERITED)
        earlier_forks, is_only_forks = set(self.forks), self._is_only_forks or earlier is None
        try:
            yield
        finally:
            for name in self.forks.keys() - earlier_forks:  # a fork that the block imported stays patched
                earlier = (earlier or Selection(Flags(), {})).with_fork(self.forks[name])
            given = decode(Flags(), inherited) if inherited else None
            with self.lock:
                self.select(earlier, shared)
                self._is_only_forks = is_only_forks
                self.share(given)
            self.apply_selection()

    def apply_selection(self) -> None:
        """Take off what is no longer selected, and patch what is imported. Repeat if the selection changed."""
        while True:
            selection = self.selection
            with batch():
                self._drop_unwanted(selection)
                self._patch_imported(selection)
            if selection is self.selection:
                return

    def _drop_unwanted(self, selection: Selection | None) -> None:
        for patch_id, progress in reversed(list(self.progress.items())):
            if not _is_still_wanted(progress, selection):
                with self.lock:
                    self._targeting, progress = None, self.progress.pop(patch_id, progress)
                if progress.has_changed() and not progress.only_notices:
                    JOURNAL.tally(Event(OFF, progress.entry.library, None))
                progress.stop("off", "")

    def _patch_imported(self, selection: Selection | None) -> None:
        packages = set(selection.flags.catalogues.watched if selection else ())
        await_searches(packages.__contains__)
        for package in sorted(packages.intersection(sys.modules.copy())):
            self._catch_up(selection, package)
            if package in RUNNERS and (module := sys.modules.get(package)):
                when_imported(module, package, partial(self._reach_processes, package))

    def _reach_processes(self, package: str) -> None:
        if package == "mlflow":
            from .logged_models import watch_inference

            watch_inference(lambda: self.selection)
        elif (selection := self.selection_for_workers) is not None:
            from .clusters import reach_workers

            reach_workers(package, selection.strict or selection.flags.strict)

    def _catch_up(self, selection: Selection | None, package: str, submodules_only: bool = False) -> None:
        """Track the selected patches that may target a package, and patch its modules that are imported already."""
        if selection is None or not selection.flags.catalogues.watched.get(package, True):
            return
        libraries, catalogue = selection.flags.catalogues.watched.get(package, ()), entries(selection.flags.catalogues)
        for entry in catalogue.values():
            if entry.id not in self.progress and entry.library in libraries and not selection.why_off(entry.id):
                self._begin(entry, selection, catalogue)
        if audit_folder():
            self._begin_audit(selection, [entry for entry in catalogue.values() if entry.library in libraries])
        await_searches(self.is_target)
        prefix = package + "." * submodules_only
        modules = sys.modules.copy()
        targets = sorted(name for name in self._targeted().among(modules, prefix) if modules[name])
        for progress in list(self.progress.values()):
            if progress.entry.library in libraries:
                for name in filter(progress.is_target, targets):
                    if progress.needs_to_precede(name):
                        progress.came_too_late(name)
                    when_imported(modules[name], name, partial(self._run, progress, modules[name], name))
                self._report_on(progress)

    def _begin_audit(self, selection: Selection, own: list[Entry]) -> None:
        for entry in own:
            if selection.why_off(entry.id):
                JOURNAL.tally(Event(OFF, entry.library, None))
        with suppress(ImportError):  # without packaging the patches fail too, and the report says so
            from .auditing import KnownCalls

            self._known_calls = self._known_calls or KnownCalls()
            self._known_calls.catch_up(selection.flags.catalogues, own)

    def _begin(self, entry: Entry, selection: Selection, catalogue: dict[str, Entry]) -> None:
        try:
            outline = indexed_outline(entry) or outline_of(entry, entry.load_declaration())
        except PatchError as error:
            self._track(Progress(entry, None, catalogue)).fail(error)
            return
        is_off = bool(selection.why_off(entry.id, outline.default))
        if outline.speaks_when_off or not is_off:
            self._track(Progress(entry, outline, catalogue, only_notices=is_off))

    def _track(self, progress: Progress) -> Progress:
        with self.lock:
            self._targeting = None
            return self.progress.setdefault(progress.entry.id, progress)

    def _targeted(self) -> Targeting:
        with self.lock:
            self._targeting = targeting = self._targeting or Targeting(self.progress.values())
        return targeting

    def _patches_of(self, name: str) -> list[Progress]:
        return self._targeted().patches_of(name)

    def _run(self, progress: Progress, module: ModuleType, name: str, **options: bool) -> None:
        progress.run(module, name, **options)
        self._report_on(progress)

    def _report_on(self, progress: Progress) -> None:
        patch_id, selection = progress.entry.id, self._selection
        if audit_folder() and progress.state == "pending" and progress.has_changed():
            from .auditing import describe_patch

            describe_patch(progress)
        if progress.state != "failed":
            return
        JOURNAL.tally(Event(FAILED, patch_id, None), {"reason": progress.reason})
        if selection is not None and (selection.strict or selection.flags.strict):
            raise PatchError(f"{patch_id} could not be applied: {progress.reason}") from progress.error
        warn_once(
            f"{patch_id} could not be applied and was rolled back: {progress.reason}. "
            f"COMPATSHIM_DISABLE={patch_id} silences this."
        )

    def is_target(self, name: str) -> bool:
        """Whether any selected patch targets this module, or an audit watches it."""
        return bool(self._patches_of(name)) or (self._known_calls is not None and name in self._known_calls.by_module)

    def module_starting(self, module: ModuleType | None, name: str, again: bool = True) -> None:
        """A library or a target is about to run. Its submodules may have outlived an import that failed."""
        if "." not in name:
            selection = self.selection
            self._catch_up(selection, name, submodules_only=True)
            if selection is not self.selection:
                self.apply_selection()
        for progress in self._patches_of(name):
            if module is not None:
                self._run(progress, module, name, before_import=True, again=again)

    def module_finished(self, module: ModuleType | None, name: str, again: bool = True) -> None:
        """It was imported or reloaded. If it raised, `module` is None."""
        targeting = self._patches_of(name)
        for progress in reversed(targeting):
            progress.import_ended(name)
        for progress in targeting:
            if module is not None:
                self._run(progress, module, name, again=again)
        if self._known_calls is not None and module is not None:
            self._known_calls.module_finished(module, name)
        if name in RUNNERS and module is not None:
            self._reach_processes(name)

    def report(self) -> list[PatchStatus]:
        """Every patch's state. It first patches any module that was imported past our finder."""
        from .._model.versions import versions_for_one_report

        selection = self.selection
        with suppress(PatchError):  # the report says so
            self._patch_imported(selection)
            if selection is not self.selection:
                self.apply_selection()
        selection = self.selection or Selection(Flags(), {})
        predict = partial(predict_status, selection, version_of=versions_for_one_report())
        return [
            progress.status(selection) if (progress := self.progress.get(key)) else predict(entry)
            for key, entry in sorted(entries(selection.flags.catalogues).items())
        ]

    def after_fork(self) -> None:
        """Roll back fixes that other threads had begun. Finishing them could wait for ever on their imports."""
        self.lock.release()
        for progress in list(self.progress.values()):
            if set(progress.threads_inside) - {get_ident()}:
                progress.threads_inside[:] = [thread for thread in progress.threads_inside if thread == get_ident()]
                progress.fail(PatchError(_FORKED))
                if not progress.only_notices:
                    warn_once(f"{progress.entry.id} was rolled back in this process: {_FORKED}")


def _is_still_wanted(progress: Progress, selection: Selection | None) -> bool:
    if selection is None or progress.reason == _FORKED:
        return False
    why_off = selection.why_off(progress.entry.id, progress.outline is None or progress.outline.default)
    return why_off == (OPT_IN if progress.only_notices else None)


class _Courier:
    """When it is unpickled in a fork server's worker, it brings the selection that the parent has by then."""

    def __reduce__(self) -> tuple[Any, ...]:
        return _deliver, (os.environ.get(INHERITED),)


def _deliver(encoded: str | None) -> _Courier:
    if encoded is not None or INHERITED in os.environ:
        flags = Flags()
        RUNTIME.select(None if encoded is None else decode(flags, encoded))
        RUNTIME.apply_selection()
        start(asked=bool(flags.switch or flags.auto))
    return _Courier()


RUNTIME = FINDER.runtime = Runtime()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=RUNTIME.lock.acquire, after_in_parent=RUNTIME.lock.release, after_in_child=RUNTIME.after_fork
    )
