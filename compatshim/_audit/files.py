"""Reads requirements files, `pip freeze` output, uv.lock, poetry.lock and pylock.toml. It opens no connection."""

from __future__ import annotations

import importlib
import os
import re
import sys
import tempfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version

from .._explain.reading import as_text

MOST_CHARACTERS = 20_000_000
MOST_FILES = 100

_PACKAGE_TABLE = re.compile(r"(?m)^[ \t]*\[\[\s*packages?\s*\]\]")


class UnreadableFile(Exception):
    """The message names the file and, where there is one, the line."""


class Line(NamedTuple):
    """What a file says of one package."""

    name: str | None
    """Normalised. None for a path or a URL that doesn't say what it holds."""
    version: str | None
    """None if the line is no pin."""
    where: str
    is_conditional: bool = False
    """Whether it holds only on some platforms, so that another line may pin another release."""


def read(path: str) -> list[Line]:
    """The packages of a file and of all that it includes. `-` is standard input."""
    lines = list(_read(path, [], set()))
    pinned: dict[str | None, Line] = {}
    for line in (line for line in lines if line.version and not line.is_conditional):
        first = pinned.setdefault(line.name, line)
        if Version(str(first.version)).public != Version(str(line.version)).public:
            raise UnreadableFile(
                f"{line.where}: {line.name} is {line.version} here, but {first.version} in {first.where}"
            )
    return lines


def _read(path: str, including: list[str], done: set[str], named_in: str = "") -> Iterator[Line]:
    real = os.path.realpath(path)
    if real in including:
        raise UnreadableFile(f"{named_in}the includes form a loop through {path}")
    if real in done:
        return
    done.add(real)
    if len(done) > MOST_FILES:
        raise UnreadableFile(f"{named_in}more than {MOST_FILES} files are included")
    text = _text(path, named_in)
    if path.lower().endswith((".toml", "uv.lock", "poetry.lock")) or _PACKAGE_TABLE.search(text):
        yield from _locked(path, text)
        return
    parsed = _parse_requirements(path, text)
    for option in parsed.options:
        where = f"{path}, line {option.line_number}: "
        for name in [*option.options.get("requirements", ()), *option.options.get("constraints", ())]:
            if "://" in name:
                raise UnreadableFile(f"{where}it includes a URL, and check uses no network. Download that file")
            yield from _read(os.path.join(os.path.dirname(path), name), [*including, real], done, where)
    for requirement in parsed.requirements:
        yield _required(requirement, f"{path}, line {requirement.line_number}")


def _text(path: str, named_in: str) -> str:
    try:
        with open(0 if path == "-" else path, "rb", closefd=path != "-") as stream:
            text = as_text(stream).read(MOST_CHARACTERS + 1)
    except (OSError, ValueError, zlib.error) as error:
        raise UnreadableFile(f"{named_in}can't read {path}: {getattr(error, 'strerror', None) or error}") from error
    if len(text) > MOST_CHARACTERS:
        raise UnreadableFile(f"{path} is over the limit of {MOST_CHARACTERS // 1_000_000} MB")
    return text.replace("\ufeff", "")


def _parser(name: str) -> Any:
    try:
        return importlib.import_module(name)
    except ImportError as error:
        advice = f"pip install {name.replace('_', '-')}, or install compatshim with its extra, check"
        raise UnreadableFile(f"reading this file needs a parser: {advice}") from error


def _parse_requirements(path: str, text: str) -> Any:
    with tempfile.TemporaryDirectory() as folder:  # the parser reads only files
        copy = Path(folder, "requirements.txt")
        copy.write_text(text, "utf-8-sig")
        parsed = _parser("pip_requirements_parser").RequirementsFile.from_file(str(copy))
    for invalid in parsed.invalid_lines:
        if "legacy option" not in invalid.error_message:
            # The line is not quoted, since a URL in it may hold a password.
            raise UnreadableFile(
                f"{path}, line {invalid.line_number}: this is neither a requirement nor an option of pip"
            )
    return parsed


def _required(requirement: Any, where: str) -> Line:
    exact = [each.version for each in requirement.specifier or () if each.operator in ("==", "===")]
    pins = [version for version in exact if not version.endswith("*")]
    if requirement.link and requirement.link.is_wheel:
        pins = requirement.link.filename.split("-")[1:2]
    name = canonicalize_name(requirement.name) if requirement.name else None
    return Line(name, _release(pins[0]) if pins else None, where, bool(requirement.marker))


def _release(version: object) -> str | None:
    """None for a version that can't be compared."""
    try:
        return str(Version(version)) if isinstance(version, str) else None
    except InvalidVersion:
        return None


def _locked(path: str, text: str) -> Iterator[Line]:
    toml = _parser("tomllib" if sys.version_info >= (3, 11) else "tomli")
    try:
        lock = toml.loads(text)
    except (toml.TOMLDecodeError, RecursionError) as error:
        raise UnreadableFile(f"{path} is not valid TOML: {error}") from error
    packages = lock.get("package", lock.get("packages"))
    if not isinstance(packages, list):
        raise UnreadableFile(f"{path} lists no locked packages. Give uv.lock, poetry.lock or pylock.toml")
    starts = (number for number, line in enumerate(text.split("\n"), 1) if _PACKAGE_TABLE.match(line))
    for package in packages:
        where = f"{path}, line {next(starts, 1)}"
        if not isinstance(package, dict) or not isinstance(package.get("name"), str):
            raise UnreadableFile(f"{where}: this package has no name")
        yield Line(canonicalize_name(package["name"]), _release(package.get("version")), where, True)
