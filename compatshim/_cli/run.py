"""`compatshim run`: becomes a command, with the patches on."""

from __future__ import annotations

import os
import signal
import sys
from argparse import Namespace
from collections.abc import MutableMapping

from .._audit.job import running
from .._startup import Flags
from .._startup.children import add_boot_folder
from .._startup.variables import INHERITED
from .output import CommandError, remark
from .selection_flags import add_to


def main(arguments: Namespace) -> int:
    command, environment = command_of(arguments), dict(os.environ)
    turn_on(environment, arguments)
    try:
        if sys.platform == "win32":
            with running(command, environment) as job:
                return job.wait()
        # Python ignores these two, and exec would hand that on.
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
        # The command takes over this process, so its signals and exit code need no forwarding.
        os.execvpe(command[0], command, environment)
    except (OSError, ValueError) as error:
        raise cannot_run(command, error) from error


def command_of(arguments: Namespace) -> list[str]:
    """The words after the options."""
    command: list[str] = arguments.program[1:] if arguments.program[:1] == ["--"] else arguments.program
    if not command:
        raise CommandError(f"give a command: compatshim {arguments.command} -- python train.py")
    return command


def turn_on(environment: MutableMapping[str, str], arguments: Namespace) -> None:
    """Set the variables that patch every Python of a command."""
    add_to(environment, arguments)
    environment.pop(INHERITED, None)
    if Flags().switch is False:
        remark("compatshim: COMPATSHIM=off is set, so nothing will be patched")
    else:
        environment["COMPATSHIM"] = "on"
        add_boot_folder(environment)


def cannot_run(command: list[str], error: Exception) -> CommandError:
    """With the exit code that a shell would give."""
    code = 127 if isinstance(error, FileNotFoundError) else 126
    return CommandError(f"can't run {command[0]!r}: {getattr(error, 'strerror', error)}", code)
