"""`compatshim fork`: writes forks, and the wheels that they require, to a folder."""

from __future__ import annotations

import os
import shlex
import tempfile
from argparse import Namespace
from pathlib import Path

from .._fork import wheels
from .._fork.fetching import locate
from .._fork.forking import Choice, Fork, Forker, differences
from .._fork.wheels import ForkError, Wheel
from .._startup import Flags
from .._startup.variables import QUOTES, split_ids
from .._text import printable
from .output import CommandError, paragraph, remark, say
from .selection_flags import as_variables
from .signals import unwind_on_signals


def main(arguments: Namespace) -> int:
    given, out = as_variables(arguments), Path(arguments.out).expanduser()
    choice = Choice(*(split_ids(given.get(f"COMPATSHIM_{name.upper()}", "")) for name in Choice._fields))
    forker, forks = Forker(Flags(), choice), []
    unwind_on_signals()
    try:
        for source in dict.fromkeys(arguments.sources):
            with tempfile.TemporaryDirectory() as folder:
                path = locate(source.strip().strip(QUOTES), Path(folder), arguments.fetch_with)
                forks.append(forker.fork(wheels.read(path)))
        made = {wheel.file_name: wheel for fork in forks for wheel in (*fork.companions, fork.wheel)}
        _write_all(list(made.values()), out)
    except ForkError as error:
        raise CommandError(printable(str(error))) from error
    except OSError as error:
        raise CommandError(f"can't write the forks to {out}: {error}") from error
    for fork in forks:
        _report(fork, out, arguments.diff)
    say(
        f"Install with: {shlex.join(['pip', 'install', '--find-links', str(out), *(fork.wheel.pin for fork in forks)])}"
    )
    return 0


def _write_all(made: list[Wheel], out: Path) -> None:
    """Each appears whole or not at all, and none before all are ready."""
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out, prefix=".") as drafts:
        for wheel in made:
            Path(drafts, wheel.file_name).write_bytes(wheels.as_bytes(wheel))
        for wheel in made:
            os.replace(Path(drafts, wheel.file_name), out / wheel.file_name)


def _report(fork: Fork, out: Path, shows_diff: bool) -> None:
    for line in differences(fork) if shows_diff else ():
        say(printable(line.expandtabs()))
    say(f"Wrote {out / fork.wheel.file_name}")
    paragraph(f"Patches that it may need: {len(fork.patches)}. Bounds: {', '.join(fork.bounds) or 'none'}.", 2)
    for companion in fork.companions:
        say(f"  It requires {companion.file_name}")
    release = fork.wheel.version.rpartition(".")[0]
    for other in sorted(out.glob(f"{fork.wheel.name}-{release}.*-{fork.wheel.tags}.whl")):
        if other.name != fork.wheel.file_name:
            remark(f"compatshim: {other} is another fork of this release, and installers may choose it. Delete one")
