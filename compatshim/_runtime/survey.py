"""Which known bugs this environment has, and what `apply()` would do about each. It imports no patched library."""

from __future__ import annotations

import json
import os
import subprocess
import sys
from contextlib import suppress
from typing import Any

from packaging.version import InvalidVersion

from .._errors import describe
from .._model.bounds import bounds
from .._model.catalogue import Entry, declarations, entries
from .._model.declaration import calls_for_retraining, every_gate
from .._model.gates import AFFECTED, VersionOf, judge, missing_requirements
from .._model.triage import UnpatchedBug, unpatched_bugs
from .._model.upgrades import cured_by_release
from .._model.versions import versions_for_one_report
from .._startup import FINDER, Flags
from .forks import installed_forks, selection_here
from .progress import predict_status


def survey(flags: Flags) -> dict[str, Any]:
    """The fields of `compatshim status --json` that describe the environment."""
    selection, forks = selection_here(flags), installed_forks(flags)
    libraries: dict[str, str | None] = {}
    patches, version_of = [], versions_for_one_report()
    for _, entry in sorted(entries(flags.catalogues).items()):
        record = {
            **predict_status(selection, entry, version_of)._asdict(),
            "library": entry.library,
            "topic": entry.topic,
        }
        by_fork = record["state"] == "pending" and entry.id in forks.get(entry.library, ())
        patches.append({**record, **_facts(entry, libraries, version_of), "by_fork": by_fork})
    unpatched = [bug for bug in unpatched_bugs(flags.catalogues).values() if bug.affects(version_of)]
    return {
        "active": FINDER.flags is not None,  # this Python started as a job's would
        "libraries": libraries,
        "forks": list(forks),
        "patches": patches,
        "bounds": needed_bounds(flags),
        "unpatched": list(map(_describe_unpatched, unpatched)),
        "upgrades": _upgrades(flags, unpatched, version_of),
        "retrain": _to_retrain(flags, patches, unpatched),
    }


def _to_retrain(flags: Flags, patches: list[dict[str, Any]], unpatched: list[UnpatchedBug]) -> list[str]:
    """The bugs here after whose cure, by an upgrade too, what was fitted with them must be fitted again."""
    declared = declarations(entries(flags.catalogues).values())
    patched = [each["id"] for each in patches if each["affected"] and calls_for_retraining(declared[each["id"]])]
    return sorted([*patched, *(bug.id for bug in unpatched if bug.calls_for_retraining)])


def _describe_unpatched(bug: UnpatchedBug) -> dict[str, Any]:
    facts = {name: getattr(bug.row, name) or None for name in ("kind", "summary", "fixed", "link", "why")}
    return {"id": bug.id, "library": bug.library.module, **facts, "remedy": bug.remedy}


def _upgrades(flags: Flags, unpatched: list[UnpatchedBug], version_of: VersionOf) -> list[dict[str, Any]]:
    catalogue = entries(flags.catalogues)
    gates: dict[str, dict[str, Any]] = {}
    for key, patch in declarations(catalogue.values()).items():
        gates.setdefault(catalogue[key].library, {})[key] = patch.gates
    for bug in unpatched:
        gates.setdefault(bug.library.module, {})[bug.id] = bug.gates
    records = []
    for library, bugs in gates.items():
        with suppress(InvalidVersion):  # in a team's gate, which is reported as broken
            cured = cured_by_release(library, bugs, version_of)
            records += [{"library": library, "release": release, "fixes": ids} for release, ids in cured.items()]
    return records


def needed_bounds(flags: Flags) -> list[dict[str, Any]]:
    """A record of each version bound that the installed releases need, whether or not they keep it."""
    return [
        {
            "id": entry.id,
            "library": entry.library,
            "requirement": entry.bound.requirement,
            "summary": entry.bound.summary,
            "violation": entry.violation(),
            "remedy": entry.remedy,
        }
        for entry in bounds(flags.catalogues).values()
        if entry.is_needed()
    ]


def _facts(entry: Entry, libraries: dict[str, str | None], version_of: VersionOf) -> dict[str, Any]:
    """It adds the versions that the patch depends on to `libraries`."""
    try:
        patch = entry.load_declaration(check_patterns=True)
        for library in (*(gate.library for gate in every_gate(patch.gates)), *patch.requires):
            if library.module not in libraries:
                libraries[library.module] = version_of(library)
        return {
            "summary": patch.summary,
            "default": patch.default,
            "affected": judge(patch.gates, version_of).outcome == AFFECTED,
            "kind": patch.kind,
            "changes_weights": patch.changes_weights,
            "missing": [(each.distributions or [each.module])[0] for each in missing_requirements(patch, version_of)],
        }
    except Exception as error:
        unknown = dict.fromkeys(["default", "affected", "kind", "changes_weights"])
        return {"state": "failed", "reason": describe(error), "summary": "", **unknown, "missing": []}


def probe_devices() -> dict[str, Any]:
    """What a job would see. It asks another process, because the probe imports an ML library, which may crash."""
    script = os.path.join(os.path.dirname(os.path.dirname(__file__)), "kit", "torch", "probe.py")
    try:
        result = subprocess.run([sys.executable, script], capture_output=True, text=True, errors="replace", timeout=180)
    except subprocess.TimeoutExpired:
        return {"summary": ["The device probe did not answer within 3 minutes."]}
    for line in reversed(result.stdout.splitlines()):
        if line.startswith('{"'):
            return dict(json.loads(line))
    reason = result.stderr.strip().rpartition("\n")[2] or f"exit code {result.returncode}"
    return {"summary": [f"The device probe failed: {reason}"]}
