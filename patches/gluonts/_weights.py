"""For fixes that show in the shape of a network's weights, so that old weights are known without a mark."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import torch

from compatshim import Patcher
from compatshim.kit.marks import Mark


def follow_shape(
    patcher: Patcher,
    network_class: type[Any],
    *,
    adopt: Callable[[Any, Any, str], None],
    has_fix: Callable[[Any], bool],
    has_bug: Callable[[Any], bool],
) -> None:
    """Call `adopt(network, weights, prefix)` before weights are loaded, and warn of a loaded network that has the bug.

    Unpatched code refuses the weights of a network that has the fix. They get a key that names the patch in that error.
    A pickle has the whole shape, so it needs nothing.
    """
    mark = Mark(patcher.bug.patch_id)

    def save(original: Any, network: Any, /, destination: Any, prefix: str, keep_vars: bool) -> None:
        original(network, destination, prefix, keep_vars)
        with suppress(AttributeError):  # here and below, a subclass may have other parts
            if has_fix(network) and not keep_vars:  # tracers ask for keep_vars, and want only real weights
                destination[prefix + mark.weights_key] = torch.zeros(1)

    def load(original: Any, network: Any, weights: Any, prefix: str, /, *args: Any) -> None:
        mark.pop_key(weights, prefix)
        with suppress(AttributeError):
            adopt(network, weights, prefix)
            if has_bug(network):
                mark.warn_trained_with_bug()
        original(network, weights, prefix, *args)

    def unpickle(original: Any, network: Any, state: Any, /) -> None:
        original(network, state)
        with suppress(AttributeError):
            if has_bug(network):
                mark.warn_trained_with_bug()

    patcher.wrap(network_class, "_save_to_state_dict", save)
    patcher.wrap(network_class, "_load_from_state_dict", load)
    patcher.wrap(network_class, "__setstate__", unpickle)
