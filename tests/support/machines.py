"""Stands in for other machines: processes that share no variable of compatshim's with the driver."""

import os
import signal
import socket
import subprocess
import sys
import sysconfig
import time
from contextlib import suppress
from textwrap import dedent

import psutil

from support.sandbox import Sandbox, clean_environment, write

EXTRA = 'def apply(module, patcher):\n    patcher.wrap(module, "answer", lambda original: original() + "+extra")'
HELPERS = """
import os, warnings

def answer(*ignored):
    import fakelib.core
    return fakelib.core.answer()

def selection():
    from compatshim._runtime.runtime import RUNTIME
    return RUNTIME.selection.strict, sorted(RUNTIME.selection.enabled_by_id)

def fails(call, *words):
    try:
        result = call()
    except Exception as error:
        assert all(word in str(error) for word in words), error
    else:
        raise AssertionError(f"it gave {result!r}")
"""
NOT_INSTALLED = ("has fakelib, but not compatshim", "bare/bin/python", "not on PyPI", "git+URL")


class Machines(Sandbox):
    """A sandbox with a second, opt-in patch, and a Python that has everything but compatshim."""

    def __init__(self, folder):
        super().__init__(folder)
        self.folder, self.started = folder, []
        self.patch("extra", fix=EXTRA, extra="default=False, follows=['fakelib.answer']")
        self.bare = self.venv("bare")

    def venv(self, name, *lines):
        """Python doesn't run the .pth files of a folder that is only on its path, and ours is an editable install."""
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", self.folder / name], check=True)
        (packages,) = (self.folder / name).glob("lib/*/site-packages")
        write(packages / "rest.pth", "\n".join([sysconfig.get_path("purelib"), *lines]))
        return self.folder / name / "bin" / "python"

    def start(self, *command, **variables):
        with open(self.folder / f"{len(self.started)}.log", "w") as log:
            options = {"cwd": self.work, "stdout": log, "stderr": log, "start_new_session": True}
            self.started.append(subprocess.Popen(command, env=clean_environment(**variables), **options))
        return self.started[-1]

    def drive(self, prelude, code, **options):
        names = f"SITE, BARE, NOT_INSTALLED = {(str(self.site), str(self.bare), NOT_INSTALLED)!r}\n"
        return self.python(HELPERS + names + dedent(prelude) + dedent(code), **options)

    def stop(self):
        for process in reversed(self.started):
            end(process)


def end(process):
    """Kill a process that `start` began, with all that it started."""
    with suppress(psutil.NoSuchProcess):
        for child in psutil.Process(process.pid).children(recursive=True) if process.poll() is None else ():
            with suppress(psutil.NoSuchProcess):
                child.kill()
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def wait_until(is_ready, process):
    deadline = time.monotonic() + 120
    while not is_ready():
        assert process.poll() is None and time.monotonic() < deadline, f"{process.args} did not start"
        time.sleep(0.1)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
