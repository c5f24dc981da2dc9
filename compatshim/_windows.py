"""What the commands must do differently on Windows. Import it only there."""

from __future__ import annotations

import ctypes
import errno
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from typing import Any

assert sys.platform == "win32"

CREATE_SUSPENDED = 4
_VIRTUAL_TERMINAL = 4
_PROCESS_IDS = 3
_PERCENT = "_COMPATSHIM_PERCENT"
_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateJobObjectW.restype = ctypes.c_void_p


def as_a_shell_would(command: Sequence[str], environment: Mapping[str, str]) -> tuple[str, dict[str, str]]:
    """The command line and variables that start the program which a shell would find.

    Left to itself, Windows looks first beside the base Python, and finds only .exe files.
    """
    folder, name = os.path.split(command[0])
    if folder:  # before Python 3.12, `which` tries the usual endings only on a bare name
        names = [command[0] + ending for ending in (*environment.get("PATHEXT", ".EXE").split(os.pathsep), "")]
        program = next(filter(os.path.isfile, names), None)
    else:
        program = shutil.which(name, path=environment.get("PATH", ""))
    if program is None:
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))
    words = [os.path.abspath(program), *command[1:]]
    if not program.lower().endswith((".bat", ".cmd")):
        return subprocess.list2cmdline(words), dict(environment)
    shell = subprocess.list2cmdline([environment.get("COMSPEC", "cmd.exe")])
    return f'{shell} /d /v:off /s /c "{" ".join(map(_for_cmd, words))}"', {**environment, _PERCENT: "%"}


def _for_cmd(word: str) -> str:
    """A batch file's argument stays text: cmd would otherwise act on characters such as & and %."""
    if "\n" in word or "\r" in word:
        raise ValueError("a batch file can't be given an argument with a line break")
    if word and all(char.isalnum() or char in "-_./\\:+@" for char in word):
        return word
    # cmd expands a variable only once, so the % that this one holds stays a plain character.
    quoted = word.replace("%", f"%{_PERCENT}%").replace('"', '""')
    return '"' + re.sub(r'(\\+)(?="|$)', r"\1\1", quoted) + '"'  # a backslash before a quote would escape it


def allow_colours(stream: Any) -> bool:
    """Have this console obey colour codes, and say whether it will."""
    import msvcrt

    console, mode = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno())), ctypes.c_ulong()
    is_console = _kernel.GetConsoleMode(console, ctypes.byref(mode))
    return bool(is_console and _kernel.SetConsoleMode(console, mode.value | _VIRTUAL_TERMINAL))


class ProcessTree:
    """A process that was started suspended, and all that it goes on to start. Windows calls this a job."""

    def __init__(self, leader: Any) -> None:
        self._leader, self._job = leader, ctypes.c_void_p(_kernel.CreateJobObjectW(None, None))
        handle = ctypes.c_void_p(leader._handle)
        _kernel.AssignProcessToJobObject(self._job, handle)
        ctypes.WinDLL("ntdll").NtResumeProcess(handle)

    def is_alive(self) -> bool:
        """Whether any of them still runs."""
        listing = (ctypes.c_ulong * 256)()  # it starts with their number
        _kernel.QueryInformationJobObject(self._job, _PROCESS_IDS, listing, ctypes.sizeof(listing), None)
        return bool(listing[0])

    def end(self) -> None:
        """End them all."""
        _kernel.TerminateJobObject(self._job, 1)
        _kernel.CloseHandle(self._job)
        self._leader.kill()  # in case it could not join the job
