"""Writes the fix into a network's weights, so that unpatched darts computes the same.

Taking the last value off, a linear layer and adding it back are together one linear layer. Only the weights of the last
step's targets differ, and with normalize=True those are multiplied by zero. So the folded weights serve both the fix
and unpatched darts with normalize=False.

They would be wrong in an unpatched network that has normalize=True, so `state_dict()` must still hold a key that such
a network refuses. The saved loss carries that key, since darts restores the loss along with normalize=False.
"""

from __future__ import annotations

import copy
from collections import OrderedDict
from typing import Any

import torch

from compatshim.kit.marks import KEY, Mark
from compatshim.kit.stand_in import stand_in

MARK = Mark("darts.nlinear_normalize")
FOLDED_KEY = f"criterion.{MARK.weights_key}"
_CHILD, _BUFFER = MARK.weights_key.split(".")


def can_fold(network: Any) -> bool:
    """False for a subclass, which may use the layer otherwise, for a plain function as the loss, and for shards."""
    weight: Any = network.layer.weight if type(network.layer) is torch.nn.Linear else None
    is_whole = type(weight) is torch.nn.Parameter and weight.ndim == 2 and not weight.is_meta
    is_own = type(network).__module__.startswith("darts.")
    return is_own and is_whole and isinstance(network.criterion, torch.nn.Module)


def folded(network: Any, weight: Any) -> Any:
    targets = network.output_dim
    steps = weight.detach().clone().reshape(len(weight), -1, network.input_dim)
    target_of_row = torch.arange(len(weight), device=weight.device) // network.nr_params % targets
    added_back = torch.nn.functional.one_hot(target_of_row, targets)
    steps[:, -1, :targets] = added_back - steps[:, :-1, :targets].double().sum(dim=1)
    return steps.reshape(weight.shape)


def is_folded(network: Any, weight: Any) -> bool:
    """False once unpatched darts has trained it further."""
    return bool(torch.allclose(weight, folded(network, weight), atol=1e-5))


def has_key(loss: Any) -> bool:
    return _CHILD in getattr(loss, "_modules", ())


def with_key(loss: Any) -> Any:
    """A twin of the loss. Its new child is of its own class, so that the file names no further class."""
    child = stand_in(loss, _modules=OrderedDict(), _parameters=OrderedDict(), _buffers={_BUFFER: torch.zeros(1)})
    return stand_in(loss, _modules=OrderedDict(loss._modules, **{_CHILD: child}))


def without_key(loss: Any) -> Any:
    return stand_in(loss, _modules=OrderedDict(each for each in loss._modules.items() if each[0] != _CHILD))


def settings(network: Any, normalize: bool) -> dict[str, Any]:
    """The attributes that hold `normalize`, with this value."""
    stores = {
        name: copy.copy(vars(network)[name]) for name in ("_hparams", "_hparams_initial") if name in vars(network)
    }
    for store in stores.values():
        store["normalize"] = normalize
    return {**stores, "normalize": normalize}


def fold(network: Any, state: dict[str, Any]) -> None:
    """Change `state`, the network's attributes or a copy of them, into the form for unpatched darts.

    The weights change in place, where it has no effect, so that an optimizer that is pickled with them still has them.
    """
    network.layer.weight.data.copy_(folded(network, network.layer.weight))
    modules = OrderedDict(network._modules, criterion=with_key(network.criterion))
    state.update(settings(network, False), _modules=modules)
    state[KEY] = [each for each in state[KEY] if each != MARK.patch_id]


def unfold(network: Any) -> None:
    """Undo `fold`, if it was done."""
    if has_key(network._modules.get("criterion")):
        network._modules = OrderedDict(network._modules, criterion=without_key(network.criterion))
        vars(network).update(settings(network, is_folded(network, network.layer.weight)))
        if network.normalize:
            MARK.require(network)
