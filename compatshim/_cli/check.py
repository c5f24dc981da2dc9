"""`compatshim check`: says whether a job would start in this environment."""

from __future__ import annotations

import json
import os
import threading
from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from .._check import check_library
from .._explain.remedies import Advisor
from .._model.catalogue import patched_libraries
from .._model.versions import installed_version
from .._runtime.survey import needed_bounds
from .._startup import Flags
from .._text import printable, some
from .output import GREEN, RED, CommandError, paint, paragraph, say
from .signals import unwind_on_signals


def main(arguments: Namespace) -> int:
    if arguments.markdown or arguments.ignore or arguments.all:
        raise CommandError("--all, --markdown and --ignore need a file: compatshim check requirements.txt")
    if not arguments.timeout > 0:
        raise CommandError("--timeout must be a positive number of seconds")
    flags, cancelled = Flags(), threading.Event()
    advisor = Advisor(flags)
    installed = [each for each in patched_libraries(advisor.entries).values() if installed_version(each)]
    unwind_on_signals()
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:
        try:
            libraries = list(
                pool.map(lambda each: check_library(each, advisor, arguments.timeout, cancelled.is_set), installed)
            )
        finally:
            cancelled.set()
    bounds = needed_bounds(flags)
    violated = [record for record in bounds if record["violation"]]
    is_ok = not violated and not any(record["problems"] for record in libraries)
    if arguments.json:
        say(json.dumps({"ok": is_ok, "libraries": libraries, "bounds": bounds}, indent=2))
        return int(not is_ok)
    if not libraries:
        say("None of the libraries that compatshim patches is installed.")
    for record in libraries:
        _show_library(record)
    for record in violated:
        say(f"{paint('violated', RED)} {record['id']}: {record['violation']}")
        paragraph(record["summary"], 9)
        paragraph(f"Remedy: {record['remedy']}", 9)
    if flags.switch is False:
        paragraph("COMPATSHIM=off is set, so nothing was patched.")
    return int(not is_ok)


def _show_library(record: dict[str, Any]) -> None:
    label = paint("broken  ", RED) if record["problems"] else paint("ok      ", GREEN)
    count = "1 module imports" if len(record["imported"]) == 1 else f"{len(record['imported'])} modules import"
    say(f"{label} {record['library']} {record['version']}: {count}")
    for problem in record["problems"]:
        modules = problem["modules"]
        paragraph(printable(problem["error"]), 9)
        if modules:
            paragraph(f"In: {some(modules)}", 11)
        for remedy in problem["remedies"] or ["none is known"]:
            paragraph(f"Remedy: {remedy}", 11)
    if record["absent_extras"]:
        paragraph(f"Extras that are not installed: {', '.join(sorted(record['absent_extras']))}", 9)
