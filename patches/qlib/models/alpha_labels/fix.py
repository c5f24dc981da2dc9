"""Takes each time's mean off the labels, where Qlib does so with `mean(level=...)`."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Patcher
from compatshim.kit.arguments import convert_argument

from ..._levels import Labels, LabelSource


def mend_precision(module: ModuleType, patcher: Patcher) -> None:
    def convert(label: Any) -> Any:
        return Labels(label) if type(label) is pd.Series else label

    convert_argument(patcher, module, "calc_long_short_prec", "label", convert)


def _centred(frame: Any) -> Any:
    """HFLGBModel's own subtraction goes to a copy and is lost, so it is done beforehand."""
    frame = frame.copy(deep=False)
    for name, labels in frame["label"].items():
        frame["label", name] = labels - labels.groupby(level=0).transform("mean")
    return frame


def mend_model(module: ModuleType, patcher: Patcher) -> None:
    model = patcher.expect(module, "HFLGBModel")
    convert_argument(patcher, model, "_prepare_data", "dataset", lambda dataset: LabelSource(dataset, _centred))
