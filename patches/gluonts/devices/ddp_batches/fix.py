"""Gives each rank its own training windows, once the ranks are seen to draw the same first batch.

GluonTS draws windows from the process-wide generators, which have one seed on all ranks. The loader then runs on
private streams, so the script's own draws stay alike on all ranks. Ranks whose batches differ are left alone.
"""

from __future__ import annotations

import random
from collections.abc import Iterator
from contextvars import ContextVar
from types import ModuleType
from typing import Any

import numpy as np
from gluonts.itertools import IterableSlice

from compatshim import Bug, Patcher
from compatshim.kit.context import holding
from compatshim.kit.digest import digest
from compatshim.kit.lightning.adapter import RUN_STAGE, Lightning
from compatshim.kit.torch.randomness import host_state, set_host_state
from compatshim.kit.torch.ranks import from_first_rank, gather, is_distributed

from ..._estimators import lightning_of

BUG = Bug(__name__)

_END = object()


class _Training:
    """One rank's side of one distributed fit."""

    def __init__(self, trainer: Any) -> None:
        self.trainer = trainer
        self.compared = False
        self.stream: Any = None
        """The state of this rank's private generators. It is None while the ranks draw for themselves."""
        self.scripts_state = b""

    def batches(self, start_epoch: Any) -> Iterator[Any]:
        batches = start_epoch()
        if not self.compared:
            first = next(batches, _END)
            if self._compare(first):
                batches = start_epoch()
            elif first is not _END:
                yield first
        while (batch := self._draw(batches)) is not _END:
            yield batch

    def _compare(self, batch: Any) -> bool:
        """Whether a lower rank drew this batch too. If so, this rank gets a new seed, and the lowest keeps its own."""
        self.compared, rank, state = True, self.trainer.global_rank, host_state()
        try:
            own = digest(batch)
        except Exception:  # a batch that can't be read counts as this rank's own
            own = digest(rank)
        drawn = gather(own)
        if len(set(drawn)) == len(drawn):
            return False
        BUG.strikes()
        self.scripts_state, is_repeat = digest(state), drawn.index(own) < rank
        if is_repeat:
            seed = digest([self.scripts_state, rank])
            np.random.seed(list(seed))
            random.seed(seed)
        self.stream = host_state()
        set_host_state(state)
        return bool(is_repeat)

    def _draw(self, batches: Iterator[Any]) -> Any:
        if self.stream is None:
            return next(batches, _END)
        scripts = host_state()
        set_host_state(self.stream)
        try:
            return next(batches, _END)
        finally:
            self.stream = host_state()
            set_host_state(scripts)

    def finish(self) -> None:
        """Leave the generators where rank 0's loader did, so that the script goes on to draw what it would have."""
        if self.stream is not None:
            began, ended = from_first_rank((self.scripts_state, self.stream))
            if digest(host_state()) == began:  # otherwise the script has drawn or reseeded meanwhile
                set_host_state(ended)


_training: ContextVar[_Training | None] = ContextVar("training", default=None)


def _run_stage(original: Any, trainer: Any) -> Any:
    if trainer.state.fn != "fit" or not is_distributed(trainer):
        return original(trainer)
    training = _Training(trainer)
    with holding(_training, training):
        result = original(trainer)
    training.finish()
    return result


def _iterate(original: Any, loader: Any) -> Any:
    training = _training.get()
    if training is None or training.trainer.train_dataloader is not loader:
        return original(loader)
    return training.batches(lambda: original(loader))


def apply(module: ModuleType, patcher: Patcher) -> None:
    Lightning(patcher, lightning_of(module).__name__).wrap(RUN_STAGE, _run_stage)
    patcher.wrap(IterableSlice, "__iter__", _iterate)
