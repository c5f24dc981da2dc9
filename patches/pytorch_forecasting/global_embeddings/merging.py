"""Combines scalers fitted on different rows into the one that all the rows would have given."""

from __future__ import annotations

import copy
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from sklearn.preprocessing import MaxAbsScaler, MinMaxScaler, StandardScaler

from .fitted import groups_of, is_a
from .group_tables import disjoint_union, in_order, positions, tables_of, with_tables
from .rows import Rows

# What pytorch-forecasting adds to each fitted scale.
_EPSILON = float(np.finfo(np.float16).eps)


class Share(NamedTuple):
    """One dataset's fit, and what else is needed to merge it. It holds no rows."""

    transformer: Any
    counts: Any = None
    """Rows in all, or for each table of a GroupNormalizer the rows in each group."""
    mean: float | None = None
    """Only where the transformer does not keep it."""


class Merged(NamedTuple):
    transformer: Any
    exact: bool


def share_of(name: str, transformer: Any, rows: Rows) -> Share:
    if groups_of(transformer):
        return Share(transformer, {key: _counts(rows, key, table) for key, table in tables_of(transformer).items()})
    if not is_a(transformer, "TorchNormalizer") or is_a(transformer, "EncoderNormalizer"):
        return Share(transformer)
    mean = None
    if not transformer.center and name in rows.dataset.target_names:
        mean = float(np.average(transformer.preprocess(rows.target(name)), weights=rows.weights))
    return Share(transformer, float(rows.weights.sum()), mean)


def _counts(rows: Rows, key: tuple[str, ...], table: Any) -> Any:
    """In the table's order, and in the smallest type, since they are sent. A group with no rows left counts once."""
    counts = rows.counts(list(key))
    values = counts.to_numpy().astype(np.min_scalar_type(int(counts.max())))
    return values if counts.index.equals(table.index) else np.append(values, 1)[positions(counts.index, table.index)]


def merge(name: str, shares: Sequence[Share]) -> Merged:
    first = shares[0].transformer
    for other in (share.transformer for share in shares):
        if _settings(other) != _settings(first):
            raise ValueError(f"The ranks scale {name!r} in different ways: {first!r} and {other!r}.")
    fits = [share.transformer for share in shares]
    if first is None or is_a(first, "EncoderNormalizer") or getattr(first, "method", None) == "identity":
        return Merged(first, True)
    if groups_of(first):
        return _merge_groups(shares)
    if is_a(first, "TorchNormalizer") and first.method == "standard" and type(first).__module__.startswith("pytorch_f"):
        return _merge_normalizer(shares)
    if type(first) is StandardScaler:
        return Merged(_merge_standard(fits), True)
    if type(first) in (MinMaxScaler, MaxAbsScaler):
        return Merged(_merge_extremes(fits), True)
    return Merged(first, False)


def _settings(transformer: Any) -> tuple[Any, ...]:
    names = ("method", "center", "groups", "scale_by_group", "with_mean", "with_std", "feature_range")
    return type(transformer), *(getattr(transformer, name, None) for name in names)


def pool(counts: Any, means: Any, variances: Any) -> tuple[float, float]:
    """The mean and the population variance of several samples together."""
    mean = np.average(means, weights=counts)
    return float(mean), float(np.average(variances + (np.asarray(means) - mean) ** 2, weights=counts))


def _column(scaler: Any, values: Any) -> Any:
    return pd.DataFrame(np.reshape(values, (-1, 1)), columns=getattr(scaler, "feature_names_in_", None))


def _merge_standard(fits: list[Any]) -> Any:
    if fits[0].mean_ is None:
        return fits[0]
    counts = [np.ravel(fit.n_samples_seen_)[0] for fit in fits]
    variances = [0.0 if fit.var_ is None else fit.var_[0] for fit in fits]
    mean, variance = pool(counts, [fit.mean_[0] for fit in fits], np.array(variances))
    # Two points with these moments: scikit-learn then decides, as usual, what counts as constant.
    spread = np.sqrt(variance) if variance > (mean * 1e-12) ** 2 else 0.0
    merged = copy.copy(fits[0]).fit(_column(fits[0], [mean - spread, mean + spread]))
    merged.n_samples_seen_ = type(merged.n_samples_seen_)(sum(counts))
    return merged


def constant_features(center: Any, scale: Any) -> tuple[Any, Any]:
    """For two merged scalers of columns that were constant on each rank, and would be so on all rows.

    Their variance is only how the ranks differ. Dividing by it would blow the features up.
    """
    deviation = np.sqrt((scale.mean_[0] - _EPSILON) ** 2 + scale.var_[0] + center.var_[0]) + _EPSILON
    return copy.copy(center).fit(_column(center, center.mean_)), copy.copy(scale).fit(_column(scale, deviation))


def _merge_extremes(fits: list[Any]) -> Any:
    names = ("data_min_", "data_max_") if type(fits[0]) is MinMaxScaler else ("max_abs_",)
    merged = copy.copy(fits[0]).fit(_column(fits[0], [getattr(fit, name)[0] for fit in fits for name in names]))
    merged.n_samples_seen_ = sum(fit.n_samples_seen_ for fit in fits)
    return merged


def _merge_normalizer(shares: Sequence[Share]) -> Merged:
    first = shares[0].transformer
    grouped = is_a(first, "GroupNormalizer")
    fits = [share.transformer for share in shares]
    pairs = [(fit.norm_["center"], fit.norm_["scale"]) if grouped else (fit.center_, fit.scale_) for fit in fits]
    centers, scales = (np.array([np.ravel(value)[0] for value in values], float) for values in zip(*pairs))
    counts = [share.counts for share in shares]
    if first.center:
        mean, variance = pool(counts, centers, (scales - _EPSILON) ** 2)
    elif _uncentered_scale_is_mean(first):
        mean, variance = pool(counts, scales - _EPSILON * grouped, np.zeros(len(fits)))
    elif shares[0].mean is not None:
        mean, variance = pool(counts, [share.mean for share in shares], (scales - _EPSILON) ** 2)
    else:
        return Merged(first, False)
    merged = _fit_untransformed(first, [mean - np.sqrt(variance), mean + np.sqrt(variance)])
    return Merged(merged, True)


def _fit_untransformed(normalizer: Any, values: list[float]) -> Any:
    fitted = copy.copy(normalizer)
    fitted.transformation = None
    fitted.fit(pd.Series(values), *([pd.DataFrame()] if is_a(normalizer, "GroupNormalizer") else []))
    fitted.transformation = normalizer.transformation
    return fitted


def _uncentered_scale_is_mean(normalizer: Any) -> bool:
    """It is the mean in some releases and the deviation in others."""
    return is_a(normalizer, "GroupNormalizer") or float(_fit_untransformed(normalizer, [99.0, 101.0]).scale_) > 50


def _merge_groups(shares: Sequence[Share]) -> Merged:
    first, exact = shares[0].transformer, True
    tables = {}
    for key in tables_of(first):
        parts = [tables_of(share.transformer)[key] for share in shares]
        merged = disjoint_union(parts)
        if merged is None:
            table, counts = pd.concat(parts), np.concatenate([share.counts[key] for share in shares]).astype(float)
            repeated = table.index.duplicated(keep=False)
            merged = table[~table.index.duplicated()]
            levels = list(range(len(key)))
            # A group with one fit on every rank was fitted once, and copied.
            varies = (table[repeated].groupby(level=levels).transform("nunique") > 1).any(axis=1).to_numpy()
            if varies.any() and first.method == "standard":
                pooled = _pool_groups(table[repeated][varies], counts[repeated][varies], levels, first.center)
                merged = pd.concat([merged[~merged.index.isin(pooled.index)], pooled.astype(merged.dtypes)])
            elif varies.any():
                exact = False
        tables[key] = in_order(merged)
    return Merged(with_tables(first, tables, refit_missing=True), exact)


def _pool_groups(table: Any, counts: Any, levels: list[int], centered: bool) -> Any:
    """Per-group scales are sample deviations. Without centring, the scale is the mean."""
    weights = pd.Series(counts, table.index)
    means = table["center" if centered else "scale"].astype(float)
    total = weights.groupby(level=levels).sum()
    mean = (means * weights).groupby(level=levels).sum() / total
    if not centered:
        return pd.DataFrame({"center": 0.0, "scale": mean})
    within = ((table["scale"].astype(float) - _EPSILON) ** 2).fillna(0) * (weights - 1)
    between = weights * (means - mean.reindex(table.index).to_numpy()) ** 2
    variance = (within + between).groupby(level=levels).sum() / (total - 1)
    return pd.DataFrame({"center": mean, "scale": np.sqrt(variance) + _EPSILON})
