"""Changes the scalers and normalisers of a dataset that is already built."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
import torch
from sklearn.preprocessing import StandardScaler

from ..._digest import Digester
from .fitted import groups_of, is_a, of_dataset
from .group_tables import positions, tables_of, with_tables
from .rows import Rows

SCALE_FEATURES = ("center", "scale")


def fit_digest(transformer: Any) -> bytes:
    """Equal for transformers that scale alike."""
    if transformer is None:
        return b""
    # An EncoderNormalizer refits itself on every sample, so only its settings count.
    settings_only = is_a(transformer, "EncoderNormalizer")
    fields = {
        name: value
        for name, value in sorted(vars(transformer).items())
        if not name.startswith("_") and not (settings_only and name.endswith("_"))
    }
    return Digester()([type(transformer).__name__, fields])


def fit_alike(first: Any, second: Any) -> bool:
    """Spares the digest of a large table where the medians already differ."""
    if first is second or (groups_of(first) and groups_of(second) and str(first.missing_) != str(second.missing_)):
        return first is second
    return fit_digest(first) == fit_digest(second)


def keeping_own_groups(new: Any, own: Any) -> Any:
    """`new`, plus the statistics of groups that only `own` has."""
    if not groups_of(new) or _kind(new) != _kind(own) or new.transformation != own.transformation:
        return new
    tables, own_tables = tables_of(new), tables_of(own)
    extra = {key: own_tables[key][positions(table.index, own_tables[key].index) < 0] for key, table in tables.items()}
    if not any(map(len, extra.values())):
        return new
    return with_tables(new, {key: pd.concat([table, extra[key]]).sort_index() for key, table in tables.items()})


def _kind(transformer: Any) -> tuple[Any, ...]:
    return type(transformer).__name__, groups_of(transformer), getattr(transformer, "scale_by_group", None)


def rescale(dataset: Any, wanted: Mapping[str, Any], rows: Rows | None = None) -> bool:
    """Give `dataset` the wanted transformers, and say whether it changed. On an error it is left as it was."""
    fitted = of_dataset(dataset)
    old = fitted.scalers()
    differing = [name for name in wanted if name in old and not fit_alike(wanted[name], old[name])]
    new = {name: keeping_own_groups(wanted[name], old[name]) for name in differing}
    new = {name: value for name, value in new.items() if not fit_alike(value, old[name])}
    if not new:
        return False
    rows = rows or Rows(dataset)
    reals = _rescaled_reals(rows, [fitted.encoder_name(column) for column in dataset.reals], old, new)
    fitted.transformers.update(new)
    for target in new.keys() & set(fitted.targets) if dataset.add_target_scales else ():
        if not is_a(new[target], "EncoderNormalizer"):  # which fills these columns for each sample itself
            for feature, values in zip(SCALE_FEATURES, rows.center_and_scale(new[target])):
                column = f"{target}_{feature}"
                scaled = _through(
                    fitted.transformers.get(column), "transform", column, np.broadcast_to(values, rows.count)
                )
                reals.numpy()[:, dataset.reals.index(column)] = scaled

    def convert_constant(name: str, value: Any) -> Any:
        if name not in new or groups_of(new[name]) or groups_of(old[name]):
            return value
        return _convert(name, np.array(np.asarray(value), np.float64).reshape(-1), old[name], new[name], rows).reshape(
            np.shape(value)
        )

    fills = {
        column: np.asarray(convert_constant(fitted.encoder_name(column), value))[()]
        for column, value in dataset.encoded_constant_fill_strategy.items()
    }
    overwrite = dataset._overwrite_values
    if overwrite:
        values = convert_constant(fitted.encoder_name(overwrite["variable"]), overwrite["values"])
        overwrite = {**overwrite, "values": torch.as_tensor(values).to(overwrite["values"].dtype)}
    fitted.store_in(dataset)
    dataset.data = {**dataset.data, "reals": reals}
    dataset.encoded_constant_fill_strategy, dataset._overwrite_values = fills, overwrite
    return True


def _rescaled_reals(rows: Rows, names: list[str], old: dict[str, Any], new: dict[str, Any]) -> Any:
    """The usual scalers are straight lines, so two points give them, and one pass does them all."""
    before = rows.dataset.data["reals"]
    slopes, offsets, others = np.ones(len(names)), np.zeros(len(names)), []
    for index, name in enumerate(names):
        if name in new and type(old[name]) is type(new[name]) is StandardScaler:
            at_zero, at_one = _convert(name, np.arange(2.0), old[name], new[name], rows)
            slopes[index], offsets[index] = at_one - at_zero, at_zero
        elif name in new and not rows.scaled_alike(old[name], new[name]):
            others.append((index, name))
    after = torch.empty_like(before)
    for values, column, slope, offset in zip(before.numpy().T, after.numpy().T, slopes, offsets):
        np.multiply(values, column.dtype.type(slope), out=column)
        column += column.dtype.type(offset)
    for index, name in others:
        column = after.numpy()[:, index]
        column[:] = _convert(name, column.astype(np.float64), old[name], new[name], rows)
    return after


def _convert(name: str, values: Any, old: Any, new: Any, rows: Rows) -> Any:
    """From the old scale to the new. The dataset no longer has the raw values."""
    per_sample = [is_a(transformer, "EncoderNormalizer") for transformer in (old, new)]
    normalizers = [is_a(transformer, "TorchNormalizer") for transformer in (old, new)]
    if all(per_sample):  # stored raw, and scaled for each sample
        return values
    if any(per_sample) or normalizers[0] != normalizers[1]:
        raise ValueError(
            f"Column {name!r} is scaled by {type(old).__name__} here and by {type(new).__name__} in the model. "
            "Build the dataset with TimeSeriesDataSet.from_parameters(model.dataset_parameters, data)."
        )
    if not normalizers[0]:
        return _through(new, "transform", name, _through(old, "inverse_transform", name, values))
    center, scale = rows.center_and_scale(old)
    values = values * scale + center
    if old.transformation != new.transformation:
        values = new.preprocess(old.inverse_preprocess(torch.from_numpy(values))).numpy()
    center, scale = rows.center_and_scale(new)
    return (values - center) / scale


def _through(scaler: Any, method: str, name: str, values: Any) -> Any:
    if scaler is None:
        return values
    if not hasattr(scaler, method):
        raise ValueError(f"Column {name!r} can't be rescaled, because {type(scaler).__name__} has no {method}.")
    column = values.reshape(-1, 1)
    names = getattr(scaler, "feature_names_in_", None) if method == "transform" else None
    return np.asarray(
        getattr(scaler, method)(column if names is None else pd.DataFrame(column, columns=names))
    ).reshape(-1)
