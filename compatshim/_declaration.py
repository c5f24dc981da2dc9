"""What a patch's `__init__.py` declares. A declaration never imports the library that it patches."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple


class Library(NamedTuple):
    """An importable package."""

    module: str
    """Its top-level import name."""
    distributions: Sequence[str] = ()
    """The names it is installed under, if not `module`."""
    tested: str | None = None
    """The newest release that its patches were tested on."""
    oldest: str | None = None
    """The oldest release that its patches support. Older ones are left alone, whatever bugs they have."""


class Gate(NamedTuple):
    """The releases of one library that have the bug. A pre-release of either bound counts as affected."""

    library: Library
    since: str | None = None
    fixed: str | None = None
    """The first release without the bug, or None while upstream has not fixed it."""
    except_builds: Sequence[str] = ()
    """Local version labels of unaffected builds, such as "cpu" in 2.0.1+cpu."""
    alternative: Gate | None = None
    """Tried if this gate does not pass, for a bug that either of two conditions brings out."""


class Symptom(NamedTuple):
    """How the bug shows in a log."""

    pattern: str
    """A regular expression, searched for in each line."""
    frames: Sequence[str] = ()
    """Parts of paths. If the error has a traceback, it must pass through one of them."""


class Reproducer(NamedTuple):
    """How `compatshim verify` runs the patch's `repro.py`."""

    needs: Sequence[str] = ()
    """Ids of patches that are on in both runs, because their bugs would strike first."""
    simulated_gpus: int = 0
    timeout: float = 600
    """Seconds, for each run."""


class Patch(NamedTuple):
    """A patch's `__init__.py` binds one of these to the name PATCH."""

    summary: str
    """What the user sees go wrong."""
    cause: str
    change: str
    targets: Sequence[str]
    """Modules of the library, or globs. `fix.apply(module, patcher)` runs after each is imported."""
    gates: Sequence[Gate]
    """The bug is present when all of them pass."""
    symptoms: Sequence[Symptom]
    upstream: Sequence[str] = ()
    default: bool = True
    reproducer: Reproducer = Reproducer()
    workaround: str = ""
    """What to delete from a script that already works around the bug, and what happens if it stays."""


def every_gate(patch: Patch) -> Iterator[Gate]:
    """The patch's gates and their alternatives."""
    gate: Gate | None
    for gate in patch.gates:
        while gate is not None:
            yield gate
            gate = gate.alternative


def check(patch: object, library: str) -> Patch:
    """Return `patch` if it is a usable declaration for a patch in the folder `library`."""
    if not isinstance(patch, Patch):
        raise TypeError("its __init__.py must set PATCH to a compatshim.Patch")
    _check_items("targets", patch.targets, str, required=True)
    _check_items("gates", patch.gates, Gate, required=True)
    _check_items("symptoms", patch.symptoms, Symptom, required=True)
    _check_items("upstream", patch.upstream, str)
    _check_items("summary, cause and change", patch[:3], str)
    _check_items("reproducer", [patch.reproducer], Reproducer)
    _check_items("needs", patch.reproducer.needs, str)
    for target in patch.targets:
        if target.partition(".")[0] != library:
            raise ValueError(f"the target {target} is not in {library}, which its folder names")
    for gate in every_gate(patch):
        _check_items("an alternative", [gate], Gate)
        _check_items("a gate's library", [gate.library], Library)
        _check_items("distributions", gate.library.distributions, str)
        _check_items("except_builds", gate.except_builds, str)
    for symptom in patch.symptoms:
        _check_items("frames", symptom.frames, str)
    return patch


def check_patterns(patch: Patch) -> None:
    """Apart from `check`, because compiling is too slow for an import that never uses the patterns."""
    for symptom in patch.symptoms:
        re.compile(symptom.pattern)


def _check_items(field: str, items: object, kind: type, required: bool = False) -> None:
    if type(items) not in (list, tuple) or not all(isinstance(item, kind) for item in items):  # type: ignore[attr-defined]
        raise TypeError(f"{field}: expected a list of {kind.__name__}, found {items!r}")
    if required and not items:
        raise ValueError(f"{field} is empty")
