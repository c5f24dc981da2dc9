"""Decides whether a dataset gets a fix that changes a model's inputs.

The record is on the encoders of the group ids. Those travel in a dataset's parameters to the model, to checkpoints, and
to the datasets that are built for prediction. So what is built from an old model's parameters keeps the bug.
"""

from __future__ import annotations

from collections.abc import Callable
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.marks import Mark
from compatshim.kit.stand_in import stand_in

from .._base import setting
from ._inputs import InputFix, is_fitted, keep_in_agreement, unmarked


def _group_encoders(dataset: Any) -> list[Any]:
    encoders = setting(dataset, "categorical_encoders")
    return [encoders[name] for name in dataset._group_ids if name in encoders]


class Correction:
    """shows(dataset): whether upstream's code has the bug on its data, as far as a built dataset can tell."""

    def __init__(self, patch_id: str, bug: Bug, shows: Callable[[Any], bool]) -> None:
        self.mark, self._bug, self._shows = Mark(patch_id), bug, shows

    def record(self, original: Any, dataset: Any, /, data: Any) -> Any:
        """A wrapper of `_preprocess_data`."""
        is_rebuilt = is_fitted(dataset.target_normalizer) and any(map(is_fitted, _group_encoders(dataset)))
        data = original(dataset, data)
        self.mark.record_fit(dataset)  # so it is free of the bug, unless `is_granted` finds otherwise
        for encoder in () if is_rebuilt else _group_encoders(dataset):
            self.mark.record_fit(encoder)
        return data

    def is_granted(self, dataset: Any) -> bool:
        """Call it when the bug would strike a dataset that is being built. If true, the dataset has the mark."""
        if not self.is_new(dataset):
            self.mark.take_off(dataset)
            self.mark.warn_trained_with_bug()
            return False
        self._bug.strikes()
        for holder in (dataset, *_group_encoders(dataset)):
            self.mark.require(holder)
        return True

    def check(self, original: Any, dataset: Any, /, *args: Any, **kwargs: Any) -> None:
        """A wrapper of `__init__`, for a fix that acts as samples are read."""
        original(dataset, *args, **kwargs)
        if self._shows(dataset):
            self.is_granted(dataset)

    def guard(self, module: ModuleType, patcher: Patcher) -> None:
        """The function of the targets that hold BaseModel."""
        fix = InputFix(self.mark, self.mark.is_on, self._has_bug, self.with_bug)
        keep_in_agreement(module, patcher, fix._replace(transformer_with_bug=self.transformer_with_bug))

    def with_bug(self, dataset: Any) -> Any:
        if not self.mark.is_on(dataset):
            return dataset
        self.mark.take_off(twin := stand_in(dataset))
        return twin

    def transformer_with_bug(self, mark: Mark, transformer: Any) -> Any:
        return unmarked(mark, transformer)

    def is_new(self, dataset: Any) -> bool:
        """Whether its transformers were fitted with the patch on."""
        return any(map(self.mark.was_fitted_with, _group_encoders(dataset)))

    def _has_bug(self, dataset: Any) -> bool:
        return not (self.is_new(dataset) or self.mark.was_fitted_with(dataset)) and self._shows(dataset)
