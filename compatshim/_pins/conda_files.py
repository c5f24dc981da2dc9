"""conda's environment.yml, pixi.lock and conda-lock.yml."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from typing import Any

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.utils import canonicalize_name

from .lines import Include, Line, UnreadableFile, WheelFolder, exactly, from_location, parser
from .pip_files import requirements

_DEEPEST = 50
_PACKAGE_FILE = re.compile(r"([^/\\]+)-([^-/]+)-[^-/]+\.(?:conda|tar\.bz2)(?:#\S+)?$")
_MATCH_SPEC = re.compile(r"(?:.*::)?(?P<name>\w[\w.-]*)\s*(?P<version>[^\[]*)(?:\[(?P<options>.*)\])?")


def from_match_spec(text: str, where: str) -> Line:
    """A requirement as conda spells it, or the address of a package's file."""
    if file := _PACKAGE_FILE.search(text):
        return Line(canonicalize_name(file[1]), exactly(file[2]), where)
    if not (spec := _MATCH_SPEC.fullmatch(text.strip())):
        raise UnreadableFile(f"{where}: this is not a package of conda, such as u8darts-torch=0.32")
    option = re.search(r"""version\s*=\s*(?:['"](.*?)['"]|([^,]*))""", spec["options"] or "")
    return Line(
        canonicalize_name(spec["name"]), conda_range(option[1] or option[2] if option else spec["version"]), where
    )


def conda_range(text: str) -> SpecifierSet | None:
    """None for what pip can't say, such as the version 2024a. Of alternatives, the last counts."""
    joined = re.sub(r"(?<=[<>=,|])\s+|\s+(?=[,|])", "", text.strip())
    version, *build = re.split(r"\s+|(?<=[\w*])=", joined)
    clauses = []
    for clause in filter(None, version.rpartition("|")[2].split(",")):
        number = clause.lstrip("<>=!~")
        operator, series = clause[: len(clause) - len(number)], number.rstrip("*.")
        if operator in ("", "=", "=="):
            # =1.2 means 1.2.*, unless a build follows.
            is_series = number.endswith("*") or (operator == "=" and not build and series.replace(".", "").isdigit())
            clauses += [f"=={series}{'.*' * is_series}"] * bool(series)
        else:
            clauses.append(f"{operator}{series}{'.*' * (operator == '!=' and number.endswith('*'))}")
    try:
        return SpecifierSet(",".join(clauses))
    except InvalidSpecifier:
        return None


def yaml_file(path: str, text: str) -> Iterator[Line | Include | WheelFolder]:
    """It is read as nodes, which know their lines, and keep 1.10 from becoming a number."""
    top = _fields(_compose(path, text))
    for node in _items(top.get("dependencies")):
        if isinstance(node.value, str):
            yield from [from_match_spec(node.value, _where(path, node))] if node.value else []
        for name, each in _fields(node).items():
            if name.startswith("sel("):  # mamba's way to name a platform
                yield from_match_spec(each.value, _where(path, each))._replace(is_conditional=True)
        for each in _items(_fields(node).get("pip")):
            yield from requirements(path, each.value, each.start_mark.line + 1)
    users = _environments_by_address(top.get("environments"))
    for node in _items(top.get("packages") or top.get("package")):
        fields, where = {name: each.value for name, each in _fields(node).items()}, _where(path, node)
        if "name" not in fields:
            line = from_match_spec(fields.get("conda", ""), where)
        else:
            line = from_location(fields.get("pypi", ""), where, os.path.dirname(path), fields["name"])
            line = line._replace(allows=exactly(fields.get("version")))
        address = next((fields[key] for key in ("conda", "pypi", "url", "path") if key in fields), "")
        yield line._replace(is_conditional=True, environments=frozenset(users.get(address, ())))


def _environments_by_address(environments: Any) -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    for name, environment in _fields(environments).items():
        for platform in _fields(_fields(environment).get("packages")).values():
            for fields in map(_fields, _items(platform)):
                for key in fields.keys() & {"conda", "pypi"}:
                    found.setdefault(fields[key].value, set()).add(name)
    return found


def _compose(path: str, text: str) -> Any:
    yaml = parser("yaml", "pyyaml")
    loader, depth = getattr(yaml, "CBaseLoader", yaml.BaseLoader), 0
    try:
        for event in yaml.parse(text, loader):  # the quick loader would overflow its stack
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > _DEEPEST:
                raise UnreadableFile(f"{path} is nested more than {_DEEPEST} deep")
        return yaml.compose(text, loader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = path if mark is None else f"{path}, line {mark.line + 1}"
        raise UnreadableFile(
            f"{where}: this is not valid YAML: {getattr(error, 'problem', 'bad characters')}"
        ) from error


def _where(path: str, node: Any) -> str:
    return f"{path}, line {node.start_mark.line + 1}"


def _fields(node: Any) -> dict[str, Any]:
    return {key.value: value for key, value in node.value} if getattr(node, "id", None) == "mapping" else {}


def _items(node: Any) -> list[Any]:
    return list(node.value) if getattr(node, "id", None) == "sequence" else []
