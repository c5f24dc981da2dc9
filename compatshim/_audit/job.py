"""Runs a command as a child that gets each signal exactly once, as if it had been started by itself."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGUSR1", "SIGUSR2", "SIGALRM", "SIGXCPU", "SIGBREAK")
# Asked a signal's number, it waits until a scheduler can have signalled every process, and says whether it got it too.
_WITNESS = """
import os, signal, sys, time
numbers, last = list(map(int, sys.argv[1:])), {}
for number in numbers:
    signal.signal(number, lambda number, _: last.update({number: time.monotonic()}))
signal.pthread_sigmask(signal.SIG_UNBLOCK, numbers)
while question := os.read(0, 1):
    asked = time.monotonic()
    time.sleep(0.1)
    os.write(1, bytes([question[0] in last and last[question[0]] > asked - 0.5]))
"""


@contextmanager
def running(command: Sequence[str], environment: Mapping[str, str]) -> Iterator[subprocess.Popen[bytes]]:
    """Within the block, signals don't end this process. Those that were meant for the job alone are passed on."""
    numbers = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]
    numbers = [number for number in numbers if signal.getsignal(number) != signal.SIG_IGN]  # as under nohup
    witness = None if sys.platform == "win32" else _Witness(numbers)  # a console signals all of its processes
    try:
        job = subprocess.Popen(command, env=environment, close_fds=False)

        def pass_on(number: int, _: object) -> None:
            if witness is not None and job.returncode is None:
                with suppress(OSError):  # it has ended
                    if os.getpgid(job.pid) == job.pid:  # it has left our group, as `timeout` does
                        os.killpg(job.pid, number)
                    elif not witness.also_got(number):
                        job.send_signal(number)

        earlier = {number: signal.signal(number, pass_on) for number in numbers}
        try:
            yield job
        finally:
            for number, handler in earlier.items():
                signal.signal(number, handler)
    finally:
        if witness is not None:
            witness.close()


class _Witness:
    """An idle process beside the job. Ctrl-C reaches it and the job, but `kill` of our id reaches neither.

    A second Ctrl-C would interrupt a job that is saving its checkpoint, so we must know which it was.
    """

    def __init__(self, numbers: list[int]) -> None:
        (questions, self._ask), (self._answers, reply) = os.pipe(), os.pipe()
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, numbers)  # until it has its handlers
        command = [sys.executable, "-I", "-S", "-c", _WITNESS, *(str(int(number)) for number in numbers)]
        try:
            self._process = subprocess.Popen(command, stdin=questions, stdout=reply, stderr=subprocess.DEVNULL)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
            os.close(questions)
            os.close(reply)

    def also_got(self, number: int) -> bool:
        try:
            os.write(self._ask, bytes([number]))
            return os.read(self._answers, 1) == b"\1"
        except OSError:  # it was killed
            return False

    def close(self) -> None:
        os.close(self._ask)
        os.close(self._answers)
        self._process.wait()
