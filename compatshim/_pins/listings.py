"""Lists of what is installed: `pip list` and `conda list`, in each of their forms. And Pipfile.lock, which is JSON."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterator

from packaging.utils import canonicalize_name

from .conda_files import from_match_spec
from .lines import Line, UnreadableFile, exactly, from_location, range_of

TABLE_HEAD = re.compile(r"(?m)^[ \t]*(?:Package|(?:# )?Name)[ \t]+Version\b.*")
CONDA_EXPORT = re.compile(
    r"(?m)^[ \t]*(@EXPLICIT|# \$ conda create --name|([\w.-]+=[^=\s]+=[^=\s]+|\w+://\S+\.conda(#\S+)?)[ \t]*$)"
)


def _numbered(path: str, text: str, start: int = 0) -> Iterator[tuple[str, str]]:
    for number, line in enumerate(text[start:].split("\n"), 1 + text.count("\n", 0, start)):
        if line := re.sub(r"(^|\s)#.*", "", line).strip():
            yield f"{path}, line {number}", line


def table(path: str, text: str) -> Iterator[Line]:
    """Its first two columns."""
    head = TABLE_HEAD.search(text)
    for where, line in _numbered(path, text, head.end() if head else 0):
        if row := re.match(r"(\w[\w.-]*)\s+(\S+)", line):
            yield Line(canonicalize_name(row[1]), exactly(row[2]), where)
        elif re.search(r"[A-Za-z]", line):  # and not the rule under the head
            raise UnreadableFile(f"{where}: this is not a package and its version")


def conda_export(path: str, text: str) -> Iterator[Line]:
    """`conda list --export`, or `--explicit`."""
    return (from_match_spec(line, where) for where, line in _numbered(path, text) if line != "@EXPLICIT")


def json_file(path: str, text: str) -> Iterator[Line]:
    """Pipfile.lock, or a list of objects that each have a name and a version."""
    try:
        content = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise UnreadableFile(f"{path} is not valid JSON: {error}") from error
    if isinstance(content, dict) and isinstance(content.get("packages"), list):  # micromamba's
        content = content["packages"]
    if isinstance(content, list):
        yield from (Line(canonicalize_name(each["name"]), exactly(each["version"]), path) for each in content)
        return
    if "_meta" not in content and "default" not in content:
        raise UnreadableFile(f"{path} is neither a Pipfile.lock nor the output of pip list")
    numbers = {line.split('"')[1]: where for where, line in _numbered(path, text) if re.match(r'".*": *\{', line)}
    for name, entry in (item for group, each in content.items() if group != "_meta" for item in each.items()):
        where = numbers.get(name, path)
        if "version" in entry:
            line = Line(canonicalize_name(name), range_of(entry["version"].strip("*"), where), where)
        else:
            line = from_location(entry.get("file") or entry.get("path") or "", where, os.path.dirname(path), name)
        yield line._replace(is_conditional=True)
