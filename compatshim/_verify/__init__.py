"""Proves a patch: runs its reproducer in fresh processes, without it and with it."""

from __future__ import annotations

import os
import re
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from .. import simcuda
from .._catalogue import describe, load_declaration
from .._declaration import Patch
from .._gates import AFFECTED, judge
from .environment import isolated
from .processes import Outcome, run_tree

SKIP = 77
"""The exit code by which a reproducer says that it can't run here. Its last line says why."""


class Verdict(NamedTuple):
    id: str
    verdict: str
    detail: str


class Verifier:
    """Keeps all that it writes in `scratch`."""

    def __init__(self, scratch: Path, progress: Callable[[str], None], timeout: float | None = None) -> None:
        self._scratch, self._progress, self._timeout = scratch, progress, timeout

    def verify(self, patch_id: str, folder: str) -> Verdict:
        try:
            patch = load_declaration(folder, thorough=True)
            outcome, reason, is_claim = judge(patch.gates)
        except Exception as error:
            return Verdict(patch_id, "failed", describe(error))
        script = os.path.join(folder, "repro.py")
        if not is_claim:
            return Verdict(patch_id, "skipped", reason)
        if not os.path.isfile(script):
            return Verdict(patch_id, "skipped", f"{script} does not exist")
        try:
            verdict, detail = self._compare(patch_id, patch, script, outcome == AFFECTED, reason)
        except simcuda.Unavailable as error:
            return Verdict(patch_id, "skipped", str(error))
        if patch.reproducer.simulated_gpus and verdict != "skipped":
            detail += " (simulated GPU)"
        return Verdict(patch_id, verdict, detail)

    def _compare(self, patch_id: str, patch: Patch, script: str, affected: bool, reason: str) -> tuple[str, str]:
        before = self._run(patch, script, patch.reproducer.needs, f"{patch_id}: without the patch")
        if before.code == SKIP:
            return "skipped", _last_words(before)
        if before.code == 0:
            if affected:
                return "failed", f"{reason}, but the reproducer passes without the patch"
            return "not-needed", f"{reason}, and the reproducer passes"
        symptom = _symptom(patch, before)
        if symptom is None:
            return "failed", f"without the patch, the declared symptom did not show: {_last_words(before)}"
        if not affected:
            return "missed", f"{reason}, but the bug shows: {symptom}"
        after = self._run(patch, script, [*patch.reproducer.needs, patch_id], f"{patch_id}: with the patch")
        if after.code != 0:
            return "failed", f"with the patch: {_last_words(after)}"
        return "fixed", f'without the patch: "{symptom}"; with it: passes'

    def _run(self, patch: Patch, script: str, patch_ids: Sequence[str], label: str) -> Outcome:
        folder = Path(tempfile.mkdtemp(dir=self._scratch))
        environment = isolated(self._scratch, patch_ids, patch.targets[0].partition(".")[0])
        if patch.reproducer.simulated_gpus:
            library = simcuda.build(self._scratch)
            environment = simcuda.inside(environment, library, patch.reproducer.simulated_gpus, folder / "cuda.log")
        self._progress(label)
        return run_tree([sys.executable, script], environment, folder, self._timeout or patch.reproducer.timeout)


def _symptom(patch: Patch, outcome: Outcome) -> str | None:
    for line in reversed(outcome.output.splitlines()):
        if any(re.search(symptom.pattern, line) for symptom in patch.symptoms):
            return _shorten(line)
    return None


def _last_words(outcome: Outcome) -> str:
    if outcome.code is None:
        return "it ran out of time, and its processes were ended"
    lines = [line for line in outcome.output.splitlines() if line.strip()]
    errors = [line for line in lines if re.search(r"\w(Error|Exception): ", line)]
    if outcome.code != SKIP and errors:
        return _shorten(errors[-1])
    return _shorten(lines[-1]) if lines else f"exit code {outcome.code}"


def _shorten(line: str) -> str:
    line = " ".join(re.sub(r"\x1b\[[\d;]*m", "", line).split())
    return line if len(line) <= 240 else line[:237] + "..."
