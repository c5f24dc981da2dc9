"""`compatshim explain`: describes a patch, or finds the patches for a log."""

from __future__ import annotations

import fnmatch
import os
import sys
import zlib
from argparse import Namespace
from collections.abc import Sequence

from .._errors import unknown_patch
from .._explain.matching import search_log
from .._explain.reading import as_text
from .._explain.remedies import Advisor
from .._model.bounds import BoundEntry, bounds
from .._model.catalogue import Entry, entries
from .._model.declaration import KINDS, Patch, in_words
from .._model.gates import describe, judge
from .._model.order import Sharing
from .._model.selection import Selection
from .._model.triage import UnpatchedBug, unpatched_bugs
from .._runtime.forks import selection_here
from .._runtime.progress import predict_status
from .._startup import Flags
from .._startup.variables import split_ids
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
    unpatchable: dict[str, BoundEntry | UnpatchedBug] = {
        **bounds(selection.flags.catalogues),
        **unpatched_bugs(selection.flags.catalogues),
    }
    if subject == "-" or (name not in {*catalogue, *unpatchable} and os.path.exists(subject)):
        return _explain_log(selection, subject)
    ids = [*selection.flags.catalogues.named([name]), *fnmatch.filter(unpatchable, name)]
    if not ids:
        raise CommandError(f"there is no file {subject!r}, and {unknown_patch(name, [*catalogue, *unpatchable])}")
    sharing = Sharing(catalogue)
    for index, key in enumerate(ids):
        say(("\n" if index else "") + paint(key, BOLD))
        if key in catalogue:
            _explain_patch(selection, catalogue[key], sharing)
        else:
            _explain_unpatchable(unpatchable[key])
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


def _explain_log(selection: Selection, path: str) -> int:
    advisor = Advisor(selection.flags)
    catalogue, patches = advisor.entries, advisor.patches
    if path == "-" and sys.stdin is None:
        raise CommandError("can't read -: standard input is closed")
    try:
        with sys.stdin.buffer if path == "-" else open(path, "rb") as stream:
            matches, possible, unknown = search_log(as_text(stream), advisor.known)
    except (OSError, zlib.error) as error:
        raise CommandError(f"can't read {path}: {getattr(error, 'strerror', None) or error}") from error
    if not matches:
        say("No match: no known bug shows in this text.")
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
    return 0 if matches else 1
