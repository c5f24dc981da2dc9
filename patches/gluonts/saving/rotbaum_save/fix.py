"""Saves what a `TreePredictor` has learnt beside its arguments, and loads it again.

The file is a pickle, as upstream's is in 0.14.3. In these releases predictor.json can already call any function.
"""

from __future__ import annotations

import pickle
from pathlib import Path
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.refusal import refusal

from .._rotbaum import inferred_settings

BUG = Bug(__name__)
_FILE = "trained-tree-models.pkl"


def _learnt(predictor: Any) -> bytes:
    try:
        return pickle.dumps((predictor.model_list, inferred_settings(predictor)))
    except Exception as error:
        message = (
            f"TreePredictor can't be saved, because its trained models can't be pickled: {error}. Give it a model "
            "and model_params that pickle, with functions that are defined at the top of a module."
        )
        raise ValueError(refusal("gluonts.rotbaum_save", message)) from error


def _serialize(original: Any, predictor: Any, /, path: Path) -> None:
    if predictor.model_list:
        BUG.strikes()
    content = _learnt(predictor) if predictor.model_list else None  # before an earlier save is overwritten
    original(predictor, path)
    if content is None:
        (path / _FILE).unlink(missing_ok=True)  # it would belong to the predictor that was saved here before
    else:
        (path / _FILE).write_bytes(content)


def _deserialize(original: Any, cls: type[Any], /, path: Path) -> Any:
    predictor = original(cls, path)
    if (path / _FILE).exists():
        BUG.strikes()
        predictor.model_list, inferred = pickle.loads((path / _FILE).read_bytes())
        vars(predictor.preprocess_object).update(inferred)
    return predictor


def apply(module: ModuleType, patcher: Patcher) -> None:
    predictor = patcher.expect(module, "TreePredictor")
    patcher.wrap(predictor, "serialize", _serialize, expects=["path"])
    patcher.wrap(predictor, "deserialize", _deserialize, expects=["path"])
