"""The encoders, scalers and normalisers of a dataset or a model, behind one interface.

Datasets and models share these objects freely, so nothing here changes one in place.
"""

from __future__ import annotations

from typing import Any

from compatshim.kit.classes import descends_from
from compatshim.kit.digest import digest

from .vocabulary import Vocabulary

GROUP_ID = "__group_id__"

# Set on a model's target normaliser, because that travels in every checkpoint. They are plain attributes, so the
# checkpoint still loads without compatshim.
_SCALES_AGREED, _LABELS_FINAL = "_fitted_on_all_ranks", "_labels_are_final"


def is_a(value: object, *names: str) -> bool:
    return descends_from(type(value), "pytorch_forecasting", *names)


class Fitted:
    """Built from a dataset's parameters, or from a model's `dataset_parameters`."""

    def __init__(self, parameters: dict[str, Any]) -> None:
        self.parameters, normalizer, target = parameters, parameters["target_normalizer"], parameters["target"]
        self.encoders: dict[str, Any] = dict(parameters.get("categorical_encoders") or {})
        self.targets: list[str] = list(target) if isinstance(target, (list, tuple)) else [target]
        normalizers = normalizer.normalizers if is_a(normalizer, "MultiNormalizer") else [normalizer]
        self.transformers: dict[str, Any] = {
            **dict(zip(self.targets, normalizers)),
            **(parameters.get("scalers") or {}),
        }
        """The normaliser of each target, and the scaler of each other real."""
        self.categorical_targets = [name for name in self.targets if is_a(self.transformers[name], "NaNLabelEncoder")]
        self.scales_agreed = bool(vars(normalizer).get(_SCALES_AGREED))
        """Whether the scales were merged from ranks that held different rows."""
        self.labels_final = self.scales_agreed or bool(vars(normalizer).get(_LABELS_FINAL))
        """Whether the labels were agreed or given, so that any other label is a mistake."""

    def label_encoders(self) -> dict[str, Any]:
        return {**self.encoders, **{name: self.transformers[name] for name in self.categorical_targets}}

    def vocabularies(self) -> dict[str, Vocabulary]:
        found = {name: Vocabulary.of(encoder) for name, encoder in self.label_encoders().items()}
        return {name: vocabulary for name, vocabulary in found.items() if vocabulary is not None}

    def scalers(self) -> dict[str, Any]:
        return {name: value for name, value in self.transformers.items() if name not in self.categorical_targets}

    def fingerprint(self, with_scales: bool = True) -> bytes:
        """Equal where labels, and scales if asked, are the same."""
        parts = [self.label_encoders(), self.scalers() if with_scales else {}]
        return digest([[(name, fit_digest(fit)) for name, fit in sorted(part.items())] for part in parts])

    def grouping_columns(self) -> set[str]:
        return {column for transformer in self.transformers.values() for column in groups_of(transformer)}

    def encoder_name(self, column: str) -> str:
        """Lagged columns and the members of a variable group use another column's encoder."""
        lags, groups = (self.parameters.get(name) or {} for name in ("lags", "variable_groups"))
        lagged = {f"{name}_lagged_by_{lag}": name for name in lags for lag in lags[name]}
        return str({**{member: name for name in groups for member in groups[name]}, **lagged}.get(column, column))

    def set_vocabulary(self, name: str, vocabulary: Vocabulary) -> None:
        for key, encoder in self.encoders.items():
            if self.encoder_name(key) == name and encoder is not None:
                self.encoders[key] = vocabulary.encoder(encoder)
        if name in self.categorical_targets:
            self.transformers[name] = vocabulary.encoder(self.transformers[name])

    def as_parameters(self) -> dict[str, Any]:
        old, normalizers = self.parameters["target_normalizer"], [self.transformers[name] for name in self.targets]
        marks = {_SCALES_AGREED: self.scales_agreed, _LABELS_FINAL: self.labels_final}
        new = changed(old, normalizers=normalizers) if is_a(old, "MultiNormalizer") else normalizers[0]
        return {
            **self.parameters,
            "categorical_encoders": dict(self.encoders),
            "scalers": {name: value for name, value in self.transformers.items() if name not in self.targets},
            "target_normalizer": changed(new, **{name: True for name in marks if marks[name]}),
        }

    def store_in(self, dataset: Any) -> None:
        parameters = self.as_parameters()
        # From 1.2 on the dataset uses the private attributes. The public ones are its arguments, or None.
        for name in ("target_normalizer", "categorical_encoders", "_categorical_encoders", "scalers", "_scalers"):
            if getattr(dataset, name, None) is not None:
                setattr(dataset, name, parameters[name.lstrip("_")])


def has_fits(model: Any) -> bool:
    """Whether the model holds the parameters of the dataset that it was built for."""
    parameters = getattr(model, "dataset_parameters", None)
    return isinstance(parameters, dict) and "target" in parameters and is_a(parameters.get("target_normalizer"))


def of_dataset(dataset: Any) -> Fitted:
    """Not through get_parameters(), which fails for a subclass with a constructor of its own."""
    names = ("target", "target_normalizer", "categorical_encoders", "scalers", "lags", "variable_groups")
    return Fitted({name: vars(dataset).get(f"_{name}", vars(dataset).get(name)) for name in names})


def fit_digest(fit: Any) -> bytes:
    """Equal for encoders or scalers that transform alike."""
    fields = {name: value for name, value in sorted(getattr(fit, "__dict__", {}).items()) if name[0] != "_"}
    if is_a(fit, "EncoderNormalizer"):  # it refits itself on every sample, so only its settings count
        fields = {name: value for name, value in fields.items() if not name.endswith("_")}
    elif "classes_vector_" in fields:  # the same labels as `classes_`, and far quicker to read
        fields.pop("classes_", None)
    return digest([type(fit).__name__, fields])


def groups_of(transformer: Any) -> list[str]:
    return list(transformer.groups or []) if is_a(transformer, "GroupNormalizer") else []


def tables_of(normalizer: Any) -> dict[tuple[str, ...], Any]:
    """A GroupNormalizer's tables of center and scale, by the columns that index them."""
    if normalizer.scale_by_group:
        return {(column,): table for column, table in normalizer.norm_.items()}
    return {tuple(groups_of(normalizer)): normalizer.norm_}


def with_tables(normalizer: Any, tables: dict[tuple[str, ...], Any]) -> Any:
    by_column = {columns[0]: table.sort_index() for columns, table in tables.items()}
    return changed(normalizer, norm_=by_column if normalizer.scale_by_group else by_column.popitem()[1])


def changed(value: Any, **attributes: Any) -> Any:
    """A shallow copy with these attributes. MultiNormalizer's __getattr__ recurses under copy.copy()."""
    result = object.__new__(type(value))
    vars(result).update(vars(value), **attributes)
    return result
