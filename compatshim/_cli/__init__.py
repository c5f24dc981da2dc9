"""The `compatshim` command. Each subcommand is a module with a `main(arguments)` that returns the exit code."""

from __future__ import annotations

import argparse
import importlib
import io
import sys
import warnings
from collections.abc import Sequence
from contextlib import redirect_stdout

from .. import __version__
from .._errors import PatchError, UnknownPatchError
from .output import CommandError, remark, reserved_stdout, say


def _add_selection_flags(parser: argparse.ArgumentParser) -> None:
    for name, text in (
        ("enable", "add these patches; an opt-in patch needs its full id"),
        ("disable", "leave these patches off, whatever the code asks"),
        ("only", "allow just these patches"),
    ):
        parser.add_argument(f"--{name}", action="append", metavar="IDS", help=text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="compatshim", description="Fixes known bugs in forecasting and audio libraries at import time."
    )
    parser.add_argument("--version", action="version", version=f"compatshim {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)

    status = commands.add_parser("status", help="show which known bugs this environment has (the default)")
    status.add_argument("library", nargs="?", metavar="LIBRARY", help="list its bugs")
    status.add_argument("topic", nargs="?", metavar="TOPIC", help="only those of one topic")
    status.add_argument("--all", action="store_true", help="every patch of the installed libraries, in full")
    status.add_argument("--json", action="store_true", help="print JSON")
    status.add_argument("--devices", action="store_true", help="also show which devices a job would see")

    audit = commands.add_parser(
        "audit",
        help="run a command with the patches on, and say which bugs struck it",
        usage="compatshim audit [options] -- COMMAND [ARG...]",
    )
    audit.add_argument("--json", metavar="FILE", help="also write the whole report there")
    audit.add_argument("--fail-on-strike", action="store_true", help="exit 1 if the command succeeds and a bug struck")
    _add_selection_flags(audit)
    audit.add_argument("program", nargs=argparse.REMAINDER, metavar="COMMAND")

    verify = commands.add_parser("verify", help="run reproducers without and with their patches")
    verify.add_argument("ids", nargs="*", metavar="ID", help="default: the default patches needed here")
    verify.add_argument("--all", action="store_true", help="every patch, needed or not")
    verify.add_argument("--json", action="store_true", help="print JSON")
    verify.add_argument("--jobs", "-j", type=int, metavar="N", help="patches at a time; default: the cores, up to 4")
    verify.add_argument("--timeout", type=float, metavar="SECONDS", help="limit for each run")

    explain = commands.add_parser("explain", help="describe a bug, or find those of a class, a method or a log")
    explain.add_argument("subject", metavar="ID|NAME|FILE|-", help="a bug, a class or method, a log, or standard input")
    explain.add_argument("--report", action="store_true", help="print a bug report for upstream's tracker")

    check = commands.add_parser("check", help="see whether a job would start here, or which bugs a file's pins have")
    check.add_argument("files", nargs="*", metavar="FILE", help="a requirements or lock file, or - for standard input")
    form = check.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print JSON")
    form.add_argument("--markdown", action="store_true", help="print Markdown, for files")
    check.add_argument("--all", action="store_true", help="list every bug of the files")
    check.add_argument("--ignore", action="append", metavar="ID", help="accept this bug in the files")
    check.add_argument("--timeout", type=float, default=600, metavar="SECONDS", help="limit for each library")

    constraints = commands.add_parser("constraints", help="print the version bounds that no patch can replace")
    constraints.add_argument("requirements", nargs="*", metavar="REQUIREMENT|FILE", help="default: what is installed")

    fork = commands.add_parser("fork", help="write a library's wheel again, so that it patches itself when imported")
    fork.add_argument("sources", nargs="+", metavar="REQUIREMENT|WHEEL", help="such as darts==0.30.0")
    fork.add_argument("--out", default="wheels", metavar="FOLDER", help="default: wheels")
    fork.add_argument("--diff", action="store_true", help="also print how each fork differs from upstream's wheel")
    fork.add_argument("--all-platforms", action="store_true", help="fork each platform's wheel, as in a uv project")
    fork.add_argument("--fetch-with", choices=["pip", "uv"], help="whose settings find a requirement")
    _add_selection_flags(fork)

    freeze = commands.add_parser("freeze", help="print the patches that would apply here, for COMPATSHIM_ONLY")
    freeze.add_argument("--all", action="store_true", help="also those that this environment doesn't need")
    _add_selection_flags(freeze)

    run = commands.add_parser(
        "run", help="run a command with the patches on", usage="compatshim run [options] -- COMMAND [ARG...]"
    )
    _add_selection_flags(run)
    run.add_argument("program", nargs=argparse.REMAINDER, metavar="COMMAND")

    auto = commands.add_parser("auto", help="turn the patches on for this whole environment")
    auto.add_argument("action", choices=["on", "off", "status"])
    _add_selection_flags(auto)
    return parser


def _run(words: list[str]) -> int:
    if not words or words[0] in ("--json", "--devices", "--all"):
        words.insert(0, "status")
    printed = io.StringIO()
    try:
        with redirect_stdout(printed):
            arguments = _parser().parse_args(words)
    except SystemExit as stop:  # after --help, --version or a usage error
        say(printed.getvalue(), end="")
        return int(stop.code or 0)
    warnings.formatwarning = lambda message, *_, **__: f"{message}\n"
    module = "check_files" if getattr(arguments, "files", None) else arguments.command
    code: int = importlib.import_module(f"{__name__}.{module}").main(arguments)
    return code - (1 << 32) if code >= 1 << 31 else code  # on Windows, Python can exit only with a signed code


def main(argv: Sequence[str] | None = None) -> int:
    """Run one subcommand, and return the exit code."""
    with reserved_stdout():
        try:
            return _run(list(sys.argv[1:] if argv is None else argv))
        except (CommandError, PatchError, UnknownPatchError) as error:
            remark(f"compatshim: {error}")
            return error.code if isinstance(error, CommandError) else 2
        except KeyboardInterrupt:
            return 130
        except BrokenPipeError:
            return 141
        except OSError as error:  # most often a full or read-only disk
            remark(f"compatshim: {error.strerror or error}" + f": {error.filename}" * bool(error.filename))
            return 2
