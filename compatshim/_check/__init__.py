"""Finds out whether a job would start: imports a library's model modules in another process, with the patches on."""

from __future__ import annotations

import json
import os
import re
import sys
from collections.abc import Callable
from importlib import metadata
from typing import Any

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from .._explain.remedies import Advisor
from .._files import scratch_folder
from .._model.declaration import Library
from .._model.versions import installed_version
from .._startup import Flags
from .._verify.environment import QUIET_LIBRARIES, for_another_folder
from .._verify.processes import run_tree


def check_library(library: Library, advisor: Advisor, timeout: float, cancelled: Callable[[], bool]) -> dict[str, Any]:
    """One of the `libraries` of `compatshim check --json`."""
    events, ending = _probe(library, timeout, cancelled)
    required = _requirements(library)
    imported = []
    problems: dict[str, dict[str, Any]] = {}
    extras: dict[str, list[str]] = {}

    def problem(error: str, remedies: dict[str, str], *modules: str) -> None:
        record = {"error": error, "modules": [], "ids": list(remedies), "remedies": list(remedies.values())}
        problems.setdefault(error, record)["modules"] += modules

    for event in events:
        module, absent = event.get("module"), event.get("absent")
        if "patch" in event:
            problem(f"{event['patch']} could not be applied: {event['reason']}", {})
        elif event.get("imported"):
            imported.append(module)
        elif absent and module != library.module and canonicalize_name(absent) not in required:
            extras.setdefault(absent, []).append(event["module"])
        elif "error" in event:
            remedies = advisor.remedies(event["traceback"], library.module)
            problem(event["error"], remedies, event["module"])
            if absent and not remedies:
                problems[event["error"]]["remedies"] = [f"pip install {canonicalize_name(absent)}"]
    if ending is not None:
        problem(ending, {}, *[event["module"] for event in events[-1:] if event.get("started")])
    found = {"imported": imported, "absent_extras": extras, "problems": list(problems.values())}
    return {"library": library.module, "version": installed_version(library), **found}


def _probe(library: Library, timeout: float, cancelled: Callable[[], bool]) -> tuple[list[dict[str, Any]], str | None]:
    """What the other process reported, and why it ended early, if it did."""
    switch = "off" if Flags().switch is False else "on"
    environment = for_another_folder({**QUIET_LIBRARIES, **os.environ, "COMPATSHIM": switch, "COMPATSHIM_STRICT": ""})
    with scratch_folder() as folder:
        path = folder / "events.jsonl"
        path.touch()
        command = [sys.executable, "-m", f"{__name__}.probe", str(path), library.module, *library.models]
        code, output = run_tree(command, environment, folder, timeout, cancelled=cancelled)
        events = [json.loads(line) for line in path.read_text().splitlines()]
    if events[-1:] == [{"done": True}]:
        return events, None
    if code is None:
        return events, f"the imports did not finish within {timeout:g} seconds"
    last_line = output.strip().rpartition("\n")[2][:240]
    return events, f"Python ended with {f'signal {-code}' if code < 0 else f'code {code}'}. {last_line}".strip()


def _requirements(library: Library) -> set[str]:
    """The packages that a plain install of the library brings."""
    names = set()
    for distribution in library.distributions or [library.module]:
        try:
            for requirement in map(Requirement, metadata.requires(distribution) or ()):
                if not requirement.marker or not re.search(r"\bextra\b", str(requirement.marker)):
                    names.add(str(canonicalize_name(requirement.name)))
        except (metadata.PackageNotFoundError, InvalidRequirement):
            continue
    return names
