"""Runs Python in a new network namespace that has only loopback: `python loopback.py ARGUMENT...`.

Where the system allows no such namespace, Python runs as it is, and the tests that need one say so.
"""

import fcntl
import os
import shutil
import socket
import struct
import subprocess
import sys

UNSHARE = ["unshare", "--map-root-user", "--net"]
SIOCSIFFLAGS, UP = 0x8914, 1


def is_isolated():
    return [name for _, name in socket.if_nameindex()] == ["lo"]


def can_unshare():
    return bool(shutil.which("unshare")) and subprocess.run([*UNSHARE, "true"], capture_output=True).returncode == 0


if __name__ == "__main__":
    arguments = sys.argv[1:]
    if arguments[0] == "--inside":
        with socket.socket() as handle:
            fcntl.ioctl(handle, SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", UP))
        arguments = arguments[1:]
    elif can_unshare():
        os.execvp("unshare", [*UNSHARE, sys.executable, __file__, "--inside", *arguments])
    os.execv(sys.executable, [sys.executable, *arguments])
