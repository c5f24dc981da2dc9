"""`compatshim status`: shows which known bugs this environment has."""

from __future__ import annotations

import json
import sys
from argparse import Namespace
from typing import Any

from .. import __version__
from .._model.declaration import CRASH, QUIRK, SILENT
from .._model.selection import OPT_IN
from .._runtime.survey import probe_devices, survey
from .._startup import Flags
from .output import BOLD, GREEN, RED, YELLOW, paint, paragraph, say

_HEADINGS = {SILENT: "Silently wrong results", CRASH: "Crashes", QUIRK: "Quirks", None: "Other bugs"}
_LABELS = {
    "pending": ("would apply", GREEN),
    "off": ("off", YELLOW),
    "not-needed": ("not needed", None),
    "not-installed": ("not installed", None),
    "failed": ("broken", RED),
}


def main(arguments: Namespace) -> int:
    flags = Flags()
    report: dict[str, Any] = {"compatshim": __version__, **survey(flags)}
    if arguments.devices:
        report["devices"] = probe_devices()
    if arguments.json:
        say(json.dumps(report, indent=2))
        return 0
    bugs = [record for record in report["patches"] if record["affected"]]
    names = dict.fromkeys(record["library"] for record in report["patches"])
    installed = {name: version for name in names if (version := report["libraries"].get(name))}
    paragraph(_count(bugs + report["unpatched"], installed))
    if arguments.all:
        _show_all(report)
    else:
        _show_bugs(report, bugs)
    _show_unpatched(report["unpatched"])
    if violated := [record for record in report["bounds"] if record["violation"]]:
        say("\n" + paint("No patch can help", RED))
        for record in violated:
            paragraph(f"{record['id']}: {record['summary']} Run: {record['remedy']}", 4, "  ")
    if "devices" in report:
        say("\n" + paint("Devices", BOLD))
        for line in report["devices"]["summary"]:
            paragraph(line, 2)
    say()
    for library in report["forks"]:
        paragraph(f"{library} is a fork, made by `compatshim fork`: it patches itself when it is imported.")
    if flags.switch is False:
        paragraph("COMPATSHIM=off is set, so nothing is patched.")
    elif report["active"]:
        paragraph(f"Patches are on here, through {'COMPATSHIM=on' if flags.switch else '`compatshim auto on`'}.")
    elif not report["forks"] or installed.keys() - report["forks"]:
        paragraph("To turn patches on: call compatshim.apply(), set COMPATSHIM=on, or run `compatshim auto on`.")
    if not arguments.all:
        paragraph("`compatshim explain ID` describes a bug. `compatshim --all` lists every patch.")
    _show_upgrades(report["upgrades"], report["retrain"])
    return 0


def _count(bugs: list[dict[str, Any]], installed: dict[str, str]) -> str:
    if not installed:
        return "0 known bugs: none of the libraries that compatshim patches is installed."
    count = "1 known bug affects" if len(bugs) == 1 else f"{len(bugs)} known bugs affect"
    silent = sum(record["kind"] == SILENT for record in bugs)
    releases = ", ".join(map(" ".join, installed.items()))
    return f"{count} this environment{f', {silent} silently' if silent else ''} ({releases})."


def _next_step(record: dict[str, Any], is_active: bool) -> tuple[str, str | None]:
    if record["missing"]:
        return f"pip install {' '.join(record['missing'])}", YELLOW
    if record["state"] == "pending":
        return ("patched", GREEN) if is_active or record["by_fork"] else ("call compatshim.apply()", None)
    return "opt-in: enable it by its id" if record["reason"] == OPT_IN else record["reason"], YELLOW


def _show_bugs(report: dict[str, Any], bugs: list[dict[str, Any]]) -> None:
    width = max((len(record["id"]) for record in bugs), default=0)
    for kind, heading in _HEADINGS.items():
        if records := [record for record in bugs if record["kind"] == kind]:
            say("\n" + paint(heading, BOLD))
            for record in records:
                say(f"  {record['id']:{width}}  {paint(*_next_step(record, report['active']))}")
    if broken := [record for record in report["patches"] if record["state"] == "failed"]:
        say("\n" + paint("Broken patches", RED))
        for record in broken:
            paragraph(f"{record['id']}: {record['reason']}", 4, "  ")


def _show_unpatched(records: list[dict[str, Any]]) -> None:
    width = max((len(record["id"]) for record in records), default=0)
    for kind in (SILENT, CRASH, QUIRK):
        if own := [record for record in records if record["kind"] == kind]:
            say("\n" + paint(f"{_HEADINGS[kind]}, with no patch", BOLD))
            for record in own:
                step = f"fixed in {record['fixed']}" if record["fixed"] else record["remedy"]
                say(f"  {record['id']:{width}}  {paint(step, YELLOW)}")


def _show_upgrades(upgrades: list[dict[str, Any]], retrain: list[str]) -> None:
    """For each library: the nearest release that cures anything, and the nearest that cures the most."""
    if upgrades:
        say()
    for library in dict.fromkeys(record["library"] for record in upgrades):
        first, *later = [record for record in upgrades if record["library"] == library]
        most = "".join(f", and {record['release']} fixes {len(record['fixes'])}" for record in later[-1:])
        paragraph(f"{library} {first['release']} fixes {len(first['fixes'])} of these{most}.")
        if ids := [key for key in [first, *later][-1]["fixes"] if key in retrain]:
            paragraph(f"If you upgrade, retrain what was fitted with {len(ids)} of them, such as {ids[0]}.")


def _show_all(report: dict[str, Any]) -> None:
    say(f"compatshim {__version__}, Python {sys.version.split()[0]}")
    absent = []
    for library in dict.fromkeys(record["library"] for record in report["patches"]):
        records = [record for record in report["patches"] if record["library"] == library]
        version = report["libraries"].get(library, "")
        if version is None and all(record["state"] != "failed" for record in records):
            absent.append(library)
            continue
        say("\n" + paint(f"{library} {version or ''}".strip(), BOLD))
        for record in records:
            label, colour = _LABELS["not-needed" if "not needed" in record["reason"] else record["state"]]
            say(f"  {paint(label.ljust(13), colour)} {record['id']}")
            if record["affected"]:
                paragraph(record["summary"], 16)
            if record["state"] != "pending" or not record["reason"].endswith("is affected"):
                paragraph(f"({record['reason']})", 16)
    if absent:
        say()
        paragraph(f"Not installed: {', '.join(absent)}.")
