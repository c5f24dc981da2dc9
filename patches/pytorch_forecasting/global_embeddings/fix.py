from __future__ import annotations

from contextvars import ContextVar
from types import ModuleType
from typing import Any

from lightning.pytorch.trainer.connectors import data_connector

from compatshim import Patcher

from ..._context import holding
from ..._lightning import Outbox, after_loading_data, part
from ..._ranks import all_equal, is_distributed, together
from .._base import LIGHTNING, base_model_in, is_forecaster
from . import origin, rebuilding, shards
from .agreement import UNKNOWN_TO_MODEL, agree
from .explicit import use_global_categories
from .fitted import Fitted, of_model
from .recoding import recode
from .rescaling import rescale

# What the caller of from_dataset chose: the embedding sizes, and the encoders set by global_categories.
_chosen: ContextVar[tuple[list[str], list[str]] | None] = ContextVar("chosen", default=None)
_outbox = Outbox("agreed_parameters")
_EARLY = "_loaders_requested_early"


def _choices(dataset: Any, kwargs: dict[str, Any]) -> tuple[list[str], list[str]]:
    sizes = list(kwargs.get("embedding_sizes") or ())
    categories = kwargs.pop("global_categories", None)
    return sizes, [] if categories is None else use_global_categories(dataset, categories, kwargs)


def _from_dataset_with_covariates(original: Any, cls: type[Any], /, dataset: Any, *args: Any, **kwargs: Any) -> Any:
    with holding(_chosen, _choices(dataset, kwargs)):
        return original(cls, dataset, *args, **kwargs)


def _from_dataset(original: Any, cls: type[Any], /, dataset: Any, **kwargs: Any) -> Any:
    """Every from_dataset ends here, with the constructor's arguments. No process group exists yet."""
    sizes, labels = _chosen.get() or _choices(dataset, kwargs)
    with holding(_chosen, None):
        model = original(cls, dataset, **kwargs)
    arguments = {"output_transformer": getattr(dataset, "target_normalizer", None), **kwargs}
    if "dataset_parameters" in [*model.hparams, *getattr(model, "hparams_special", ())]:  # not in 1.0
        arguments["dataset_parameters"] = model.dataset_parameters
    origin.remember(model, arguments, sizes, labels)
    return model


def _on_load_checkpoint(original: Any, model: Any, checkpoint: dict[str, Any]) -> Any:
    """With ckpt_path, a model built from one shard receives weights for all labels."""
    own, saved = of_model(model), checkpoint.get("dataset_parameters")
    if own is not None and origin.origin_of(model) is not None and saved:
        fitted = Fitted(saved)
        if fitted.agreed or fitted.vocabularies() != own.vocabularies():
            rebuilding.adopt(model, fitted, overwriting=True)
    return original(model, checkpoint)


def _has_labels(trainer: Any) -> bool:
    return is_forecaster(trainer.lightning_module) and of_model(trainer.lightning_module) is not None


def _setup_strategy(original: Any, strategy: Any, trainer: Any) -> Any:
    """After every `setup` hook and the checkpoint, and before DDP wraps the model."""
    if trainer.state.fn == "fit" and _has_labels(trainer) and is_distributed(trainer):
        datasets: list[Any] = []
        together(lambda: datasets.extend(shards.datasets_in(_request_early(trainer))))
        fitted = agree(trainer.lightning_module, datasets)
        if fitted is not None or trainer.ckpt_path:
            _outbox.send(trainer, trainer.lightning_module.dataset_parameters)
    return original(strategy, trainer)


def _request_early(trainer: Any) -> Any:
    source = trainer.fit_loop._data_source
    vars(source).pop(_EARLY, None)  # left by a run that failed
    if not source.is_module():
        return source.instance
    if not source.is_defined() or trainer.limit_train_batches == 0:
        return None
    loaders = data_connector._request_dataloader(source)
    if not trainer.ckpt_path:  # then the hook still runs only once. A resumed run must see its real epoch
        vars(source)[_EARLY] = loaders
    return loaders


def _dataloader(original: Any, source: Any) -> Any:
    return vars(source).pop(_EARLY) if _EARLY in vars(source) else original(source)


def _prepare_dataloader(original: Any, connector: Any, dataloader: Any, shuffle: bool, mode: Any) -> Any:
    """Every loader of every stage passes here, on all ranks, before any worker copies its dataset."""
    trainer = connector.trainer
    if _has_labels(trainer) and not is_distributed(trainer):
        _conform(dataloader, trainer.lightning_module)
    elif _has_labels(trainer):
        together(lambda: _conform(dataloader, trainer.lightning_module))
        if mode == "train":
            splits = hasattr(dataloader, "sampler") and connector._requires_distributed_sampler(dataloader)
            digests = together(lambda: shards.shard_digest(dataloader) if splits else None)
            if splits and not all_equal(digests):
                shards.warn_of_second_split()
    return original(connector, dataloader, shuffle, mode)


def _conform(loader: Any, model: Any) -> None:
    fitted = of_model(model)
    assert fitted is not None
    closed = rebuilding.closed_encoders(model, fitted)
    # Without an agreement, a dataset's own group ids and scales may be just what its user wants.
    wanted = {name: value for name, value in fitted.vocabularies().items() if fitted.agreed or name in closed}
    for dataset in shards.datasets_in(loader):
        changed = recode(dataset, wanted, closed, UNKNOWN_TO_MODEL)
        changed |= fitted.agreed and rescale(dataset, fitted.scalers())
        if changed and getattr(loader, "_iterator", None) is not None:
            loader._iterator = None  # persistent workers hold the old copy


def _check_epochs(loop: Any) -> None:
    if is_forecaster(loop.trainer.lightning_module) and is_distributed(loop.trainer):
        shards.require_equal_epochs(loop)


def _receive(trainer: Any, parameters: dict[str, Any]) -> None:
    rebuilding.adopt(trainer.lightning_module, Fitted(parameters), overwriting=True)


def apply(module: ModuleType, patcher: Patcher) -> None:
    base = base_model_in(module, patcher)
    if base is None:
        return
    adds: dict[str, object] = {"global_categories": None}
    with_covariates = patcher.expect(module, "BaseModelWithCovariates")
    patcher.wrap(base, "from_dataset", _from_dataset, expects=["dataset"], adds=adds)
    patcher.wrap(with_covariates, "from_dataset", _from_dataset_with_covariates, expects=["dataset"], adds=adds)
    patcher.wrap(base, "on_load_checkpoint", _on_load_checkpoint, expects=["checkpoint"])

    connectors = "trainer.connectors.data_connector"
    part(patcher, LIGHTNING, connectors, "_request_dataloader")
    connector = part(patcher, LIGHTNING, connectors, "_DataConnector")
    patcher.wrap(connector, "_prepare_dataloader", _prepare_dataloader, expects=["dataloader", "shuffle", "mode"])
    patcher.wrap(part(patcher, LIGHTNING, connectors, "_DataLoaderSource"), "dataloader", _dataloader)
    patcher.wrap(
        part(patcher, LIGHTNING, "strategies.ddp", "DDPStrategy"),
        "setup",
        _setup_strategy,
        expects=["trainer"],
    )
    after_loading_data(patcher, part(patcher, LIGHTNING, "loops.fit_loop", "_FitLoop"), _check_epochs)
    _outbox.install(patcher, LIGHTNING, _has_labels, _receive)
