"""Proves a patch: runs its reproducer in new processes, without it and with it."""

from __future__ import annotations

import os
import re
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from .. import simcuda
from .._errors import describe
from .._model.catalogue import Entry
from .._model.declaration import Patch, every_gate
from .._model.gates import AFFECTED, judge_patch
from .environment import isolated
from .processes import Outcome, run_tree, start_process
from .warm import WarmPython

SKIP = 77
"""The exit code by which a reproducer says that it can't run here. Its last line says why."""

# These are read when a numerical library is imported, so a reproducer that is forked can't set them for itself.
_BEFORE_IMPORTS = {
    "OMP_NUM_THREADS": "1",
    "NUMBA_DISABLE_JIT": "1",
    "MLFLOW_DISABLE_TELEMETRY": "true",
    "DO_NOT_TRACK": "1",
}


class Verdict(NamedTuple):
    """The result for one patch."""

    id: str
    verdict: str
    """fixed, not-needed, missed, failed or skipped."""
    detail: str

    def is_acceptable(self, entry: Entry) -> bool:
        """Whether a test passes on it: the patch is proven or needless, or was skipped for a reason that it lists."""
        if self.verdict == "skipped":
            return any(reason in self.detail for reason in entry.load_declaration().reproducer.may_skip)
        return self.verdict in ("fixed", "not-needed")


def is_needed_by_default(entry: Entry) -> bool:
    """Whether a bare `apply()` would apply it here. A broken patch counts, so that its verdict reports it."""
    try:
        patch = entry.load_declaration()
        return patch.default and judge_patch(patch).outcome == AFFECTED
    except Exception:
        return True


class Verifier:
    """Runs reproducers side by side, in a scratch folder. `close` ends those that are running, and removes it."""

    def __init__(
        self, jobs: int = 1, timeout: float | None = None, progress: Callable[[str, str], None] = lambda *_: None
    ) -> None:
        self._timeout, self._progress = timeout, progress
        self._scratch = tempfile.TemporaryDirectory(prefix="compatshim-")
        self._pool, self._closing, self._building = ThreadPoolExecutor(jobs), threading.Event(), threading.Lock()
        # By thread, library and number of simulated GPUs: a Python with that library's slow imports done.
        self._warm: dict[tuple[int, str, int], WarmPython] = {}

    def verify(self, entries: Sequence[Entry]) -> Iterator[Verdict]:
        """The verdicts, in the same order."""
        return self._pool.map(self._verify, entries)

    def close(self) -> None:
        """Leave no process and no file behind."""
        self._closing.set()
        for python in list(self._warm.values()):
            python.abandon_imports()
        self._pool.shutdown(cancel_futures=True)
        for python in self._warm.values():
            python.close()
        self._scratch.cleanup()

    def _verify(self, entry: Entry) -> Verdict:
        try:
            patch = entry.load_declaration(check_patterns=True)
            outcome, reason, is_known = judge_patch(patch)
        except Exception as error:
            return Verdict(entry.id, "failed", describe(error))
        if not is_known:
            return Verdict(entry.id, "skipped", reason)
        if not os.path.isfile(script := os.path.join(entry.folder, "repro.py")):
            return Verdict(entry.id, "skipped", f"{script} does not exist")
        try:
            verdict, detail = self._compare(entry, patch, outcome == AFFECTED, reason)
        except simcuda.Unavailable as error:
            return Verdict(entry.id, "skipped", str(error))
        if patch.reproducer.simulated_gpus and verdict != "skipped":
            detail += " (simulated GPU)"
        return Verdict(entry.id, verdict, detail)

    def _compare(self, entry: Entry, patch: Patch, affected: bool, reason: str) -> tuple[str, str]:
        self._progress(entry.id, "without the patch")
        before = self._run(entry, patch, patch.reproducer.needs)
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
        self._progress(entry.id, "with the patch")
        after = self._run(entry, patch, [*patch.reproducer.needs, entry.id])
        if after.code != 0:
            return "failed", f"with the patch: {_last_words(after)}"
        return "fixed", f'without the patch: "{symptom}"; with it: passes'

    def _run(self, entry: Entry, patch: Patch, patch_ids: Sequence[str]) -> Outcome:
        scratch, timeout = Path(self._scratch.name), self._timeout or patch.reproducer.timeout
        folder, gpus = Path(tempfile.mkdtemp(dir=scratch)), patch.reproducer.simulated_gpus
        gates = [gate for gate in every_gate(patch.gates) if gate.library.module == entry.library]
        preload, start = gates[0].library.preload if gates else (), start_process
        environment = self._environment(entry.library, patch_ids, gpus)
        # Elsewhere than on Linux, forking after such imports is not safe.
        if preload and sys.platform == "linux":
            python = self._warm_python(entry.library, preload, gpus)
            if python.is_ready(timeout):
                environment, start = {**_BEFORE_IMPORTS, **environment}, python.start
        command = [sys.executable, os.path.join(entry.folder, "repro.py")]
        return run_tree(command, environment, folder, timeout, start, self._closing.is_set)

    def _environment(self, library: str, patch_ids: Sequence[str], gpus: int) -> dict[str, str]:
        scratch = Path(self._scratch.name)
        environment = isolated(scratch, patch_ids, library)
        if not gpus:
            return environment
        with self._building:
            simulator = simcuda.build(scratch)
        log = scratch / f"cuda-{threading.get_ident()}.log"  # forks share the warm Python's, so it is emptied
        log.write_text("")
        return simcuda.inside(environment, simulator, gpus, log)

    def _warm_python(self, library: str, preload: Sequence[str], gpus: int) -> WarmPython:
        thread = threading.get_ident()
        for key in [key for key in list(self._warm) if key[0] == thread and key[1] != library]:
            self._warm.pop(key).close()
        if (thread, library, gpus) not in self._warm:
            environment = {**_BEFORE_IMPORTS, **self._environment(library, [], gpus)}
            self._warm[thread, library, gpus] = WarmPython(preload, environment, Path(self._scratch.name))
        return self._warm[thread, library, gpus]


def _symptom(patch: Patch, outcome: Outcome) -> str | None:
    """The line that shows the bug. Where none is declared, a failed check does, but no other error."""
    patterns = [*patch.reproducer.fails_with, *(symptom.pattern for symptom in patch.symptoms)]
    if not patterns and outcome.code is not None:
        is_check = "AssertionError" in outcome.output or "Traceback (most recent call last)" not in outcome.output
        return _last_words(outcome) if is_check and outcome.code > 0 else None
    shown = (line for line in reversed(outcome.output.splitlines()) if any(re.search(each, line) for each in patterns))
    return next(map(_shorten, shown), None)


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
