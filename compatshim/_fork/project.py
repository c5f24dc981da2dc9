"""The project in the working directory: which Pythons it locks for, and how its tool takes a fork."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from packaging.specifiers import SpecifierSet
from packaging.tags import parse_tag, sys_tags

from .._text import command_line
from .forking import Fork

_PYTHONS = [f"3.{minor}" for minor in range(9, 16)]
_LOCKS = {"uv": "uv.lock", "poetry": "poetry.lock", "pdm": "pdm.lock", "pipenv": "Pipfile"}
_ADDING = {"poetry": ["poetry", "add"], "pdm": ["pdm", "add"], "pipenv": ["pipenv", "install"]}


class Project:
    """The nearest folder, from here upwards, that has a pyproject.toml or a Pipfile."""

    def __init__(self) -> None:
        folders = [Path.cwd(), *Path.cwd().parents]
        marks = ("pyproject.toml", "Pipfile")
        self._root = next((each for each in folders if any(os.path.isfile(each / mark) for mark in marks)), folders[0])
        self._settings = _read(self._root / "pyproject.toml")
        self._uv = _table(self._settings, "tool", "uv") | _read(self._root / "uv.toml")
        locked = [tool for tool, name in _LOCKS.items() if (self._root / name).is_file()]
        named = [tool for tool in _LOCKS if tool in _table(self._settings, "tool") or (tool == "uv" and self._uv)]
        self.tool = [*locked, *named, "pip"][0]

    @property
    def pythons(self) -> list[str]:
        """Those that its `requires-python` allows."""
        with suppress(ValueError):
            allowed = SpecifierSet(str(_table(self._settings, "project").get("requires-python", "")))
            return [each for each in _PYTHONS if any(f"{each}.{patch}" in allowed for patch in range(40))]
        return _PYTHONS

    def steps(self, forks: Sequence[Fork], folder: Path) -> list[str]:
        """What to do next, to install these forks."""
        pins = list(dict.fromkeys(fork.wheel.pin for fork in forks))
        if self.tool == "uv":
            upgrades = [word for pin in pins for word in ("--upgrade-package", pin)]
            return [*self._naming_to_uv(folder), f"Lock with: {command_line(['uv', 'lock', *upgrades])}"]
        if self.tool in _ADDING:  # they take one file for a package
            here = [
                fork
                for fork in forks
                if not parse_tag("-".join(fork.wheel.tags.split("-")[-3:])).isdisjoint(sys_tags())
            ]
            names = {each.name: each.file_name for fork in here or forks for each in (*fork.companions, fork.wheel)}
            paths = [os.path.join(".", folder, name) for name in names.values()]
            first = ["Delete any older fork's wheels from the dependencies in pyproject.toml."] * (self.tool == "pdm")
            return [*first, f"Install with: {command_line([*_ADDING[self.tool], *paths])}"]
        return [f"Install with: {command_line(['pip', 'install', '--find-links', str(folder), *pins])}"]

    def _naming_to_uv(self, folder: Path) -> list[str]:
        place = folder.resolve()
        if any((self._root / str(each)).resolve() == place for each in self._uv.get("find-links", ())):
            return []
        with suppress(ValueError):  # it lies outside the project
            place = place.relative_to(self._root.resolve())
        where = "uv.toml" if (self._root / "uv.toml").is_file() else "[tool.uv] in pyproject.toml"
        return [f"Add to {where}: find-links = {json.dumps([place.as_posix()], ensure_ascii=False)}"]


def _read(path: Path) -> dict[str, Any]:
    """Empty if it can't be read. It only chooses the advice, and the project's own tool will say what is wrong."""
    with suppress(ImportError, OSError, ValueError):
        return dict(
            import_module("tomllib" if sys.version_info >= (3, 11) else "tomli").loads(path.read_text("utf-8-sig"))
        )
    return {}


def _table(content: Any, *keys: str) -> dict[str, Any]:
    for key in keys:
        content = content.get(key) if isinstance(content, dict) else None
    return content if isinstance(content, dict) else {}
