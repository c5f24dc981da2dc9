"""Finds the datasets in a trainer's loaders, and tells which samples a rank holds."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
from torch.utils.data import ConcatDataset, DataLoader, Subset

from compatshim.kit.classes import descends_from
from compatshim.kit.digest import digest


def _walk(source: Any) -> Iterator[Any]:
    """The loaders and datasets in any collection of loaders that Lightning takes."""
    yield source
    if isinstance(source, (DataLoader, Subset)):
        inside = [source.dataset] if not isinstance(source.dataset, (list, tuple)) else []
    elif isinstance(source, (Mapping, list, tuple)):
        inside = list(source.values() if isinstance(source, Mapping) else source)
    else:
        inside = source.datasets if isinstance(source, ConcatDataset) else getattr(source, "flattened", [])
    for item in inside if type(inside) is list else ():
        yield from _walk(item)


def loaders_in(source: Any) -> list[Any]:
    return [item for item in _walk(source) if isinstance(item, DataLoader)]


def datasets_in(source: Any) -> list[Any]:
    found = [item for item in _walk(source) if descends_from(type(item), "pytorch_forecasting", "TimeSeriesDataSet")]
    return list({id(item): item for item in found}.values())


def samples_digest(source: Any) -> bytes:
    """Equal on ranks whose loaders hold samples of the same series and times."""
    parts = [np.asarray(item.indices) for item in _walk(source) if isinstance(item, Subset)]
    for dataset in datasets_in(source):
        # A thousand samples are enough to tell shards apart.
        rows = dataset.index["index_start"].to_numpy()[:: len(dataset.index) // 1000 + 1].tolist()
        keys = {"decoder_time_idx": dataset.data["time"][rows, None], "groups": dataset.data["groups"][rows]}
        parts += [len(dataset), dataset.x_to_index(keys)]
    return digest(parts)
