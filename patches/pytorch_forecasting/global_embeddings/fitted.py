"""The encoders, scalers and normalisers of a dataset or a model, behind one interface.

Datasets and models share these objects freely, so nothing here changes one in place.
"""

from __future__ import annotations

from typing import Any

from ..._lineage import descends_from
from .vocabulary import Vocabulary

GROUP_ID = "__group_id__"

# Set on the target normaliser, because that travels in every checkpoint. A plain attribute, so the
# checkpoint still loads without compatshim.
_AGREED = "_fitted_on_all_ranks"


def is_a(value: object, *names: str) -> bool:
    return descends_from(type(value), "pytorch_forecasting", *names)


class Fitted:
    """Built from `get_parameters()` of a dataset, or from a model's `dataset_parameters`."""

    def __init__(self, parameters: dict[str, Any]) -> None:
        self.parameters = parameters
        self.encoders: dict[str, Any] = dict(parameters.get("categorical_encoders") or {})
        self._normalizer = parameters["target_normalizer"]
        self._is_multi = is_a(self._normalizer, "MultiNormalizer")
        target = parameters["target"]
        self.targets: list[str] = list(target) if isinstance(target, (list, tuple)) else [target]
        normalizers = self._normalizer.normalizers if self._is_multi else [self._normalizer]
        self.transformers: dict[str, Any] = {
            **dict(zip(self.targets, normalizers)),
            **(parameters.get("scalers") or {}),
        }
        """The normaliser of each target, and the scaler of each other real."""
        self.agreed = bool(vars(self._normalizer).get(_AGREED))
        """Whether these were merged from ranks that held different rows."""

    def vocabularies(self) -> dict[str, Vocabulary]:
        encoders = {**self.encoders, **{name: self.transformers[name] for name in self.categorical_targets()}}
        found = {name: Vocabulary.of(encoder) for name, encoder in encoders.items()}
        for name, vocabulary in found.items():  # one object where possible: it is then sent and merged once
            twin = found.get(name[len(GROUP_ID) :]) if name.startswith(GROUP_ID) else None
            if twin is not None and twin == vocabulary:
                found[name] = twin
                twin.remember_for(encoders[name])
        return {name: vocabulary for name, vocabulary in found.items() if vocabulary is not None}

    def categorical_targets(self) -> list[str]:
        return [name for name in self.targets if is_a(self.transformers[name], "NaNLabelEncoder")]

    def scalers(self) -> dict[str, Any]:
        return {name: value for name, value in self.transformers.items() if name not in self.categorical_targets()}

    def grouping_columns(self) -> set[str]:
        return {column for transformer in self.transformers.values() for column in groups_of(transformer)}

    def encoder_name(self, column: str) -> str:
        """Lagged columns and the members of a variable group use another column's encoder."""
        for name, lags in (self.parameters.get("lags") or {}).items():
            if any(column == f"{name}_lagged_by_{lag}" for lag in lags):
                return str(name)
        for name, members in (self.parameters.get("variable_groups") or {}).items():
            if column in members:
                return str(name)
        return column

    def set_vocabulary(self, name: str, vocabulary: Vocabulary) -> None:
        for key in [key for key in self.encoders if self.encoder_name(key) == name and self.encoders[key] is not None]:
            self.encoders[key] = vocabulary.encoder(self.encoders[key])
        if name in self.categorical_targets():
            self.transformers[name] = vocabulary.encoder(self.transformers[name])

    def as_parameters(self) -> dict[str, Any]:
        normalizers = [self.transformers[name] for name in self.targets]
        if self._is_multi:
            normalizer = shallow_copy(self._normalizer)
            normalizer.normalizers = normalizers
        else:
            normalizer = shallow_copy(normalizers[0])
        if self.agreed:
            vars(normalizer)[_AGREED] = True
        scalers = {name: value for name, value in self.transformers.items() if name not in self.targets}
        changed = {
            "categorical_encoders": dict(self.encoders),
            "scalers": scalers,
            "target_normalizer": normalizer,
        }
        return {**self.parameters, **changed}

    def store_in(self, dataset: Any) -> None:
        parameters = self.as_parameters()
        dataset.target_normalizer = parameters["target_normalizer"]
        for name in ("categorical_encoders", "scalers"):
            # From 1.2 on the dataset uses the private one. The public one is its argument, or None.
            for attribute in (name, f"_{name}"):
                if getattr(dataset, attribute, None) is not None:
                    setattr(dataset, attribute, parameters[name])


def of_model(model: Any) -> Fitted | None:
    parameters = getattr(model, "dataset_parameters", None)
    complete = isinstance(parameters, dict) and hasattr(parameters.get("target_normalizer"), "transform")
    return Fitted(parameters) if parameters and complete else None


def of_dataset(dataset: Any) -> Fitted:
    """Not through get_parameters(), which fails for a subclass with a constructor of its own."""
    names = ("target", "target_normalizer", "categorical_encoders", "scalers", "lags", "variable_groups")
    fields = vars(dataset)
    return Fitted({name: fields.get(f"_{name}", fields.get(name)) for name in names})


def groups_of(transformer: Any) -> list[str]:
    return list(transformer.groups or []) if is_a(transformer, "GroupNormalizer") else []


def shallow_copy(value: Any) -> Any:
    """MultiNormalizer's __getattr__ recurses under copy.copy()."""
    result = object.__new__(type(value))
    vars(result).update(vars(value))
    return result
