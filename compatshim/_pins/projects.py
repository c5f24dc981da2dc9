"""What a project declares in pyproject.toml, pixi.toml or Pipfile."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from functools import reduce
from glob import escape, glob
from typing import Any

from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from .conda_files import conda_range
from .lines import Include, Line, UnreadableFile, WheelFolder, from_location, from_requirement, local_path, range_of

Table = dict[str, Any]
_NOT_PIPFILE_CATEGORIES = ("source", "requires", "scripts", "pipenv")


def _at(table: Table, *keys: str) -> Any:
    return reduce(lambda inner, key: inner.get(key, {}), keys, table)


class Project:
    """TOML's parser gives no line numbers, so they are looked for in the text."""

    def __init__(self, path: str, text: str) -> None:
        self._path, self._folder, self._lines = path, os.path.dirname(path), text.split("\n")

    def _where(self, pattern: str) -> str:
        holds = re.compile(pattern).search
        numbers = (number for number, line in enumerate(self._lines, 1) if holds(line.partition(" #")[0]))
        return f"{self._path}, line {number}" if (number := next(numbers, None)) else self._path

    def declared(self, content: Table) -> Iterator[Line | Include | WheelFolder]:
        """Whichever tool's tables it has."""
        yield from self._as_uv_sees(list(self._in_lists(content)), _at(content, "tool", "uv"))
        yield from self._in_files(_at(content, "tool"))
        poetry = _at(content, "tool", "poetry")
        groups = [_at(group, "dependencies") for group in _at(poetry, "group").values()]
        yield from self._tabled([_at(poetry, "dependencies")], False)
        yield from self._tabled([*groups, _at(poetry, "dev-dependencies")], True)
        if "packages" in content or "dev-packages" in content:
            for name in (name for name in content if name not in _NOT_PIPFILE_CATEGORIES):
                yield from self._tabled([content[name]], name != "packages")
        pixi = _at(content, "tool", "pixi") or content
        features = [pixi, *_at(pixi, "feature").values()]
        for part in (*features, *(target for each in features for target in _at(each, "target").values())):
            yield from self._tabled([_at(part, "pypi-dependencies")], part is not pixi)
            yield from self._tabled([_at(part, "dependencies")], part is not pixi, is_conda=True)

    def _as_uv_sees(self, lines: list[Line], uv: Table) -> Iterator[Line | Include | WheelFolder]:
        overrides = list(self._listed(uv.get("override-dependencies", ())))
        required, overridden = {line.name for line in lines}, {line.name for line in overrides}
        yield from (self._with_source(line, _at(uv, "sources")) for line in lines if line.name not in overridden)
        yield from (line._replace(is_constraint=line.name not in required) for line in overrides)
        yield from (line._replace(is_constraint=True) for line in self._listed(uv.get("constraint-dependencies", ())))
        links = [
            *uv.get("find-links", ()),
            *(each["url"] for each in uv.get("index", ()) if each.get("format") == "flat"),
        ]
        yield from (WheelFolder(folder) for link in links if (folder := local_path(link, self._folder)))
        for members in _at(uv, "workspace").get("members", ()):
            for path in sorted(glob(os.path.join(escape(self._folder), members, "pyproject.toml"))):
                if not os.path.samefile(os.path.dirname(path) or ".", self._folder or "."):
                    yield Include(path, self._where(re.escape(members)))

    def _in_files(self, tool: Table) -> Iterator[Include]:
        """The requirements files from which setuptools or hatch takes the dependencies."""
        dynamic, hatch = _at(tool, "setuptools", "dynamic"), _at(tool, "hatch", "metadata", "hooks", "requirements_txt")
        tables = [_at(dynamic, "dependencies"), *_at(dynamic, "optional-dependencies").values()]
        for files in (*(table.get("file", ()) for table in tables), hatch.get("files") or hatch.get("filename", ())):
            for name in [files] if isinstance(files, str) else files:
                yield Include(os.path.join(self._folder, name), self._where(re.escape(name)))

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
        elif operator[:1] in ("<", ">"):
            clauses.append(operator + version.removesuffix(".*"))
        elif version != "*":
            clauses.append(f"{'==' if operator in ('', '=') else operator}{version}")
    return range_of(",".join(clauses), where)
