"""Combines scalers fitted on different rows into the one that all the rows would have given."""

from __future__ import annotations

import copy
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from sklearn.preprocessing import MaxAbsScaler, MinMaxScaler, StandardScaler

from ...datasets import SCALE_WITH_BUG
from .fitted import changed, groups_of, is_a, tables_of, with_tables
from .rescaling import as_column

EPSILON = float(np.finfo(np.float16).eps)
"""What pytorch-forecasting adds to each fitted scale."""


class Share(NamedTuple):
    """One dataset's fit, and what else is needed to merge it. It holds no rows."""

    fit: Any
    counts: Any = None
    """Rows in all, or for each table of a GroupNormalizer the rows in each group."""
    mean: float | None = None
    """A target's mean, which a normaliser that doesn't centre may not keep."""


def merge(name: str, shares: Sequence[Share]) -> tuple[Any, bool]:
    """The merged fit, and whether it is exact. What can't be merged takes the first share's fit."""
    fits, first = [share.fit for share in shares], shares[0].fit
    settings = ("__class__", "method", "center", "groups", "scale_by_group", "with_mean", "with_std", "feature_range")
    for other in fits:
        if any(getattr(other, setting, None) != getattr(first, setting, None) for setting in settings):
            raise ValueError(f"The ranks scale {name!r} in different ways: {first!r} and {other!r}.")
    method = getattr(first, "method", None)
    if is_a(first, "EncoderNormalizer") or method == "identity" or getattr(first, "mean_", 0) is None:
        return first, True
    if groups_of(first):
        return _merge_groups(shares)
    if is_a(first, "TorchNormalizer") and method == "standard" and type(first).__module__.startswith("pytorch_f"):
        return _merge_normalizers(shares)
    if type(first) is StandardScaler:
        counts = [np.ravel(fit.n_samples_seen_)[0] for fit in fits]
        points = _two_points(counts, [fit.mean_[0] for fit in fits], [np.sum(fit.var_ or 0) for fit in fits])
    elif type(first) in (MinMaxScaler, MaxAbsScaler):
        extremes = ("data_min_", "data_max_") if type(first) is MinMaxScaler else ("max_abs_",)
        points = [getattr(fit, extreme)[0] for fit in fits for extreme in extremes]
    else:
        return first, False
    return changed(refitted(first, points), n_samples_seen_=sum(fit.n_samples_seen_ for fit in fits)), True


def refitted(scaler: Any, values: Any) -> Any:
    """A copy of a scikit-learn scaler, fitted on these values."""
    return copy.copy(scaler).fit(as_column(scaler, values))


def _two_points(counts: Any, means: Any, variances: Any) -> list[float]:
    """Two values with the mean and variance of several samples together. A scaler can then be fitted as usual."""
    mean = np.average(means, weights=counts)
    variance = np.average(variances + (np.asarray(means) - mean) ** 2, weights=counts)
    spread = np.sqrt(variance) if variance > (mean * 1e-12) ** 2 else 0.0
    return [mean - spread, mean + spread]


def _merge_normalizers(shares: Sequence[Share]) -> tuple[Any, bool]:
    first, counts = shares[0].fit, [share.counts for share in shares]
    grouped = is_a(first, "GroupNormalizer")  # here, one without groups

    def fitted_on(values: list[float]) -> Any:
        plain = changed(first, transformation=None).fit(pd.Series(values), *[pd.DataFrame()] * grouped)
        return changed(plain, transformation=first.transformation)

    pairs = [(fit.norm_["center"], fit.norm_["scale"]) if grouped else (fit.center_, fit.scale_) for fit, *_ in shares]
    centers, scales = (np.array([np.ravel(value)[0] for value in values], float) for values in zip(*pairs))
    if not first.center and (grouped or fitted_on([99.0, 101.0]).scale_ > 50):  # in some releases the scale is the mean
        # Where the mean is no usable scale, the patch uncentered_scale has put the spread in its place.
        spreads = np.array([SCALE_WITH_BUG in vars(fit) for fit, *_ in shares])
        averages = [np.ravel(vars(fit).get(SCALE_WITH_BUG, scale))[0] for (fit, *_), scale in zip(shares, scales)]
        merged = fitted_on(
            _two_points(counts, np.subtract(averages, EPSILON * grouped), spreads * (scales - EPSILON) ** 2)
        )
        return merged, bool(spreads.all()) or SCALE_WITH_BUG not in vars(merged)
    means = centers if first.center else [share.mean for share in shares]
    return (first, False) if None in means else (fitted_on(_two_points(counts, means, (scales - EPSILON) ** 2)), True)


def _merge_groups(shares: Sequence[Share]) -> tuple[Any, bool]:
    first, tables, exact = shares[0].fit, {}, True
    for key in tables_of(first):
        rows = pd.concat([tables_of(share.fit)[key] for share in shares])
        counts = np.concatenate([share.counts[key] for share in shares])
        tables[key], repeated = rows[~rows.index.duplicated()].copy(), rows.index.duplicated(keep=False)
        rows, counts = rows[repeated], counts[repeated]
        # A group with the same fit on every rank was fitted once, and copied.
        varies = (rows.groupby(level=list(key)).transform("nunique") > 1).any(axis=1).to_numpy()
        if varies.any() and first.method == "standard":
            pooled = _pool_groups(rows[varies].astype(float), counts[varies], first.center)
            tables[key].loc[pooled.index] = pooled.astype(rows.dtypes)
        exact &= first.method == "standard" or not varies.any()
    medians = {key[0]: table.median().to_dict() for key, table in tables.items()}
    return changed(
        with_tables(first, tables), missing_=medians if first.scale_by_group else medians.popitem()[1]
    ), exact


def _pool_groups(rows: Any, counts: Any, centered: bool) -> Any:
    """A group's scale is its sample deviation. Without centring, it is its mean."""

    def total(values: Any) -> Any:
        return pd.Series(values, rows.index).groupby(level=rows.index.names).sum()

    means = rows["center" if centered else "scale"].to_numpy()
    mean = total(means * counts) / total(counts)
    if not centered:
        return pd.DataFrame({"center": 0.0, "scale": mean})
    within = np.nan_to_num((rows["scale"].to_numpy() - EPSILON) ** 2) * (counts - 1)
    between = (means - mean.reindex(rows.index).to_numpy()) ** 2 * counts
    return pd.DataFrame({"center": mean, "scale": np.sqrt(total(within + between) / (total(counts) - 1)) + EPSILON})
