"""Turns the state of Rotbaum's fitted models into JSON values, and back. Reading runs nothing that a file names."""

from __future__ import annotations

from base64 import b64decode, b64encode
from typing import Any

import numpy as np

State = dict[str, Any]


def _is_a(value: Any, package: str, name: str) -> bool:
    """A subclass doesn't count, because it may have learnt more."""
    return type(value).__name__ == name and type(value).__module__.startswith(f"{package}.")


def has_xgboost(model: Any) -> bool:
    return _is_a(model, "gluonts", "QRX") and _is_a(model.model, "xgboost", "XGBModel")


def _has_lightgbm(model: Any) -> bool:
    is_plain = _is_a(model, "gluonts", "QuantileReg")
    return is_plain and all(_is_a(each, "lightgbm", "LGBMRegressor") for each in model.models.values())


def _pack(values: Any) -> list[str]:
    """There can be a million numbers for each step, and they must keep their type."""
    array = np.asarray(values)
    if array.dtype.kind not in "biuf" or array.ndim != 1:
        raise TypeError(f"expected a row of numbers, not {array.dtype}")
    return [array.dtype.str, b64encode(array.tobytes()).decode()]


def _unpack(packed: list[str]) -> Any:
    return np.frombuffer(b64decode(packed[1]), packed[0])  # NumPy refuses to read objects in this way


def _is_scalar(value: Any) -> bool:
    return value is None or isinstance(value, (bool, int, float, str))


def state_of(model: Any) -> State:
    """Raises for a model of another kind, and for one that is not fitted."""
    if has_xgboost(model):
        numbers = {key: number for number, key in enumerate(model.id_to_bins)}
        return {
            "xgboost": b64encode(model.model.get_booster().save_raw(raw_format="ubj")).decode(),
            "points": _pack(model.sorted_train_preds),
            "bin_of_point": _pack(np.int32([numbers[model.preds_to_id[each]] for each in model.sorted_train_preds])),
            "bins": [_pack(each) for each in model.id_to_bins.values()],
            "takes_frames": bool(model.x_train_is_dataframe),
        }
    if _has_lightgbm(model):
        return {
            "lightgbm": [
                {
                    "trees": each.booster_.model_to_string(),
                    "attributes": {name: value for name, value in vars(each).items() if _is_scalar(value)},
                }
                for each in model.models.values()
            ]
        }
    raise TypeError(f"{type(getattr(model, 'model', model)).__name__} has no form without pickle")


def restore(model: Any, state: State) -> None:
    if "xgboost" in state:
        model.model.load_model(bytearray(b64decode(state["xgboost"])))
        points = _unpack(state["points"])
        model.sorted_train_preds = list(points)
        model.preds_to_id = dict(zip(points.tolist(), _unpack(state["bin_of_point"]).tolist()))
        model.id_to_bins = {number: _unpack(each).tolist() for number, each in enumerate(state["bins"])}
        model.x_train_is_dataframe = state["takes_frames"]
    else:
        from lightgbm import Booster

        for regressor, saved in zip(model.models.values(), state["lightgbm"]):
            vars(regressor).update(saved["attributes"], _Booster=Booster(model_str=saved["trees"]))
