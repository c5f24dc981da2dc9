"""`compatshim audit`: runs a command with the patches on, and says which bugs struck it."""

from __future__ import annotations

import json
import os
import signal
import sys
from argparse import Namespace
from contextlib import closing
from pathlib import Path
from typing import Any

from .. import __version__
from .._audit.job import running
from .._audit.report import report_of
from .._audit.screen import as_screen
from .._audit.session import Session
from .._files import require_room, write_whole
from .._startup import Flags
from .output import CommandError, remark, say
from .run import cannot_run, command_of, turn_on


def main(arguments: Namespace) -> int:
    command = command_of(arguments)
    if arguments.fail_on_strike and Flags().switch is False:
        raise CommandError("COMPATSHIM=off is set, so no bug could be seen. Unset it, or leave out --fail-on-strike")
    if arguments.json not in (None, "-"):
        _check_writable(Path(arguments.json))
    turn_on(os.environ, arguments)
    try:
        session = Session()
    except OSError as error:
        raise CommandError(f"can't make a temporary folder: {error.strerror}. Set TMPDIR") from error
    with closing(session):
        _check_room(session, 0)
        try:
            with running(command, os.environ) as job:
                code = job.wait()
        except (OSError, ValueError) as error:
            raise cannot_run(command, error) from error
        if session.was_removed:
            failure = "the job deleted the audit's temporary folder, so there is no report. Set TMPDIR to another place"
            raise CommandError(failure, _as_in_a_shell(code) or 2)
        _check_room(session, _as_in_a_shell(code))
        report = report_of(session.totals())
    remark("\n".join(["", *as_screen(report)]))
    if arguments.json is not None:
        _write(arguments.json, {"compatshim": __version__, "exit_code": _as_in_a_shell(code), **report})
    if code == -signal.SIGINT and sys.platform != "win32":  # a shell script stops only if its command dies of it
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.raise_signal(signal.SIGINT)
    if code or not arguments.fail_on_strike:
        return _as_in_a_shell(code)
    return 1 if report["struck"] else 2 if report["failed"] else 0


def _check_room(session: Session, code: int) -> None:
    """On a full disk the job's strikes are lost, and the report would say that there were none."""
    try:
        require_room(session.folder)
    except OSError as error:
        failure = (
            f"can't write to {os.path.dirname(session.folder)}, so there is no report: {error.strerror}. Set TMPDIR"
        )
        raise CommandError(failure, code or 2) from error


def _as_in_a_shell(code: int) -> int:
    return 128 - code if code < 0 else code


def _check_writable(path: Path) -> None:
    """Before the job, which may take days."""
    existing = next(each for each in (path, *path.absolute().parents) if os.path.exists(each))
    if existing.is_dir() == (existing == path) or not os.access(existing, os.W_OK):
        raise CommandError(f"--json: can't write to {path}")
    if not _is_stream(path):
        require_room(existing if existing.is_dir() else existing.resolve().parent)


def _is_stream(path: Path) -> bool:
    """Such as /dev/stdout or a named pipe, which must not be replaced."""
    return path.exists() and (not path.is_file() or path.absolute().parts[1] in ("dev", "proc"))


def _write(name: str, report: dict[str, Any]) -> None:
    text = json.dumps(report, indent=2)
    try:
        if name == "-":
            say(text)
        elif _is_stream(Path(name)):
            Path(name).write_text(text + "\n")
        else:
            write_whole({Path(os.path.realpath(name)): f"{text}\n".encode()})
    except OSError as error:
        raise CommandError(f"can't write to {name}: {error.strerror}", report["exit_code"] or 2) from error
