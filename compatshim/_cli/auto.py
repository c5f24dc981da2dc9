"""`compatshim auto`: turns the patches on or off for a whole environment."""

from __future__ import annotations

import os
import sys
from argparse import Namespace
from pathlib import Path

from .._files import write_whole
from .._startup import Flags
from .._startup.variables import auto_file, read_auto_file
from .output import CommandError, say
from .selection_flags import as_variables

_ALTERNATIVE = "Set COMPATSHIM=on instead, or start the job with `compatshim run -- COMMAND`."


def main(arguments: Namespace) -> int:
    variables = as_variables(arguments)
    if variables and arguments.action != "on":
        raise CommandError("--enable, --disable and --only go with `auto on`")
    path = auto_file()
    if path is None and arguments.action == "on":
        raise CommandError(
            "this Python did not run compatshim.pth, so compatshim is not installed in its site-packages. "
            "Install it there, or start the job with `compatshim run -- COMMAND`.",
            1,
        )
    if path is not None:
        try:
            if arguments.action == "on":
                _store(Path(path), variables)
            elif arguments.action == "off" and os.path.lexists(path):
                os.remove(path)
        except OSError as error:
            advice = _ALTERNATIVE if arguments.action == "on" else "Set COMPATSHIM=off instead."
            raise CommandError(f"can't write to {os.path.dirname(path)}: {error.strerror}. {advice}") from error
    _show()
    return 0


def _store(path: Path, variables: dict[str, str]) -> None:
    lines = ["# Written by `compatshim auto on`. Undo it with `compatshim auto off`.", "format=1"]
    lines += [f"{name}={value}" for name, value in variables.items()]
    content = "".join(f"{line}\n" for line in lines).encode()
    mask = os.umask(0o022)  # every user's Python must be able to read it
    try:
        write_whole({path: content})  # a Python that starts now must not read half
    finally:
        os.umask(mask)


def _show() -> None:
    stored = read_auto_file()
    say(f"auto is {'off' if stored is None else 'on'} for {sys.prefix}")
    for name, value in (stored or {}).items():
        if name != "FORMAT":
            say(f"  {name}={value}")
    if stored is not None and Flags().switch is False:
        say("COMPATSHIM=off is set here, and overrides it.")
