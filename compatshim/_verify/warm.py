"""Runs scripts in forks of one Python that has already imported the slow packages."""

from __future__ import annotations

import json
import select
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO


class WarmPython:
    """Runs one script at a time. Pass its `start` to `run_tree`.

    The packages are imported in `environment`, so a script's own variables can't change how they load.
    """

    def __init__(self, modules: Sequence[str], environment: Mapping[str, str], folder: Path) -> None:
        command = [sys.executable, str(Path(__file__).with_name("warm_server.py")), *modules]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        self._server = subprocess.Popen(command, bufsize=0, cwd=folder, env=environment, **pipes)  # type: ignore[call-overload]
        self.pid = 0
        """The fork that is running, or that ran last."""
        self._code: int | None = None
        self._is_ready: bool | None = None

    def is_ready(self, timeout: float) -> bool:
        """Wait for the imports. Call it first. If they failed or hung, this Python is of no use."""
        if self._is_ready is None:
            self._is_ready = False
            with suppress(OSError, subprocess.TimeoutExpired):
                self._is_ready = self._read(timeout) == 0
        return self._is_ready

    def start(self, command: Sequence[str], environment: Mapping[str, str], folder: Path, log: IO[bytes]) -> WarmPython:
        """Fork, and do as the command `python SCRIPT [ARG...]` would."""
        request = {"argv": list(command[1:]), "environment": dict(environment), "folder": str(folder), "log": log.name}
        self._server.stdin.write(json.dumps(request).encode() + b"\n")
        self.pid, self._code = self._read(None), None
        return self

    def wait(self, timeout: float | None = None) -> int:
        """The fork's exit code. Raises TimeoutExpired as `Popen.wait` does."""
        if self._code is None:
            self._code = self._read(timeout)
        return self._code

    def abandon_imports(self) -> None:
        """If it is still importing, end it, so that another thread's `is_ready` returns."""
        if not self._is_ready:
            self._server.kill()

    def close(self) -> None:
        """End the warm process."""
        self._server.kill()
        self._server.communicate()

    def _read(self, timeout: float | None) -> int:
        if not select.select([self._server.stdout], [], [], timeout)[0]:
            raise subprocess.TimeoutExpired("a forked Python", timeout or 0)
        if line := self._server.stdout.readline():
            return int(line)
        raise OSError("the Python that scripts are forked from has ended")
