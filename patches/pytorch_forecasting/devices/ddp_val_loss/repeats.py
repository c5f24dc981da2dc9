"""Scores a batch without the samples that a sampler repeated to even out the ranks.

The batch itself runs as it is, so hooks and collectives see what they did. The calls to the model's metrics are
recorded, and later made again on copies of those metrics, without the repeats.
"""

from __future__ import annotations

import copy
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, NamedTuple

import torch
from torch.nn.utils import rnn
from torch.utils.data import BatchSampler, DistributedSampler

from compatshim.kit.torch.randomness import undisturbed


class MetricCall(NamedTuple):
    metric: Any
    args: Any
    kwargs: dict[str, Any]
    result: Any


def count_repeats(loader: Any, batch_index: int, size: int) -> int:
    """How many samples at the end of this batch another rank has too."""
    sampler: Any = getattr(loader, "sampler", None)
    batches: Any = getattr(loader, "batch_sampler", None)
    if hasattr(batches, "is_repeat"):  # ddp_synchronized_sampler repeats whole batches
        return size if batches.is_repeat(batch_index) else 0
    if not isinstance(sampler, DistributedSampler) or type(batches) is not BatchSampler:
        return 0
    is_last = batch_index * batches.batch_size + size == len(sampler)
    return int(is_last and sampler.rank + (len(sampler) - 1) * sampler.num_replicas >= len(sampler.dataset))


@contextmanager
def recording(model: Any) -> Iterator[list[MetricCall]]:
    """Yields the calls so far to the model's loss and logging metrics."""
    calls: list[MetricCall] = []
    with ExitStack() as hooks:
        for metric in (model.loss, *model.logging_metrics):
            hook = metric.register_forward_hook(lambda *call: calls.append(MetricCall(*call)), with_kwargs=True)
            hooks.callback(hook.remove)
        yield calls


def source_of(value: Any, calls: list[MetricCall]) -> MetricCall | None:
    """The call whose result the library logs. A weighted result, as of a backcast, follows its call at once."""
    same = (call for call in reversed(calls) if torch.equal(call.result.detach(), value))
    return next(same, calls[-1] if calls else None)


def rescored(value: Any, call: MetricCall, size: int, kept: int) -> float:
    """What `value` would be for the first `kept` of the batch's `size` samples."""

    def first_samples(item: Any) -> Any:
        if isinstance(item, rnn.PackedSequence):
            padded, lengths = rnn.pad_packed_sequence(item, batch_first=True)
            widths.append(int(lengths[:kept].max()))
            return rnn.pack_padded_sequence(padded[:kept], lengths[:kept], batch_first=True, enforce_sorted=False)
        if isinstance(item, (list, tuple)):
            return type(item)(map(first_samples, item))
        return item[:kept] if isinstance(item, torch.Tensor) and item.shape[:1] == (size,) else item

    widths: list[int] = []
    args, kwargs = first_samples(call.args), {name: first_samples(item) for name, item in call.kwargs.items()}
    with undisturbed():
        result = copy.deepcopy(call.metric)(*(_narrowed(args, widths[0]) if widths else args), **kwargs)
    return float(result) * (float(value) / float(call.result) if float(call.result) else 1)


def _narrowed(item: Any, width: int) -> Any:
    """Forecasts and weights must be as long as the longest horizon that is left."""
    if type(item) in (list, tuple):
        return type(item)(_narrowed(each, width) for each in item)
    return item[:, :width] if isinstance(item, torch.Tensor) and item.ndim > 1 else item
