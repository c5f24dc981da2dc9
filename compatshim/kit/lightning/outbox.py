"""Carries a value from a spawned or forked rank back to the process that launched it."""

from __future__ import annotations

import os
import pickle
import tempfile
from collections.abc import Callable
from typing import Any

from compatshim.kit.lightning.adapter import COLLECT_FROM_RANKS, LAUNCH_RANKS, Lightning


class Outbox:
    """Holds one value for each launch of ddp_spawn or ddp_fork.

    It uses a file: Lightning reads its own queue only after the ranks have ended, so a large value would
    block them for ever.
    """

    def __init__(self, name: str) -> None:
        self._attribute = f"_{name}_outbox"

    def is_open(self, trainer: Any) -> bool:
        """Whether this is a launched rank, and its launcher is waiting for a value."""
        return self._attribute in vars(trainer)

    def send(self, trainer: Any, value: object) -> None:
        """Call it on every rank. The first of each node writes."""
        if self.is_open(trainer) and trainer.local_rank == 0:
            with open(vars(trainer)[self._attribute], "wb") as file:
                pickle.dump(value, file, pickle.HIGHEST_PROTOCOL)

    def install(
        self, lightning: Lightning, wanted: Callable[[Any], bool], receive: Callable[[Any, Any], object]
    ) -> None:
        """Open the outbox for each launch where `wanted(trainer)`.

        `receive(trainer, value)` runs before the weights come back. Its result, if any, is the launch's.
        """
        results: dict[int, object] = {}

        def launch(original: Any, launcher: Any, *args: Any, trainer: Any = None, **kwargs: Any) -> Any:
            if trainer is None or not wanted(trainer):
                return original(launcher, *args, trainer=trainer, **kwargs)
            with tempfile.TemporaryDirectory(prefix="compatshim-") as folder:
                vars(trainer)[self._attribute] = os.path.join(folder, "value")  # the trainer goes to each rank
                try:
                    result = original(launcher, *args, trainer=trainer, **kwargs)
                finally:
                    vars(trainer).pop(self._attribute, None)
                    received = results.pop(id(trainer), None)
            return result if received is None else received

        def collect(original: Any, launcher: Any, worker_output: Any, trainer: Any) -> Any:
            path = vars(trainer).pop(self._attribute, None)
            if path is not None and os.path.exists(path):
                with open(path, "rb") as file:
                    results[id(trainer)] = receive(trainer, pickle.load(file))
            return original(launcher, worker_output, trainer)

        lightning.wrap(LAUNCH_RANKS, launch)
        lightning.wrap(COLLECT_FROM_RANKS, collect)
