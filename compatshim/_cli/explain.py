"""compatshim explain"""

from __future__ import annotations

import os
import sys
from argparse import Namespace

from .._catalogue import load_declaration
from .._declaration import Patch
from .._engine import forecast
from .._errors import PatchError, unknown_patch, warn_once
from .._flags import Flags, split_ids
from .._gates import describe
from .._logs.matching import find_symptoms
from .._logs.reading import read_lines
from .._selection import Selection, default
from .output import BOLD, CommandError, paint, paragraph

_HERE = {
    "pending": "it applies",
    "off": "it is off",
    "not-needed": "it does not apply",
    "not-installed": "it does not apply",
    "failed": "it is broken",
}


def main(arguments: Namespace) -> int:
    selection, subject = default(Flags()), arguments.subject
    folders = selection.flags.folders
    name = " ".join(split_ids(subject))
    if subject == "-" or (name not in folders and os.path.exists(subject)):
        return _explain_log(selection, subject)
    ids = selection.flags.named([name])
    if not ids:
        raise CommandError(f"there is no file {subject!r}, and {unknown_patch(name, list(folders))}")
    for index, patch_id in enumerate(ids):
        print(end="\n" if index else "")
        _explain_patch(selection, patch_id, load_declaration(folders[patch_id]))
    return 0


def _here(selection: Selection, patch_id: str) -> None:
    _, state, reason = forecast(selection, patch_id)
    paragraph(f"{_HERE[state]}: {reason}", 12, "  Here")


def _switch(patch_id: str, patch: Patch) -> str:
    if patch.default:
        return "compatshim.apply(), COMPATSHIM=on, or compatshim run -- COMMAND"
    return f'opt-in: compatshim.apply(enable="{patch_id}"), or COMPATSHIM=on with COMPATSHIM_ENABLE={patch_id}'


def _explain_patch(selection: Selection, patch_id: str, patch: Patch) -> None:
    print(paint(patch_id, BOLD))
    paragraph(patch.summary, 12, "  Symptom")
    paragraph(patch.cause, 12, "  Cause")
    paragraph(patch.change, 12, "  Change")
    if patch.workaround:
        paragraph(patch.workaround, 12, "  Tidy up")
    paragraph("; with ".join(map(describe, patch.gates)), 12, "  Affected")
    _here(selection, patch_id)
    for index, link in enumerate(patch.upstream):
        print(("" if index else "  Upstream").ljust(12) + link)
    paragraph(_switch(patch_id, patch), 12, "  Turn on")
    paragraph(f'COMPATSHIM_DISABLE={patch_id}, or compatshim.apply(disable="{patch_id}")', 12, "  Turn off")


def _explain_log(selection: Selection, path: str) -> int:
    patches = {}
    for patch_id, folder in selection.flags.folders.items():
        try:
            patches[patch_id] = load_declaration(folder, thorough=True)
        except PatchError as error:
            warn_once(str(error))
    try:
        with sys.stdin.buffer if path == "-" else open(path, "rb") as stream:
            matches = find_symptoms(read_lines(stream), patches)
    except (OSError, EOFError) as error:
        raise CommandError(f"can't read {path}: {getattr(error, 'strerror', None) or error}") from error
    if not matches:
        print("No match: no known bug shows in this text.")
        return 1
    for index, (patch_id, match) in enumerate(matches.items()):
        print(("\n" if index else "") + paint(patch_id, BOLD))
        paragraph(f"line {match.line}: {match.text}", 12, "  Found")
        paragraph(patches[patch_id].summary, 12, "  Symptom")
        _here(selection, patch_id)
        paragraph(_switch(patch_id, patches[patch_id]), 12, "  Turn on")
        paragraph(f"compatshim explain {patch_id}", 12, "  More")
    return 0
