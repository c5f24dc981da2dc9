"""Reads a file of any known format, with all that it includes. It opens no connection."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from packaging.specifiers import SpecifierSet

from .._explain.opening import READ_ERRORS, as_text, why_unreadable
from .._model.requirements import newest_in
from . import listings
from .conda_files import yaml_file
from .lines import Include, Line, UnreadableFile, WheelFolder
from .pip_files import requirements
from .toml_files import toml_file

MOST_CHARACTERS = 20_000_000
MOST_FILES = 100
STANDARD_INPUT = "standard input"

Reader = Callable[[str, str], Iterable["Line | Include | WheelFolder"]]
_BY_NAME: list[tuple[tuple[str, ...], Reader]] = [
    ((".toml", "uv.lock", "poetry.lock", "pdm.lock", "pipfile"), toml_file),
    ((".yml", ".yaml", "pixi.lock"), yaml_file),
    ((".json", "pipfile.lock"), listings.json_file),
]
_BY_CONTENT: list[tuple[re.Pattern[str], Reader]] = [
    (re.compile(r"\A\s*(\{|\[\s*[{\]])"), listings.json_file),
    (re.compile(r"""(?m)^[ \t]*(\[\[?[\w. "'-]+\]\]?[ \t]*(#.*)?$|lock-version[ \t]*=[ \t]*["'])"""), toml_file),
    (re.compile(r"(?m)^[ \t]*(dependencies|packages?)[ \t]*:"), yaml_file),
    (listings.TABLE_HEAD, listings.table),
    (listings.CONDA_EXPORT, listings.conda_export),
]

# What installers print beside their lists, or on standard error, which `2>&1` mixes in.
_REMARK = re.compile(r"(?m)^(\[notice\]|WARNING:|DEPRECATION:|You should consider|Using Python|List of packages in).*")


class Pins(NamedTuple):
    """What a file asks for."""

    name: str
    lines: list[Line]
    wheel_folders: list[str]
    reader: Reader
    """That of the file itself, which tells its format."""
    text: str


def read(path: str) -> Pins:
    """`-` is standard input."""
    text, name = _text(path, ""), STANDARD_INPUT if path == "-" else path
    found = list(_with_includes(name, text, [], set()))
    lines = [each for each in found if isinstance(each, Line)]
    if not lines:
        raise UnreadableFile(f"{name} names no package")
    if (reader := _reader_for(name, text)) is requirements:
        refuse_conflicts(lines)
    return Pins(name, lines, [each.path for each in found if isinstance(each, WheelFolder)], reader, text)


def _reader_for(path: str, text: str) -> Reader:
    by_name = (reader for endings, reader in _BY_NAME if path.lower().endswith(endings))
    by_content = (reader for pattern, reader in _BY_CONTENT if pattern.search(text))
    return next(by_name, None) or next(by_content, requirements)


def _with_includes(
    path: str, text: str, including: list[str], done: set[tuple[str, bool]], is_constraints: bool = False
) -> Iterator[Line | WheelFolder]:
    try:
        found = list(_reader_for(path, text)(path, text))
    except (AttributeError, KeyError, TypeError, ValueError) as error:  # valid TOML, JSON or YAML of another shape
        raise UnreadableFile(f"{path} doesn't list its packages as a file of its kind does: {error!r}") from error
    including = [*including, os.path.realpath(path)]
    for each in found:
        if not isinstance(each, Include):
            yield each._replace(is_constraint=True) if is_constraints and isinstance(each, Line) else each
        elif (real := os.path.realpath(each.path.partition("\0")[0])) in including:
            raise UnreadableFile(f"{each.where}: the includes form a loop through {each.path}")
        elif (real, each.is_constraints) not in done:
            done.add((real, each.is_constraints))
            if len(done) > MOST_FILES:
                raise UnreadableFile(f"{each.where}: more than {MOST_FILES} files are included")
            included = _text(each.path, f"{each.where}: ")
            yield from _with_includes(each.path, included, including, done, each.is_constraints)


def _text(path: str, named_in: str) -> str:
    try:
        with open(0 if path == "-" else path, "rb", closefd=path != "-") as stream:
            text = as_text(stream).read(MOST_CHARACTERS + 1)
    except (*READ_ERRORS, ValueError) as error:
        raise UnreadableFile(f"{named_in}can't read {path}: {why_unreadable(error)}") from error
    if len(text) > MOST_CHARACTERS:
        raise UnreadableFile(f"{path} is over the limit of {MOST_CHARACTERS // 1_000_000} MB")
    if "\0" in text:  # PowerShell's >> appends UTF-16 to a file of any encoding
        raise UnreadableFile(f"{named_in}{path} is not text in one encoding. Save it as UTF-8")
    return _REMARK.sub("", text.replace("\ufeff", ""))


def refuse_conflicts(lines: list[Line]) -> None:
    """pip would install nothing."""
    required = {line.name for line in lines if not line.is_constraint}
    earlier: dict[str | None, tuple[SpecifierSet, str]] = {}
    for line in lines:
        if line.allows and line.name in required and not line.is_conditional:
            allows, where = earlier.get(line.name, (SpecifierSet(), line.where))
            if (allows or len(line.allows) > 1) and newest_in(allows & line.allows) is None:
                beside = f" and {allows}, as in {where}" * bool(allows)
                raise UnreadableFile(f"{line.where}: no release of {line.name} is {line.allows}{beside}")
            earlier[line.name] = allows & line.allows, where
