"""Splits one shared prediction input among the ranks by batches, and puts the results back in order.

Batch k goes to rank k modulo the number of ranks. Every rank runs equally many, because FSDP, ZeRO-3 and
callbacks may have a collective in each: a rank that would have fewer repeats the last, and drops its result.
"""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from torch.utils.data import BatchSampler, DataLoader

from compatshim.kit.lightning.adapter import (
    END_PREDICTION,
    PREPARE_LOADER,
    Lightning,
    splits_loaders,
    starts_workers,
    trim_predictions,
    will_split,
)
from compatshim.kit.refusal import refusal
from compatshim.kit.torch.loaders import Batches, is_shared, with_batches
from compatshim.kit.torch.randomness import separate_noise
from compatshim.kit.torch.ranks import all_equal, from_first_rank, gather, is_distributed
from compatshim.kit.warning import warn

_WANTED = "_predictions_are_gathered"


class Split(NamedTuple):
    """How one prediction was dealt out."""

    batches: int
    rank: int
    ranks: int
    rejoin_noise: Callable[[], None]

    def position(self, local_index: int) -> int | None:
        """The place in the whole of one of this rank's batches, or None if it is a repeat."""
        position = local_index * self.ranks + self.rank
        return position if position < self.batches else None

    def in_order(self, own: list[Any]) -> list[Any]:
        """Every rank's items, one for each batch. It is a collective."""
        placed = {self.position(index): item for index, item in enumerate(own)}
        placed.pop(None, None)
        everyone = {position or 0: item for rank in gather(placed) for position, item in rank.items()}
        return [everyone[position] for position in sorted(everyone)]


_splits: WeakKeyDictionary[Any, Split] = WeakKeyDictionary()


@contextmanager
def gathering(module: Any) -> Iterator[None]:
    """Marks the library's own predict call. Someone who drives a Trainer directly is left alone."""
    vars(module)[_WANTED] = True  # on the module, so that it reaches spawned ranks
    try:
        yield
    finally:
        vars(module).pop(_WANTED, None)
        _splits.pop(module, None)


def is_gathering(trainer: Any) -> bool:
    """Whether the trainer runs inside `gathering`."""
    return _WANTED in vars(trainer.lightning_module)


def split_of(trainer: Any) -> Split | None:
    """How the present prediction was split, if it was."""
    return _splits.get(trainer.lightning_module) if is_gathering(trainer) else None


def install(lightning: Lightning, patch_id: str) -> None:
    """Split each prediction that runs inside `gathering`. The patch's bug strikes, and it collects with `split_of`."""
    library = patch_id.partition(".")[0]

    def prepare(original: Any, connector: Any, dataloader: Any, shuffle: bool, mode: Any) -> Any:
        trainer = connector.trainer
        if not (mode == "predict" and is_gathering(trainer) and is_distributed(trainer) and splits_loaders(trainer)):
            return original(connector, dataloader, shuffle, mode)
        splits = isinstance(dataloader, DataLoader) and will_split(trainer, dataloader)
        if not all(gather(splits and dataloader.batch_sampler is not None)):
            return original(connector, dataloader, shuffle, mode)
        lightning.patcher.bug.strikes()  # Lightning would give each rank only a part of its input
        whole = lightning.with_sampler(dataloader, dataloader.sampler, mode)
        batches = [[int(index) for index in batch] for batch in whole.batch_sampler]
        if not is_shared(whole.dataset, batches):
            _refuse_unequal_counts(trainer, len(batches), library, patch_id)
            return whole  # each rank has an input of its own, and gets all of its results
        rank, ranks = trainer.global_rank, trainer.world_size
        batches = from_first_rank(batches)  # the loader may shuffle
        if type(dataloader.batch_sampler) is BatchSampler and _has_users_hooks(trainer, library):
            batches = without_repeats(batches, ranks)
        rejoin_noise = separate_noise(trainer.strategy.root_device, rank)
        _splits[trainer.lightning_module] = Split(len(batches), rank, ranks, rejoin_noise)
        if rank == 0 and not starts_workers(trainer):  # unpatched, spawned ranks return nothing for a script to gather
            _announce(patch_id)
        dealt = batches + batches[-1:] * (-len(batches) % ranks)
        return with_batches(whole, lightning.recording_indices(Batches(dealt[rank::ranks])))

    lightning.wrap(PREPARE_LOADER, prepare)
    lightning.wrap(END_PREDICTION, _end)
    lightning.patcher.wrap(lightning.get("callbacks", "BasePredictionWriter"), "on_predict_batch_end", _write_batch)


def without_repeats(batches: list[list[int]], ranks: int) -> list[list[int]]:
    """Cut the last batches anew, so that every rank has equally many, as even in size as Lightning makes them.

    Where there are too few samples for that, the batches stay as they are.
    """
    rounds = math.ceil(len(batches) / ranks)
    for last_rounds in range(1, min(rounds, 2) + 1):
        kept = (rounds - last_rounds) * ranks
        samples = [index for batch in batches[kept:] for index in batch]
        if len(samples) >= last_rounds * ranks:
            return batches[:kept] + [part.tolist() for part in np.array_split(samples, last_rounds * ranks)]
    return batches


def _refuse_unequal_counts(trainer: Any, batches: int, library: str, patch_id: str) -> None:
    """Ranks that run unequally many batches would hang at a collective in each."""
    counts = gather(batches)
    is_plain = type(trainer.strategy).__name__ == "DDPStrategy" and not _has_users_hooks(trainer, library)
    if not all_equal(counts) and not all(gather(is_plain)):
        message = (
            f"The ranks predict on different inputs, of {counts} batches, and Lightning's sampler would give each "
            "only a part of its own. Pass use_distributed_sampler=False to the Trainer."
        )
        raise ValueError(refusal(patch_id, message))


def _has_users_hooks(trainer: Any, library: str) -> bool:
    """A user's code may record or gather each batch, so it should see no repeats.

    Otherwise the batches stay those of one device, so that padding and rounding come out the same.
    """
    known = (library, "lightning", "pytorch_lightning")
    kinds = [type(part) for part in (trainer.lightning_module, *trainer.callbacks)]
    return any(kind.__module__.partition(".")[0] not in known or kind.__name__ == "LambdaCallback" for kind in kinds)


@functools.cache
def _announce(patch_id: str) -> None:
    warn(
        "predict now returns the forecasts of all ranks, on every rank. If your script gathers them by hand, or "
        f"writes a file for each rank, each is counted again: delete that, or set COMPATSHIM_DISABLE={patch_id}."
    )


def _end(original: Any, loop: Any) -> Any:
    split = split_of(loop.trainer)
    if split is not None:
        split.rejoin_noise()
        trim_predictions(loop, len(range(split.rank, split.batches, split.ranks)))
    return original(loop)


def _write_batch(original: Any, writer: Any, /, trainer: Any, *args: Any, **kwargs: Any) -> None:
    """A prediction writer never writes a repeat."""
    split = split_of(trainer)
    if split is None or split.position(kwargs["batch_idx"] if "batch_idx" in kwargs else args[3]) is not None:
        original(writer, trainer, *args, **kwargs)
