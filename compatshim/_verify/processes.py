"""Runs a command, and ends every process that it started."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
import time
import uuid
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, NamedTuple, Protocol

from .._files import require_room

if sys.platform == "win32":
    from .._windows import CREATE_SUSPENDED, ProcessTree

_TAG = "_COMPATSHIM_RUN"
_LAST_WORDS_SECONDS = 5
_KEPT_OUTPUT = 1 << 20


class Outcome(NamedTuple):
    """How a command ended, and the last of what it printed."""

    code: int | None
    """None if it ran out of time."""
    output: str


class Process(Protocol):
    """The leader of a new session."""

    pid: int

    def wait(self, timeout: float | None = None) -> int:
        """As `Popen.wait`."""


def start_process(command: Sequence[str], environment: Mapping[str, str], folder: Path, log: IO[bytes]) -> Process:
    """Start `command` in a new session, with all its output going to `log`."""
    streams: dict[str, Any] = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": subprocess.STDOUT}
    if sys.platform == "win32":  # `run_tree` lets it go once it is in a ProcessTree
        return subprocess.Popen(command, cwd=folder, env=environment, creationflags=CREATE_SUSPENDED, **streams)
    return subprocess.Popen(command, cwd=folder, env=environment, start_new_session=True, **streams)


def run_tree(
    command: Sequence[str],
    environment: Mapping[str, str],
    folder: Path,
    timeout: float,
    start: Callable[[Sequence[str], Mapping[str, str], Path, IO[bytes]], Process] = start_process,
    cancelled: Callable[[], bool] = lambda: False,
) -> Outcome:
    """Run `command` in `folder`. When it ends, runs out of time or is cancelled, end whatever it started."""
    tag = uuid.uuid4().hex
    # A file, because a surviving grandchild would hold a pipe open.
    with open(folder / "output.log", "a+b") as log:
        log.truncate(0)
        process = start(command, {**environment, f"{_TAG}_{tag}": "1"}, folder, log)
        end_tree = _ending(process, tag)
        try:
            code = _wait(process, timeout, cancelled)
            # When one rank fails, the first may exit before that rank has printed why.
            deadline = time.monotonic() + (_LAST_WORDS_SECONDS if code else 0)
            while time.monotonic() < deadline and _tagged(tag):
                time.sleep(0.05)
        finally:
            end_tree()
            process.wait()
        if code != 0:  # the disk may be to blame
            require_room(folder)
        log.seek(max(0, log.seek(0, os.SEEK_END) - _KEPT_OUTPUT))
        return Outcome(code, log.read().decode(errors="replace").replace("\r\n", "\n"))


def _wait(process: Process, timeout: float, cancelled: Callable[[], bool]) -> int | None:
    deadline = time.monotonic() + timeout
    while time.monotonic() < deadline and not cancelled():
        with suppress(subprocess.TimeoutExpired):
            return process.wait(min(0.2, timeout))
    return None


def _ending(leader: Process, tag: str) -> Callable[[], None]:
    if sys.platform == "win32":
        return ProcessTree(leader).end
    return lambda: _end_tree(leader.pid, tag)


def _end_tree(leader: int, tag: str) -> None:
    with suppress(OSError):
        os.killpg(leader, signal.SIGKILL)
    # Launchers such as torchrun start sessions of their own. Their workers still carry this run's tag.
    ended: set[int] = set()
    while survivors := _tagged(tag) - ended:
        for pid in survivors:
            with suppress(OSError):
                os.kill(pid, signal.SIGKILL)
        ended |= survivors


def _tagged(tag: str) -> set[int]:
    """Empty where there is no /proc, as on macOS and Windows."""
    found = set()
    for path in Path("/proc").glob("[0-9]*") if sys.platform == "linux" else ():
        with suppress(OSError):
            if f"{_TAG}_{tag}=".encode() in (path / "environ").read_bytes():
                found.add(int(path.name))
    return found
