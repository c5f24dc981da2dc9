"""--enable, --disable and --only, which `run` and `auto` share."""

from __future__ import annotations

from argparse import Namespace

from .._runtime.api import checked_patterns
from .._startup.flags import Flags
from .output import CommandError


def as_variables(arguments: Namespace) -> dict[str, str]:
    """The flags that were given, checked, under the names of their variables."""
    flags = Flags()
    variables = {}
    for name in ("enable", "disable", "only"):
        given = getattr(arguments, name)
        if given is not None:
            patterns = checked_patterns(given, flags)
            if not patterns:
                raise CommandError(f"--{name} needs at least one patch id")
            variables[f"COMPATSHIM_{name.upper()}"] = ",".join(patterns)
    return variables
