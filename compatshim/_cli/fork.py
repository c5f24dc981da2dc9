"""`compatshim fork`: writes forks, and the wheels that they require, to a folder."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from .._files import folder_if_used, scratch_folder
from .._fork import wheels
from .._fork.fetching import locate
from .._fork.folder import Stored, store
from .._fork.forking import Choice, Fork, Forker, differences
from .._fork.project import Project
from .._fork.wheels import ForkError
from .._startup import Flags
from .._startup.variables import QUOTES, split_ids
from .._text import command_line, printable
from .output import CommandError, paragraph, remark, say
from .selection_flags import as_variables
from .signals import unwind_on_signals


def main(arguments: Namespace) -> int:
    out, project = Path(arguments.out).expanduser(), Project()
    unwind_on_signals()
    with ExitStack() as stack:
        with _writing_to(out):
            stack.enter_context(folder_if_used(out))  # the user's settings may name it, and uv stops if it is missing
        try:
            forks = _forks(arguments, project.pythons if arguments.all_platforms or project.tool == "uv" else [])
        except ForkError as error:
            raise CommandError(printable(str(error))) from error
        with _writing_to(out):
            # Without a guard, uv also solves for Pythons other than 3, where only upstream's sdist fits.
            stored = store(forks, out, guards_all=project.tool == "uv")
    for pin in dict.fromkeys(fork.wheel.pin for fork in forks):
        _report([fork for fork in forks if fork.wheel.pin == pin], out, arguments.diff)
    _report_folder(stored, out)
    for step in project.steps(forks, out):
        say(step)
    return 0


@contextmanager
def _writing_to(out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CommandError(f"can't write the forks to {out}: {error.strerror or error}") from error


def _forks(arguments: Namespace, pythons: list[str]) -> list[Fork]:
    given = as_variables(arguments)
    forker = Forker(
        Flags(), Choice(*(split_ids(given.get(f"COMPATSHIM_{name.upper()}", "")) for name in Choice._fields))
    )
    forks = {}
    for source in dict.fromkeys(arguments.sources):
        with scratch_folder() as folder:
            for path in locate(source.strip().strip(QUOTES), folder, arguments.fetch_with, pythons):
                fork = forker.fork(wheels.read(path))
                forks[fork.upstream.pin, fork.upstream.tags] = fork
    return list(forks.values())


def _report(platforms: list[Fork], out: Path, shows_diff: bool) -> None:
    for fork in platforms:
        for line in differences(fork) if shows_diff else ():
            say(printable(line.expandtabs()))
        say(f"Wrote {out / fork.wheel.file_name}")
    paragraph(f"Patches that it may need: {len(fork.patches)}. Bounds: {', '.join(fork.bounds) or 'none'}.", 2)
    for companion in fork.companions:
        say(f"  It requires {companion.file_name}")
    if not fork.wheel.is_for_any_platform:
        say("  On a platform that has no fork, the .tar.gz beside it stops the install.")


def _report_folder(stored: Stored, out: Path) -> None:
    for path in stored.replaced:
        say(f"Removed the older {path}")
    for path in stored.lost:
        remark(f"compatshim: the platform of {path.name} has no new fork. Fork its wheel too, or add --all-platforms")
    if stored.out_of_step:
        again = command_line(["compatshim", "fork", *stored.out_of_step, "--out", str(out)])
        remark(f"compatshim: other forks there need another compatshim. To install them with these, run: {again}")
