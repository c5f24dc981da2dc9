"""Talking to the other ranks of a Lightning job."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

import torch
import torch.distributed as dist

T = TypeVar("T")


def is_distributed(trainer: Any) -> bool:
    """Asks the trainer too: a one-device trainer may run inside a larger job, on one rank only."""
    return bool(trainer.world_size > 1 and dist.is_available() and dist.is_initialized())


def gather(value: T) -> list[T]:
    """Every rank's `value`, in rank order."""
    values: list[Any] = [None] * dist.get_world_size()
    with torch.inference_mode(False):
        dist.all_gather_object(values, value)
    values[dist.get_rank()] = value  # the very object, with whatever it has cached
    return values


def from_first_rank(value: T) -> T:
    box = [value]
    with torch.inference_mode(False):
        dist.broadcast_object_list(box, src=0)
    return box[0]


def together(work: Callable[[], T]) -> list[T]:
    """Every rank's result of `work`. If it raises on one rank, it raises on all, so that none hangs."""
    try:
        result = work()
    except Exception as error:
        gather((None, (isinstance(error, ValueError), str(error) or repr(error))))
        raise
    outcomes = gather((result, None))
    for rank, (_, failure) in enumerate(outcomes):
        if failure is not None:
            bad_value, message = failure
            raise (ValueError if bad_value else RuntimeError)(f"On rank {rank}: {message}")
    return [value for value, _ in outcomes]


def all_equal(values: list[Any]) -> bool:
    return all(value is values[0] or value == values[0] for value in values[1:])
