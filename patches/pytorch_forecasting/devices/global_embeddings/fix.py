"""Makes ranks that hold different rows agree on labels and scales, because each fits its own.

README.md in this folder says how the parts fit together. This file holds the places where they join a run.
"""

from __future__ import annotations

from contextvars import ContextVar
from dataclasses import dataclass
from types import ModuleType
from typing import Any
from weakref import WeakKeyDictionary

from compatshim import Bug, Patcher
from compatshim.kit.context import holding
from compatshim.kit.lightning.adapter import START_TRAINING, Lightning, given_training_loaders
from compatshim.kit.lightning.outbox import Outbox
from compatshim.kit.torch.ranks import from_first_rank, is_distributed, together

from ..._base import LIGHTNING, base_model_in, is_forecaster
from .._loaders import datasets_in
from . import fine_tuning, loaders, origin
from .agreement import agree, refuse_differences
from .explicit import use_global_categories
from .fitted import Fitted, has_fits
from .rebuilding import plan_adoption

BUG = Bug(__name__)


@dataclass
class _Fit:
    """A fit under DDP, until its first step."""

    unwrapped: Any
    awaits_data: bool
    """Whether a `train_dataloader` hook has yet to give the training data."""
    is_resized: bool = False
    """Whether layers were replaced after DDP and the optimizers took hold of them."""


_fits: WeakKeyDictionary[Any, _Fit] = WeakKeyDictionary()
# What the caller of from_dataset chose: the embedding sizes, and the encoders set by global_categories.
_chosen: ContextVar[tuple[list[str], list[str]] | None] = ContextVar("chosen", default=None)
_outbox = Outbox("agreed_parameters")
_learnt_outbox = Outbox("fine_tuned_labels")


def _choices(dataset: Any, kwargs: dict[str, Any]) -> tuple[list[str], list[str]]:
    sizes, categories = kwargs.get("embedding_sizes"), kwargs.pop("global_categories", None)
    named = list(sizes) if isinstance(sizes, dict) else []
    if categories is None:
        return named, []
    BUG.strikes()  # the library has no such argument
    return named, use_global_categories(dataset, categories, kwargs)


def _from_dataset_with_covariates(original: Any, cls: type[Any], /, dataset: Any, *args: Any, **kwargs: Any) -> Any:
    with holding(_chosen, _choices(dataset, kwargs)):
        return original(cls, dataset, *args, **kwargs)


def _from_dataset(original: Any, cls: type[Any], /, dataset: Any, **kwargs: Any) -> Any:
    """Every from_dataset ends here, with the constructor's arguments. No process group exists yet."""
    sizes, labels = _chosen.get() or _choices(dataset, kwargs)
    with holding(_chosen, None):
        model = original(cls, dataset, **kwargs)
    takes_parameters = "dataset_parameters" in [*model.hparams, *getattr(model, "hparams_special", ())]  # not in 1.0
    added = dict.fromkeys(["output_transformer", *["dataset_parameters"] * takes_parameters])
    origin.remember(model, {**added, **kwargs}, sizes, labels)
    if labels and has_fits(model):
        fitted = Fitted(model.dataset_parameters)
        fitted.labels_final = True
        plan_adoption(model, fitted)()
    return model


def _on_load_checkpoint(original: Any, model: Any, checkpoint: dict[str, Any]) -> Any:
    """With ckpt_path, a model built from one shard receives weights for all labels."""
    saved = checkpoint.get("dataset_parameters")
    if has_fits(model) and origin.origin_of(model) and isinstance(saved, dict) and "target_normalizer" in saved:
        fitted, rows = Fitted(saved), {name: len(each) for name, each in model.named_parameters() if each.ndim}
        misfits = any(len(checkpoint["state_dict"].get(name, range(count))) != count for name, count in rows.items())
        if fitted.labels_final or misfits:
            if fitted.vocabularies() != Fitted(model.dataset_parameters).vocabularies():
                BUG.strikes()
            plan_adoption(model, fitted, overwriting=True)()
    fine_tuning.remember(model, checkpoint.get(fine_tuning.KEY))
    return original(model, checkpoint)


def _on_save_checkpoint(original: Any, model: Any, checkpoint: dict[str, Any]) -> Any:
    if learnt := fine_tuning.learnt_by(model):
        checkpoint[fine_tuning.KEY] = learnt
    return original(model, checkpoint)


def _has_labels(trainer: Any) -> bool:
    return is_forecaster(trainer.lightning_module) and has_fits(trainer.lightning_module)


def _agree(trainer: Any, data: Any, with_scales: bool = True) -> None:
    if agree(trainer.lightning_module, datasets_in(data), with_scales) or trainer.ckpt_path:
        _outbox.send(trainer, trainer.lightning_module.dataset_parameters)


def _set_up_ddp(original: Any, strategy: Any, trainer: Any) -> Any:
    """After every `setup` hook and the checkpoint, and before DDP wraps the model."""
    if trainer.state.fn == "fit" and _has_labels(trainer) and is_distributed(trainer):
        model, given = trainer.lightning_module, given_training_loaders(trainer)
        _agree(trainer, given)
        _fits[trainer] = _Fit(strategy.model, awaits_data=given is None)
        if given is None:  # DDP is about to give every rank the first one's weights
            origin.count_as_new(model, from_first_rank(origin.origin_of(model).get("checksums", {})))
    return original(strategy, trainer)


def _set_up_sharding(original: Any, strategy: Any, trainer: Any) -> Any:
    """Models of different sizes would crash or hang while their weights are spread over the ranks."""
    if _has_labels(trainer) and is_distributed(trainer):
        refuse_differences(trainer, [])
    return original(strategy, trainer)


def _conform(trainer: Any, data: Any, is_training: bool) -> None:
    model = trainer.lightning_module
    if is_training:
        # A sanity check has already taken the validation loaders, which must follow what has changed since.
        if taught := loaders.conform([data, trainer.val_dataloaders], model, training=data):
            fine_tuning.remember(model, {**fine_tuning.learnt_by(model), **taught})
            _learnt_outbox.send(trainer, fine_tuning.learnt_by(model))
    elif trainer.sanity_checking:
        # The sanity check runs before training. If a hook has yet to make the training data, use this data instead.
        given = given_training_loaders(trainer)
        loaders.conform(data, model, training=data if given is None else given)
    else:
        loaders.conform(data, model)


def _receive_loaders(loop: Any, data: Any) -> None:
    """Every loader of every stage passes here, before any worker copies its dataset."""
    trainer, model = loop.trainer, loop.trainer.lightning_module
    if not _has_labels(trainer):
        return
    fit, is_training = _fits.get(trainer), loop is trainer.fit_loop
    if not is_distributed(trainer):
        return _conform(trainer, data, is_training)
    if not trainer.predicting:
        loaders.refuse_second_split(trainer, data)
    if fit is not None and fit.awaits_data and (is_training or trainer.sanity_checking):
        earlier = list(model.parameters())
        _agree(trainer, data, with_scales=is_training)
        fit.is_resized |= list(map(id, earlier)) != list(map(id, model.parameters()))
        fit.awaits_data = not is_training
    together(lambda: _conform(trainer, data, is_training))
    if is_training and fit is None:
        refuse_differences(trainer, datasets_in(data))


def _check_epochs(loop: Any) -> None:
    if is_forecaster(loop.trainer.lightning_module) and is_distributed(loop.trainer):
        loaders.check_epochs(loop.trainer, loop.max_batches)


def _start_training(original: Any, loop: Any) -> Any:
    trainer, fit = loop.trainer, _fits.get(loop.trainer)
    if fit is not None and fit.is_resized:
        trainer.strategy.model, fit.is_resized = fit.unwrapped, False
        trainer.strategy.configure_ddp()
        trainer.strategy.setup_optimizers(trainer)
    return original(loop)


def _receive_parameters(trainer: Any, parameters: Any) -> None:
    """In the process that spawned the ranks."""
    model = trainer.lightning_module
    if origin.origin_of(model) or Fitted(parameters).labels_final:
        plan_adoption(model, Fitted(parameters), overwriting=True)()


def apply(module: ModuleType, patcher: Patcher) -> None:
    base = base_model_in(module, patcher)
    if base is None:
        return
    adds: dict[str, object] = {"global_categories": None}
    with_covariates = patcher.expect(module, "BaseModelWithCovariates")
    patcher.wrap(base, "from_dataset", _from_dataset, expects=["dataset"], adds=adds)
    patcher.wrap(with_covariates, "from_dataset", _from_dataset_with_covariates, expects=["dataset"], adds=adds)
    patcher.wrap(base, "on_load_checkpoint", _on_load_checkpoint, expects=["checkpoint"])
    patcher.wrap(base, "on_save_checkpoint", _on_save_checkpoint, expects=["checkpoint"])

    lightning = Lightning(patcher, LIGHTNING)
    patcher.wrap(lightning.get("strategies", "DDPStrategy"), "setup", _set_up_ddp, expects=["trainer"])
    for name in ("FSDPStrategy", "DeepSpeedStrategy"):
        patcher.wrap(lightning.get("strategies", name), "setup", _set_up_sharding, expects=["trainer"])
    lightning.watch_loaders("fit", _receive_loaders, _check_epochs)
    lightning.watch_loaders("evaluation", _receive_loaders)
    lightning.watch_loaders("prediction", _receive_loaders)
    lightning.wrap(START_TRAINING, _start_training)
    _outbox.install(lightning, _has_labels, _receive_parameters)
    _learnt_outbox.install(
        lightning, _has_labels, lambda trainer, learnt: fine_tuning.remember(trainer.lightning_module, learnt)
    )
