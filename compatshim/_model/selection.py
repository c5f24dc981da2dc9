"""Which patches are asked for."""

import sys
from collections.abc import Iterable

from .._startup import Flags

# Whether a patch is opt-in is not known until its declaration loads, so a mark says how it was asked for.
BY_ID, IF_DEFAULT, DISABLED = "on", "default", "off"
OPT_IN = "opt-in: enable it by its full id"


class Selection:
    """The sum of the calls so far. Each change returns a new selection, so an old one can be restored."""

    def __init__(
        self, flags: Flags, marks: dict[str, str], strict: bool = False, enabled_by_id: Iterable[str] = ()
    ) -> None:
        self.flags = flags
        self.marks = marks
        self.strict = strict
        self.enabled_by_id = {key for key in enabled_by_id if marks.get(key) == BY_ID}
        """Named in full by `enable`, and not only by `only`. That says how objects without a record were fitted."""
        self.off_by_fork: set[str] = set()
        """Only for the wording of a report."""

    def add(self, flags: Flags, enable: list[str], disable: list[str], only: "list[str] | None") -> "Selection":
        """The selection after one more call of `apply()`."""
        if only is None:
            marks = {**dict.fromkeys(flags.catalogues.folders, IF_DEFAULT), **self.marks}
            for pattern in flags.enable + flags.only:
                if marks.get(pattern) == IF_DEFAULT:
                    marks[pattern] = BY_ID
        else:
            marks = {patch_id: mark for patch_id, mark in self.marks.items() if mark == DISABLED}
        wanted = enable + (only or [])
        for patch_id in flags.catalogues.named(wanted):
            if patch_id in wanted:
                marks[patch_id] = BY_ID
            elif marks.get(patch_id) != BY_ID:
                marks[patch_id] = IF_DEFAULT
        marks.update(dict.fromkeys(flags.catalogues.named(disable), DISABLED))
        return Selection(flags, marks, self.strict, [*self.enabled_by_id, *enable, *flags.enable])

    def with_fork(self, own: dict[str, str]) -> "Selection":
        """The selection with a fork's marks. A patch that a call or a variable names by its id keeps that choice."""
        marks = {**own, **{key: mark for key, mark in self.marks.items() if mark != IF_DEFAULT or key not in own}}
        for patch_id in self.flags.enable + self.flags.only:
            is_forks = any(key.partition(".")[0] == patch_id.partition(".")[0] for key in own)
            if is_forks and patch_id in self.flags.catalogues.folders and self.marks.get(patch_id) != DISABLED:
                marks[patch_id] = BY_ID
        enabled = [*self.enabled_by_id, *(key for key, mark in own.items() if mark == BY_ID)]
        selection = Selection(self.flags, marks, self.strict, enabled)
        selection.off_by_fork = self.off_by_fork | {key for key, mark in own.items() if mark == DISABLED}
        return selection

    def without(self, ids: list[str]) -> "Selection":
        """The selection after `revert()` of these ids."""
        marks = {key: mark for key, mark in self.marks.items() if key not in ids or mark == DISABLED}
        return Selection(self.flags, marks, self.strict, self.enabled_by_id)

    def why_off(self, patch_id: str, default: bool = True) -> "str | None":
        """The reason that a patch is not selected, or None if it is."""
        flags, mark = self.flags, self.marks.get(patch_id)
        if flags.switch is False:
            return "COMPATSHIM=off"
        if flags.disable and patch_id in flags.catalogues.named(flags.disable):
            return "disabled by COMPATSHIM_DISABLE"
        if flags.only and patch_id not in flags.catalogues.named(flags.only):
            return "not in COMPATSHIM_ONLY"
        if mark is None:
            return "not selected" if self.marks else "apply() has not been called"
        if mark == DISABLED:
            return "disabled when its fork was made" if patch_id in self.off_by_fork else "disabled by apply()"
        if mark == IF_DEFAULT and not default:
            return OPT_IN
        return None

    def encode(self) -> str:
        """As text for a child process, which `decode` reads."""
        marks = self.marks
        # cmd.exe drops a variable of over 8,191 characters, so there "*" stands for the ids that are not listed.
        if sys.platform == "win32" and 2 * list(marks.values()).count(IF_DEFAULT) > len(self.flags.catalogues.folders):
            listed = {key: marks.get(key, "") for key in self.flags.catalogues.folders if marks.get(key) != IF_DEFAULT}
            marks = {"*": IF_DEFAULT, **listed}
        enabled = (f"+{key}" for key in sorted(self.enabled_by_id))
        return " ".join(["strict" if self.strict else "lenient", *map("=".join, marks.items()), *enabled])


def default(flags: Flags) -> Selection:
    """What a first, bare `apply()` selects."""
    return Selection(flags, {}).add(flags, [], [], None)


def decode(flags: Flags, text: str) -> Selection:
    """The selection that a parent process encoded. Words that mean nothing here are skipped."""
    words = text.split()
    marks = dict.fromkeys(flags.catalogues.folders if f"*={IF_DEFAULT}" in words else (), IF_DEFAULT)
    for word in words:
        patch_id, _, mark = word.partition("=")
        if patch_id in flags.catalogues.folders and mark in (BY_ID, IF_DEFAULT, DISABLED):
            marks[patch_id] = mark
        elif not mark:
            marks.pop(patch_id, None)
    return Selection(flags, marks, "strict" in words, (word[1:] for word in words if word[0] == "+"))
