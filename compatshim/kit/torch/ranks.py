"""Talking to the other ranks of a job. Call these only where every rank is sure to make the same call."""

from __future__ import annotations

import io
import pickle
from collections.abc import Callable
from typing import Any, TypeVar

import torch
import torch.distributed as dist

T = TypeVar("T")

BUFFER_BYTES = 32 << 20
"""The most that one exchange holds at a time. Under NCCL that is GPU memory."""


def is_distributed(trainer: Any) -> bool:
    """Whether the trainer runs on several ranks, which make up the whole process group.

    A one-device trainer may run inside a larger job, on one rank only.
    """
    in_job = trainer.world_size > 1 and dist.is_available() and dist.is_initialized()
    return bool(in_job and dist.get_world_size() == trainer.world_size)


def gather(value: T) -> list[T]:
    """Every rank's `value`, in rank order, on any backend. This rank's is the very object.

    The pickles travel in pieces, because torch puts a copy for each rank, and one more, on the device.
    """
    ranks, own = dist.get_world_size(), pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    step = max(BUFFER_BYTES // (ranks + 1), 1)
    received = [io.BytesIO() for _ in range(ranks)]
    sent, longest = 0, 1
    while sent < longest:
        pieces: list[Any] = [None] * ranks
        with torch.inference_mode(False):  # a collective can't write to tensors that inference mode made
            dist.all_gather_object(pieces, (len(own), own[sent : sent + step]))
        for stream, (_, piece) in zip(received, pieces):
            stream.write(piece)
        sent, longest = sent + step, max(length for length, _ in pieces)
    # Only after the last exchange: a rank that failed to unpickle would leave the others waiting.
    return [value if rank == dist.get_rank() else pickle.loads(data.getbuffer()) for rank, data in enumerate(received)]


def from_first_rank(value: T) -> T:
    """Rank 0's `value`."""
    first: T = gather(value if dist.get_rank() == 0 else None)[0]  # type: ignore[assignment]
    return first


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
    """Whether the ranks sent the same."""
    return all(value is values[0] or value == values[0] for value in values[1:])
