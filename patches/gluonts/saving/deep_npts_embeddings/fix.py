"""Puts DeepNPTS's embeddings among its weights.

The embedding of a single category is a constant input, which training has no need to change. It stays in its plain
list, so that training without categories keeps its results, and is saved under the name that torch would give it.
`serialize` adds that constant's effect to the first layer's bias instead, so that its folder loads anywhere.
"""

from __future__ import annotations

from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher
from compatshim.kit.classes import descends_from
from compatshim.kit.marks import Mark
from compatshim.kit.stand_in import stand_in

BUG = Bug(__name__)
_MARK = Mark("gluonts.deep_npts_embeddings")
_NETWORK = "DeepNPTSNetwork"


def _tables(embedder: Any, prefix: str) -> dict[str, Any]:
    """Empty if the script has registered the embeddings itself, or replaced them."""
    layers = getattr(embedder, "embedders", None)
    if type(layers) is not list and not _MARK.is_on(layers):
        return {}
    return {
        f"{prefix}embedders.{index}.{name}": table
        for index, layer in enumerate(layers or ())
        for name, table in layer.named_parameters()
    }


def _build(original: Any, embedder: Any, /, *args: Any, **kwargs: Any) -> None:
    original(embedder, *args, **kwargs)
    if any(layer.num_embeddings > 1 for layer in embedder.embedders):
        BUG.strikes()
        embedder.embedders = torch.nn.ModuleList(embedder.embedders)
        _MARK.put_on(embedder.embedders)


def _assign(original: Any, embedder: Any, /, name: str, value: Any) -> None:
    """A script may put back a plain list that it has kept, which torch refuses in a module's place."""
    if name == "embedders" and isinstance(value, list) and _MARK.is_on(embedder._modules.get(name)):
        del embedder.embedders
    original(embedder, name, value)


def _save(original: Any, embedder: Any, /, destination: Any, prefix: str, keep_vars: bool) -> None:
    original(embedder, destination, prefix, keep_vars)
    if not keep_vars and (tables := _tables(embedder, prefix)):  # tracers ask for keep_vars
        BUG.strikes()
        destination.update({name: table.detach() for name, table in tables.items()})
        destination[prefix + _MARK.weights_key] = torch.zeros(1)


def _load(original: Any, embedder: Any, weights: Any, prefix: str, /, *args: Any) -> None:
    _MARK.pop_key(weights, prefix)
    is_registered = "embedders" in embedder._modules
    for name, table in _tables(embedder, prefix).items():
        if name not in weights:
            _MARK.warn_trained_with_bug()
            if is_registered:
                weights[name] = table
        elif not is_registered and weights[name].shape == table.shape:  # torch reports any other
            if weights[name] is not table:
                BUG.strikes()
            with torch.no_grad():
                table.copy_(weights.pop(name))
    original(embedder, weights, prefix, *args)


def _constant_columns(network: Any) -> slice | None:
    """The inputs of the first layer that the embeddings fill, if those are constant and the layout is upstream's."""
    if not (type(network).__module__.startswith("gluonts.") and descends_from(type(network), "gluonts", _NETWORK)):
        return None
    layers = getattr(network.embedder, "embedders", None)
    first: Any = next(network.model.children(), None)
    if type(first) is not torch.nn.Linear or first.state_dict().keys() != {"weight", "bias"}:
        return None
    if type(layers) is not list or any(getattr(layer, "num_embeddings", None) != 1 for layer in layers):
        return None
    return slice(-1 - sum(layer.embedding_dim for layer in layers), -1)  # the static real comes last


def _load_network(original: Any, network: Any, weights: Any, prefix: str, /, *args: Any) -> None:
    """Weights that never read the embeddings don't lack them."""
    columns, first = _constant_columns(network), weights.get(f"{prefix}model.0.weight")
    if columns is not None and first is not None and not first[:, columns].any():
        for name, table in _tables(network.embedder, f"{prefix}embedder.").items():
            weights.setdefault(name, table)
    original(network, weights, prefix, *args)


def _serialize(original: Any, predictor: Any, /, *args: Any, **kwargs: Any) -> Any:
    outer = predictor.prediction_net
    network: Any = getattr(outer, "net", None)
    if (columns := _constant_columns(network)) is not None:
        weights = outer.state_dict()
        constant = torch.cat([weights.pop(name)[0] for name in _tables(network.embedder, "net.embedder.")])
        del weights[f"net.embedder.{_MARK.weights_key}"]
        first = weights["net.model.0.weight"] = weights["net.model.0.weight"].clone()
        weights["net.model.0.bias"] = weights["net.model.0.bias"] + first[:, columns] @ constant.to(first)
        first[:, columns] = 0
        predictor = stand_in(predictor, prediction_net=stand_in(outer, state_dict=lambda: weights))
    return original(predictor, *args, **kwargs)


def save_constants(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "PyTorchPredictor"), "serialize", _serialize)


def apply(module: ModuleType, patcher: Patcher) -> None:
    embedder = patcher.expect(module, "FeatureEmbedder")
    patcher.wrap(embedder, "__init__", _build)
    patcher.wrap(embedder, "__setattr__", _assign)
    patcher.wrap(embedder, "_save_to_state_dict", _save)
    patcher.wrap(embedder, "_load_from_state_dict", _load)
    patcher.wrap(patcher.expect(module, _NETWORK), "_load_from_state_dict", _load_network)
