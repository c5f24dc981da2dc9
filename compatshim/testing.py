"""Checks for those who write patches. They need the real library, and work with any test runner.

from compatshim import testing

def test_my_patches():
    testing.check_contract("pricing.*")
    testing.check_reproducers("pricing.*")
"""

from __future__ import annotations

import json
import sys
from contextlib import closing

from ._files import scratch_folder
from ._model.catalogue import Entry, entries
from ._runtime.api import checked_patterns
from ._startup import Flags
from ._verify import Verdict, Verifier
from ._verify.environment import isolated
from ._verify.processes import run_tree

__all__ = ["Verdict", "check_contract", "check_reproducers"]


def _named(patterns: tuple[str, ...]) -> list[Entry]:
    flags = Flags()
    catalogue, ids = entries(flags.catalogues), flags.catalogues.named(checked_patterns(patterns, flags))
    if not ids:
        raise ValueError("give at least one patch id")
    return [catalogue[patch_id] for patch_id in dict.fromkeys(ids)]


def check_contract(*ids: str, timeout: float = 600) -> None:
    """Raise AssertionError unless each of these patches, given as ids or globs, keeps the contract.

    A patch applies before or after its library is imported, and only once. It survives a reload, reverts exactly,
    and what it installs pickles without compatshim. The checks run in other processes.
    """
    failures: list[str] = []
    patches = _named(ids)
    for library in dict.fromkeys(entry.library for entry in patches):
        own = [entry.id for entry in patches if entry.library == library]
        with scratch_folder() as scratch:
            environment = isolated(scratch, [], library)
            del environment["COMPATSHIM"]
            results = scratch / "results.json"
            command = [sys.executable, "-m", "compatshim._verify.contract", str(results), *own]
            output = run_tree(command, environment, scratch, timeout).output
            failures += json.loads(results.read_text()) if results.exists() else [f"{library}: {output[-4000:]}"]
    if failures:
        raise AssertionError("\n".join(failures))


def check_reproducers(*ids: str, jobs: int = 1, timeout: float | None = None) -> list[Verdict]:
    """Raise AssertionError unless `compatshim verify` finds each patch fixed or not needed. Returns the verdicts.

    A skip fails too, unless the patch's `Reproducer.may_skip` has its reason.
    """
    patches = _named(ids)
    with closing(Verifier(jobs, timeout)) as verifier:
        verdicts = list(verifier.verify(patches))
    failures = [": ".join(verdict) for entry, verdict in zip(patches, verdicts) if not verdict.is_acceptable(entry)]
    if failures:
        raise AssertionError("\n".join(failures))
    return verdicts
