"""Finds the bugs that a class, a method or a function reaches. It imports no library."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from .._model.catalogue import patched_libraries
from .._model.declaration import Library
from .._startup.catalogues import search_path
from .remedies import Advisor


def bugs_reached_by(name: str, advisor: Advisor) -> dict[str, list[str]]:
    """By id, the declared calls that match. A class also has the bugs of its bases in the installed release."""
    parts = name.strip().removesuffix("()").lower().split(".")
    if not all(part.isidentifier() for part in parts):
        return {}
    calls = {key: list(patch.calls) for key, patch in advisor.patches.items()}
    calls.update({key: list(dict.fromkeys(call.name for call in bug.calls)) for key, bug in advisor.unpatched.items()})
    libraries = patched_libraries(advisor.entries)
    chosen = [library for library in libraries.values() if parts[1:] and library.module.lower() == parts[0]]
    found: dict[str, list[str]] = {}
    for library in chosen or libraries.values():
        own = {key: each for key, each in calls.items() if advisor.known[key].library == library.module}
        wanted = list(_spellings(parts, library, is_qualified=bool(chosen)))
        matches = {key: [call for call in each if _is_among(call, wanted)] for key, each in own.items()}
        found.update({key: each for key, each in matches.items() if each})
    if not found and parts[1:] and not chosen and name.strip()[0].islower():  # as in model.predict
        return bugs_reached_by(parts[-1], advisor)
    # Those that name it come before those that it inherits.
    return dict(
        sorted(found.items(), key=lambda item: not any(parts[-1] in each.lower().split(".") for each in item[1]))
    )


def _is_among(call: str, wanted: Sequence[list[str]]) -> bool:
    parts = call.lower().split(".")
    return " " not in call and any(each in (parts, parts[:1], parts[-1:]) for each in wanted)


def _spellings(parts: list[str], library: Library, is_qualified: bool) -> Iterator[list[str]]:
    bases = _bases_by_class(library)
    for old, new in library.renamed:
        bases.setdefault(old.lower(), set()).add(new.lower())
        bases.setdefault(new.lower(), set()).add(old.lower())
    is_method = bool(parts[1:]) and (parts[-2] in bases or (len(parts) == 2 and not is_qualified))
    owner, method = (parts[-2], parts[-1:]) if is_method else (parts[-1], [])
    if is_qualified and not is_method:
        yield parts[-2:]
    seen, waiting = set(), [owner]
    while waiting:
        if (name := waiting.pop()) not in seen:
            seen.add(name)
            waiting += bases.get(name, ())
            yield [name, *method]


def _bases_by_class(library: Library) -> dict[str, set[str]]:
    """From the installed source, in lower case. Only the classes' first lines are parsed, which is far quicker."""
    homes = (Path(entry, library.module) for entry in search_path())
    home = next((each for each in homes if (each / "__init__.py").is_file()), None)
    found: dict[str, set[str]] = {}
    for path in home.rglob("*.py") if home else ():
        with suppress(OSError, SyntaxError, ValueError):
            for name, listed in re.findall(r"(?m)^class (\w+)\(([^()]*)\):", path.read_text("utf-8", "replace")):
                call = ast.parse(f"f({listed})", mode="eval").body
                for base in getattr(call, "args", ()):
                    last = ast.unparse(base).partition("[")[0].rpartition(".")[2]
                    found.setdefault(name.lower(), set()).add(last.lower())
    return found
