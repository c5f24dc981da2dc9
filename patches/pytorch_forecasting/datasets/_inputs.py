"""Warns when a model and its dataset disagree about a fix that changes the model's inputs.

Such a fix marks the dataset's transformers, and a model reuses those for the datasets that it builds itself. A script
may also give the model a dataset with new transformers, so the model and its weights get the mark too.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from types import ModuleType
from typing import Any, Optional

from compatshim import Patcher
from compatshim.kit.classes import descends_from
from compatshim.kit.lightning.adapter import Lightning
from compatshim.kit.marks import Mark
from compatshim.kit.warning import warn

from .._base import LIGHTNING, base_model_in

HasFix = Callable[[Any], Optional[bool]]
"""Whether a dataset's values are corrected, or were made without the fix. None if that makes no difference."""


def normalizers(dataset: Any) -> list[Any]:
    """Those of the targets and of the other reals."""
    scalers = vars(dataset).get("_scalers", dataset.scalers)  # private from 1.2 on
    found = [*dataset.target_normalizers, *scalers.values()]
    return [each for each in found if descends_from(type(each), "pytorch_forecasting", "TorchNormalizer")]


def _datasets(source: Any) -> Iterator[Any]:
    """The library's datasets behind whatever Lightning accepts as loaders."""
    if descends_from(type(source), "pytorch_forecasting", "TimeSeriesDataSet"):
        yield source
    elif isinstance(source, (list, tuple, Mapping)):
        for each in source.values() if isinstance(source, Mapping) else source:
            yield from _datasets(each)
    elif (inner := getattr(source, "__dict__", {}).get("dataset")) is not None:
        yield from _datasets(inner)


def compare_with_datasets(module: ModuleType, patcher: Patcher, mark: Mark, has_fix: HasFix) -> None:
    """Mark the models that are built from a corrected dataset, and check each that a Trainer runs.

    While the patch is off, only warn when a model that needs it is loaded.
    """

    def from_dataset(original: Any, cls: type[Any], /, dataset: Any, **arguments: Any) -> Any:
        model = original(cls, dataset, **arguments)
        if any(map(has_fix, _datasets(dataset))):
            mark.put_on(model)
        return model

    def compare(loop: Any, loaders: Any) -> None:
        model = loop.trainer.lightning_module
        if not getattr(model, "dataset_parameters", None):  # not built from a dataset, so it could not be marked
            return
        is_marked = mark.is_on(model)
        if any(has_fix(dataset) is (not is_marked) for dataset in _datasets(loaders)):
            new, old = ("model", "dataset") if is_marked else ("dataset", "model")
            warn(
                f"this {new} was made with the patch {mark.patch_id} and the {old} without it, so the results may be "
                "wrong. Retrain, or build the dataset with from_parameters and the parameters that it was trained on"
            )

    if (base := base_model_in(module, patcher)) is None:
        return
    if not patcher.bug.is_cured:
        mark.warn_of_loads(patcher, base)
        return
    patcher.wrap(base, "from_dataset", from_dataset, expects=["dataset"])
    mark.follow_weights(patcher, base)
    for loop in ("fit", "evaluation", "prediction"):
        Lightning(patcher, LIGHTNING).watch_loaders(loop, received=compare)
