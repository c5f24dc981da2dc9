"""Talking to the other ranks of a Lightning job."""

from __future__ import annotations

import pickle
from collections.abc import Callable
from typing import Any, TypeVar

import torch
import torch.distributed as dist

T = TypeVar("T")
_LARGE_BYTES = 1 << 18


def is_distributed(trainer: Any) -> bool:
    """Asks the trainer too: a one-device trainer may run inside a larger job, on one rank only."""
    return bool(trainer.world_size > 1 and dist.is_available() and dist.is_initialized())


def gather(value: T) -> list[T]:
    """Every rank's `value`, in rank order. This rank's is the very object, with whatever it has cached."""
    values: list[Any] = [None] * dist.get_world_size()
    with torch.inference_mode(False):
        pickled, own_arrays = _pickle_apart(value)
        dist.all_gather_object(values, (pickled, [memory.nbytes for memory in own_arrays]))
        received = []
        for rank, (_, sizes) in enumerate(values):
            arrays: list[Any] = own_arrays if rank == dist.get_rank() else [bytearray(size) for size in sizes]
            for memory in arrays:
                dist.broadcast(torch.frombuffer(memory, dtype=torch.uint8), src=rank)
            received.append(arrays)
        # Only after the last broadcast: a rank that failed to unpickle would leave the others waiting.
        return [
            value if rank == dist.get_rank() else pickle.loads(pickled, buffers=received[rank])
            for rank, (pickled, _) in enumerate(values)
        ]


def _pickle_apart(value: object) -> tuple[bytes, list[memoryview]]:
    """Leaves out large arrays, which all_gather_object would copy many times. Only gloo can send them as they are."""
    arrays: list[memoryview] = []

    def stays_inside(buffer: pickle.PickleBuffer) -> bool:
        memory = buffer.raw()
        if memory.nbytes < _LARGE_BYTES or memory.readonly or dist.get_backend() != "gloo":
            return True
        arrays.append(memory)
        return False

    return pickle.dumps(value, 5, buffer_callback=stays_inside), arrays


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
