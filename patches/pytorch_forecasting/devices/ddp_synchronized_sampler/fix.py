"""Deals a grouped sampler's whole batches out to the ranks, because it can't read a distributed sampler."""

from __future__ import annotations

import importlib
import math
from collections.abc import Iterator
from itertools import cycle, islice
from types import ModuleType
from typing import Any

import numpy as np
from torch.utils.data import DistributedSampler

from compatshim import Bug, Patcher
from compatshim.kit.lightning.adapter import SWAP_SAMPLER, Lightning
from compatshim.kit.torch.loaders import with_batches
from compatshim.kit.torch.ranks import from_first_rank

from ..._base import LIGHTNING, base_model_in

BUG = Bug(__name__)


class RankBatches:
    """One rank's share of a grouped sampler's batches. A batch is never split, so it stays synchronised."""

    def __init__(self, batches: Any, rank: int, ranks: int, seed: int, equal_shares: bool) -> None:
        self.batches, self.rank, self.ranks, self.seed = batches, rank, ranks, seed
        self.batch_size, self.drop_last = batches.batch_size, batches.drop_last
        # In training a short rank would leave the others waiting, so a few batches repeat.
        self.total = math.ceil(len(batches) / ranks) * ranks if equal_shares else max(len(batches), ranks)
        self.epoch = 0

    @property
    def sampler(self) -> RankBatches:
        """Lightning calls `batch_sampler.sampler.set_epoch`."""
        return self

    def set_epoch(self, epoch: int) -> None:
        self.epoch = epoch

    def is_repeat(self, index: int) -> bool:
        """Whether this rank's batch of that number only evens out the ranks."""
        return self.rank + index * self.ranks >= len(self.batches)

    def __len__(self) -> int:
        return len(range(self.rank, self.total, self.ranks))

    def __iter__(self) -> Iterator[Any]:
        state = np.random.get_state()
        np.random.seed([self.seed % 2**32, self.epoch])  # it shuffles with this generator, and ranks must agree
        try:
            batches = list(self.batches)
        finally:
            np.random.set_state(state)
        return islice(cycle(batches), self.rank, self.total, self.ranks)


def apply(module: ModuleType, patcher: Patcher) -> None:
    if base_model_in(module, patcher) is None:
        return
    samplers = importlib.import_module("pytorch_forecasting.data.samplers")
    grouped = getattr(samplers, "GroupedSampler", None) or patcher.expect(samplers, "TimeSynchronizedBatchSampler")
    lightning = Lightning(patcher, LIGHTNING)

    def update(original: Any, dataloader: Any, sampler: Any, mode: Any = None) -> Any:
        batches = dataloader.batch_sampler
        try:
            return original(dataloader, sampler, mode)  # a user's own sampler may cope
        except AttributeError:
            if not (isinstance(batches, grouped) and isinstance(sampler, DistributedSampler)):
                raise
        BUG.strikes()
        seed = from_first_rank(sampler.seed) if batches.shuffle else 0
        share = RankBatches(batches, sampler.rank, sampler.num_replicas, seed, equal_shares=mode == "train")
        return with_batches(dataloader, lightning.recording_indices(share) if mode == "predict" else share)

    lightning.wrap(SWAP_SAMPLER, update)
