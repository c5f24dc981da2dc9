"""DataLoaders that make given batches, and how to tell whether the ranks hold the same data."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from compatshim.kit.digest import digest
from compatshim.kit.torch.randomness import undisturbed
from compatshim.kit.torch.ranks import all_equal, gather


class Batches:
    """A batch sampler for a fixed list of batches."""

    def __init__(self, batches: list[list[int]]) -> None:
        self.batches = batches

    def __iter__(self) -> Iterator[list[int]]:
        return iter(self.batches)

    def __len__(self) -> int:
        return len(self.batches)


def with_batches(loader: Any, batch_sampler: Any) -> Any:
    """A copy of a DataLoader, of whatever subclass, that makes these batches."""
    changed = copy.copy(loader)
    vars(changed).update(batch_sampler=batch_sampler, _iterator=None)
    return changed


def is_shared(dataset: Any, batches: list[list[int]]) -> bool:
    """Whether every rank has these same samples. It is a collective, and never raises."""
    indices = sorted(index for batch in batches for index in batch)

    def samples(chosen: list[int]) -> bytes:
        return digest([digest(dataset[index]) for index in chosen])

    if not _same_everywhere(lambda: digest(np.array(indices)) + samples(indices[:1] + indices[-1:])):
        return False
    # Reading every sample is slow, so it only settles cases where the datasets' attributes don't.
    return _same_everywhere(lambda: digest(dataset)) or _same_everywhere(lambda: samples(indices))


def _same_everywhere(read: Callable[[], bytes]) -> bool:
    try:
        with undisturbed():
            found = read()
    except Exception:  # what can't be read can't be shown to be the same
        found = None
    return all_equal(gather(found)) and found is not None
