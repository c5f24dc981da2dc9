"""The ranks agree on scalers and normalisers. They exchange statistics, never rows."""

from __future__ import annotations

import copy
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from compatshim.kit.marks import Mark
from compatshim.kit.torch.ranks import all_equal, together

from .fitted import changed, fit_digest, groups_of, is_a, of_dataset, tables_of
from .merging import EPSILON, Share, merge, refitted
from .rescaling import group_keys, rescale, scale_features

_SCALES_BY_SERIES = Mark("pytorch_forecasting.multi_target_scales_unscaled")


def agree_on_scales(datasets: list[Any]) -> dict[str, Any]:
    """Rescale the datasets, whose codes already agree, and return the transformers that they now have."""
    _agree_on_transformations(datasets)
    targets = of_dataset(datasets[0]).targets
    agreed = _merged(datasets, lambda data: {name: _share(data, name, fit) for name, fit in _scalers(data).items()})
    if datasets[0].add_target_scales:  # these columns hold the normaliser's own parameters, so their scalers follow it
        agreed.update(_merged(datasets, partial(_feature_shares, agreed)))
        by_series = any(map(_SCALES_BY_SERIES.was_fitted_with, filter(None, of_dataset(datasets[0]).encoders.values())))
        for target in targets if len(targets) > 1 and not by_series else ():
            center, scale = agreed.get(f"{target}_center"), agreed.get(f"{target}_scale")
            variances = [getattr(scaler, "var_", None) for scaler in (center, scale)]
            if is_a(agreed.get(target), "EncoderNormalizer") and None not in variances and any(variances):
                # Among several targets these two columns are constant on each rank, and would be so on all rows.
                deviation = np.sqrt((scale.mean_ - EPSILON) ** 2 + scale.var_ + center.var_) + EPSILON  # type: ignore[union-attr]
                agreed[f"{target}_center"] = refitted(center, center.mean_)  # type: ignore[union-attr]
                agreed[f"{target}_scale"] = refitted(scale, deviation)
    together(lambda: [rescale(dataset, agreed) for dataset in datasets])
    return agreed


def _merged(datasets: list[Any], shares_of: Any) -> dict[str, Any]:
    everyone = [shares for rank in together(lambda: [*map(shares_of, datasets)]) for shares in rank]
    agreed = {}
    for name in everyone[0]:
        if not all(name in shares for shares in everyone):
            raise ValueError(f"Column {name!r} is a real on some ranks only.")
        parts = [shares[name] for shares in everyone]
        agreed[name] = first = parts[0].fit
        if not all_equal([fit_digest(part.fit) for part in parts]):
            agreed[name], exact = merge(name, parts)
            if not exact:
                agreed[name] = _own_fit_of_shared_rows(datasets, name, first)
    return agreed


def _own_fit_of_shared_rows(datasets: list[Any], name: str, first: Any) -> Any:
    """A scaler that draws a random sample gives each rank another fit of the same rows, and each is as good."""
    own = _scalers(datasets[0]).get(name)

    def count_and_deciles() -> list[float] | None:
        if len(datasets) > 1 or own is None or is_a(own) or not hasattr(own, "inverse_transform"):
            return None
        scaled = datasets[0].data["reals"].numpy()[:, [datasets[0].reals.index(name)]]
        return [len(scaled), *np.percentile(own.inverse_transform(scaled), range(10, 100, 10))]

    ranks = together(count_and_deciles)
    if None in ranks or not np.allclose(ranks, ranks[0], rtol=1e-4, atol=0):
        raise ValueError(
            f"Each has fitted the {type(first).__name__} of column {name!r} on its own rows, and such fits can't be "
            "merged. Fit it on all rows, and pass it to every rank's dataset in scalers= or as target_normalizer=."
        )
    return own


def _scalers(dataset: Any) -> dict[str, Any]:
    return of_dataset(dataset).scalers()


def _weights(dataset: Any) -> Any:
    """How many rows each stands for: lags drop the first rows of a series after the scalers saw them."""
    groups = dataset.data["groups"].numpy()
    return 1 + dataset.max_lag * np.append(True, (groups[1:] != groups[:-1]).any(axis=1))


def _target(dataset: Any, name: str) -> Any:
    return dataset.data["target"][dataset.target_names.index(name)].numpy().astype(np.float64)


def _share(dataset: Any, name: str, fit: Any) -> Share:
    if not is_a(fit, "TorchNormalizer") or is_a(fit, "EncoderNormalizer"):
        return Share(fit)
    weights = _weights(dataset)
    if groups_of(fit):
        rows = group_keys(dataset, groups_of(fit)).assign(_rows=weights)
        counts = {
            key: rows.groupby(list(key))["_rows"].sum().reindex(table.index) for key, table in tables_of(fit).items()
        }
        return Share(fit, {key: each.fillna(1).to_numpy() for key, each in counts.items()})
    keeps_no_mean = not fit.center and name in dataset.target_names
    return Share(
        fit,
        weights.sum(),
        np.average(fit.preprocess(_target(dataset, name)), weights=weights) if keeps_no_mean else None,
    )


def _feature_shares(agreed: dict[str, Any], dataset: Any) -> dict[str, Share]:
    own, shares = _scalers(dataset), {}
    for target in dataset.target_names:
        if target in own and fit_digest(agreed[target]) != fit_digest(own[target]):
            for name, values in scale_features(dataset, target, agreed[target]).items():
                rows = pd.DataFrame({name: np.repeat(values, _weights(dataset))})
                shares[name] = Share(own.get(name) and copy.deepcopy(own[name]).fit(rows))
    features = [f"{target}_{kind}" for target in dataset.target_names if target in own for kind in ("center", "scale")]
    return {name: shares.get(name, Share(own.get(name))) for name in features}


def _agree_on_transformations(datasets: list[Any]) -> None:
    """target_normalizer="auto" picks none, "relu" or "log" from the sign and skew of the rows that it sees."""

    def chosen(dataset: Any) -> dict[str, str | None]:
        found = {name: fit.transformation for name, fit in _scalers(dataset).items() if name in dataset.target_names}
        return {name: each if isinstance(each, (str, type(None))) else "custom" for name, each in found.items()}

    def refit(name: str, transformation: str | None) -> None:
        for dataset in datasets:
            if (old := _scalers(dataset)[name]).transformation != transformation:
                groups = [group_keys(dataset, groups_of(old))] if is_a(old, "GroupNormalizer") else []
                new = changed(old, transformation=transformation).fit(pd.Series(_target(dataset, name)), *groups)
                rescale(dataset, {name: new})

    everyone = [choices for rank in together(lambda: [*map(chosen, datasets)]) for choices in rank]
    for name in everyone[0]:
        if len(found := {choices.get(name) for choices in everyone}) > 1:
            if not found <= {None, "relu", "log"}:
                raise ValueError(f"The ranks transform the target {name!r} in different ways: {found}.")
            together(partial(refit, name, None if None in found else "log" if _skew(datasets, name) > 2.5 else "relu"))


def _skew(datasets: list[Any], name: str) -> float:
    def power_sums() -> Any:
        return sum(_weights(data) @ _target(data, name)[:, None] ** np.arange(4) for data in datasets)

    sums = np.sum(together(power_sums), axis=0)
    _, mean, square, cube = sums / sums[0]
    return float((cube - 3 * mean * square + 2 * mean**3) / (square - mean**2) ** 1.5)
