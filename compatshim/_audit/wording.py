"""What a report says, and in which order. The terminal and the notebook only lay it out."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from .._model.declaration import CRASH, QUIRK, SILENT
from .._startup import Flags
from .._text import counted, some
from .report import Record


class Section(NamedTuple):
    """Bugs of one sort. The first section's heading may be empty, since the headline speaks of it."""

    heading: str
    records: list[Record]


def headline(report: Record) -> str:
    """Whether the numbers were at stake."""
    struck = report["struck"]
    cured = {record["kind"] for record in struck if record["cured"]}
    if struck:
        outcome = " Unpatched, it would have crashed." * (CRASH in cured)
        outcome = " Unpatched, its results would be wrong." if SILENT in cured else outcome
        return f"{counted(len(struck), 'bug', 'bugs')} struck this run.{outcome}"
    if Flags().switch is False:
        return "Nothing was audited, because COMPATSHIM=off is set."
    if not (report["libraries"] or report["failed"]):
        return "No patch was applied, so no bug was seen: the run imported nothing that needs one, or had them all off."
    return "No known bug struck this run" + (" for certain." if report["possible"] or report["unpatched"] else ".")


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
        yield f"A model of this run may need compatshim where it is served: see {some(report['needed'])}."
    kept, others = len(report["dependencies"]), len(report["not_met"])
    rest = ("other was", "others were") if kept else ("other patch was", "other patches were")
    rest = rest if kept or report["struck"] or report["possible"] else ("patch was", "patches were")
    words = [f"{counted(kept, 'patch', 'patches')} kept {_kept_running(report)}."] * bool(kept)
    if words := words + [f"{counted(others, *rest)} not met."] * bool(others):
        yield " ".join(words)
    if (flags := Flags()).disable or flags.only:
        yield "Patches that are turned off can't see their bugs."


def _kept_running(report: Record) -> str:
    libraries = [f"{name} {report['libraries'][name]}" for name in report["kept_running"]]
    dependencies = {name: version for each in report["kept_running"].values() for name, version in each.items()}
    on = [f"{name} {'.'.join(version.split('.')[:2])}" for name, version in dependencies.items() if version]
    return f"{some(libraries)} running" + f" on {some(on)}" * bool(on)
