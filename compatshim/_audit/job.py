"""Runs a command as a child that gets each signal exactly once, as if it had been started by itself."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress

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
    with ExitStack() as stack:
        if sys.platform == "win32":
            from .._windows import as_a_shell_would

            _handle(stack, numbers, lambda *_: None)  # a console signals all of its processes
            line, variables = as_a_shell_would(command, environment)
            yield subprocess.Popen(line, env=variables, close_fds=False)
        else:
            witness = stack.enter_context(closing(_Witness(numbers)))
            job = subprocess.Popen(command, env=environment, close_fds=False)
            _handle(stack, numbers, lambda number, _: _pass_on(number, job, witness))
            yield job


def _handle(stack: ExitStack, numbers: list[int], handler: Callable[[int, object], None]) -> None:
    for number in numbers:
        stack.callback(signal.signal, number, signal.signal(number, handler))


def _pass_on(number: int, job: subprocess.Popen[bytes], witness: _Witness) -> None:
    if job.returncode is None:
        with suppress(OSError):  # it has ended
            if os.getpgid(job.pid) == job.pid:  # it has left our group, as `timeout` does
                os.killpg(job.pid, number)
            elif not witness.also_got(number):
                job.send_signal(number)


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
