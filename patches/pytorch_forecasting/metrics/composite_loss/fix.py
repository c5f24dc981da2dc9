"""Gives a CompositeMetric what a model asks of its loss."""

from __future__ import annotations

from contextvars import ContextVar
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.stand_in import stand_in

from ..._base import base_model_in, setting
from ..._losses import by_target, is_loss, members, terms
from ..._modules import defined_in
from .._scoring import Scored, telling

BUG = Bug(__name__)
_scored: ContextVar[Scored | None] = ContextVar("scored", default=None)


def _is_sum(loss: Any) -> bool:
    return is_loss(loss, "CompositeMetric")


def _name(loss: Any) -> str:
    """Without the signs and spaces that some loggers reject."""
    weighted = zip(setting(loss, "weights"), members(loss))
    return "_".join(
        ("" if weight == 1 else f"{weight:g}") + getattr(each, "name", type(each).__name__) for weight, each in weighted
    )


def _missing(original: Any, loss: Any, name: str) -> Any:
    """Python asks only for what the object and its class lack, so a script's own attributes come first."""
    if name not in ("name", "quantiles", "rescale_parameters") or not members(loss):
        return original(loss, name)
    if name != "quantiles":
        BUG.strikes()
    return _name(loss) if name == "name" else getattr(members(loss)[0], name)


def _score(original: Any, loss: Any, /, y_pred: Any, y_actual: Any, **kwargs: Any) -> Any:
    scored = _scored.get()
    lacks_history = scored and not kwargs and any(is_loss(each, "MASE") for each in terms(loss))
    if scored and lacks_history and not isinstance(scored.x["encoder_target"], (list, tuple)):
        BUG.strikes()
        kwargs = {name: scored.x[name] for name in ("encoder_target", "encoder_lengths")}
    return original(loss, y_pred, y_actual, **kwargs)


def _output_parameters(original: Any, /, dataset: Any, kwargs: Any, *args: Any, **others: Any) -> Any:
    found, loss = original(dataset, kwargs, *args, **others), kwargs.get("loss")
    if "output_size" not in found or not any(map(_is_sum, by_target(loss))):
        return found
    firsts = [terms(each)[0] for each in by_target(loss)]
    plain = firsts[0] if _is_sum(loss) else stand_in(loss, metrics=firsts)
    return {**found, "output_size": original(dataset, {**kwargs, "loss": plain}, *args, **others)["output_size"]}


def apply_to_rnn(module: ModuleType, patcher: Patcher) -> None:
    if defined_in(module, patcher, "RecurrentNetwork") is not None:
        from pytorch_forecasting.metrics.base_metrics import CompositeMetric

        # The module uses this name only to test the type of the loss.
        patcher.replace(module, "MultiHorizonMetric", lambda plain: (plain, CompositeMetric))


def apply_to_models(module: ModuleType, patcher: Patcher) -> None:
    if (base := base_model_in(module, patcher)) is not None:
        from pytorch_forecasting.metrics.base_metrics import CompositeMetric

        patcher.wrap(base, "deduce_default_output_parameters", _output_parameters, expects=["dataset", "kwargs"])
        patcher.replace(base, "step", telling(_scored, lambda model, x: isinstance(model.loss, CompositeMetric)))
        patcher.replace(base, "log_metrics", telling(_scored, lambda model, x: True))


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (composite := defined_in(module, patcher, "CompositeMetric")) is not None:
        patcher.wrap(composite, "__getattr__", _missing)
        patcher.wrap(composite, "forward", _score, expects=["y_pred", "y_actual"])
