"""Puts DeepNPTS's embeddings among its weights.

The embedding of a single category is a constant input, which training has no need to change. It stays in its plain
list, so that training without categories keeps its results, and is saved under the name that torch would give it.
"""

from __future__ import annotations

from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher
from compatshim.kit.marks import Mark

BUG = Bug(__name__)
_MARK = Mark("gluonts.deep_npts_embeddings")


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


def _save(original: Any, embedder: Any, /, destination: Any, prefix: str, keep_vars: bool) -> None:
    original(embedder, destination, prefix, keep_vars)
    if not keep_vars and (tables := _tables(embedder, prefix)):  # tracers ask for keep_vars
        BUG.strikes()
        destination.update({name: table.detach() for name, table in tables.items()})
        destination[prefix + _MARK.weights_key] = torch.zeros(1)


def _load(original: Any, embedder: Any, weights: Any, prefix: str, /, *args: Any) -> None:
    weights.pop(prefix + _MARK.weights_key, None)
    is_registered = "embedders" in embedder._modules
    for name, table in _tables(embedder, prefix).items():
        if name not in weights:
            _MARK.warn_trained_with_bug()
            if is_registered:
                weights[name] = table
        elif not is_registered and weights[name].shape == table.shape:  # torch reports any other
            BUG.strikes()
            with torch.no_grad():
                table.copy_(weights.pop(name))
    original(embedder, weights, prefix, *args)


def apply(module: ModuleType, patcher: Patcher) -> None:
    embedder = patcher.expect(module, "FeatureEmbedder")
    patcher.wrap(embedder, "__init__", _build)
    patcher.wrap(embedder, "_save_to_state_dict", _save)
    patcher.wrap(embedder, "_load_from_state_dict", _load)
