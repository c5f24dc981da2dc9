"""Judges gates where only some packages' releases are known, as in a lock file or a wheel."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from .declaration import AnyOf, Condition, Gate, Library
from .gates import AFFECTED, judge_version

ReleasesOf = Callable[[Library], Sequence[str]]
"""The releases that a package may have. Empty if it may have any."""


class Answer(NamedTuple):
    """Whether gates pass."""

    passes: bool | None
    """None if that depends on the packages in `unknown`."""
    unknown: frozenset[str] = frozenset()


def _combine(answers: list[Answer], decisive: bool) -> Answer:
    """One answer that equals `decisive` settles it: True for any-of, False for all-of."""
    if any(answer.passes is decisive for answer in answers):
        return Answer(decisive)
    unknown = frozenset(name for answer in answers for name in answer.unknown)
    return Answer(None if unknown else not decisive, unknown)


def decide(conditions: Sequence[Condition], releases_of: ReleasesOf) -> Answer:
    """Whether all these gates pass."""
    return _combine([_decide_one(condition, releases_of) for condition in conditions], False)


def _decide_one(gate: Condition, releases_of: ReleasesOf) -> Answer:
    if not isinstance(gate, Gate):
        return _combine([_decide_one(each, releases_of) for each in gate.gates], isinstance(gate, AnyOf))
    outcomes = {judge_version(gate, release).outcome == AFFECTED for release in releases_of(gate.library)}
    if len(outcomes) == 1:
        return Answer(outcomes.pop())
    return Answer(None, frozenset([(gate.library.distributions or [gate.library.module])[0].replace("_", "-")]))
