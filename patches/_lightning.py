"""Places to join in a Lightning run. `package` is lightning.pytorch or pytorch_lightning."""

from __future__ import annotations

import copy
import importlib
import os
import pickle
import tempfile
from collections.abc import Callable
from typing import Any

from compatshim import Patcher


def part(patcher: Patcher, package: str, module: str, name: str) -> Any:
    return patcher.expect(importlib.import_module(f"{package}.{module}"), name)


def after_loading_data(patcher: Patcher, loop_class: type[Any], callback: Callable[[Any], None]) -> None:
    """Call back with the loop each time it has asked for its loaders. All ranks do so together."""

    def setup_data(original: Any, loop: Any, /, *args: Any, **kwargs: Any) -> None:
        earlier = loop._combined_loader
        original(loop, *args, **kwargs)
        if loop._combined_loader is not earlier:
            callback(loop)

    patcher.wrap(loop_class, "setup_data", setup_data)


def with_batches(loader: Any, batch_sampler: Any) -> Any:
    """A copy of a DataLoader, of whatever subclass, that makes these batches."""
    changed = copy.copy(loader)
    vars(changed).update(batch_sampler=batch_sampler, _iterator=None)
    return changed


class Outbox:
    """Carries one value from a spawned or forked rank back to the process that launched it.

    It uses a file: Lightning reads its own queue only after the ranks have ended, so a large value would
    block them for ever.
    """

    def __init__(self, name: str) -> None:
        self._attribute = f"_{name}_outbox"

    def is_open(self, trainer: Any) -> bool:
        return self._attribute in vars(trainer)

    def send(self, trainer: Any, value: object) -> None:
        if self.is_open(trainer) and trainer.local_rank == 0:
            with open(vars(trainer)[self._attribute], "wb") as file:
                pickle.dump(value, file, pickle.HIGHEST_PROTOCOL)

    def install(
        self,
        patcher: Patcher,
        package: str,
        wanted: Callable[[Any], bool],
        receive: Callable[[Any, Any], object],
    ) -> None:
        """`receive(trainer, value)` runs before the weights come back. Its result, if any, is the run's."""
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

        def recover(original: Any, launcher: Any, worker_output: Any, trainer: Any) -> Any:
            path = vars(trainer).pop(self._attribute, None)
            if path is not None and os.path.exists(path):
                with open(path, "rb") as file:
                    results[id(trainer)] = receive(trainer, pickle.load(file))
            return original(launcher, worker_output, trainer)

        launcher_class = part(patcher, package, "strategies.launchers.multiprocessing", "_MultiProcessingLauncher")
        patcher.wrap(launcher_class, "launch", launch, expects=["trainer"])
        patcher.wrap(launcher_class, "_recover_results_in_main_process", recover, expects=["worker_output"])
