"""Corrections of a model's arguments that several lag patches make."""

from __future__ import annotations

from typing import Any

from .._arguments import DECODER, ENCODER, Arguments, columns


def without_leaks(dataset: Any, arguments: Arguments, lagged: list[str]) -> Arguments:
    """Hide from the decoder each of `lagged` that the dataset lists as both known and unknown, as up to 1.2."""
    both = {*columns(dataset, "known_categoricals")} & {*columns(dataset, "unknown_categoricals")}
    leaks = both.intersection(lagged, arguments.get(DECODER) or ())
    if not leaks:
        return {}
    return {
        ENCODER: list(dict.fromkeys(arguments[ENCODER][::-1]))[::-1],  # once, among the unknown ones
        DECODER: [name for name in arguments[DECODER] if name not in leaks],
    }


def with_embeddings(dataset: Any, arguments: Arguments) -> Arguments:
    """Give each lagged categorical in the model's inputs that has no embedding one like that of its source."""
    sizes, used = (
        arguments.get("embedding_sizes") or {},
        [*(arguments.get(ENCODER) or ()), *(arguments.get(DECODER) or ())],
    )
    sources = {
        name: source
        for name, source in dataset.lagged_variables.items()
        if name in used and name not in sizes and source in sizes
    }
    if not sources:
        return {}
    labels, padded = arguments.get("embedding_labels") or {}, arguments.get("embedding_paddings") or []
    return {
        "embedding_sizes": {**sizes, **{name: sizes[source] for name, source in sources.items()}},
        "embedding_labels": {
            **labels,
            **{name: labels[source] for name, source in sources.items() if source in labels},
        },
        "embedding_paddings": [*padded, *(name for name, source in sources.items() if source in padded)],
        **without_leaks(dataset, arguments, list(sources)),
    }
