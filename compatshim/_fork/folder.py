"""Puts forks into a folder, in place of the older forks of the same releases."""

from __future__ import annotations

import re
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from packaging.utils import canonicalize_name

from .._files import write_whole
from . import wheels
from .forking import LABEL, PARTIAL_LABEL, Fork
from .guard import guard_for

_LABELS = "|".join(map(re.escape, (LABEL, PARTIAL_LABEL)))
_FORK = re.compile(rf"([^-]+)-([^-]+?)[+.](?:{_LABELS})h[0-9a-f]{{12}}(?=-.+\.whl$|\.tar\.gz$)")
_COMPANION = re.compile(r"(compatshim(?:_team_\w+)?)-([^-]+[+.]h[0-9a-f]{12})-py3-none-any\.whl")


class Stored(NamedTuple):
    """What else has changed in the folder, or should."""

    replaced: list[Path]
    lost: list[Path]
    """Those of them whose platform has no new fork."""
    out_of_step: list[str]
    """The releases whose forks require another compatshim, and so can't be installed with the new ones."""


def store(forks: Sequence[Fork], folder: Path, guards_all: bool) -> Stored:
    """Nothing is removed until all is written. guards_all: also a wheel for any platform gets a guard."""
    made = {wheel.file_name: wheel for fork in forks for wheel in (*fork.companions, fork.wheel)}
    files = {name: wheels.as_bytes(wheel) for name, wheel in made.items()}
    guarded = [fork for fork in forks if guards_all or not fork.wheel.is_for_any_platform]
    files.update(guard_for(fork.wheel, fork.upstream) for fork in guarded)
    write_whole({folder / name: content for name, content in files.items()})

    releases, pins = {fork.upstream.pin for fork in forks}, {fork.wheel.pin for fork in forks}
    present = list(_forks_in(folder))
    older = {path: release for path, release, pin in present if release in releases and pin not in pins}
    was_required = {pin for path in older for pin in _companions_of(path)}
    for path in older:
        path.unlink()
    required = {path: _companions_of(path) for path, _, _ in present if path not in older}
    unused = was_required.difference(*required.values())
    for path in folder.iterdir():
        if (found := _COMPANION.fullmatch(path.name)) and _pin(found[1], found[2]) in unused:
            path.unlink()

    served = {(fork.upstream.pin, fork.wheel.tags) for fork in forks}
    replaced = [path for path in older if path.suffix == ".whl"]
    own = forks[0].companions[0].pin
    return Stored(
        replaced,
        [path for path in replaced if (older[path], path.stem.split("-", 2)[2]) not in served],
        sorted({release for path, release, _ in present if required.get(path) and own not in required[path]}),
    )


def _pin(name: str, version: str) -> str:
    return f"{canonicalize_name(name)}=={version}"


def _forks_in(folder: Path) -> Iterator[tuple[Path, str, str]]:
    """Each fork and guard, with the pin of upstream's release and its own."""
    for path in sorted(folder.iterdir()):
        if found := _FORK.match(path.name):
            yield path, _pin(found[1], found[2]), _pin(*found[0].split("-"))


def _companions_of(path: Path) -> set[str]:
    with suppress(OSError, zipfile.BadZipFile, StopIteration), zipfile.ZipFile(path) as archive:
        metadata = archive.read(next(name for name in archive.namelist() if name.endswith(".dist-info/METADATA")))
        return set(re.findall(r"(?m)^Requires-Dist: (compatshim[\w-]*==\S+)", metadata.decode(errors="replace")))
    return set()
