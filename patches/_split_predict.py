"""Splits one shared prediction input among the ranks by whole batches, and puts the results back in order.

Each batch is one that a single device would have made, so padding and shapes come out the same.
"""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import numpy as np
from torch.utils.data import DataLoader

from compatshim import CompatshimWarning, Patcher

from ._digest import Digester
from ._lightning import part, with_batches
from ._ranks import all_equal, from_first_rank, gather, is_distributed, together

_WANTED = "_predictions_are_gathered"


class Split(NamedTuple):
    batches: int
    rank: int
    ranks: int

    def position(self, local_index: int) -> int | None:
        """A batch's place in the whole, or None for the spare batch of a rank that had none."""
        position = local_index * self.ranks + self.rank
        return position if position < self.batches else None

    def in_order(self, own: list[Any]) -> list[Any]:
        """Every rank's items, one for each batch."""
        placed = [(self.position(index), item) for index, item in enumerate(own)]
        everyone = [pair for rank in gather(placed) for pair in rank if pair[0] is not None]
        return [item for _, item in sorted(everyone, key=lambda pair: pair[0] or 0)]


@contextmanager
def gathering(module: Any) -> Iterator[None]:
    """Marks the library's own predict call. Someone who drives a Trainer directly may gather by hand."""
    vars(module)[_WANTED] = True  # on the module, so that it reaches spawned ranks
    try:
        yield
    finally:
        vars(module).pop(_WANTED, None)


def is_gathering(trainer: Any) -> bool:
    return hasattr(trainer.lightning_module, _WANTED)


def split_of(trainer: Any) -> Split | None:
    """How the present prediction was split, if it was."""
    split = vars(trainer.lightning_module).get(_WANTED)
    return split if isinstance(split, Split) else None


def install(patcher: Patcher, package: str) -> None:
    update_loader = part(patcher, package, "utilities.data", "_update_dataloader")
    index_recorder = part(patcher, package, "overrides.distributed", "_IndexBatchSamplerWrapper")

    def prepare(original: Any, connector: Any, dataloader: Any, shuffle: bool, mode: Any) -> Any:
        trainer = connector.trainer
        if not (
            is_gathering(trainer) and is_distributed(trainer) and trainer._accelerator_connector.use_distributed_sampler
        ):
            return original(connector, dataloader, shuffle, mode)
        splits = isinstance(dataloader, DataLoader) and connector._requires_distributed_sampler(dataloader)
        if not all(gather(splits and dataloader.batch_sampler is not None)):
            return original(connector, dataloader, shuffle, mode)
        whole = update_loader(dataloader, dataloader.sampler, mode)
        batches = [[int(index) for index in batch] for batch in whole.batch_sampler]
        if not _is_shared(whole.dataset, batches):
            warnings.warn(
                "The ranks predict on different inputs, and Lightning gives each rank only a part of its own. "
                "Pass use_distributed_sampler=False to the Trainer to get all of them.",
                CompatshimWarning,
                stacklevel=2,
            )
            return original(connector, dataloader, shuffle, mode)
        # Other patches act on the loader here. A list is no DataLoader, so Lightning itself leaves it alone.
        original(connector, [dataloader], shuffle, mode)
        batches = from_first_rank(batches)  # the loader may shuffle
        split = vars(trainer.lightning_module)[_WANTED] = Split(len(batches), trainer.global_rank, trainer.world_size)
        own = batches[split.rank :: split.ranks] or batches[:1]  # Lightning refuses an empty loader
        return with_batches(whole, index_recorder(_Batches(own)))

    connector_class = part(patcher, package, "trainer.connectors.data_connector", "_DataConnector")
    patcher.wrap(connector_class, "_prepare_dataloader", prepare, expects=["dataloader", "shuffle", "mode"])


class _Batches:
    def __init__(self, batches: list[list[int]]) -> None:
        self.batches = batches

    def __iter__(self) -> Iterator[list[int]]:
        return iter(self.batches)

    def __len__(self) -> int:
        return len(self.batches)


def _is_shared(dataset: Any, batches: list[list[int]]) -> bool:
    indices = np.sort(np.array([index for batch in batches for index in batch], np.int64))
    digest = Digester()

    def samples(chosen: Any) -> bytes:
        return b"".join(Digester()(dataset[int(index)]) for index in chosen)

    if not all_equal(together(lambda: digest(indices) + samples([*indices[:1], *indices[-1:]]))):
        return False
    # Reading every sample is slow, so it only settles cases where the datasets differ in some attribute.
    return all_equal(together(lambda: digest(dataset))) or all_equal(together(lambda: samples(indices)))
