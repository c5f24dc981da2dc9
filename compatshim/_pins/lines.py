"""What every format is read into."""

from __future__ import annotations

import importlib
import os
import re
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from packaging.requirements import InvalidRequirement, Requirement
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version

_ARCHIVE = re.compile(r"(?P<name>[\w.-]+?)-(?P<version>\d[^-]*?)(-.+\.whl|\.tar\.gz|\.tar\.bz2|\.tgz|\.zip)")


class UnreadableFile(Exception):
    """The message names the file and, where there is one, the line. It quotes no line, which may hold a password."""


class Line(NamedTuple):
    """What a file says of one package."""

    name: str | None
    """Normalised. None for a path or a URL that doesn't say what it holds."""
    allows: SpecifierSet | None
    """None if the line doesn't say which release it is, as that of a repository doesn't."""
    where: str
    is_conditional: bool = False
    """Whether it holds only on some platforms or in some groups, so that another line may ask for another release."""
    is_constraint: bool = False
    """Whether it only limits a package that something else installs."""
    wheel: str | None = None
    """The path of the wheel that it names, if that is no remote URL."""
    is_locked: bool = False
    """Whether the installer takes exactly this version, and no fork of it that lies in a folder of wheels."""
    is_guess: bool = False
    """Whether the name is only that of a repository or a folder."""
    environments: frozenset[str] = frozenset()
    """Those of the file's named environments that have it. Empty if the file has none."""


class Include(NamedTuple):
    """Another requirements file."""

    path: str
    where: str
    is_constraints: bool = False


class WheelFolder(NamedTuple):
    """A folder in which the installer looks for wheels."""

    path: str


def parser(module: str, package: str | None = None) -> Any:
    """A module of the extra `check`."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        advice = f"install {package or module}, or compatshim with its extra, check"
        raise UnreadableFile(f"reading this file needs a parser: {advice}") from error


def exactly(version: object) -> SpecifierSet | None:
    """None for a version that can't be compared."""
    try:
        return SpecifierSet(f"=={Version(version)}") if isinstance(version, str) else None
    except InvalidVersion:
        return None


def range_of(text: str, where: str) -> SpecifierSet:
    """A range as pip spells it."""
    try:
        return SpecifierSet(text)
    except InvalidSpecifier as error:
        raise UnreadableFile(f"{where}: this is not a range of releases, such as >=1.2,<2") from error


def local_path(location: str, folder: str) -> str | None:
    """A path or a file URL, as seen from a file in `folder`. None for any other URL."""
    if location.startswith("file:"):
        from urllib.request import url2pathname

        return os.path.join(folder, url2pathname(urlsplit(location).path))
    return None if "://" in location else os.path.join(folder, os.path.expanduser(location.replace("\\", "/")))


def from_location(location: str, where: str, folder: str, name: str | None = None) -> Line:
    """A wheel, an archive, a repository or a folder. The first two give their release in their names."""
    address, _, fragment = location.partition("#")
    last = unquote(re.split(r"[/\\]", address.partition("?")[0].rstrip("/\\"))[-1])
    if archive := _ARCHIVE.fullmatch(last):
        wheel = local_path(address, folder) if last.endswith(".whl") else None
        return Line(canonicalize_name(name or archive["name"]), exactly(archive["version"]), where, wheel=wheel)
    # A repository's or a folder's own name is the best guess at its package, and a tag at its release.
    own = re.search(r"(?<![^/\\])([A-Za-z][\w.-]*?)(?:\.git)?[/\\]?(?:@([^@:]*))?$", address)
    egg = re.search(r"\begg=([\w.-]+)", fragment)
    name = name or (egg[1] if egg else None)
    tag = own[2] if own and own[2] and "." in own[2] else None
    guess = own[1] if own and "subdirectory=" not in fragment else None
    return Line(canonicalize_name(name or guess or "") or None, exactly(tag), where, is_guess=name is None)


def from_requirement(text: str, where: str, folder: str) -> Line:
    """A requirement as PEP 508 has it, or a bare path or URL as pip also takes it."""
    location, *marker = re.split(r"\s*;\s+" if "://" in text else r"\s*;\s*", text.strip(), maxsplit=1)
    location = re.sub(r"\[[\w\s,.-]*\]$", "", location)
    is_named_url = re.match(r"[\w.-]+\s*(\[[^\]]*\])?\s*@\s*(\w[\w+]*:|[./$])", location)
    if not is_named_url and (re.match(r"[^<>=]*[/\\]|\.|\$\{\w+\}$", location) or _ARCHIVE.fullmatch(location)):
        return from_location(location, where, folder)._replace(is_conditional=bool(marker))
    # Old releases of packaging would take it for a version.
    if not is_named_url and (unset := re.search(r"\$\{(\w+)\}", location)):
        raise UnreadableFile(f"{where}: the variable {unset[1]} is not set")
    try:
        # Old releases of packaging refuse a URL without a host.
        requirement = Requirement(location.partition("@")[0] if is_named_url else text.strip())
    except InvalidRequirement as error:
        raise UnreadableFile(f"{where}: this is not a requirement such as darts==0.32.0") from error
    if is_named_url:
        line = from_location(location.partition("@")[2].strip(), where, folder, requirement.name)
        return line._replace(is_conditional=bool(marker))
    return Line(canonicalize_name(requirement.name), requirement.specifier, where, bool(requirement.marker))
