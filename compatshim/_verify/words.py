"""Picks from a reproducer's output the line that a verdict quotes."""

from __future__ import annotations

import re
from collections.abc import Sequence

from .._model.declaration import Symptom
from .processes import Outcome

SKIP = 77
"""The exit code by which a reproducer says that it can't run here. Its last line says why."""


def shown_symptom(symptoms: Sequence[Symptom], outcome: Outcome, fails_with: Sequence[str] = ()) -> str | None:
    """The line that shows the bug. Where none is declared, a failed check does, but no other error."""
    patterns = [*fails_with, *(symptom.pattern for symptom in symptoms)]
    if not patterns and outcome.code is not None:
        is_check = "AssertionError" in outcome.output or "Traceback (most recent call last)" not in outcome.output
        return last_words(outcome) if is_check and outcome.code > 0 else None
    shown = (line for line in reversed(outcome.output.splitlines()) if any(re.search(each, line) for each in patterns))
    return next(map(_shorten, shown), None)


def last_words(outcome: Outcome) -> str:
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
