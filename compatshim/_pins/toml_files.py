"""uv.lock, poetry.lock, pdm.lock and pylock.toml; and pyproject.toml, pixi.toml and Pipfile."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterator
from functools import reduce
from typing import Any

from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from .conda_files import conda_range
from .lines import (
    Include,
    Line,
    UnreadableFile,
    WheelFolder,
    exactly,
    from_location,
    from_requirement,
    local_path,
    parser,
    range_of,
)

_PACKAGE_TABLE = re.compile(r"[ \t]*\[\[\s*packages?\s*\]\]")
Table = dict[str, Any]


def toml_file(path: str, text: str) -> Iterator[Line | Include | WheelFolder]:
    """A lock file is known by its list of packages."""
    toml = parser("tomllib" if sys.version_info >= (3, 11) else "tomli")
    try:
        content = toml.loads(text)
    except (toml.TOMLDecodeError, RecursionError) as error:
        raise UnreadableFile(f"{path} is not valid TOML: {error}") from error
    packages = content.get("package", content.get("packages"))
    file = _File(path, text)
    yield from file.locked(packages) if isinstance(packages, list) else file.declared(content)


def _at(table: Table, *keys: str) -> Any:
    return reduce(lambda inner, key: inner.get(key, {}), keys, table)


class _File:
    """TOML's parser gives no line numbers, so they are looked for in the text."""

    def __init__(self, path: str, text: str) -> None:
        self._path, self._folder, self._lines = path, os.path.dirname(path), text.split("\n")

    def _where(self, pattern: str) -> str:
        holds = re.compile(pattern).search
        numbers = (number for number, line in enumerate(self._lines, 1) if holds(line.partition(" #")[0]))
        return f"{self._path}, line {number}" if (number := next(numbers, None)) else self._path

    def locked(self, packages: list[Table]) -> Iterator[Line | WheelFolder]:
        starts = [number for number, line in enumerate(self._lines, 1) if _PACKAGE_TABLE.match(line)]
        for index, package in enumerate(packages):
            where = f"{self._path}, line {starts[index]}" if len(starts) == len(packages) else self._path
            if not isinstance(package, dict) or not isinstance(package.get("name"), str):
                raise UnreadableFile(f"{where}: this package has no name")
            source = package.get("source", {})
            if folder := local_path(source.get("registry", "://"), self._folder):
                yield WheelFolder(folder)
            files = [source, package.get("archive", {}), *package.get("wheels", ())[:1], package.get("sdist", {})]
            places = [each[key] for each in files for key in ("path", "url", "name") if key in each]
            named = [from_location(place, where, self._folder, package["name"]) for place in places]
            allows = exactly(package.get("version")) or next((each.allows for each in named if each.allows), None)
            wheel = next((each.wheel for each in named if each.wheel), None)
            yield Line(
                canonicalize_name(package["name"]), allows, where, is_conditional=True, wheel=wheel, is_locked=True
            )

    def declared(self, content: Table) -> Iterator[Line | Include | WheelFolder]:
        uv, poetry = _at(content, "tool", "uv"), _at(content, "tool", "poetry")
        lines = list(self._in_lists(content))
        yield from (self._with_source(line, _at(uv, "sources")) for line in lines)
        yield from (each._replace(is_constraint=True) for each in self._listed(uv.get("constraint-dependencies", ())))
        yield from (each._replace(is_constraint=True) for each in self._listed(uv.get("override-dependencies", ())))
        yield from (WheelFolder(each) for link in uv.get("find-links", ()) if (each := local_path(link, self._folder)))
        files = _at(content, "tool", "setuptools", "dynamic", "dependencies").get("file", ())
        for name in [files] if isinstance(files, str) else files:
            yield Include(os.path.join(self._folder, name), self._where(re.escape(name)))
        yield from self._tabled([_at(poetry, "dependencies"), _at(content, "packages")], False)
        groups = [_at(group, "dependencies") for group in _at(poetry, "group").values()]
        yield from self._tabled([*groups, _at(poetry, "dev-dependencies"), _at(content, "dev-packages")], True)
        pixi = _at(content, "tool", "pixi") or content
        for part in (pixi, *_at(pixi, "feature").values(), *_at(pixi, "target").values()):
            yield from self._tabled([_at(part, "pypi-dependencies")], part is not pixi)
            yield from self._tabled([_at(part, "dependencies")], part is not pixi, is_conda=True)

    def _in_lists(self, content: Table) -> Iterator[Line]:
        yield from self._listed(_at(content, "project").get("dependencies", ()))
        groups = [
            *_at(content, "project", "optional-dependencies").values(),
            *_at(content, "dependency-groups").values(),
            *_at(content, "tool", "pdm", "dev-dependencies").values(),
            _at(content, "tool", "uv").get("dev-dependencies", ()),
        ]
        yield from (line._replace(is_conditional=True) for group in groups for line in self._listed(group))

    def _listed(self, texts: list[Any]) -> Iterator[Line]:
        if isinstance(texts, str):
            raise UnreadableFile(f"{self._where(re.escape(texts))}: dependencies must be a list")
        for text in (each for each in texts if not isinstance(each, dict)):  # a table includes another group
            where = self._where(rf"""["']{re.escape(text.partition(";")[0])}[;"']""")
            yield from_requirement(text.removeprefix("-e "), where, self._folder)

    def _with_source(self, line: Line, sources: Table) -> Line:
        """uv may take a package from elsewhere than the index."""
        source = next((each for name, each in sources.items() if canonicalize_name(name) == line.name), None)
        placed = self._placed(str(line.name), source, line.where) if isinstance(source, dict) else None
        return line._replace(allows=placed.allows or line.allows or None, wheel=placed.wheel) if placed else line

    def _placed(self, name: str, entry: Table, where: str) -> Line | None:
        location = next((entry[key] for key in ("path", "file", "url", "git") if key in entry), None)
        tag = "".join(f"@{entry[key]}" for key in ("tag", "rev", "ref") if key in entry)
        return None if location is None else from_location(location + tag, where, self._folder, name)

    def _tabled(self, tables: list[Table], is_conditional: bool, is_conda: bool = False) -> Iterator[Line]:
        """Each is NAME = RANGE, NAME = {version = RANGE}, or a list of those for several platforms."""
        for name, given in (item for table in tables for item in table.items()):
            where = self._where(rf"""^\s*["']?{re.escape(name)}["']?\s*=""")
            for choice in given if isinstance(given, list) else [given]:
                entry = {"version": choice} if isinstance(choice, str) else choice
                version = entry.get("version", "*")
                allows = conda_range(version) if is_conda else _poetry_range(version, where)
                line = self._placed(name, entry, where) or Line(canonicalize_name(name), allows, where)
                yield line._replace(is_conditional=is_conditional or isinstance(given, list))


def _poetry_range(text: str, where: str) -> SpecifierSet:
    """pip's spelling, and also 1.2, ^1.2 and ~1.2. Of alternatives, the last counts."""
    clauses = []
    for operator, version in re.findall(r"([<>=!~^]*)\s*([^\s,<>=!~^]+)", text.rpartition("|")[2]):
        if operator in ("^", "~"):
            numbers = re.findall(r"\d+", re.split(r"[a-z+]", version.lstrip("v"))[0])
            first_not_zero = next((index for index, each in enumerate(numbers) if int(each)), len(numbers) - 1)
            kept = numbers[: first_not_zero + 1 if operator == "^" else 2]
            clauses += [f">={version}", f"=={'.'.join(kept)}.*"]
        elif version != "*":
            clauses.append(f"{'==' if operator in ('', '=') else operator}{version}")
    return range_of(",".join(clauses), where)
