"""The verdict on some files as a summary, in full, or in Markdown."""

from __future__ import annotations

import re
from collections.abc import Iterator
from urllib.parse import quote

from .._model.declaration import SILENT
from .._text import counted, printable, some, wrapped
from .findings import BOUND, NOTHING, UPGRADE, Record

MOST_LINES = 40
_NO_LIBRARY = "names none of the libraries that compatshim knows."


def _certain(library: Record) -> list[Record]:
    return [bug for bug in library["bugs"] if not bug["depends_on"]]


def _failing(library: Record, is_bound: bool) -> list[Record]:
    return [bug for bug in library["bugs"] if bug["fails"] and (bug["cure"] == BOUND) == is_bound]


def _heading(library: Record) -> str:
    name = " ".join(filter(None, [library["library"], library["version"]])).removesuffix(" *")
    chosen = {None: "", "*": ", the newest"}.get(library["range"], f", the newest of {library['range']}")
    if library["undecided"]:
        return f"{name}{chosen} ({library['where']}) is undecided: {library['undecided']}"
    bugs = _certain(library)
    silent = sum(bug["kind"] == SILENT for bug in bugs)
    return f"{name}{chosen} ({library['where']}): {counted(len(bugs), 'known bug', 'known bugs')}, {silent} silent"


def _troubles(library: Record) -> Iterator[str]:
    """Why it fails, or what it could not tell."""
    for bug in _failing(library, is_bound=True):
        yield f"Violated: {bug['id']}. {bug['summary']} Remedy: {bug['remedy']}."
    fork, ids = library["fork"], [bug["id"] for bug in _failing(library, is_bound=False)]
    if fork and not fork["was_read"]:
        unread = "Its wheel was not found, to see which"
        yield f"This fork leaves a silent bug's patch off. {unread}." if ids else f"A fork. {unread} patches are on."
    elif fork and ids:
        yield f"This fork leaves off {some(ids)}."
    elif ids:
        yield f"{counted(len(ids), 'silent bug', 'silent bugs')} would go unpatched."


def _verdict(files: list[Record]) -> Iterator[str]:
    libraries = [library for file in files for library in file["libraries"]]
    unpatched = [library for library in libraries if _failing(library, is_bound=False)]
    reasons = ["a bound is violated"] * any(_failing(library, is_bound=True) for library in libraries)
    reasons += ["compatshim is missing"] * any(not library["fork"] for library in unpatched)
    reasons += ["a fork leaves a patch off"] * any(library["fork"] for library in unpatched)
    is_open = any(file["unnamed"] for file in files) or any(library["undecided"] for library in libraries)
    if reasons:
        yield f"Failed: {', and '.join(reasons)}. --ignore ID accepts a bug."
    elif any(file["has_compatshim"] and not each["fork"] for file in files for each in file["libraries"]):
        yield "Passed. The job must still turn the patches on, as compatshim.apply() does."
    else:
        yield "Passed" + ", but for what is undecided" * is_open + "."


def _ending(files: list[Record]) -> list[str]:
    """It ends with the line to add, which is never wrapped."""
    lines = [line for text in _verdict(files) for line in wrapped(text)]
    for words, added in dict.fromkeys(
        (each["words"], tuple(each["lines"])) for file in files for each in file["steps"]
    ):
        lines += [*wrapped(words), *map(printable, added)]
    return lines


def _remarks(file: Record) -> Iterator[str]:
    if not file["libraries"]:
        yield f"{file['file']} {_NO_LIBRARY}"
    if file["unnamed"]:
        yield f"Undecided: {some(file['unnamed'])} doesn't say which package it installs, or limits."
    yield from file["notes"]


def _brief(library: Record, examples: int, most_uncured: int) -> Iterator[str]:
    yield from wrapped(_heading(library))
    for text in _troubles(library):
        yield from wrapped(text, indent=2)
    for bug in _failing(library, is_bound=False)[: 0 if library["fork"] else examples]:
        yield from wrapped(f"{bug['id']}: {bug['summary']}", indent=4)
    if uncured := [bug["id"] for bug in _certain(library) if bug["cure"] in (UPGRADE, NOTHING)]:
        listed = f": {some(uncured, most_uncured)}" * bool(most_uncured)
        yield from wrapped(f"No patch cures {len(uncured)}{listed}.", indent=2)
    open_bugs = [bug for bug in library["bugs"] if bug["depends_on"] and library["version"]]
    if open_bugs and examples:
        packages = some(sorted({name for bug in open_bugs for name in bug["depends_on"]}))
        yield from wrapped(f"Undecided: {len(open_bugs)} more, without the releases of {packages}.", indent=2)


def as_summary(files: list[Record]) -> list[str]:
    """Details are left out until it fits."""
    ending = ["", "--all lists every bug.", *_ending(files)]
    if len(ending) > MOST_LINES // 2:
        ending = [*ending[:4], "...", *ending[5 - MOST_LINES // 2 :]]
    for examples, most_uncured in ((3, 100), (1, 100), (0, 100), (0, 4), (0, 0)):
        lines = [line for file in files for each in file["libraries"] for line in _brief(each, examples, most_uncured)]
        lines += [line for file in files for text in _remarks(file) for line in wrapped(text)]
        if len(lines) + len(ending) <= MOST_LINES:
            return lines + ending
    return [*lines[: MOST_LINES - len(ending) - 1], "...", *ending]


def _cure(bug: Record) -> str:
    return f"{bug['cure']}{', ignored' * bug['ignored']}{', fails' * bug['fails']}"


def _undecided(library: Record) -> Iterator[str]:
    groups: dict[str, list[str]] = {}
    for bug in library["bugs"] if library["version"] else ():
        if bug["depends_on"]:
            groups.setdefault(", ".join(bug["depends_on"]), []).append(bug["id"])
    return (f"Undecided without one release of {names}: {', '.join(ids)}" for names, ids in groups.items())


def in_full(files: list[Record]) -> Iterator[str]:
    """Every bug, with its remedy and links."""
    for file in files:
        for library in file["libraries"]:
            yield from wrapped(_heading(library))
            for bug in _certain(library):
                yield f"  {bug['id']} ({bug['kind'] or 'violated'}) {_cure(bug)}"
                yield from wrapped(f"{bug['summary']} Remedy: {bug['remedy']}.", indent=4)
                yield from (f"    {link}" for link in bug["links"])
            for text in (*_undecided(library), *_troubles(library)):
                yield from wrapped(text, indent=2)
        yield from (line for text in _remarks(file) for line in wrapped(text))
        yield ""
    yield from _ending(files)


def _escape(text: str) -> str:
    """So that no character of it is read as Markdown or HTML."""
    return re.sub(r"([\\`*_\[\]<>|&~#!$@]|:(?=\S)|(?<=www)\.)", r"\\\1", printable(text))


def as_markdown(files: list[Record]) -> Iterator[str]:
    """The same, with a table for each release."""
    for file in files:
        yield f"## {_escape(file['file'])}\n"
        for library in file["libraries"]:
            yield f"### {_escape(_heading(library))}\n"
            if bugs := _certain(library):
                yield "| Bug | Kind | What goes wrong | Cure | Remedy | Link |\n|---|---|---|---|---|---|"
                yield from map(_row, bugs)
                yield ""
            yield from (f"{_escape(text)}\n" for text in (*_undecided(library), *_troubles(library)))
        yield from (f"{_escape(text)}\n" for text in _remarks(file))
    yield from (f"{_escape(text)}\n" for text in _verdict(files))
    for step in (step for file in files for step in file["steps"]):
        yield f"{_escape(step['words'])}\n"
        yield from (f"    {printable(line)}" for line in step["lines"])
        yield ""


def _row(bug: Record) -> str:
    cells = map(_escape, [bug["id"], bug["kind"] or "violated", bug["summary"], _cure(bug), bug["remedy"]])
    links = " ".join(f"<{quote(link, ':/#?=&%')}>" for link in bug["links"])
    return f"| {' | '.join(cells)} | {links} |"
