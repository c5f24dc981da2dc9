"""Gives an N-HiTS block a width for each of its layers, and puts one N-BEATS block in all places of its stack."""

from __future__ import annotations

import copy
import inspect
from collections.abc import Iterator
from itertools import accumulate, cycle
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.marks import Mark

from .._nhits import has_fixed_layers, keep_old_weights

BUG = Bug(__name__)
_MARK = Mark("pytorch_forecasting.layer_arguments_ignored")


def _build_block(original: Any, block: Any, /, *args: Any, **kwargs: Any) -> None:
    call = inspect.signature(original).bind(block, *args, **kwargs)
    widths, depth = call.arguments["hidden_size"], call.arguments["n_layers"]
    is_ignored = len(widths) == 2 and widths[0] == widths[1] and depth > 0 and depth != 2
    if is_ignored:
        call.arguments["hidden_size"] = [widths[0]] * depth
    original(*call.args, **call.kwargs)
    if is_ignored and (has_fixed_layers(block) or depth > 2):
        BUG.strikes()
    if is_ignored and has_fixed_layers(block):
        _MARK.put_on(block)


def _shared_stacks(model: Any) -> Iterator[range]:
    """The places of each stack that is to share its weights."""
    settings = model.hparams
    sizes = settings.get("num_blocks", ())[: len(settings.get("stack_types", ()))]
    sharing = settings.get("sharing") if isinstance(settings.get("sharing"), (list, tuple)) else ()
    if sum(sizes) == len(model.net_blocks):  # a subclass may have other blocks
        for end, size, is_shared in zip(accumulate(sizes), sizes, cycle(sharing)):
            if is_shared and size > 1:
                yield range(end - size, end)


def _from_dataset(original: Any, cls: type[Any], /, dataset: Any, **arguments: Any) -> Any:
    model = original(cls, dataset, **arguments)
    for stack in _shared_stacks(model) if arguments.get("sharing") is not None else ():
        BUG.strikes()
        for place in stack:
            model.net_blocks[place] = model.net_blocks[stack[0]]
    return model


def _load(original: Any, model: Any, weights: Any, prefix: str, /, *args: Any) -> Any:
    """Shared weights are saved once for each place, so they need no mark: they are equal, and all others differ."""
    blocks = model.net_blocks
    for stack in _shared_stacks(model):
        names = list(blocks[stack[0]].state_dict())
        first, *others = ([weights.get(f"{prefix}net_blocks.{place}.{name}") for name in names] for place in stack)
        if any(each is None or each.is_meta for block in (first, *others) for each in block):
            continue
        are_equal = all(one.equal(other) for block in others for one, other in zip(first, block))
        for place in stack[1:]:
            if are_equal:
                blocks[place] = blocks[stack[0]]
            elif blocks[place] is blocks[stack[0]]:
                blocks[place] = copy.deepcopy(blocks[place])
                _MARK.warn_trained_with_bug()
    return original(model, weights, prefix, *args)


def apply_to_nbeats(module: ModuleType, patcher: Patcher) -> None:
    for model in map(vars(module).get, ("NBeats", "NBeatsKAN")):
        if model is not None and model.__module__ == module.__name__:
            patcher.wrap(model, "from_dataset", _from_dataset, expects=["dataset"])
            patcher.wrap(model, "_load_from_state_dict", _load)


def apply(module: ModuleType, patcher: Patcher) -> None:
    block = patcher.expect(module, "NHiTSBlock")
    patcher.wrap(block, "__init__", _build_block, expects=["hidden_size", "n_layers"])
    keep_old_weights(patcher, block, "depth")
