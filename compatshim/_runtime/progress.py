"""One patch's way from selected to applied, and how to report it."""

from __future__ import annotations

import os
import sys
from _thread import get_ident
from collections.abc import Callable, Mapping
from fnmatch import fnmatchcase
from glob import escape, glob
from types import ModuleType
from typing import TYPE_CHECKING, NamedTuple

from .._callers import NOT_USERS
from .._errors import NotNeeded, PatchError, describe, warn_once
from .._model.catalogue import Entry
from .._model.declaration import Patch, Target
from .._model.index import Outline
from .._model.order import rank_of
from .._model.selection import OPT_IN, Selection
from .._patching.changes import Changes
from .._patching.layers import STACKS
from .._startup.cpython import keep_imports_eager

if TYPE_CHECKING:
    from .._model.gates import VersionOf


class PatchStatus(NamedTuple):
    """What `status()` says about one patch."""

    id: str
    state: str
    """applied, pending, off, not-needed, not-installed or failed."""
    reason: str


def predict_status(selection: Selection, entry: Entry, version_of: VersionOf | None = None) -> PatchStatus:
    """The state of a patch whose fix has not run, from the selection and the installed versions."""
    from .._model.gates import AFFECTED, judge, judge_patch
    from .._model.versions import installed_version

    version_of = version_of or installed_version
    if off := selection.why_off(entry.id):
        return PatchStatus(entry.id, "off", off)
    try:
        patch = entry.load_declaration()
        outcome, reason, _ = judge_patch(patch, version_of)
    except Exception as error:
        return PatchStatus(entry.id, "failed", describe(error))
    if selection.why_off(entry.id, patch.default):
        has_bug = outcome == AFFECTED or judge(patch.gates, version_of).outcome == AFFECTED
        return PatchStatus(entry.id, "off", OPT_IN if has_bug else f"opt-in, and not needed: {reason}")
    return PatchStatus(entry.id, "pending" if outcome == AFFECTED else outcome, reason)


class Progress:
    """A selected patch whose library is being imported, or has been.

    It takes no lock: a fix may import modules, and a lock held across an import can deadlock.
    """

    def __init__(
        self, entry: Entry, outline: Outline | None, catalogue: Mapping[str, Entry], only_notices: bool = False
    ) -> None:
        self.entry, self.outline, self.changes = entry, outline, Changes(STACKS, library=entry.library)
        """The outline is None if the declaration is broken."""
        self.only_notices = only_notices
        """Whether it is an opt-in patch that is off, and only watches for its bug."""
        self.state, self.reason = "pending", ""
        """It stays "pending" until it is ruled out or fails. `status` works out the rest."""
        self.error: BaseException | None = None
        self.threads_inside: list[int] = []
        self._catalogue = catalogue
        NOT_USERS.update((entry.library, entry.package or entry.module.partition(".")[0]))
        self._patch: Patch | None = None
        self._targets = outline.targets if outline else []
        self.names = {target.module for target in self._targets}
        self.globs = [name for name in self.names if not name.replace(".", "").isidentifier()]
        # For each module, before and after its import: the one attempt that may run the fix.
        self._attempts: dict[tuple[str, bool], object] = {}
        self._during_import: dict[str, Changes] = {}
        self._is_judged = self._is_logged = self._changed_during_import = False

    @property
    def patch(self) -> Patch:
        """Its declaration, which most imports never need."""
        self._patch = self._patch or self.entry.load_declaration()
        return self._patch

    def is_target(self, name: str) -> bool:
        """Whether this patch targets the module."""
        return name in self.names or (bool(self.globs) and any(fnmatchcase(name, each) for each in self.globs))

    def needs_to_precede(self, name: str) -> bool:
        """Whether a fix should have run before this module's import, and has not."""
        return bool(self._functions(name, True)) and (name, True) not in self._attempts

    def _functions(self, name: str, before_import: bool) -> list[str]:
        targets = [each for each in self._targets if each.before_import == before_import and _matches(each, name)]
        if self.only_notices and before_import:
            return []
        return list(dict.fromkeys(target.function for target in targets))

    def run(self, module: ModuleType, name: str, before_import: bool = False, again: bool = False) -> None:
        """Run the fix for this module, unless it has run already. `again` is for a module that was just (re)loaded."""
        attempt, functions = object(), self._functions(name, before_import)
        if again:
            self._attempts.pop((name, before_import), None)
        if not functions or self._attempts.setdefault((name, before_import), attempt) is not attempt:
            return
        self.threads_inside.append(get_ident())
        try:
            if self.is_needed():
                self._call(functions, module, name, before_import)
        except NotNeeded as finding:
            self.stop("not-needed", str(finding))
        except (Exception, SystemExit) as error:
            self.fail(error)
        except BaseException:
            self.stop("failed", "interrupted")
            raise
        finally:
            self.threads_inside.remove(get_ident())

    def is_needed(self) -> bool:
        """Whether it is still under way and its gates pass. They are judged once."""
        if self.state == "pending" and self.outline is not None and not self._is_judged:
            from .._model.gates import AFFECTED, NOT_NEEDED, is_plainly_outside, judge_patch

            if is_plainly_outside(self.entry, self.outline):
                outcome = NOT_NEEDED
            else:
                outcome, self.reason, _ = judge_patch(self.patch)
            self._is_judged = True
            if outcome != AFFECTED:
                self.state = outcome
        return self.state == "pending"

    def _call(self, functions: list[str], module: ModuleType, name: str, before_import: bool) -> None:
        from .._patching.patcher import patcher_for
        from .._patching.strikes import STRIKES, Bug, Owner, group_of

        entry, patch = self.entry, self.patch
        NOT_USERS.add(name.partition(".")[0])
        STRIKES.expect(entry.module, Owner(entry.id, group_of(patch), self._tell if self.only_notices else None))
        self.changes.rank = self.changes.rank or rank_of(entry, patch, self._catalogue)
        fix, bug = entry.load_fix(), Bug(entry.module)
        temporary = self._during_import.setdefault(name, self.changes.child()) if before_import else None
        with patcher_for(self.changes, bug, temporary) as patcher:
            if self.only_notices and hasattr(fix, "notice"):
                fix.notice(module, patcher, bug.strikes)
            else:
                for function in functions:
                    getattr(fix, function)(module, patcher)
        self.changes.found_present |= temporary is not None and temporary.found_present
        if temporary:
            self._changed_during_import = True
            keep_imports_eager(name)
        if self.has_changed() and not (self._is_logged or self.only_notices):
            import logging

            self._is_logged = True
            logging.getLogger("compatshim").info("applied %s (%s)", entry.id, self.reason)

    def has_changed(self) -> bool:
        """Whether its fix has changed anything, if only for the length of an import."""
        return bool(self.changes) or self._changed_during_import

    def import_ended(self, name: str) -> None:
        """Undo what the fix changed only for the length of this module's import."""
        if (temporary := self._during_import.pop(name, None)) is not None:
            temporary.undo()

    def _tell(self, error: BaseException | None = None) -> None:
        """For an opt-in patch that is off: say that a call has hit the bug, on its error if there is one."""
        patch_id = self.entry.id
        message = (
            f"this is a known bug. {self.patch.summary} The opt-in patch {patch_id} cures it: "
            f'compatshim.apply(enable="{patch_id}"). COMPATSHIM_DISABLE={patch_id} silences this.'
        )
        add_note: Callable[[str], None] | None = getattr(error, "add_note", None)  # Python 3.11 and later
        if add_note is None:
            warn_once(message)
        elif f"compatshim: {message}" not in getattr(error, "__notes__", ()):
            add_note(f"compatshim: {message}")

    def stop(self, state: str, reason: str) -> None:
        """Undo its changes, and end in this state."""
        self.state, self.reason = state, reason
        self.changes.undo()

    def fail(self, error: BaseException) -> None:
        """Roll it back because of this error. A patch that only notices does so without a word."""
        self.error = error
        self.stop("off" if self.only_notices else "failed", describe(error))

    def came_too_late(self, name: str) -> None:
        """Its fix had to run before this module, which is imported already."""
        mends_loading = self.outline is not None and self.patch.reproducer.needed_by_all
        if mends_loading or name.partition(".")[0] != self.entry.library:  # what has loaded needs no help to load
            self._attempts[name, True], self.changes.found_present = None, True
            return
        try:
            if self.is_needed():
                raise PatchError(f"it must be on before {name} is imported")
        except Exception as error:
            self.fail(error)

    def status(self, selection: Selection) -> PatchStatus:
        """Its state as users see it."""
        if self.state == "not-needed" and not self.reason:  # the index ruled it out, and gives no words
            return predict_status(selection, self.entry)
        if self.state != "pending" and not self.only_notices:
            return PatchStatus(self.entry.id, self.state, self.reason)
        if self.has_changed() and not self.only_notices:
            covered = ", ".join(dict.fromkeys(map(str, self.changes.covered())))
            caveat = f"; other code has since wrapped or replaced {covered}" if covered else ""
            return PatchStatus(self.entry.id, "applied", self.reason + caveat)
        predicted = predict_status(selection, self.entry)
        existing = [target for target in self._targets if _may_exist(target.module)]
        if predicted.state != "pending" or self.threads_inside:
            return predicted
        if not existing:
            names = " or ".join(dict.fromkeys(target.module for target in self._targets))
            return PatchStatus(self.entry.id, "failed", f"expected {names}, but there is no such module")
        if any((target.module, target.before_import) not in self._attempts for target in existing):
            return predicted
        if self.changes.found_present:
            return PatchStatus(self.entry.id, "not-needed", "what it would add is there already")
        return PatchStatus(self.entry.id, "failed", "its fix changed nothing")


def _matches(target: Target, name: str) -> bool:
    return target.module == name or (
        not target.module.replace(".", "").isidentifier() and fnmatchcase(name, target.module)
    )


def _may_exist(target: str) -> bool:
    """False if an imported library plainly has no such module."""
    library, *parts = target.split(".")
    folders = list(getattr(sys.modules.get(library), "__path__", ()))
    if target in sys.modules or not (parts and folders and all(map(os.path.isdir, folders))):
        return True
    paths = [os.path.join(escape(folder), *parts) for folder in folders]
    return any(glob(path) or glob(path + ".*") for path in paths)
