"""The adapter for Lightning: every private Lightning name that a fix relies on is in this file.

`package` is "lightning.pytorch" or "pytorch_lightning". A new release of Lightning means reading this file alone.
"""

from __future__ import annotations

import importlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import reduce
from typing import Any, NamedTuple

from compatshim import Patcher
from compatshim.kit.context import holding
from compatshim.kit.stand_in import stand_in


class Place(NamedTuple):
    """A function or method inside Lightning, and the parameters that fixes count on."""

    module: str
    path: str
    parameters: Sequence[str] = ()


_DATA = "trainer.connectors.data_connector"
_CHECKPOINTS = "trainer.connectors.checkpoint_connector"
_LAUNCHERS = "strategies.launchers.multiprocessing"

RUN_STAGE = Place("trainer", "Trainer._run_stage")
"""(trainer): trains, evaluates or predicts. Every rank runs it, once the seed is reset and the model is wrapped."""
START_TRAINING = Place("loops.fit_loop", "_FitLoop.on_run_start")
"""(loop): the loaders and optimizers exist, and no step has been taken."""
EVALUATE_BATCH = Place("loops.evaluation_loop", "_EvaluationLoop._evaluation_step", ["batch_idx", "dataloader_idx"])
"""(loop, batch, batch_idx, dataloader_idx, ...): validates or tests one batch, with its hooks."""
END_EVALUATED_LOADER = Place("loops.evaluation_loop", "_EvaluationLoop._store_dataloader_outputs")
"""(loop): a loader's last batch is done, and the values logged for it are not yet computed."""
PREDICT = Place("loops.prediction_loop", "_PredictionLoop.run")
"""(loop): returns this rank's outputs, one for each batch."""
END_PREDICTION = Place("loops.prediction_loop", "_PredictionLoop.on_run_end")
"""(loop): the last batch is done, and the epoch's hooks have not run."""
PREPARE_LOADER = Place(_DATA, "_DataConnector._prepare_dataloader", ["dataloader", "shuffle", "mode"])
"""(connector, dataloader, shuffle, mode): returns the loader to use, with a distributed sampler if it needs one."""
SWAP_SAMPLER = Place(_DATA, "_update_dataloader", ["dataloader", "sampler", "mode"])
"""(dataloader, sampler, mode): returns a copy of the loader that uses this sampler."""
LOAD_MODEL = Place("core.module", "_load_from_checkpoint", ["cls", "checkpoint_path", "map_location"])
"""(cls, checkpoint_path, map_location, ...): the body of `load_from_checkpoint`."""
READ_FOR_MODEL = Place("core.saving", "pl_load")
"""(path_or_url, map_location, ...): reads the file for `load_from_checkpoint`, and returns its dict."""
READ_RESUMED = Place(_CHECKPOINTS, "_CheckpointConnector.resume_start", ["checkpoint_path"])
"""(connector, checkpoint_path): reads the file given as `ckpt_path`."""
RESTORE_MODEL = Place(_CHECKPOINTS, "_CheckpointConnector.restore_model")
"""(connector): loads that file's weights."""
BUILD_CHECKPOINT = Place(_CHECKPOINTS, "_CheckpointConnector.dump_checkpoint", ["weights_only"])
"""(connector, weights_only): returns the dict to save."""
CALLBACK_SAVES = Place("callbacks", "ModelCheckpoint._save_checkpoint")
"""(callback, trainer, filepath): a ModelCheckpoint writes one file."""
CALLBACK_SAVES_BEST = Place("callbacks", "ModelCheckpoint._save_topk_checkpoint", ["trainer"])
"""(callback, trainer, monitor_candidates): a ModelCheckpoint writes a file if the monitored value is among the best."""
LAUNCH_RANKS = Place(_LAUNCHERS, "_MultiProcessingLauncher.launch", ["function", "trainer"])
"""(launcher, function, *args, trainer): starts the ranks of ddp_spawn or ddp_fork, and waits for them."""
COLLECT_FROM_RANKS = Place(_LAUNCHERS, "_MultiProcessingLauncher._recover_results_in_main_process", ["worker_output"])
"""(launcher, worker_output, trainer): brings their weights back to the launching process."""

_LOOPS = {
    "fit": Place("loops.fit_loop", "_FitLoop.setup_data"),
    "evaluation": Place("loops.evaluation_loop", "_EvaluationLoop.setup_data"),
    "prediction": Place("loops.prediction_loop", "_PredictionLoop.setup_data"),
}
_loading_for: ContextVar[Any] = ContextVar("loading_for", default=None)


class Lightning:
    """Changes one of Lightning's two packages through a patch's patcher."""

    def __init__(self, patcher: Patcher, package: str) -> None:
        self.patcher, self.package = patcher, package

    def get(self, module: str, path: str = "") -> Any:
        """A module of the package, or something in it. The patch fails if that is missing."""
        found = importlib.import_module(f"{self.package}.{module}")
        return reduce(self.patcher.expect, filter(None, path.split(".")), found)

    def wrap(self, place: Place, around: Callable[..., Any]) -> None:
        """As `Patcher.wrap`."""
        owner, _, name = place.path.rpartition(".")
        self.patcher.wrap(self.get(place.module, owner), name, around, expects=place.parameters)

    def watch_loaders(
        self,
        loop: str,
        received: Callable[[Any, Any], Any] | None = None,
        prepared: Callable[[Any], None] | None = None,
    ) -> None:
        """Call back whenever the "fit", "evaluation" or "prediction" loop asks for its loaders.

        `received(loop, loaders)` gets them as the user gave them, and may return others to use in their place.
        `prepared(loop)` runs once they are ready. Lightning has a barrier between the two, so every rank reaches both.
        """

        def set_up(original: Any, running: Any, /, *args: Any, **kwargs: Any) -> None:
            earlier = running._combined_loader
            with holding(_loading_for, running):
                original(running, *args, **kwargs)
            if prepared is not None and running._combined_loader is not earlier:
                prepared(running)

        def request(original: Any, /, *args: Any, **kwargs: Any) -> Any:
            loaders = original(*args, **kwargs)
            if received is None or _loading_for.get() is None:
                return loaders
            others = received(_loading_for.get(), loaders)
            return loaders if others is None else others

        self.wrap(_LOOPS[loop], set_up)
        if received is not None:
            self.wrap(Place(_LOOPS[loop].module, "_request_dataloader"), request)

    def file_reader(self) -> Any:
        """The module whose `torch.load` reads every checkpoint, and whose `torch.save` writes it."""
        fabric = "lightning.fabric" if self.package == "lightning.pytorch" else "lightning_fabric"
        return importlib.import_module(f"{fabric}.utilities.cloud_io")

    def with_sampler(self, loader: Any, sampler: Any, mode: Any) -> Any:
        """The copy of `loader` that Lightning would make for this sampler and stage."""
        return self.get("utilities.data", "_update_dataloader")(loader, sampler, mode)

    def recording_indices(self, batch_sampler: Any) -> Any:
        """`batch_sampler`, in the wrapper from which prediction writers learn each batch's indices."""
        return self.get("overrides.distributed", "_IndexBatchSamplerWrapper")(batch_sampler)


def given_training_loaders(trainer: Any) -> Any:
    """The loaders that were passed to `fit`, or None if a `train_dataloader` hook will make them."""
    source = trainer.fit_loop._data_source
    return None if source.is_module() else source.instance


def with_dataset(loader: Any, dataset: Any) -> Any:
    """A twin of a loader, or of a wrapper such as Subset. Lightning rebuilds a hook's loader from saved arguments."""
    twin, old = stand_in(loader, dataset=dataset, _iterator=None), loader.dataset  # workers hold the first dataset
    attributes = vars(twin)
    if "__pl_saved_args" in attributes:
        attributes["__pl_saved_args"] = tuple(
            dataset if each is old else each for each in attributes["__pl_saved_args"]
        )
        named = attributes["__pl_saved_kwargs"].items()
        attributes["__pl_saved_kwargs"] = {name: dataset if each is old else each for name, each in named}
    if attributes.get("__dataset") is old:
        attributes["__dataset"] = dataset
    return twin


def with_loaders(combined: Any, loaders: Any) -> Any:
    """A CombinedLoader like this one, of other loaders."""
    return type(combined)(loaders, combined._mode)


def will_split(trainer: Any, loader: Any) -> bool:
    """Whether Lightning will give each rank only a part of this loader."""
    return hasattr(loader, "sampler") and bool(trainer._data_connector._requires_distributed_sampler(loader))


def splits_loaders(trainer: Any) -> bool:
    """The trainer's `use_distributed_sampler`."""
    return bool(trainer._accelerator_connector.use_distributed_sampler)


def starts_workers(trainer: Any) -> bool:
    """Whether the ranks are workers that the script waits for, as under ddp_spawn and ddp_fork."""
    return any(kind.__name__ == "_MultiProcessingLauncher" for kind in type(trainer.strategy.launcher).__mro__)


def validates_by_time(trainer: Any) -> bool:
    """Whether `val_check_interval` is a duration, which each rank measures on its own clock."""
    return getattr(trainer, "_val_check_time_interval", None) is not None


def attached_trainer(model: Any) -> Any:
    """The model's trainer, or None where `model.trainer` would raise."""
    return getattr(model, "_trainer", None)


def count_step_as_saved(callback: Any, trainer: Any) -> None:
    """Have a ModelCheckpoint go on to renew its last checkpoint. From 2.6 it does so only after saving a best one."""
    callback._last_global_step_saved = trainer.global_step


def running_evaluation(model: Any) -> Any:
    """The loop that is validating or testing `model`, or None. A sanity check doesn't count."""
    trainer = model._trainer
    return trainer._active_loop if trainer is not None and trainer.evaluating else None


def loaders_of(loop: Any) -> list[Any]:
    """The loaders that a loop runs, with the samplers that Lightning gave them."""
    return list(loop._combined_loader.flattened)


def present_loader(trainer: Any) -> int | None:
    """The number of the loader being evaluated, if there are several."""
    return trainer._results.dataloader_idx  # type: ignore[no-any-return]


def set_logged_value(trainer: Any, name: str, loader: int | None, value: float) -> None:
    """Make `value` the result of something that this evaluation logged for the epoch."""
    for metric in trainer._results.values():
        if (metric.meta.name, metric.meta.dataloader_idx) == (name, loader) and not metric.has_reset:
            metric._computed = metric.value.new_tensor(value)


def keep_predictions(loop: Any) -> None:
    """Have a spawned rank keep its outputs, which Lightning drops because it can't return them."""
    loop._return_predictions = True


def trim_predictions(loop: Any, batches: int) -> None:
    """Forget the outputs and indices of all but the first so many batches."""
    for recorded in (*loop._predictions, *loop.epoch_batch_indices):
        del recorded[batches:]


def resumed_checkpoint(connector: Any) -> Any:
    """The dict that was read from `ckpt_path`. It is empty without one."""
    return connector._loaded_checkpoint


def hyperparameter_stores(model: Any) -> list[Any]:
    """The model's hyperparameters, and the copy that loggers get."""
    return [model.hparams, model._hparams_initial]


def ddp_options(strategy: Any) -> dict[str, Any]:
    """What the strategy passes to DistributedDataParallel."""
    return dict(strategy._ddp_kwargs)


@contextmanager
def extra_ddp_options(strategy: Any, **options: object) -> Iterator[None]:
    """Add to those for the length of a block. The strategy may next train another model."""
    earlier = strategy._ddp_kwargs
    strategy._ddp_kwargs = {**earlier, **options}
    try:
        yield
    finally:
        strategy._ddp_kwargs = earlier


def last_saved_file(callback: Any) -> str:
    """The file that a ModelCheckpoint wrote last, to which Lightning 2.1 links the last checkpoint."""
    return str(callback._last_checkpoint_saved)


def forget_last_saved_file(callback: Any) -> None:
    """Until the callback writes another, its last checkpoint is a file of its own."""
    callback._last_checkpoint_saved = ""
