"""Runs darts' loop on outputs that are cut to the steps that it keeps, for which it is right."""

from __future__ import annotations

from functools import partial
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.classes import descends_from
from compatshim.kit.stand_in import stand_in

from ..._fitted.late import LateOutput

BUG = Bug(__name__)
OUTPUT = LateOutput("darts.roll_size_misaligned", BUG)
guard = OUTPUT.guard


def _values(output: Any) -> Any:
    return getattr(output, "prediction", output)  # a plain tensor before 0.48


def _future_covariates(network: Any, batch: Any) -> Any:
    if hasattr(batch, "future_covariates"):  # from 0.48
        return batch.future_covariates
    if descends_from(type(network), "darts", "PLMixedCovariatesModule"):  # before 0.36
        return batch[3]
    return batch[4] if len(batch) == 6 else None


def _with_future(x: Any, future: Any) -> Any:
    return x.replace(future_covariates=future) if hasattr(x, "future_covariates") else (x[0], future, *x[2:])


def _roll(network: Any, n: int, batch: Any, roll_size: int) -> Any:
    import torch  # the guard's targets load without it

    chunk = network.output_chunk_length
    if n <= chunk:
        return network._get_batch_prediction(n, batch, chunk)
    if n <= roll_size + chunk:  # there is one shift, of n - chunk steps, whatever roll_size is
        roll_size = chunk
    last_origin = n - chunk
    shifts = iter([min(roll_size, last_origin - origin) for origin in range(0, last_origin, roll_size)])
    origins, future = iter([*range(0, last_origin, roll_size), last_origin]), _future_covariates(network, batch)
    latest: list[Any] = []

    def produce(x: Any) -> Any:
        if future is not None and roll_size < chunk:  # the loop has cut them too
            origin = next(origins)
            x = _with_future(x, future[:, origin : origin + chunk])
        output = network._produce_predict_output(x)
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


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "PLForecastingModule"), "predict_step", _step)
