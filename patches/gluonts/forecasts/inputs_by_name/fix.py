"""Passes a network's inputs by name where their positions would send them to other parameters.

Networks whose parameters have other names than the inputs rely on the positions, and are left alone.
"""

from __future__ import annotations

import inspect
from collections.abc import Iterator
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _signature(network: Any) -> inspect.Signature | None:
    try:
        signature = inspect.signature(network.forward)
        kinds = [parameter.kind for parameter in signature.parameters.values()]
        if kinds == [inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD]:
            return inspect.signature(network.model.forward)  # GluonTS's Lightning modules pass everything on
    except (AttributeError, TypeError, ValueError):
        return None
    return signature


def _is_misplaced(names: list[str], signature: inspect.Signature) -> bool:
    """Whether the positions would send an input to a parameter of another name, and a call by name is possible."""
    by_name = (inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.KEYWORD_ONLY)
    parameters = signature.parameters
    return names != list(parameters)[: len(names)] and all(parameters[name].kind in by_name for name in names)


def _generate(
    original: Any,
    generator: Any,
    /,
    inference_data_loader: Any,
    prediction_net: Any,
    input_names: Any,
    *args: Any,
    **kwargs: Any,
) -> Any:
    signature = _signature(prediction_net)
    if signature is None or not set(input_names) <= set(signature.parameters):
        return original(generator, inference_data_loader, prediction_net, input_names, *args, **kwargs)
    present: list[str] = []

    def batches() -> Iterator[Any]:
        for batch in inference_data_loader:
            present[:] = [name for name in dict.fromkeys(input_names) if name in batch]
            yield batch

    def network(*values: Any) -> Any:
        if _is_misplaced(present, signature):
            BUG.strikes()
            return prediction_net(**dict(zip(present, values)))
        return prediction_net(*values)

    return original(generator, batches(), network, input_names, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    # 0.14 has predict_to_numpy, through which the other two generators already pass names.
    kinds = ["Distribution"] if hasattr(module, "predict_to_numpy") else ["Distribution", "Quantile", "Sample"]
    for kind in kinds:
        generator = patcher.expect(module, f"{kind}ForecastGenerator")
        patcher.wrap(
            generator, "__call__", _generate, expects=["inference_data_loader", "prediction_net", "input_names"]
        )
