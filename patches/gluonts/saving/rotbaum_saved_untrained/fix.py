"""Saves what a `TreePredictor` has learnt under one more key in upstream's JSON files, which upstream ignores.

In a file of its own, the state would outlive an unpatched save to the same folder, and pass for the new predictor's.
"""

from __future__ import annotations

import json
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.refusal import refusal
from compatshim.kit.stand_in import stand_in
from compatshim.kit.warning import warn

from .._rotbaum import inferred_settings
from .states import has_xgboost, restore, state_of

BUG = Bug(__name__)
_KEY = "fitted_state"
_SETTINGS, _MODELS = "predictor.json", "model_list.json"
_LOST, _GIVEN = "_loaded_without_state", "_cardinality_as_given"


class _NotFitted(AttributeError, ValueError):
    """Both, as scikit-learn's error is, which a script may be catching."""


def _read(file: Path) -> Any:
    return json.loads(file.read_text())


def _write(file: Path, content: Any) -> None:
    file.write_text(json.dumps(content, sort_keys=True, default=lambda number: number.item()) + "\n")


def _encodable(model: Any) -> Any:
    """With train_QRX_only_using_timestep, a step's fitted trees are among the arguments of the others."""
    if has_xgboost(model) and model.__init_args__["xgboost_params"] is not None:  # which build the same model
        return stand_in(model, __init_args__={**model.__init_args__, "model": None})
    return model


def _add_states(models: Any, file: Path) -> None:
    entries = _read(file)
    try:
        for entry, model in zip(entries, models):
            entry[_KEY] = state_of(model)
    except Exception as error:  # no error yet: the script may never load this folder
        warn(
            f"TreePredictor.serialize can't save the trained models ({error}). Unless they save their own state, a "
            "predictor that is loaded from this folder won't forecast. Pickle the predictor instead"
        )
    else:
        _write(file, entries)


def _deserialize(original: Any, cls: type[Any], /, path: Path, **kwargs: Any) -> Any:
    predictor = original(cls, path, **kwargs)
    if (settings := _read(path / _SETTINGS).get(_KEY)) is not None:
        BUG.strikes()
        vars(predictor)[_GIVEN] = predictor.preprocess_object.cardinality
        for name in settings.keys() & inferred_settings(predictor):
            setattr(predictor.preprocess_object, name, settings[name])
    if isinstance(predictor.model_list, list) and (path / _MODELS).exists():
        for model, entry in zip(predictor.model_list, _read(path / _MODELS)):
            if isinstance(entry, dict) and _KEY in entry:
                restore(model, entry[_KEY])
            elif hasattr(model, "__dict__"):
                vars(model)[_LOST] = True
    return predictor


def _train(original: Any, predictor: Any, /, *args: Any, **kwargs: Any) -> Any:
    if _GIVEN in vars(predictor):  # a loaded predictor infers the cardinalities of its new data
        predictor.preprocess_object.cardinality = vars(predictor).pop(_GIVEN)
    return original(predictor, *args, **kwargs)


def _forecast(original: Any, forecast: Any, /, *args: Any, **kwargs: Any) -> Any:
    """It only rewords a failure, so a script that has restored or refitted the models gets no error."""
    try:
        return original(forecast, *args, **kwargs)
    except Exception as error:
        lost = [model for model in forecast.models if hasattr(model, _LOST)]
        lacks_bins = any(hasattr(model, "min_bin_size") and not hasattr(model, "id_to_bins") for model in lost)
        if not (lacks_bins or (lost and type(error).__name__.endswith("NotFittedError"))):
            raise
        BUG.strikes()
        message = (
            "This TreePredictor was loaded from a folder that lacks its trained models. Train it again. Then "
            "serialize it with this patch on, or pickle it if it has method='QRF' or a model of your own."
        )
        raise _NotFitted(refusal("gluonts.rotbaum_saved_untrained", message)) from error


def apply(module: ModuleType, patcher: Patcher) -> None:
    pickles_models = hasattr(module, "pickle")  # before 0.15, only the inferred settings are lost

    def serialize(original: Any, predictor: Any, /, path: Path) -> None:
        if not (models := predictor.model_list):
            original(predictor, path)
            return
        BUG.strikes()
        if pickles_models:
            original(predictor, path)
        else:
            original(stand_in(predictor, model_list=list(map(_encodable, models))), path)
            _add_states(models, path / _MODELS)
        with suppress(TypeError, AttributeError):  # a script's own preprocessor is not loaded anyway
            _write(path / _SETTINGS, {**_read(path / _SETTINGS), _KEY: inferred_settings(predictor)})

    predictor_class, forecast_class = patcher.expect(module, "TreePredictor"), patcher.expect(module, "RotbaumForecast")
    patcher.wrap(predictor_class, "serialize", serialize, expects=["path"])
    patcher.wrap(predictor_class, "deserialize", _deserialize, expects=["path"])
    patcher.wrap(predictor_class, "train", _train)
    patcher.wrap(forecast_class, "quantile", _forecast)
    patcher.wrap(forecast_class, "estimate_dists", _forecast)
