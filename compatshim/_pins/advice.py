"""The steps that turn the gate green, in the terms of each file's own tool."""

from __future__ import annotations

import json
import os
import re
from contextlib import suppress
from importlib import metadata
from typing import Any

from packaging.requirements import Requirement
from packaging.version import Version

from .._model.requirements import newest_in
from .._text import command_line
from .conda_files import yaml_file
from .forks import Fork
from .lines import Line
from .listings import conda_export, json_file, table
from .reading import STANDARD_INPUT, Pins
from .toml_files import toml_file

_COMMANDS = {
    "uv.lock": "uv add",
    "poetry.lock": "poetry add",
    "pdm.lock": "pdm add",
    "pipfile.lock": "pipenv install",
    "pipfile": "pipenv install",
    "pixi.lock": "pixi add --pypi",
    "pixi.toml": "pixi add --pypi",
}


def own_requirement() -> str:
    """This compatshim, from where it was installed. It is not on PyPI."""
    with suppress(metadata.PackageNotFoundError, ValueError, KeyError):
        origin = json.loads(metadata.distribution("compatshim").read_text("direct_url.json") or "")
        url = re.sub(r"(?<=://)(?!git@)[^/]*@", "", origin["url"])  # no password
        if vcs := origin.get("vcs_info"):
            url = f"{vcs['vcs']}+{url}@{vcs['commit_id']}"
        return f"compatshim @ {url}"
    return "compatshim @ git+https://URL-OF-ITS-REPOSITORY"


class Advice:
    """Collects what one file lacks."""

    def __init__(self, pins: Pins) -> None:
        self._pins = pins
        self._first: dict[str, list[str]] = {}
        """The steps other than adding a requirement: lines, by the words before them."""
        self._added: dict[str, None] = {}
        self._lacks_compatshim = False
        name, is_poetry = os.path.basename(pins.name).lower(), "[tool.poetry" in pins.text and pins.reader is toml_file
        self._command = _COMMANDS.get(name, "poetry add" if is_poetry else None)
        if self._command is None and (pins.reader in (table, json_file, conda_export) or pins.name == STANDARD_INPUT):
            self._command = "pip install"

    def add_compatshim(self) -> None:
        self._lacks_compatshim = True

    def keep_bound(self, requirement: str, lines: list[Line]) -> None:
        """lines: what the file says of that package now."""
        allowed = Requirement(requirement).specifier
        in_the_way = [line.where for line in lines if line.allows and newest_in(line.allows & allowed) is None]
        if in_the_way and self._command is None:
            self._first[f"In place of {' and '.join(in_the_way)}, require:"] = [requirement]
        else:
            self._added[requirement] = None

    def fork_again(self, line: Line, fork: Fork) -> None:
        command = ["compatshim", "fork", f"{line.name}=={Version(fork.version).public}"]
        command += ["--out", os.path.dirname(fork.wheel) or "."] if fork.wheel else []
        self._first[f"Run this, which replaces the fork of {line.name}, and lock again:"] = [command_line(command)]

    def steps(self) -> list[dict[str, Any]]:
        """Each has `words`, and the `lines` to add or to run."""
        added = [*self._added, *[own_requirement()] * self._lacks_compatshim]
        steps = [*self._first.items(), *([self._adding(added)] if added else [])]
        return [{"words": words, "lines": lines} for words, lines in steps]

    def _adding(self, requirements: list[str]) -> tuple[str, list[str]]:
        pins = self._pins
        if self._command is not None:
            return "Run:", [f"{self._command} {command_line(requirements)}"]
        if pins.reader is toml_file:
            return "Add to the project's dependencies:", [f"{json.dumps(each)}," for each in requirements]
        if pins.reader is yaml_file:
            return "Add to the environment's pip: list:", [f"- {each}" for each in requirements]
        if "--hash" in pins.text:
            return f"Add to the source of {pins.name}, and compile it again. Only a wheel can be hashed:", requirements
        return f"Add to {pins.name}:", requirements

    def notes(self, own_lines: list[Line]) -> list[str]:
        """own_lines: those that name compatshim."""
        bare = [line.where for line in own_lines if line.allows is not None and not line.allows]
        said = "compatshim is not on PyPI. Unless your own index has it, name its clone or its git URL."
        return [f"{where}: {said}" for where in bare[:1] if not self._pins.wheel_folders]
