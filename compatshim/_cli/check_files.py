"""`compatshim check FILE...`: shows the known bugs of the releases that these files pin."""

from __future__ import annotations

import json
import re
from argparse import Namespace
from collections.abc import Iterable
from typing import Any
from urllib.parse import quote

from .._audit.files import UnreadableFile, read
from .._audit.findings import DEFAULT, audit
from .._errors import unknown_patch
from .._explain.remedies import Advisor
from .._startup import Flags
from .._startup.variables import split_ids
from .output import BOLD, GREEN, RED, YELLOW, CommandError, paint, paragraph, printable, say

Record = dict[str, Any]
_NO_LIBRARY = "It names none of the libraries that compatshim knows."


def main(arguments: Namespace) -> int:
    advisor, ignored = Advisor(Flags()), split_ids(" ".join(arguments.ignore or ()))
    for key in ignored:
        if key not in advisor.known:
            raise unknown_patch(key, list(advisor.known))
    try:
        files = [_check(path, advisor, ignored) for path in arguments.files]
    except UnreadableFile as error:
        raise CommandError(printable(str(error))) from error
    bugs = [bug for file in files for library in file["libraries"] for bug in library["bugs"]]
    failing = list(dict.fromkeys(bug["id"] for bug in bugs if bug["fails"]))
    is_undecided = any(bug["depends_on"] for bug in bugs) or any(
        file["unnamed"] or any(library["undecided"] for library in file["libraries"]) for file in files
    )
    if arguments.json:
        say(json.dumps({"ok": not failing, "undecided": is_undecided, "files": files}, indent=2))
        return int(bool(failing))
    for file in files:
        (_as_markdown if arguments.markdown else _as_text)(file)
    verdict = (
        "No bound is violated, and the default patches leave no silent bug" + " that the pins decide" * is_undecided
    )
    if failing:
        verdict = f"Failed. Cure these, or accept them with --ignore: {', '.join(failing)}"
    if arguments.markdown:
        say(_escape(f"{verdict}."))
    else:
        paragraph(f"{verdict}.")
    return int(bool(failing))


def _check(path: str, advisor: Advisor, ignored: list[str]) -> Record:
    lines = read(path)
    unnamed = [line.where for line in lines if line.name is None]
    return {"file": path, "libraries": list(audit(lines, advisor, ignored)), "unnamed": unnamed}


def _heading(library: Record) -> str:
    name = " ".join(filter(None, [library["library"], library["version"]]))
    if library["undecided"]:
        return f"{name} ({library['where']}) is undecided: {library['undecided']}"
    certain = len(_certain(library))
    undecided = len(library["bugs"]) - certain
    count = "1 known bug" if certain == 1 else f"{certain} known bugs"
    return f"{name} ({library['where']}): {count}" + f", and {undecided} undecided" * bool(undecided)


def _certain(library: Record) -> list[Record]:
    return [bug for bug in library["bugs"] if not bug["depends_on"]]


def _undecided(library: Record) -> Iterable[str]:
    groups: dict[str, list[str]] = {}
    for bug in library["bugs"] if library["version"] else ():
        if bug["depends_on"]:
            groups.setdefault(", ".join(bug["depends_on"]), []).append(bug["id"])
    return (f"Undecided without one release of {names}: {', '.join(ids)}" for names, ids in groups.items())


def _unnamed(file: Record) -> Iterable[str]:
    return (f"Undecided: {where} doesn't say which package it installs." for where in file["unnamed"])


def _cure(bug: Record) -> str:
    return f"{bug['cure']}{', ignored' * bug['ignored']}"


def _as_text(file: Record) -> None:
    if not file["libraries"]:
        paragraph(printable(f"{file['file']}: {_NO_LIBRARY}"))
    for library in file["libraries"]:
        paragraph(printable(_heading(library)))
        for bug in _certain(library):
            colour = RED if bug["fails"] else GREEN if bug["cure"] == DEFAULT else YELLOW
            say(f"  {paint(bug['id'], BOLD)} ({bug['kind'] or 'violated'}) {paint(_cure(bug), colour)}")
            paragraph(f"{bug['summary']} Remedy: {bug['remedy']}.", 4)
            for link in bug["links"]:
                say(f"    {link}")
        for text in _undecided(library):
            paragraph(text, 2)
    for text in _unnamed(file):
        paragraph(printable(text))
    say()


def _escape(text: str) -> str:
    """So that no character of it is read as Markdown or HTML."""
    return re.sub(r"([\\`*_\[\]<>|&~#!$@]|:(?=\S)|(?<=www)\.)", r"\\\1", printable(text))


def _as_markdown(file: Record) -> None:
    say(f"## {_escape(file['file'])}\n")
    if not file["libraries"]:
        say(f"{_NO_LIBRARY}\n")
    for library in file["libraries"]:
        say(f"### {_escape(_heading(library))}\n")
        if bugs := _certain(library):
            say("| Bug | Kind | What goes wrong | Cure | Remedy | Link |\n|---|---|---|---|---|---|")
            for bug in bugs:
                cells = map(_escape, [bug["id"], bug["kind"] or "violated", bug["summary"], _cure(bug), bug["remedy"]])
                links = " ".join(f"<{quote(link, ':/#?=&%')}>" for link in bug["links"])
                say(f"| {' | '.join(cells)} | {links} |")
            say()
        for text in _undecided(library):
            say(f"{_escape(text)}\n")
    for text in _unnamed(file):
        say(f"{_escape(text)}\n")
