"""Runs a command as a child that gets each signal exactly once, as if it had been started by itself."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGUSR1", "SIGUSR2", "SIGBREAK")
_SENDING_TIME = 0.1
"""Seconds in which a scheduler has signalled every process of a job."""


@contextmanager
def running(command: Sequence[str], environment: Mapping[str, str]) -> Iterator[subprocess.Popen[bytes]]:
    """Within the block, signals don't end this process. Those that were meant for the job alone are passed on."""
    numbers = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]
    numbers = [number for number in numbers if signal.getsignal(number) != signal.SIG_IGN]  # as under nohup
    witness = None if sys.platform == "win32" else _Witness(numbers)  # a console signals all of its processes
    try:
        job = subprocess.Popen(command, env=environment, close_fds=False)

        def pass_on(number: int, _: object) -> None:
            if witness is not None and not witness.also_got(number):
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
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, numbers)
        self._id = os.fork()
        if self._id == 0:
            try:
                os.close(self._ask)
                _answer(questions, reply)
            finally:
                os._exit(0)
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
        os.waitpid(self._id, 0)


def _answer(questions: int, reply: int) -> None:
    while question := os.read(questions, 1):
        time.sleep(_SENDING_TIME)
        if is_pending := question[0] in signal.sigpending():
            signal.sigwait([question[0]])
        os.write(reply, bytes([is_pending]))
