"""compatshim verify"""

from __future__ import annotations

import json
import signal
import sys
import tempfile
from argparse import Namespace
from pathlib import Path

from .._api import checked_patterns
from .._catalogue import load_declaration
from .._flags import Flags
from .._gates import AFFECTED, judge
from .._verify import Verdict, Verifier
from .output import GREEN, RED, YELLOW, CommandError, paint, paragraph

_COLOURS = {"fixed": GREEN, "failed": RED, "missed": RED, "skipped": YELLOW}


def _needed(folder: str) -> bool:
    try:
        patch = load_declaration(folder)
        return patch.default and judge(patch.gates).outcome == AFFECTED
    except Exception:
        return True  # so that its verdict reports it


def main(arguments: Namespace) -> int:
    if arguments.timeout is not None and not arguments.timeout > 0:
        raise CommandError("--timeout must be a positive number of seconds")
    flags = Flags()
    ids = list(dict.fromkeys(flags.named(checked_patterns(arguments.ids, flags))))
    if arguments.all or not ids:
        ids = [key for key, folder in sorted(flags.folders.items()) if arguments.all or _needed(folder)]
    if not ids:
        print(
            "No default patch is needed in this environment.",
            file=sys.stderr if arguments.json else sys.stdout,
        )
    for name in ("SIGTERM", "SIGHUP"):  # unwind, so that the running reproducer is ended too
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))

    verdicts: list[Verdict] = []
    with tempfile.TemporaryDirectory(prefix="compatshim-") as scratch:

        def progress(text: str) -> None:
            print(f"[{len(verdicts) + 1}/{len(ids)}] {text}", file=sys.stderr, flush=True)

        verifier = Verifier(Path(scratch), progress, arguments.timeout)
        for patch_id in ids:
            verdict = verifier.verify(patch_id, flags.folders[patch_id])
            verdicts.append(verdict)
            if not arguments.json:
                print(f"{paint(verdict.verdict.ljust(10), _COLOURS.get(verdict.verdict))} {patch_id}")
                paragraph(verdict.detail, 11)
                sys.stdout.flush()
    if arguments.json:
        print(json.dumps([verdict._asdict() for verdict in verdicts], indent=2))
    return int(any(verdict.verdict in ("failed", "missed") for verdict in verdicts))
