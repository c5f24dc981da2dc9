"""How to add compatshim to a file. It is not on PyPI, so its bare name would get a stranger's package, or none."""

from __future__ import annotations

import json
import os
import re
import shlex
from contextlib import suppress
from importlib import metadata

from .conda_files import yaml_file
from .listings import conda_export, json_file, table
from .reading import Reader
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
    """This compatshim, from where it was installed."""
    with suppress(metadata.PackageNotFoundError, ValueError, KeyError):
        origin = json.loads(metadata.distribution("compatshim").read_text("direct_url.json") or "")
        url = re.sub(r"(?<=://)(?!git@)[^/]*@", "", origin["url"])  # no password
        if vcs := origin.get("vcs_info"):
            url = f"{vcs['vcs']}+{url}@{vcs['commit_id']}"
        return f"compatshim @ {url}"
    return "compatshim @ git+https://URL-OF-ITS-REPOSITORY"


def how_to_add(path: str, reader: Reader, requirements: list[str]) -> tuple[str, list[str]]:
    """Words, and the lines that follow them."""
    name = os.path.basename(path).lower()
    if command := _COMMANDS.get(name):
        return "Run:", [f"{command} {shlex.join(requirements)}"]
    if reader in (table, json_file, conda_export) or path == "-":
        return "Run this, and list the packages again:", [f"pip install {shlex.join(requirements)}"]
    if reader is toml_file:
        return "Add to the project's dependencies:", [f"{json.dumps(each)}," for each in requirements]
    if reader is yaml_file:
        return "Add to the environment's pip: list:", [f"- {each}" for each in requirements]
    return f"Add to {path}:", requirements
