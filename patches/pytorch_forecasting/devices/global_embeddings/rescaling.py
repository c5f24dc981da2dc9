"""Changes the scalers and normalisers of a dataset that is already built, and no longer has its raw values."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
import torch

from .fitted import GROUP_ID, fit_digest, groups_of, is_a, of_dataset, tables_of, with_tables
from .recoding import converted_constants, is_encoded


def rescale(dataset: Any, wanted: Mapping[str, Any]) -> bool:
    """Give `dataset` the wanted transformers, and say whether it changed. On an error it is left as it was."""
    fitted = of_dataset(dataset)
    old = fitted.scalers()
    new = {name: _keeping_own_groups(wanted[name], old[name]) for name in wanted if name in old}
    new = {name: value for name, value in new.items() if fit_digest(value) != fit_digest(old[name])}
    if not new:
        return False

    def convert(name: str, values: Any, rows: Any = dataset) -> Any:
        if name not in new or (np.ndim(values) == 0 and (groups_of(new[name]) or groups_of(old[name]))):
            return values  # a constant has no group to be scaled by
        column = np.array(np.asarray(values), np.float64).reshape(-1)
        column = _convert(rows, name, column, old[name], new[name]).reshape(np.shape(values))
        return torch.as_tensor(column).to(values.dtype) if isinstance(values, torch.Tensor) else column[()]

    reals = dataset.data["reals"].clone()
    for index, column in enumerate(dataset.reals):
        reals[:, index] = convert(fitted.encoder_name(column), reals[:, index])
    fitted.transformers.update(new)
    for target in new.keys() & set(fitted.targets):
        for column, values in scale_features(dataset, target, new[target]).items():
            reals.numpy()[:, dataset.reals.index(column)] = _through(fitted.transformers.get(column), values)
    constants = converted_constants(dataset, fitted, convert)
    fitted.store_in(dataset)
    vars(dataset).update(constants, data={**dataset.data, "reals": reals})
    return True


def scale_features(dataset: Any, target: str, normalizer: Any) -> dict[str, Any]:
    """The columns that add_target_scales adds, unscaled. An EncoderNormalizer fills them for each sample itself."""
    if not dataset.add_target_scales or is_a(normalizer, "EncoderNormalizer"):
        return {}
    values = [np.broadcast_to(value, len(dataset.data["time"])) for value in center_and_scale(dataset, normalizer)]
    return dict(zip((f"{target}_center", f"{target}_scale"), values))


def group_keys(dataset: Any, columns: Sequence[str]) -> Any:
    """These columns of every row, as a GroupNormalizer indexes them."""
    keys = {}
    for column in columns:
        if column in dataset.group_ids:
            codes = dataset.data["groups"].numpy()[:, dataset.group_ids.index(column)]
        elif column in dataset.flat_categoricals:
            codes = dataset.data["categoricals"].numpy()[:, dataset.flat_categoricals.index(column)]
        else:
            raise ValueError(
                f"A GroupNormalizer groups by {column!r}, which is neither a group id nor a categorical, so the "
                "dataset can't be rescaled. Fit that normaliser on all rows and pass it to every rank."
            )
        encoder = of_dataset(dataset).encoders.get(GROUP_ID + column)
        keys[column] = codes if is_encoded(dataset, column) else encoder.classes_vector_[codes]  # type: ignore[union-attr]
    return pd.DataFrame(keys, index=range(len(dataset.data["time"])))


def center_and_scale(dataset: Any, normalizer: Any) -> Any:
    """A TorchNormalizer's two parameters, as arrays with one entry, or with one for each row."""
    if is_a(normalizer, "GroupNormalizer"):
        keys = group_keys(dataset, groups_of(normalizer))
        if not groups_of(normalizer):
            return normalizer.get_norm(keys).T.astype(float)
        is_new = keys.ne(keys.shift()).any(axis=1).to_numpy()  # a series' rows lie together, and need one look-up
        return normalizer.get_norm(keys[is_new]).T.astype(float)[:, is_new.cumsum() - 1]
    return np.array([np.ravel(normalizer.center_)[:1], np.ravel(normalizer.scale_)[:1]], float)


def _keeping_own_groups(new: Any, own: Any) -> Any:
    """`new`, plus the statistics of groups that only `own` has."""
    kinds = [(type(each), groups_of(each), getattr(each, "scale_by_group", None)) for each in (new, own)]
    if not groups_of(new) or kinds[0] != kinds[1] or new.transformation != own.transformation:
        return new
    tables = tables_of(new)
    extra = {key: table[~table.index.isin(tables[key].index)] for key, table in tables_of(own).items()}
    if not any(map(len, extra.values())):
        return new
    return with_tables(new, {key: pd.concat([table, extra[key]]) for key, table in tables.items()})


def _convert(dataset: Any, name: str, values: Any, old: Any, new: Any) -> Any:
    kinds = [(is_a(each, "EncoderNormalizer"), is_a(each, "TorchNormalizer")) for each in (old, new)]
    is_per_sample, is_normalizer = kinds[0]
    if kinds[0] != kinds[1] or not (old is None or hasattr(old, "inverse_transform")):
        raise ValueError(
            f"Column {name!r} can't be rescaled from its {type(old).__name__} to the model's {type(new).__name__}. "
            "Build the dataset with TimeSeriesDataSet.from_parameters(model.dataset_parameters, data)."
        )
    if is_per_sample:  # stored raw
        return values
    if not is_normalizer:
        return _through(new, values if old is None else np.ravel(old.inverse_transform(values[:, None])))
    (old_center, old_scale), (center, scale) = center_and_scale(dataset, old), center_and_scale(dataset, new)
    if old.transformation == new.transformation:  # in this form, a group whose numbers stay keeps its very bits
        return values * (old_scale / scale) + (old_center - center) / scale
    raw = old.inverse_preprocess(torch.from_numpy(values * old_scale + old_center))
    return (new.preprocess(raw).numpy() - center) / scale


def _through(scaler: Any, values: Any) -> Any:
    return values if scaler is None else np.ravel(scaler.transform(as_column(scaler, values)))


def as_column(scaler: Any, values: Any) -> Any:
    """`values` in the form that a scikit-learn scaler was fitted on."""
    column, names = np.reshape(values, (-1, 1)), getattr(scaler, "feature_names_in_", None)
    return column if names is None else pd.DataFrame(column, columns=names)
