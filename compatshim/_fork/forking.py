"""Turns upstream's wheel into a fork: one line that activates it, its selection, a notice, and new metadata."""

from __future__ import annotations

import difflib
import json
from collections.abc import Iterator
from email.parser import BytesHeaderParser
from functools import cache
from pathlib import Path
from typing import NamedTuple

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from .._explain.remedies import Advisor
from .._model.catalogue import patched_libraries
from .._model.declaration import SILENT, Library
from .._model.partial import decide
from .._model.requirements import names_of
from .._model.selection import BY_ID, DISABLED, IF_DEFAULT
from .._runtime.forks import SELECTION_FILE
from .._startup import Flags
from .activation import with_activation
from .companions import catalogue_wheel, own_wheel
from .wheels import ForkError, Wheel

LABEL, PARTIAL_LABEL = "compatshim.", "compatshim.partial."
"""In a fork's version. The second says, where its wheel is not at hand, that a silent bug's patch is off."""
NOTICE_FILE = "COMPATSHIM-NOTICE"
NOTICE = """\
This is {name} {version}, changed by `compatshim fork`. It is not a release by its authors, whose licence holds.
One line was added to {module}/__init__.py. When that is imported, it turns on those of these patches whose bugs the
environment has. COMPATSHIM=off turns them off. Report a bug to {name} only if it happens with COMPATSHIM=off too.

"""


class Choice(NamedTuple):
    """The ids and globs of --enable, --disable and --only."""

    enable: list[str]
    disable: list[str]
    only: list[str]


class Fork(NamedTuple):
    """What was made from one of upstream's wheels."""

    upstream: Wheel
    wheel: Wheel
    companions: list[Wheel]
    patches: list[str]
    """Those that are on, and that this release may need."""
    bounds: list[str]


class Forker:
    """Makes forks with one choice of patches. The COMPATSHIM variables, but for the path, play no part."""

    def __init__(self, flags: Flags, choice: Choice) -> None:
        self._catalogues, self._choice, self._advisor = flags.catalogues, choice, Advisor(flags)
        self._own_wheel = cache(own_wheel)

    def fork(self, upstream: Wheel) -> Fork:
        """Raises ForkError if this wheel can't be forked, or has nothing to fix."""
        library, release = self._library_of(upstream), f"{upstream.name} {upstream.version}"
        marks, bounds = self._marks(library), self._bounds(library, upstream)
        patches = [key for key, mark in marks.items() if mark != DISABLED and self._may_act(key, mark, upstream)]
        if not patches and not bounds:
            raise ForkError(f"there is nothing to fix in {release}: none of the selected patches is for this release")
        roots = [(root, package) for root, package in self._catalogues.roots.items() if package != "compatshim.patches"]
        companions = [
            self._own_wheel(),
            *(catalogue_wheel(*each) for each in roots if Path(each[0], library.module).is_dir()),
        ]
        notice = NOTICE.format(name=upstream.name, version=upstream.version, module=library.module)
        notice += "".join(f"{key}: {self._advisor.patches[key].summary}\n" for key in patches)
        notice += "".join(f"\nAdded to its requirements: {bound}\n" for bound in bounds)
        package = upstream.folder_of(library.module)
        start = f"{package}/__init__.py"
        added = {
            start: with_activation(upstream.files[start], start),
            f"{package}/{SELECTION_FILE}": f"{json.dumps(marks, indent=1, sort_keys=True)}\n".encode(),
            f"{upstream.info}/{NOTICE_FILE}": notice.encode(),
        }
        wheel = upstream.with_files(added).requiring([*(each.pin for each in companions), *bounds])
        silent = [key for key, patch in self._advisor.patches.items() if patch.kind == SILENT and key not in patches]
        own = [key for key in silent if self._advisor.entries[key].library == library.module]
        is_partial = any(self._may_act(key, BY_ID, upstream) for key in own)
        # A lock file has one version for all platforms, so their forks must share it.
        identity = None if upstream.is_for_any_platform else (upstream.pin, marks, [each.pin for each in companions])
        stamped = wheel.stamped(PARTIAL_LABEL if is_partial else LABEL, identity)
        return Fork(upstream, stamped, companions, patches, bounds)

    def _library_of(self, wheel: Wheel) -> Library:
        known = patched_libraries(self._advisor.entries).values()
        library = next((each for each in known if canonicalize_name(wheel.name) in names_of(each)), None)
        if library is None:
            raise ForkError(f"there is nothing to fix in {wheel.name}: compatshim has no patches for it")
        if is_fork(wheel):
            raise ForkError(f"{wheel.file_name} is a fork already. Give upstream's wheel")
        if wheel.folder_of(library.module) is None:
            others = " or ".join(sorted(names_of(library) - {canonicalize_name(wheel.name)}))
            raise ForkError(
                f"{wheel.file_name} doesn't hold the package {library.module}" + f". Fork {others}" * bool(others)
            )
        return library

    def _marks(self, library: Library) -> dict[str, str]:
        """As `apply()` would mark this library's patches, given the same three lists."""
        enable, disable, only = self._choice
        chosen = self._catalogues.named([*enable, *(only or ["*"])])
        marks = {key: BY_ID if key in enable + only else IF_DEFAULT for key in chosen}
        marks.update(dict.fromkeys(self._catalogues.named(disable), DISABLED))
        return {key: marks[key] for key in sorted(marks) if self._advisor.entries[key].library == library.module}

    def _may_act(self, key: str, mark: str, wheel: Wheel) -> bool:
        entry = self._advisor.entries[key]
        patch = entry.load_declaration()
        answer = decide(patch.gates, lambda library: [wheel.version] * (library.module == entry.library))
        return answer.passes is not False and (patch.default or mark == BY_ID)

    def _bounds(self, library: Library, wheel: Wheel) -> list[str]:
        """What `constraints` gives for this release. A package that only an extra brings is bounded there."""
        declared, found = list(_requirements(wheel)), []
        for entry in self._advisor.bounds.values():
            if entry.library == library.module and entry.is_needed(
                lambda each: wheel.version if each.module == library.module else None
            ):
                bound = Requirement(entry.bound.requirement)
                markers = [
                    each.marker for each in declared if canonicalize_name(each.name) == canonicalize_name(bound.name)
                ]
                found += [f"{bound}; {marker}" for marker in markers] if markers and all(markers) else [str(bound)]
        return list(dict.fromkeys(found))


def is_fork(wheel: Wheel) -> bool:
    """Whether `compatshim fork` wrote it."""
    return f"{wheel.info}/{NOTICE_FILE}" in wheel.files


def _requirements(wheel: Wheel) -> Iterator[Requirement]:
    for text in BytesHeaderParser().parsebytes(wheel.metadata).get_all("Requires-Dist", []):
        try:
            yield Requirement(str(text))
        except InvalidRequirement:
            continue


def differences(fork: Fork) -> Iterator[str]:
    """A unified diff from upstream's wheel to the fork, without RECORD."""
    written = fork.wheel
    before = {written.moved(path): path for path in fork.upstream.files}
    for path in sorted({*before, *written.files}):
        old, new = fork.upstream.files.get(before.get(path, ""), b""), written.files.get(path, b"")
        names = f"a/{before[path]}" if path in before else "/dev/null", f"b/{path}"
        if old != new:
            texts = (each.decode(errors="replace").splitlines() for each in (old, new))
            yield from difflib.unified_diff(next(texts), next(texts), *names, lineterm="")
        elif before.get(path) != path:
            yield f"renamed, with the same bytes: {names[0]} -> {names[1]}"
