"""Finds upstream's wheels: the user's file, or downloads made with their own pip or uv settings."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from packaging.requirements import InvalidRequirement, Requirement

from .forking import LABEL
from .wheels import ForkError

_GLIBCS = ["manylinux2014", *(f"manylinux_2_{minor}" for minor in range(5, 45))]
PLATFORMS = [
    [f"{glibc}_x86_64" for glibc in (*_GLIBCS, "linux")],
    [f"{glibc}_aarch64" for glibc in (*_GLIBCS, "linux")],
    ["macosx_26_0_arm64"],
    ["macosx_26_0_x86_64"],
    ["win_amd64"],
]
"""The tags of each. pip adds those of older macOS itself."""


class _NoSuchWheel(ForkError):
    pass


def locate(source: str, folder: Path, tool: str | None, pythons: Sequence[str] = ()) -> list[Path]:
    """The wheels for a path or a requirement. Downloads go to `folder`.

    pythons: where a release has a wheel for each platform, fetch those of every platform for these, such as "3.11".
    """
    if source.lower().endswith((".tar.gz", ".tgz", ".tar.bz2", ".zip")) or (Path(source) / "pyproject.toml").is_file():
        raise ForkError(
            f"{source} is source code, and a fork is made from a wheel. Build one with: pip wheel --no-deps"
        )
    if re.search(r"\.whl(\.\d+)?$", source, re.I) and "://" not in source:
        return [Path(source).expanduser()]
    fetcher = _Fetcher(_parse(source), folder, tool)
    first = fetcher.upstreams_wheel()
    if not pythons or first.name.endswith("-none-any.whl"):
        return [first]
    with ThreadPoolExecutor(4) as pool:
        others = pool.map(lambda each: fetcher.for_platform(*each), [(a, b) for a in pythons for b in PLATFORMS])
        return list({path.name: path for path in (first, *others) if path}.values())


def _parse(source: str) -> Requirement:
    try:
        requirement = Requirement(source)
    except InvalidRequirement as error:
        raise ForkError(f"{source!r} is neither a wheel nor a requirement such as darts==0.30.0") from error
    if requirement.url:
        raise ForkError(f"download the wheel of {requirement.name}, and give its path")
    requirement.extras, requirement.marker = set(), None
    return requirement


class _Fetcher:
    """uv can't download a wheel. So it writes down its choice, its indexes and the hashes, and pip follows those."""

    def __init__(self, requirement: Requirement, folder: Path, tool: str | None) -> None:
        self._requirement, self._folder, self._wanted = requirement, folder, folder / "wanted.txt"
        uv, has_pip = shutil.which("uv"), find_spec("pip") is not None
        self._uv = uv or "uv"
        self._asks_uv = tool == "uv" if tool else bool(uv) and (not has_pip or _is_made_by_uv())
        through_uv = [self._uv, "tool", "run", "--python", sys.executable, "pip"]
        self._pip = [sys.executable, "-m", "pip"] if has_pip or not uv else through_uv

    def upstreams_wheel(self) -> Path:
        """For this Python and platform. The user's settings may offer forks too, and installers prefer those."""
        wanted = Requirement(str(self._requirement))
        while True:
            self._want(str(wanted))
            if self._asks_uv:
                options = ["--emit-index-url", "--emit-find-links", "--generate-hashes", "--python", sys.executable]
                choice = self._run([self._uv, "pip", "compile", *options, str(self._wanted)])
                self._want(re.sub(r"(?m)^([\w.-]+)==", r"\1===", choice))  # with ==, pip would take a fork of it
            path = self._download()
            version = unquote(path.name).split("-")[1]
            if LABEL not in version:
                break
            wanted.specifier &= f"!={version}"
        if not self._asks_uv:
            self._want(f"{wanted.name}==={version}")
        return path

    def for_platform(self, python: str, tags: list[str]) -> Path | None:
        """The same release's wheel, if it has one there."""
        try:
            return self._download("--python-version", python, *(f"--platform={tag}" for tag in tags))
        except _NoSuchWheel:
            return None

    def _want(self, text: str) -> None:
        self._wanted.write_text(text, "utf-8-sig")  # without that mark, pip reads it in the system's encoding

    def _download(self, *options: str) -> Path:
        folder = Path(tempfile.mkdtemp(dir=self._folder))
        self._run([*self._pip, "download", "--dest", str(folder), "--requirement", str(self._wanted), *options])
        return next(folder.glob("*.whl"))

    def _run(self, command: list[str]) -> str:
        streams: dict[str, Any] = {"stdin": subprocess.DEVNULL, "capture_output": True}
        try:
            command, variables = [*command, "--no-deps", "--only-binary", ":all:"], {"PYTHONIOENCODING": "utf-8"}
            ended = subprocess.run(command, env=os.environ | variables, encoding="utf-8", errors="replace", **streams)
        except OSError as error:
            raise ForkError(f"can't run {command[0]}: {error.strerror}") from error
        if "No module named pip" in ended.stderr:
            raise ForkError("fetching needs pip or uv: install compatshim with its extra, fork, or give a wheel's path")
        if ended.returncode:
            said = re.sub(r"//[^/\s]+@", "//", " ".join(ended.stderr.split()))  # without a URL's password
            is_absent = re.search("No matching distribution|requires a different Python", said)
            raise (_NoSuchWheel if is_absent else ForkError)(
                f"can't fetch a wheel of {self._requirement}. {said[-600:]}"
            )
        return str(ended.stdout)


def _is_made_by_uv() -> bool:
    settings = Path(sys.prefix, "pyvenv.cfg")
    return settings.is_file() and b"\nuv = " in settings.read_bytes()
