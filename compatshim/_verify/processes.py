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
        if sys.platform == "win32":
            tree = ProcessTree(process)
        else:
            tree = _TaggedTree(process.pid, tag)
        try:
            code = _wait(process, timeout, cancelled)
            # When one rank fails, the first may exit before that rank has printed why.
            deadline = time.monotonic() + (_LAST_WORDS_SECONDS if code else 0)
            while time.monotonic() < deadline and tree.is_alive():
                time.sleep(0.05)
        finally:
            tree.end()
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


class _TaggedTree:
    """A session, and the processes that carry its tag. Launchers such as torchrun start sessions of their own."""

    def __init__(self, leader: int, tag: str) -> None:
        self._leader, self._tag = leader, tag

    def is_alive(self) -> bool:
        if sys.platform == "linux":
            return bool(self._tagged())
        with suppress(OSError):
            os.killpg(self._leader, 0)
            return True
        return False

    def end(self) -> None:
        with suppress(OSError):
            os.killpg(self._leader, signal.SIGKILL)
        ended: set[int] = set()
        while survivors := self._tagged() - ended:
            for pid in survivors:
                with suppress(OSError):
                    os.kill(pid, signal.SIGKILL)
            ended |= survivors

    def _tagged(self) -> set[int]:
        """Empty on macOS, which has no /proc."""
        found = set()
        for path in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                if f"{_TAG}_{self._tag}=".encode() in (path / "environ").read_bytes():
                    found.add(int(path.name))
        return found
