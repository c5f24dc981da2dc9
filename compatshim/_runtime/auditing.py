"""In an audited process: says which patches are on, and watches the calls that reach bugs with no patch."""

from __future__ import annotations

import inspect
import sys
from collections.abc import Mapping
from contextlib import suppress
from functools import partial, reduce
from types import ModuleType
from typing import Any

from .._callers import users_line
from .._errors import PatchError
from .._model.catalogue import Entry, own_library
from .._model.declaration import CRASH, every_gate
from .._model.gates import AFFECTED, judge
from .._model.triage import Call, UnpatchedBug, unpatched_bugs_of
from .._model.versions import installed_version
from .._patching.changes import Changes
from .._patching.journal import APPLIED, CALLED, JOURNAL, Event
from .._patching.layers import STACKS
from .._patching.patcher import Patcher
from .._patching.strikes import Bug, group_of
from .._startup.catalogues import Catalogues
from .._startup.cpython import when_imported
from .progress import Progress

_OUTERMOST = ((True, "~"),)


def describe_patch(progress: Progress) -> None:
    """The report takes its words from here, since the job may have other catalogues than the auditor."""
    entry = progress.entry
    if not JOURNAL.has(Event(APPLIED, entry.id, None)):
        patch = progress.patch
        others = [gate for gate in every_gate(patch.gates) if gate.library.module != entry.library]
        passing = [gate.library for gate in others if patch.for_dependencies and judge([gate]).outcome == AFFECTED]
        facts = {
            "kind": patch.kind,
            "summary": patch.summary,
            "group": group_of(patch),
            "only_watches": progress.only_notices,
            "library": entry.library,
            "version": installed_version(own_library(entry, patch)),
            "dependencies": {library.module: installed_version(library) for library in passing},
        }
        JOURNAL.tally(Event(APPLIED, entry.id, None), facts)


class KnownCalls:
    """Wraps the calls that `upstream_fixes.csv` lists. The wrappers only count, and they stay."""

    def __init__(self) -> None:
        self.by_module: dict[str, list[tuple[Call, UnpatchedBug]]] = {}
        self._libraries: set[str] = set()

    def catch_up(self, catalogues: Catalogues, patches: list[Entry]) -> None:
        """Watch these patches' libraries, whose modules may be imported already."""
        for entry in patches:
            if entry.library not in self._libraries:
                with suppress(PatchError):  # the next patch describes the library
                    library = own_library(entry, entry.load_declaration())
                    self._libraries.add(entry.library)
                    self._watch([bug for bug in unpatched_bugs_of(catalogues, library) if bug.affects()])

    def _watch(self, bugs: list[UnpatchedBug]) -> None:
        pairs = [(call, bug) for bug in bugs for call in bug.calls]
        for call, bug in pairs:
            self.by_module.setdefault(call.module, []).append((call, bug))
        for name in {call.module for call, _ in pairs}:
            if (module := sys.modules.get(name)) is not None:
                when_imported(module, name, partial(self.module_finished, module, name))

    def module_finished(self, module: ModuleType, name: str) -> None:
        """Wrap its calls."""
        for call, bug in self.by_module.get(name, ()):
            *path, last = call.name.split(".")
            with suppress(
                AttributeError, ImportError, PatchError
            ):  # this release has it elsewhere, or wrapt is missing
                patcher = Patcher(Changes(STACKS, _OUTERMOST, bug.library.module), Bug(""))
                patcher.wrap(reduce(getattr, path, module), last, partial(_count, call, bug))


def _count(call: Call, bug: UnpatchedBug, original: Any, /, *args: Any, **kwargs: Any) -> Any:
    """A call that returns has not met a crash."""
    if not _is_given(call.condition, original, args, kwargs):
        return original(*args, **kwargs)
    event, facts = Event(CALLED, bug.id, users_line()), {"kind": bug.row.kind, "summary": bug.row.summary}
    if bug.row.kind != CRASH:
        JOURNAL.tally(event, facts)
    try:
        return original(*args, **kwargs)
    except Exception:
        if bug.row.kind == CRASH:
            JOURNAL.tally(event, facts)
        raise


def _is_given(condition: str, function: Any, args: Any, kwargs: Any) -> bool:
    """Whether an argument such as `size`, or a setting such as `self.size`, is set and is not the default."""
    if not condition:
        return True
    name, *path = condition.split(".")
    try:
        signature = inspect.signature(function)
        value = signature.bind(*args, **kwargs).arguments.get(name, kwargs.get(name))
    except (TypeError, ValueError):  # the call itself will say what is wrong
        return False
    for part in path:
        value = value.get(part) if isinstance(value, Mapping) else getattr(value, part, None)
    default = None if path else getattr(signature.parameters.get(name), "default", None)
    return value is not None and not (isinstance(value, (int, float, str)) and value in (default, False))
