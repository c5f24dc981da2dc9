"""--enable, --disable and --only, which several commands share."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import MutableMapping

from .._runtime.api import checked_patterns
from .._startup import Flags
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


def add_to(environment: MutableMapping[str, str], arguments: Namespace) -> None:
    """Set the flags as variables. --only replaces its variable, and the others add to theirs."""
    for name, value in as_variables(arguments).items():
        adds_up = name != "COMPATSHIM_ONLY" and environment.get(name)
        environment[name] = f"{environment[name]},{value}" if adds_up else value
