"""compatshim status"""

from __future__ import annotations

import json
import os
import subprocess
import sys
from argparse import Namespace
from typing import Any

from .. import __version__
from .._catalogue import describe, library_of, load_declaration
from .._declaration import every_gate
from .._engine import forecast
from .._flags import Flags, builtin_root
from .._gates import AFFECTED, judge
from .._selection import Selection, default
from .._versions import installed_version
from .output import BOLD, GREEN, RED, YELLOW, paint, paragraph

_LABELS = {
    "pending": ("would apply", GREEN),
    "off": ("off", YELLOW),
    "not-needed": ("not needed", None),
    "not-installed": ("not installed", None),
    "failed": ("broken", RED),
}


def main(arguments: Namespace) -> int:
    flags = Flags()
    selection = default(flags)
    libraries: dict[str, str | None] = {}
    patches = [_record(selection, patch_id, libraries) for patch_id in sorted(flags.folders)]
    report: dict[str, Any] = {
        "compatshim": __version__,
        "active": flags.auto if flags.switch is None else flags.switch,
        "libraries": libraries,
        "patches": patches,
    }
    if arguments.devices:
        report["devices"] = _devices()
    if arguments.json:
        print(json.dumps(report, indent=2))
    else:
        _show(report, flags)
    return 0


def _record(selection: Selection, patch_id: str, libraries: dict[str, str | None]) -> dict[str, Any]:
    folder = selection.flags.folders[patch_id]
    record: dict[str, Any] = {**forecast(selection, patch_id)._asdict(), "library": library_of(folder)}
    try:
        patch = load_declaration(folder, thorough=True)
        for gate in every_gate(patch):
            if gate.library.module not in libraries:
                libraries[gate.library.module] = installed_version(gate.library)
        affected = judge(patch.gates).outcome == AFFECTED
    except Exception as error:
        broken = {
            "state": "failed",
            "reason": describe(error),
            "summary": "",
            "default": None,
            "affected": None,
        }
        return {**record, **broken}
    return {**record, "summary": patch.summary, "default": patch.default, "affected": affected}


def _devices() -> dict[str, Any]:
    """Asks another process, because the probe imports an ML library, which may crash."""
    command = [sys.executable, os.path.join(builtin_root(), "_probe", "devices.py")]
    try:
        result = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=180)
    except subprocess.TimeoutExpired:
        return {"summary": ["The device probe did not answer within 3 minutes."]}
    for line in reversed(result.stdout.splitlines()):
        if line.startswith('{"'):
            return dict(json.loads(line))
    reason = result.stderr.strip().rpartition("\n")[2] or f"exit code {result.returncode}"
    return {"summary": [f"The device probe failed: {reason}"]}


def _show(report: dict[str, Any], flags: Flags) -> None:
    print(f"compatshim {__version__}, Python {sys.version.split()[0]}")
    absent = []
    for library in dict.fromkeys(record["library"] for record in report["patches"]):
        records = [record for record in report["patches"] if record["library"] == library]
        version = report["libraries"].get(library, "")
        if version is None and all(record["state"] != "failed" for record in records):
            absent.append(library)
            continue
        print("\n" + paint(f"{library} {version or ''}".strip(), BOLD))
        for record in records:
            label, colour = _LABELS[record["state"]]
            print(f"  {paint(label.ljust(13), colour)} {record['id']}")
            if record["affected"]:
                paragraph(record["summary"], 16)
            if record["state"] != "pending" or not record["reason"].endswith("is affected"):
                paragraph(f"({record['reason']})", 16)
    if absent:
        print()
        paragraph(f"Not installed: {', '.join(absent)}.")
    if "devices" in report:
        print("\n" + paint("Devices", BOLD))
        for line in report["devices"]["summary"]:
            paragraph(line, 2)
    print()
    if flags.switch is False:
        paragraph("COMPATSHIM=off is set, so nothing is patched.")
    elif report["active"]:
        paragraph(f"Patches are on here, through {'COMPATSHIM=on' if flags.switch else '`compatshim auto on`'}.")
    else:
        paragraph("To turn patches on: call compatshim.apply(), set COMPATSHIM=on, or run `compatshim auto on`.")
