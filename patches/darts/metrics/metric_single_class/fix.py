"""Turns class probabilities into labels also when there is just one class for each target."""

from __future__ import annotations

import re
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def apply(module: ModuleType, patcher: Patcher) -> None:
    likeliest = patcher.expect(module, "_get_highest_probability_label")

    def values(
        original: Any,
        vals: Any,
        vals_components: Any,
        actual_components: Any,
        q: Any = None,
        is_classification: bool = False,
    ) -> Any:
        if is_classification and vals.shape[1:] == (len(actual_components), 1):
            names = zip(actual_components, vals_components)
            if all(re.fullmatch(re.escape(target) + r"_p-?\d+", given) for target, given in names):
                labels = likeliest(vals, vals_components, actual_components)
                if (labels != vals).any():  # class 1 with probability 1 is read correctly by chance
                    BUG.strikes()
                return labels
        return original(vals, vals_components, actual_components, q, is_classification)

    patcher.wrap(
        module, "_get_values", values, expects=["vals", "vals_components", "actual_components", "is_classification"]
    )
