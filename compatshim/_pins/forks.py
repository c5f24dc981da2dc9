"""Finds out whether a file installs a fork, and which patches that fork turns on."""

from __future__ import annotations

import os
import re
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from glob import escape, glob
from importlib import metadata
from typing import NamedTuple

from packaging.version import Version

from .._explain.opening import READ_ERRORS
from .._fork.forking import LABEL, NOTICE_FILE, PARTIAL_LABEL
from .._model.declaration import Library
from .._model.requirements import names_of
from .lines import UnreadableFile, from_location
from .releases import Choice

_LONGEST_NOTICE = 1_000_000


class Fork(NamedTuple):
    """One that a file installs."""

    version: str
    patches: set[str] | None
    """Those that are on. None if its wheel was not found."""
    wheel: str | None

    @property
    def is_partial(self) -> bool:
        """Whether its version says that a silent bug's patch is off."""
        return PARTIAL_LABEL in self.version


def fork_of(library: Library, choice: Choice, folders: Sequence[str], beside: str) -> Fork | None:
    """folders: where the installer looks for wheels. beside: the file's folder, where a fork's wheel may also lie."""
    if choice.version is None or choice.allows is None:
        return None
    version = choice.version
    if LABEL not in version and not (choice.line.wheel or choice.line.is_locked):
        # An installer prefers a local version of a release to the release itself.
        offered = [each for each, _ in _wheels_in(folders, library) if choice.allows.contains(each, prereleases=True)]
        version = max([version, *offered], key=Version)
    if LABEL not in version:
        return None
    near = [*folders, os.path.join(beside, "wheels"), beside, "wheels"]
    paths = [choice.line.wheel or "", *(path for each, path in _wheels_in(near, library) if each == version)]
    path = next(filter(os.path.isfile, paths), None)
    notice = _installed_notice(library, version) if path is None else _notice_in(path)
    return Fork(version, None if notice is None else set(re.findall(r"(?m)^([\w.]+): ", notice)), path)


def _wheels_in(folders: Sequence[str], library: Library) -> Iterator[tuple[str, str]]:
    for path in (path for folder in folders for path in sorted(glob(os.path.join(escape(folder), "*.whl")))):
        line = from_location(os.path.basename(path), "", "")
        if line.name in names_of(library) and line.allows:
            yield str(line.allows).removeprefix("=="), path


def _notice_in(path: str) -> str:
    try:
        with zipfile.ZipFile(path) as wheel:
            (name,) = [each for each in wheel.namelist() if each.endswith(f".dist-info/{NOTICE_FILE}")]
            return wheel.open(name).read(_LONGEST_NOTICE).decode()
    except (*READ_ERRORS, ValueError) as error:
        raise UnreadableFile(f"{path} is not a whole fork. Make it again, or fetch it if git keeps it apart") from error


def _installed_notice(library: Library, version: str) -> str | None:
    for name in names_of(library):
        with suppress(metadata.PackageNotFoundError):
            if (installed := metadata.distribution(name.replace("-", "_"))).version == version:
                return installed.read_text(NOTICE_FILE)
    return None
