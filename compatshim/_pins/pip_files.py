"""Requirements files and `pip freeze` output, which pip's own parser splits."""

from __future__ import annotations

import io
import os
import re
from collections.abc import Iterator
from contextlib import redirect_stderr

from .lines import Include, Line, UnreadableFile, WheelFolder, from_requirement, local_path, parser


def requirements(path: str, text: str, first_line: int = 1) -> Iterator[Line | Include | WheelFolder]:
    """The options after a requirement say how to build or check it, so they are not read."""
    pip, folder = parser("pip._internal.req.req_file", "pip"), os.path.dirname(path)
    for number, line in pip.preprocess(text):
        where = f"{path}, line {number + first_line - 1}"
        if requirement := pip.break_args_options(line.replace("\t", " "))[0]:
            yield from_requirement(requirement, where, folder)
            continue
        try:
            with redirect_stderr(io.StringIO()):  # it would print its usage
                _, options = pip.get_line_parser(None)(line)
        except pip.OptionParsingError as error:
            raise UnreadableFile(f"{where}: this is neither a requirement nor an option of pip") from error
        yield from (from_requirement(each, where, folder) for each in options.editables or ())
        yield from (WheelFolder(each) for link in options.find_links or () if (each := local_path(link, folder)))
        for names, is_constraints in ((options.requirements, False), (options.constraints, True)):
            for name in names or ():
                if unset := re.search(r"\$\{(\w+)\}", name.rpartition("@")[2]):
                    raise UnreadableFile(f"{where}: the variable {unset[1]} is not set")
                if (included := local_path(name, folder)) is not None:
                    yield Include(included, where, is_constraints)
                elif is_constraints:
                    yield Line(None, None, where, is_constraint=True)
                else:
                    raise UnreadableFile(f"{where}: it includes a URL, and check uses no network. Download that file")
