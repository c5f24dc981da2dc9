"""Proves a patch: runs its reproducer in new processes, without it and with it."""

from __future__ import annotations

import os
import re
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from .. import simcuda
from .._errors import describe
from .._explain.remedies import Advisor
from .._files import scratch_folder
from .._model.bounds import BoundEntry
from .._model.catalogue import Entry, own_library
from .._model.declaration import Patch, Reproducer
from .._model.gates import AFFECTED, judge_patch
from .._patching.journal import FOLDER_VARIABLE, struck_in
from .._startup import Flags
from .environment import QUIET_LIBRARIES, isolated
from .processes import Outcome, run_tree, start_process
from .warm import WarmPython
from .words import SKIP, last_words, shown_symptom

# These are read when a numerical library is imported, so a reproducer that is forked can't set them for itself.
_BEFORE_IMPORTS = {"OMP_NUM_THREADS": "1", "NUMBA_DISABLE_JIT": "1", **QUIET_LIBRARIES}


class Verdict(NamedTuple):
    """The result for one patch."""

    id: str
    verdict: str
    """fixed, not-needed, missed, failed or skipped. For a bound, violated takes the place of fixed."""
    detail: str

    def is_acceptable(self, entry: Entry) -> bool:
        """Whether a test passes on it: the patch is proven or needless, or was skipped for a reason that it lists."""
        if self.verdict == "skipped":
            return any(reason in self.detail for reason in entry.load_declaration().reproducer.may_skip)
        return self.verdict in ("fixed", "not-needed")


class Run(NamedTuple):
    """One run of a reproducer."""

    outcome: Outcome
    struck: list[str]
    """The ids of the bugs that struck any of its processes."""


def is_needed_by_default(entry: Entry) -> bool:
    """Whether a bare `apply()` would apply it here. A broken patch counts, so that its verdict reports it."""
    try:
        patch = entry.load_declaration()
        return patch.default and judge_patch(patch).outcome == AFFECTED
    except Exception:
        return True


def needed_by_all(advisor: Advisor, library: str) -> list[str]:
    """The patches without which this library doesn't load."""
    marked = [key for key, patch in advisor.patches.items() if patch.reproducer.needed_by_all]
    return [key for key in marked if advisor.entries[key].library == library]


class Verifier:
    """Runs reproducers side by side, in a scratch folder. `close` ends those that are running, and removes it."""

    def __init__(
        self,
        jobs: int = 1,
        timeout: float | None = None,
        progress: Callable[[str, str], None] = lambda *_: None,
        thorough: bool = False,
        shared_imports: Callable[[Entry], Sequence[str]] = lambda _: (),
    ) -> None:
        """thorough: a fix must also say that its bug struck, and hold with every default patch on, as users run it.

        shared_imports: the library's own modules that may be imported once for many runs. A patch that is tried alone
        is then applied after them.
        """
        self._thorough, self._shared_imports = thorough, shared_imports
        self._timeout, self._progress, self._advisor = timeout, progress, Advisor(Flags())
        self._cleanup = ExitStack()
        self._scratch = self._cleanup.enter_context(scratch_folder())
        self._pool, self._closing, self._building = ThreadPoolExecutor(jobs), threading.Event(), threading.Lock()
        # By thread, library and the rest of its set-up: a Python with that library's slow imports done.
        self._warm: dict[tuple[int, str, object], WarmPython] = {}

    def verify(self, entries: Sequence[Entry | BoundEntry]) -> Iterator[Verdict]:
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
        self._cleanup.close()

    def _verify(self, entry: Entry | BoundEntry) -> Verdict:
        if isinstance(entry, BoundEntry):
            return Verdict(entry.id, *self._prove_bound(entry))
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
        needs = [*patch.reproducer.needs, *needed_by_all(self._advisor, entry.library)]
        needs, preload = [key for key in needs if key != entry.id], own_library(entry, patch).preload
        before, _ = self._run(entry, patch.reproducer, needs, preload)
        if before.code == SKIP:
            return "skipped", last_words(before)
        if before.code == 0:
            if affected:
                return "failed", f"{reason}, but the reproducer passes without the patch"
            return "not-needed", f"{reason}, and the reproducer passes"
        symptom = shown_symptom(patch.symptoms, before, patch.reproducer.fails_with)
        if symptom is None:
            return self._stopped(entry, before, "without the patch, the declared symptom did not show")
        if not affected:
            return "missed", f"{reason}, but the bug shows: {symptom}"
        self._progress(entry.id, "with the patch")
        after, struck = self._run(entry, patch.reproducer, [*needs, entry.id], preload)
        if after.code != 0:
            return self._stopped(entry, after, "with the patch")
        if self._thorough:
            if entry.id not in struck:
                return "failed", "the reproducer passes with the patch, but its fix reported no strike"
            together, _ = self._run(entry, patch.reproducer, ["*", *needs, entry.id], preload)
            if together.code != 0:
                return "failed", f"with every default patch: {self._failure(entry, together)}"
        return "fixed", f'without the patch: "{symptom}"; with it: passes'

    def _prove_bound(self, entry: BoundEntry) -> tuple[str, str]:
        if not entry.is_needed():
            return "skipped", f"these releases don't need {entry.bound.requirement}"
        if not os.path.isfile(script := os.path.join(entry.folder, "repro.py")):
            return "skipped", f"{script} does not exist"
        self._progress(entry.id, "with every default patch")
        outcome, violation = self._run(entry, Reproducer(), [f"{entry.library}.*"]).outcome, entry.violation()
        if outcome.code == SKIP:
            return "skipped", last_words(outcome)
        if outcome.code == 0 and violation:
            return "failed", f"{violation}, but the reproducer passes"
        if outcome.code == 0:
            return "not-needed", f"{entry.bound.requirement} is kept, and the reproducer passes"
        if (symptom := shown_symptom(entry.bound.symptoms, outcome)) is None:
            return "failed", f"the declared symptom did not show: {self._failure(entry, outcome)}"
        if not violation:
            return "missed", f"{entry.bound.requirement} is kept, but the bug shows: {symptom}"
        return "violated", f'{violation}: "{symptom}". No patch can help. Remedy: {entry.remedy}'

    def _stopped(self, entry: Entry, outcome: Outcome, when: str) -> tuple[str, str]:
        """A run that a violated bound stopped says nothing of the patch."""
        shown, ending = self._advisor.remedies(outcome.output, entry.library), last_words(outcome)
        for key, bound in self._advisor.bounds.items():
            is_shown = key in shown or any(re.search(each.pattern, ending) for each in bound.bound.symptoms)
            if is_shown and (violation := bound.violation()):
                stopped = f"the bound {key} ({bound.bound.requirement}) is violated: {violation}"
                return "skipped", f"{stopped}. Remedy: {bound.remedy}"
        return "failed", f"{when}: {self._failure(entry, outcome)}"

    def _failure(self, entry: Entry | BoundEntry, outcome: Outcome) -> str:
        """How a run ended, with the remedy if a known cause, other than the one being tried, stopped it."""
        remedies = self._advisor.remedies(outcome.output, entry.library)
        return last_words(outcome) + "".join(f". Remedy: {text}" for key, text in remedies.items() if key != entry.id)

    def _run(
        self, entry: Entry | BoundEntry, reproducer: Reproducer, patch_ids: Sequence[str], preload: Sequence[str] = ()
    ) -> Run:
        scratch, timeout = self._scratch, self._timeout or reproducer.timeout
        folder, gpus, start = Path(tempfile.mkdtemp(dir=scratch)), reproducer.simulated_gpus, start_process
        environment = self._environment(entry.library, patch_ids, gpus)
        # Elsewhere than on Linux, forking after such imports is not safe.
        if preload and sys.platform == "linux":
            own = self._shared_imports(entry) if isinstance(entry, Entry) and not gpus else ()
            on = [*needed_by_all(self._advisor, entry.library), *{"*"}.intersection(patch_ids)] if own else []
            python = self._warm_python(entry.library, [*preload, *own], on, gpus)
            if python.is_ready(timeout):
                environment, start = {**_BEFORE_IMPORTS, **environment}, python.start
        command = [sys.executable, os.path.join(entry.folder, "repro.py")]
        (journals := folder.with_suffix(".audit")).mkdir()
        environment[FOLDER_VARIABLE] = str(journals)
        outcome = run_tree(command, environment, folder, timeout, start, self._closing.is_set)
        return Run(outcome, struck_in(str(journals)))

    def _environment(self, library: str, patch_ids: Sequence[str], gpus: int) -> dict[str, str]:
        scratch = self._scratch
        environment = isolated(scratch, patch_ids, library)
        if not gpus:
            return environment
        with self._building:
            simulator = simcuda.build(scratch)
        log = scratch / f"cuda-{threading.get_ident()}.log"  # forks share the warm Python's, so it is emptied
        log.write_text("")
        return simcuda.inside(environment, simulator, gpus, log)

    def _warm_python(self, library: str, modules: Sequence[str], patch_ids: Sequence[str], gpus: int) -> WarmPython:
        thread = threading.get_ident()
        for other in [key for key in list(self._warm) if key[0] == thread and key[1] != library]:
            self._warm.pop(other).close()
        key = thread, library, (*modules, *patch_ids, gpus)
        if key not in self._warm:
            environment = {**_BEFORE_IMPORTS, **self._environment(library, patch_ids, gpus)}
            self._warm[key] = WarmPython(modules, environment, self._scratch)
        return self._warm[key]
