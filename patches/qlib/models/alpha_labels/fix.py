"""Takes each time's mean off the labels, where Qlib does so with `mean(level=...)`."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Bug, Patcher

from ..._levels import Labels, LabelSource, mean_takes_level

BUG = Bug(__name__)


def _precision(original: Any, /, pred: Any, label: Any, *args: Any, **kwargs: Any) -> Any:
    is_alpha = args[3] if len(args) > 3 else kwargs.get("is_alpha")
    if is_alpha and type(label) is pd.Series:
        if not mean_takes_level():
            BUG.strikes()
        label = Labels(label)
    return original(pred, label, *args, **kwargs)


def mend_precision(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "calc_long_short_prec", _precision, expects=["pred", "label", "is_alpha"])


def _centred(frame: Any) -> Any:
    """HFLGBModel's own subtraction goes to a copy and is lost, so it is done beforehand."""
    frame = frame.copy(deep=False)
    for name, labels in frame["label"].items():
        frame["label", name] = labels - labels.groupby(level=0).transform("mean")
    return frame


def _prepare(original: Any, model: Any, /, dataset: Any, *args: Any, **kwargs: Any) -> Any:
    changes_a_sign = []

    def centre(frame: Any) -> Any:
        was_negative, centred = frame["label"].lt(0), _centred(frame)
        changes_a_sign.append(not centred["label"].lt(0).equals(was_negative))
        return centred

    prepared = original(model, LabelSource(dataset, centre), *args, **kwargs)
    if any(changes_a_sign) or not mean_takes_level():  # the model learns only the signs
        BUG.strikes()
    return prepared


def mend_model(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "HFLGBModel"), "_prepare_data", _prepare, expects=["dataset"])
