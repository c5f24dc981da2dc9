"""The ranks agree on scalers and normalisers. They exchange statistics, never rows."""

from __future__ import annotations

import copy
import warnings
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from compatshim import CompatshimWarning

from ..._ranks import all_equal, together
from . import merging
from .fitted import groups_of, is_a, of_dataset
from .rescaling import SCALE_FEATURES, fit_alike, rescale
from .rows import Rows


def agree_on_scales(datasets: list[Any]) -> dict[str, Any]:
    """Rescale the datasets, whose codes already agree, and return the transformers that they now have."""
    rows = [Rows(dataset) for dataset in datasets]
    inexact: list[str] = []
    fitted = of_dataset(datasets[0])
    _agree_on_transformations(datasets, rows)
    features = (
        {f"{target}_{feature}" for target in fitted.targets for feature in SCALE_FEATURES}
        if datasets[0].add_target_scales
        else set()
    )

    def shares() -> list[dict[str, merging.Share]]:
        return [
            {name: merging.share_of(name, scaler, row) for name, scaler in of_dataset(row.dataset).scalers().items()}
            for row in rows
        ]

    agreed = _merge_all(together(shares), inexact, skip=features)
    if features:  # these columns hold the normaliser's own parameters, so their scalers must follow it
        agreed.update(_merge_all(together(lambda: [_feature_shares(row, agreed) for row in rows]), inexact))
        for target in fitted.targets if len(fitted.targets) > 1 else ():
            # Among several targets, an EncoderNormalizer is fitted once on the whole column for these features.
            names = [f"{target}_{feature}" for feature in SCALE_FEATURES]
            standard = all(getattr(agreed.get(name), "var_", None) is not None for name in names)
            if standard and is_a(agreed.get(target), "EncoderNormalizer") and any(agreed[name].var_ for name in names):
                agreed.update(zip(names, merging.constant_features(*map(agreed.get, names))))
    together(lambda: [rescale(row.dataset, agreed, row) for row in rows])
    if inexact:
        warnings.warn(
            f"The scaling of {', '.join(map(repr, inexact))} can't be merged exactly, so all ranks use the fit of the "
            "lowest rank that has one. For an exact result, fit it on all rows and pass it to the dataset.",
            CompatshimWarning,
            stacklevel=2,
        )
    return agreed


def _merge_all(ranks: list[list[dict[str, merging.Share]]], inexact: list[str], skip: Any = ()) -> dict[str, Any]:
    everyone = [shares for rank in ranks for shares in rank]
    agreed = {}
    for name in everyone[0]:
        if name in skip:
            continue
        if not all(name in shares for shares in everyone):
            raise ValueError(f"Column {name!r} is a real on some ranks only.")
        parts = [shares[name] for shares in everyone]
        if all(fit_alike(parts[0].transformer, part.transformer) for part in parts):
            agreed[name] = parts[0].transformer
        else:
            agreed[name], exact = merging.merge(name, parts)
            inexact += [] if exact else [name]
    return agreed


def _feature_shares(rows: Rows, agreed: dict[str, Any]) -> dict[str, merging.Share]:
    fitted = of_dataset(rows.dataset)
    shares = {}
    for target in fitted.scalers().keys() & set(fitted.targets):
        per_sample = is_a(agreed[target], "EncoderNormalizer")
        refit = not per_sample and not fit_alike(agreed[target], fitted.transformers[target])
        for index, feature in enumerate(SCALE_FEATURES):
            name = f"{target}_{feature}"
            scaler = fitted.transformers.get(name)
            if refit and scaler is not None:
                values = pd.DataFrame({name: np.broadcast_to(rows.center_and_scale(agreed[target])[index], rows.count)})
                scaler = copy.deepcopy(scaler).fit(values.loc[values.index.repeat(rows.weights.astype(int))])
            shares[name] = merging.Share(scaler)
    return dict(sorted(shares.items()))


def _agree_on_transformations(datasets: list[Any], rows: list[Rows]) -> None:
    """target_normalizer="auto" picks none, "relu" or "log" from the sign and skew of the rows that it sees."""

    def chosen() -> list[dict[str, Any]]:
        fits = [of_dataset(dataset) for dataset in datasets]
        return [{name: _name(fit.transformers[name]) for name in fit.targets if name in fit.scalers()} for fit in fits]

    everyone = [choices for rank in together(chosen) for choices in rank]
    for name in everyone[0]:
        found = [choices.get(name) for choices in everyone]
        if all_equal(found):
            continue
        if not set(found) <= {None, "relu", "log"}:
            raise ValueError(f"The ranks transform the target {name!r} in different ways: {found}.")
        wanted = None if None in found else "log" if _skew(name, rows) > 2.5 else "relu"
        together(partial(_refit, rows, name, wanted))


def _name(normalizer: Any) -> str | None:
    transformation = normalizer.transformation
    return transformation if transformation is None or isinstance(transformation, str) else "custom"


def _skew(name: str, rows: list[Rows]) -> float:
    def power_sums() -> Any:
        return sum(np.array([np.sum(row.weights * row.target(name) ** power) for power in range(4)]) for row in rows)

    count, *sums = np.sum(together(power_sums), axis=0)
    mean, square, cube = (total / count for total in sums)
    return float((cube - 3 * mean * square + 2 * mean**3) / (square - mean**2) ** 1.5)


def _refit(datasets: list[Rows], name: str, transformation: str | None) -> None:
    for rows in datasets:
        normalizer = copy.copy(of_dataset(rows.dataset).transformers[name])
        if normalizer.transformation != transformation:
            normalizer.transformation = transformation
            groups = [rows.keys(groups_of(normalizer))] if is_a(normalizer, "GroupNormalizer") else []
            normalizer.fit(pd.Series(rows.target(name)), *groups)
            rescale(rows.dataset, {name: normalizer}, rows)
