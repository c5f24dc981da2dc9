"""What a report says, and in which order. The terminal and the notebook only lay it out."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from .._model.declaration import CRASH, QUIRK, SILENT
from .._startup import Flags
from .._text import counted, some
from .report import Record

# By a bug's kind and whether it was cured, the gravest first.
_OUTCOMES = {
    (SILENT, False): " Its results are wrong.",
    (SILENT, True): " Unpatched, its results would be wrong.",
    (CRASH, True): " Unpatched, it would have crashed.",
}


class Section(NamedTuple):
    """Bugs of one sort. The first section's heading may be empty, since the headline speaks of it."""

    heading: str
    records: list[Record]


def headline(report: Record) -> str:
    """Whether the numbers were at stake."""
    struck, unsure = report["struck"], len(report["possible"]) + len(report["unpatched"])
    if struck:
        met = {(record["kind"], record["cured"]) for record in struck}
        outcome = next((words for sort, words in _OUTCOMES.items() if sort in met), "")
        return f"{counted(len(struck), 'bug', 'bugs')} struck this run.{outcome}"
    if Flags().switch is False:
        return "Nothing was audited, because COMPATSHIM=off is set."
    if report["trained_with_bug"]:
        return "A model of this run was trained with a bug."
    if unsure:
        return f"{counted(unsure, 'bug', 'bugs')} may have struck this run."
    if report["failed"] or report["turned_off"]:
        return "No bug was seen, but not every patch was on."
    if not report["libraries"]:
        return "No patch was applied: the run imported nothing that needs one."
    return "No known bug struck this run."


def sections(report: Record) -> list[Section]:
    """Those that have a bug, the gravest first."""
    cured = [record for record in report["struck"] if record["cured"]]
    kinds = {kind: [record for record in cured if record["kind"] == kind] for kind in (SILENT, None, CRASH, QUIRK)}
    every = [
        Section("", kinds[SILENT] + kinds[None]),
        Section("Not cured, because the patch is opt-in", [each for each in report["struck"] if not each["cured"]]),
        Section("Crashes avoided", kinds[CRASH]),
        Section("Quirks changed", kinds[QUIRK]),
        Section("Models that were trained with a bug, and keep it until you retrain", report["trained_with_bug"]),
        Section("May have struck", report["possible"]),
        Section("Known bugs with no patch, whose calls ran", report["unpatched"]),
    ]
    return [section for section in every if section.records]


def closing_lines(report: Record) -> Iterator[str]:
    """What holds for the run as a whole."""
    if failed := [record["id"] for record in report["failed"]]:
        yield f"{counted(len(failed), 'patch', 'patches')} could not be applied, and saw nothing: {some(failed)}."
    if paths := [record["path"] for record in report["saved_models"]]:
        needs = ("saved model needs compatshim where it is", "saved models need compatshim where they are")
        yield f"{counted(len(paths), *needs)} served: {some(paths)}"
    elif report["needed"]:
        yield f"A model that needs {some(report['needed'])} was pickled. If it is served, it needs compatshim there."
    kept, others = len(report["dependencies"]), len(report["not_met"])
    rest = ("other was", "others were") if kept else ("other patch was", "other patches were")
    rest = rest if kept or report["struck"] or report["possible"] else ("patch was", "patches were")
    words = [f"{counted(kept, 'patch', 'patches')} kept {_kept_running(report)}."] * bool(kept)
    if words := words + [f"{counted(others, *rest)} not met."] * bool(others):
        yield " ".join(words)
    if report["turned_off"]:
        yield f"Some patches of {some(report['turned_off'])} were turned off, and could not see their bugs."


def _kept_running(report: Record) -> str:
    libraries = [f"{name} {report['libraries'][name]}" for name in report["kept_running"]]
    dependencies = {name: version for each in report["kept_running"].values() for name, version in each.items()}
    on = [f"{name} {'.'.join(version.split('.')[:2])}" for name, version in dependencies.items() if version]
    return f"{some(libraries)} running" + f" on {some(on)}" * bool(on)
