"""The process-wide random generators, which ranks that share a seed all run in the same way."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import torch

from compatshim.kit.digest import digest
from compatshim.kit.torch.ranks import gather


def host_state() -> tuple[Any, Any]:
    """The state of NumPy's and Python's generators."""
    return np.random.get_state(), random.getstate()


def set_host_state(state: tuple[Any, Any]) -> None:
    """Restore what `host_state` returned."""
    np.random.set_state(state[0])
    random.setstate(state[1])


@contextmanager
def undisturbed() -> Iterator[None]:
    """Whatever the block draws on the CPU or the current GPU, the script goes on to draw what it would have."""
    state, gpus = host_state(), [torch.cuda.current_device()] if torch.cuda.is_initialized() else []
    try:
        with torch.random.fork_rng(devices=gpus):
            yield
    finally:
        set_host_state(state)


def separate_noise(device: Any, rank: int) -> Callable[[], None]:
    """Give torch other noise on each rank, derived from the seed. Returns a function that undoes this.

    Of ranks whose generators are alike, the first keeps its stream, and the others rejoin it afterwards.
    Both steps are collectives.
    """
    generators = [torch.default_generator]
    if device.type == "cuda":
        generators.append(torch.cuda.default_generators[device.index])
    states = gather([digest(generator.get_state()) for generator in generators])
    leaders = [[each[index] for each in states].index(own) for index, own in enumerate(states[rank])]
    for generator, leader, own in zip(generators, leaders, states[rank]):
        if leader != rank:
            generator.manual_seed(int.from_bytes(digest([own, rank])[:7], "big"))

    def rejoin() -> None:
        ends = gather([generator.get_state().numpy() for generator in generators])
        for index, (generator, leader) in enumerate(zip(generators, leaders)):
            generator.set_state(torch.tensor(ends[leader][index]))

    return rejoin
