"""`compatshim check FILE...`: a gate on the releases that these files install."""

from __future__ import annotations

import json
from argparse import Namespace

from .._errors import unknown_patch
from .._explain.remedies import Advisor
from .._pins.findings import check_file
from .._pins.lines import UnreadableFile
from .._pins.pages import as_markdown, as_summary, in_full
from .._startup import Flags
from .._startup.variables import split_ids
from .._text import printable
from .output import CommandError, say


def main(arguments: Namespace) -> int:
    advisor, ignored = Advisor(Flags()), split_ids(" ".join(arguments.ignore or ()))
    for key in ignored:
        if key not in advisor.known:
            raise unknown_patch(key, list(advisor.known))
    try:
        files = [check_file(path, advisor, ignored) for path in dict.fromkeys(arguments.files)]
    except UnreadableFile as error:
        raise CommandError(printable(str(error))) from error
    libraries = [library for file in files for library in file["libraries"]]
    is_ok = not any(bug["fails"] for library in libraries for bug in library["bugs"])
    if arguments.json:
        is_undecided = any(file["unnamed"] for file in files) or any(
            library["undecided"] or any(bug["depends_on"] for bug in library["bugs"]) for library in libraries
        )
        say(json.dumps({"ok": is_ok, "undecided": is_undecided, "files": files}, indent=2))
    else:
        say("\n".join((as_markdown if arguments.markdown else in_full if arguments.all else as_summary)(files)))
    return int(not is_ok)
