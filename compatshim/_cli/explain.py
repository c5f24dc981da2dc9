"""`compatshim explain`: describes a bug, or finds those of a class, a method or a log."""

from __future__ import annotations

import fnmatch
import os
import sys
from argparse import Namespace
from collections.abc import Mapping, Sequence

from .._errors import unknown_patch
from .._explain.calls import bugs_reached_by
from .._explain.matching import Findings, search_log
from .._explain.opening import READ_ERRORS, texts_in, why_unreadable
from .._explain.remedies import Advisor
from .._model.bounds import BoundEntry, bounds
from .._model.catalogue import Entry, entries
from .._model.declaration import KINDS, SILENT, Patch, in_words
from .._model.gates import AFFECTED, NOT_INSTALLED, describe, judge
from .._model.order import Sharing
from .._model.selection import Selection
from .._model.triage import UnpatchedBug, unpatched_bugs
from .._runtime.forks import selection_here
from .._runtime.progress import predict_status
from .._startup import Flags
from .._startup.variables import split_ids
from .._text import counted, printable, some
from .output import BOLD, CommandError, paint, paragraph, say

_HERE = {
    "pending": "it applies",
    "off": "it is off",
    "not-needed": "it does not apply",
    "not-installed": "it does not apply",
    "failed": "it is broken",
}


def main(arguments: Namespace) -> int:
    selection, subject = selection_here(Flags()), arguments.subject
    catalogue, name = entries(selection.flags.catalogues), " ".join(split_ids(subject))
    if arguments.report:
        return _report(catalogue, name)
    unpatchable: dict[str, BoundEntry | UnpatchedBug] = {
        **bounds(selection.flags.catalogues),
        **unpatched_bugs(selection.flags.catalogues),
    }
    is_file = os.path.exists(subject) and name not in {*catalogue, *unpatchable}
    ids = [*selection.flags.catalogues.named([name]), *fnmatch.filter(unpatchable, name)]
    # A folder may be named as a function is: backtest, evaluate.
    if not ids and (os.path.isdir(subject) or not is_file) and _explain_call(subject, Advisor(selection.flags)):
        return 0
    if subject == "-" or is_file:
        return _explain_log(selection, subject)
    if any(entry.library.lower() == name for entry in catalogue.values()):
        raise CommandError(f"{name} is a library. To list its bugs: compatshim status {name}")
    if not ids:
        unknown = unknown_patch(name, [*catalogue, *unpatchable])
        raise CommandError(f"there is no file {subject!r}, no known bug reaches a call of that name, and {unknown}")
    sharing = Sharing(catalogue)
    for index, key in enumerate(ids):
        say(("\n" if index else "") + paint(key, BOLD))
        if key in catalogue:
            _explain_patch(selection, catalogue[key], sharing)
        else:
            _explain_unpatchable(unpatchable[key])
    return 0


def _report(catalogue: Mapping[str, Entry], name: str) -> int:
    from .bug_report import bug_report

    if name not in catalogue:
        raise CommandError(f"--report takes the id of one patch, and {unknown_patch(name, list(catalogue))}")
    if not os.path.exists(os.path.join(catalogue[name].folder, "repro.py")):
        raise CommandError(f"{name} has no repro.py to put in a report")
    say(bug_report(catalogue[name]))
    return 0


def _field(label: str, text: str) -> None:
    if text:
        paragraph(text, 12, f"  {label}")


def _here(selection: Selection, entry: Entry) -> None:
    _, state, reason = predict_status(selection, entry)
    _field("Here", f"{_HERE[state]}: {reason}")


def _switch(patch_id: str, patch: Patch) -> str:
    if patch.default:
        return "compatshim.apply(), COMPATSHIM=on, or compatshim run -- COMMAND"
    return f'opt-in: compatshim.apply(enable="{patch_id}"), or COMPATSHIM=on with COMPATSHIM_ENABLE={patch_id}'


def _links(links: Sequence[str]) -> None:
    for index, link in enumerate(links):
        say(("" if index else "  Upstream").ljust(12) + link)


def _explain_unpatchable(bug: BoundEntry | UnpatchedBug) -> None:
    if isinstance(bug, BoundEntry):
        _explain_bound(bug)
        return
    _field("Symptom", bug.row.summary)
    _field("Kind", KINDS[bug.row.kind])
    _field("No patch", bug.row.why)
    _field("Affected", "; with ".join(map(describe, bug.gates)))
    _field("Here", judge(bug.gates).reason)
    _links([bug.row.link] if bug.row.link else [])
    _field("Remedy", bug.remedy)


def _explain_bound(entry: BoundEntry) -> None:
    _field("Symptom", entry.bound.summary)
    _field("Cause", entry.bound.cause)
    _field("Affected", "; with ".join(map(describe, entry.bound.gates)))
    _field("Here", f"it is violated: {found}" if (found := entry.violation()) else "it is not violated")
    _links(entry.bound.upstream)
    _field("Remedy", f"no patch can help: {entry.remedy}")


def _symbols(patch: Patch, sharing: Sharing) -> None:
    for index, symbol in enumerate(patch.symbols):
        ids = sharing.stack_on(symbol)
        order = f", innermost first: {', '.join(ids)}" if len(ids) > 1 else ""
        _field("" if index else "Symbols", symbol + order)


def _explain_patch(selection: Selection, entry: Entry, sharing: Sharing) -> None:
    patch = entry.load_declaration()
    _field("Symptom", patch.summary)
    _field("Kind", in_words(patch))
    _field("Cause", patch.cause)
    _field("Change", patch.change)
    _field("Tidy up", patch.workaround)
    _field("Calls", ", ".join(patch.calls))
    _symbols(patch, sharing)
    _field("Affected", "; with ".join(map(describe, patch.gates)))
    _here(selection, entry)
    _links(patch.upstream)
    _field("Turn on", _switch(entry.id, patch))
    _field("Turn off", f'COMPATSHIM_DISABLE={entry.id}, or compatshim.apply(disable="{entry.id}")')


def _explain_call(name: str, advisor: Advisor) -> bool:
    """Lists the bugs that reach it, and says whether there are any."""
    reached = bugs_reached_by(name, advisor)
    bugs = {key: advisor.patches.get(key) or advisor.unpatched[key] for key in reached}
    outcomes = {key: judge(bug.gates) for key, bug in bugs.items()}
    is_any_installed = any(outcome.outcome != NOT_INSTALLED for outcome in outcomes.values())
    here = [key for key in bugs if outcomes[key].outcome == AFFECTED or not is_any_installed]
    facts = {key: bug.row if isinstance(bug, UnpatchedBug) else bug for key, bug in bugs.items()}
    if reached:
        where = "here" if is_any_installed else "in some release"
        paragraph(f"{counted(len(here), 'known bug reaches', 'known bugs reach')} {name.strip()} {where}.")
    for key in sorted(here, key=lambda key: facts[key].kind != SILENT):
        marks = ", ".join(filter(None, [facts[key].kind, "no patch" * (key in advisor.unpatched)]))
        say(f"\n{paint(key, BOLD)}{f' ({marks})' * bool(marks)}")
        paragraph(f"{facts[key].summary} Through {some(reached[key], 2)}.", 2)
    if others := [key for key in bugs if key not in here]:
        say()
        paragraph(f"Only with other releases: {', '.join(others)}.")
    return bool(reached)


def _explain_log(selection: Selection, path: str) -> int:
    advisor = Advisor(selection.flags)
    if path == "-" and sys.stdin is None:
        raise CommandError("can't read -: standard input is closed")
    try:
        with sys.stdin.buffer if path == "-" else open(path, "rb") as stream:
            logs = {name: search_log(text, advisor.known) for name, text in texts_in(stream)}
    except READ_ERRORS as error:
        raise CommandError(f"can't read {path}: {why_unreadable(error)}") from error
    has_match = any(findings.matches for findings in logs.values())
    if not has_match:
        say("No match: no known bug shows in this text.")
    for name, findings in logs.items():
        if name and (findings.matches or findings.possible):
            say(f"\nIn {printable(name)}:")
        _show_findings(selection, advisor, findings)
    return 0 if has_match else 1


def _show_findings(selection: Selection, advisor: Advisor, findings: Findings) -> None:
    catalogue, patches, (matches, possible, unknown) = advisor.entries, advisor.patches, findings
    for index, (patch_id, quote) in enumerate(matches.items()):
        say(("\n" if index else "") + paint(patch_id, BOLD))
        _field("Found", f"line {quote.line}: {quote.text}")
        if bug := advisor.bounds.get(patch_id) or advisor.unpatched.get(patch_id):
            _explain_unpatchable(bug)
            continue
        _field("Symptom", patches[patch_id].summary)
        _here(selection, catalogue[patch_id])
        _field("Turn on", _switch(patch_id, patches[patch_id]))
        _field("More", f"compatshim explain {patch_id}")
    for patch_id, quote in possible.items():
        say()
        library = advisor.known[patch_id].library
        paragraph(
            f"Nothing here names {library}. If line {quote.line} does come from one of its models, see {patch_id}."
        )
    if matches and unknown:
        say("\n" + paint("The log also has other errors, which no known bug explains:", BOLD))
        for quote in unknown:
            paragraph(f"line {quote.line}: {quote.text}", 4, "  ")
