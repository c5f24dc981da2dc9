"""`compatshim verify`: runs reproducers without and with their patches."""

from __future__ import annotations

import json
import os
from argparse import Namespace
from contextlib import closing

from .._model.bounds import BoundEntry, bounds
from .._model.catalogue import Entry, entries
from .._runtime.api import checked_patterns
from .._startup import Flags
from .._startup.variables import split_ids
from .._verify import Verifier, is_needed_by_default
from .output import GREEN, RED, YELLOW, CommandError, paint, paragraph, remark, say
from .signals import unwind_on_signals

_COLOURS = {"fixed": GREEN, "failed": RED, "missed": RED, "violated": YELLOW, "skipped": YELLOW}


def main(arguments: Namespace) -> int:
    if arguments.timeout is not None and not arguments.timeout > 0:
        raise CommandError("--timeout must be a positive number of seconds")
    if arguments.jobs is not None and arguments.jobs < 1:
        raise CommandError("--jobs must be at least 1")
    flags = Flags()
    patches, limits = entries(flags.catalogues), bounds(flags.catalogues)
    catalogue: dict[str, Entry | BoundEntry] = {**limits, **patches}
    words = [word for item in arguments.ids for word in split_ids(item)]
    patterns = checked_patterns([word for word in words if word not in limits], flags)
    ids = list(dict.fromkeys([*flags.catalogues.named(patterns), *(word for word in words if word in limits)]))
    if arguments.all or not ids:
        ids = [key for key, entry in sorted(patches.items()) if arguments.all or is_needed_by_default(entry)]
        ids += [key for key, limit in limits.items() if limit.violation()]
    if not ids:
        (remark if arguments.json else say)("No default patch is needed in this environment.")
    unwind_on_signals()

    def progress(patch_id: str, text: str) -> None:
        remark(f"[{ids.index(patch_id) + 1}/{len(ids)}] {patch_id}: {text}\n", end="")

    verdicts = []
    jobs = arguments.jobs or min(os.cpu_count() or 1, 4)
    with closing(Verifier(jobs, arguments.timeout, progress)) as verifier:
        for verdict in verifier.verify([catalogue[patch_id] for patch_id in ids]):
            verdicts.append(verdict)
            if not arguments.json:
                say(f"{paint(verdict.verdict.ljust(10), _COLOURS.get(verdict.verdict))} {verdict.id}")
                paragraph(verdict.detail, 11)
    if arguments.json:
        say(json.dumps([verdict._asdict() for verdict in verdicts], indent=2))
    return int(any(verdict.verdict in ("failed", "missed") for verdict in verdicts))
