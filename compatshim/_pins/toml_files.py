"""uv.lock, poetry.lock, pdm.lock and pylock.toml. Any other TOML is a project's."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterator
from typing import Any

from packaging.utils import canonicalize_name

from .lines import Include, Line, UnreadableFile, WheelFolder, exactly, from_location, local_path, parser
from .projects import Project

_PACKAGE_TABLE = re.compile(r"[ \t]*\[\[\s*packages?\s*\]\]")


def toml_file(path: str, text: str) -> Iterator[Line | Include | WheelFolder]:
    """A lock file is known by its list of packages."""
    toml = parser("tomllib" if sys.version_info >= (3, 11) else "tomli")
    try:
        content = toml.loads(text)
    except (toml.TOMLDecodeError, RecursionError) as error:
        raise UnreadableFile(f"{path} is not valid TOML: {error}") from error
    packages = content.get("package", content.get("packages"))
    yield from _locked(path, text, packages) if isinstance(packages, list) else Project(path, text).declared(content)


def _locked(path: str, text: str, packages: list[Any]) -> Iterator[Line | WheelFolder]:
    starts = [number for number, line in enumerate(text.split("\n"), 1) if _PACKAGE_TABLE.match(line)]
    for index, package in enumerate(packages):
        where = f"{path}, line {starts[index]}" if len(starts) == len(packages) else path
        if not isinstance(package, dict) or not isinstance(name := package.get("name"), str):
            raise UnreadableFile(f"{where}: this package has no name")
        source, folder = package.get("source", {}), os.path.dirname(path)
        if "registry" in source and (registry := local_path(source["registry"], folder)):
            yield WheelFolder(registry)
        files = [source, package.get("archive", {}), *package.get("wheels", ())[:1], package.get("sdist", {})]
        places = [each[key] for each in files for key in ("path", "url", "name") if key in each]
        named = [from_location(place, where, folder, name) for place in places]
        allows = exactly(package.get("version")) or next((each.allows for each in named if each.allows), None)
        wheel = next((each.wheel for each in named if each.wheel), None)
        yield Line(canonicalize_name(name), allows, where, is_conditional=True, wheel=wheel, is_locked=True)
