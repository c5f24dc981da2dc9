"""Requirements files and `pip freeze` output, which pip's own parser splits."""

from __future__ import annotations

import os
from collections.abc import Iterator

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
            _, options = pip.get_line_parser(None)(line)
        except pip.OptionParsingError as error:
            raise UnreadableFile(f"{where}: this is neither a requirement nor an option of pip") from error
        yield from (from_requirement(each, where, folder) for each in options.editables or ())
        yield from (WheelFolder(each) for link in options.find_links or () if (each := local_path(link, folder)))
        for names, is_constraints in ((options.requirements, False), (options.constraints, True)):
            for name in names or ():
                if (included := local_path(name, folder)) is None:
                    raise UnreadableFile(f"{where}: it includes a URL, and check uses no network. Download that file")
                yield Include(included, where, is_constraints)
