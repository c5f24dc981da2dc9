"""Runs darts' loop on outputs that are cut to the steps that it keeps, for which it is right."""

from __future__ import annotations

import inspect
from functools import partial
from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher
from compatshim.kit.refusal import refusal
from compatshim.kit.stand_in import stand_in

BUG = Bug(__name__)


def _values(output: Any) -> Any:
    return getattr(output, "prediction", output)  # a plain tensor before 0.48


def _roll(network: Any, n: int, batch: Any, roll_size: int) -> Any:
    chunk = network.output_chunk_length
    if n <= chunk:
        return network._get_batch_prediction(n, batch, chunk)
    if n <= roll_size + chunk:  # there is one shift, of n - chunk steps, whatever roll_size is
        roll_size = chunk
    last_origin = n - chunk
    shifts = iter([min(roll_size, last_origin - origin) for origin in range(0, last_origin, roll_size)])
    latest: list[Any] = []

    def produce(*args: Any, **kwargs: Any) -> Any:
        output = network._produce_predict_output(*args, **kwargs)
        latest[:] = [_values(output)[:, -chunk:]]
        kept = latest[0][:, : next(shifts, roll_size)]
        return kept if torch.is_tensor(output) else output.replace(prediction=kept)

    length = {name: roll_size for name in ("output_chunk_length", "_output_chunk_length") if name in vars(network)}
    short = stand_in(network, _produce_predict_output=produce, **length)
    rolled = short._get_batch_prediction(last_origin + roll_size, batch, roll_size)
    return torch.cat([rolled[:, :last_origin], latest[0]], dim=1)


def _has_short_rounds(n: int, roll_size: Any, chunk: int) -> bool:
    """Whether a round after the first is to be cut to roll_size, which upstream leaves whole."""
    return roll_size is not None and 0 < roll_size < chunk and n > roll_size + chunk


def _is_wrong(network: Any) -> bool:
    n, roll_size, chunk = network.pred_n, network.pred_roll_size, network.output_chunk_length
    if n <= chunk:
        return bool(roll_size < chunk)
    # If the last shift is longer than the input, upstream feeds back the end of the chunk, which it has dropped.
    return _has_short_rounds(n, roll_size, chunk) or bool(network.input_chunk_length < n % chunk)


def _step(original: Any, network: Any, /, *args: Any, **kwargs: Any) -> Any:
    if not _is_wrong(network):
        return original(network, *args, **kwargs)
    BUG.strikes()
    return original(stand_in(network, _get_batch_prediction=partial(_roll, network)), *args, **kwargs)


def _check(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    given = inspect.signature(original).bind(model, *args, **kwargs).arguments
    if (
        _has_short_rounds(given["n"], given.get("roll_size"), model.output_chunk_length)
        and model.uses_future_covariates
    ):
        BUG.strikes()
        message = (
            "With future covariates, darts puts the forecasts at the wrong steps if roll_size is below "
            "output_chunk_length. Leave roll_size out, or predict that many steps at a time and append each result."
        )
        raise ValueError(refusal("darts.roll_size_misaligned", message))
    return original(model, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "PLForecastingModule"), "predict_step", _step)


def check_covariates(module: ModuleType, patcher: Patcher) -> None:
    model = patcher.expect(module, "TorchForecastingModel")
    patcher.wrap(model, "predict_from_dataset", _check, expects=["n", "roll_size"])
