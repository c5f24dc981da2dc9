"""Gives the output layer a sigmoid in place of its softmax. The mark is on that layer, so it follows the weights."""

from __future__ import annotations

from functools import partial
from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher
from compatshim.kit.marks import Mark, block

BUG = Bug(__name__)
_MARK = Mark("gluonts.iqn_unit_softmax")
_MAPS = "_unit_maps"  # with the bug, and with the fix


def _has_softmax(layer: Any) -> bool:
    given = getattr(layer, "output_domain_map", None)
    return isinstance(given, partial) and given.func is torch.nn.functional.softmax and given.keywords == {"dim": -1}


def _follow_mark(layer: Any) -> None:
    if _has_softmax(layer):
        vars(layer)[_MAPS] = layer.output_domain_map, partial(torch.sigmoid)
    if layer.output_domain_map in getattr(layer, _MAPS, ()):  # a map that the script has put in stays
        layer.output_domain_map = vars(layer)[_MAPS][_MARK.is_on(layer)]


def _build(original: Any, output: Any, /, *args: Any, **kwargs: Any) -> Any:
    if _has_softmax(layer := original(output, *args, **kwargs)):
        BUG.strikes()
        _MARK.record_fit(layer, needed=True)
        _follow_mark(layer)
    return layer


def _restore(original: Any, layer: Any, /, *args: Any) -> None:
    original(layer, *args)
    _follow_mark(layer)
    if _has_softmax(layer):
        _MARK.warn_trained_with_bug()


def apply(module: ModuleType, patcher: Patcher) -> None:
    layer_class = patcher.expect(module, "ImplicitQuantileModule")
    patcher.wrap(patcher.expect(module, "ImplicitQuantileNetworkOutput"), "get_args_proj", _build)
    _MARK.follow_weights(patcher, layer_class)
    patcher.wrap(layer_class, "_load_from_state_dict", _restore)
    patcher.wrap(layer_class, "__setstate__", _restore)
    _MARK.after_revert(patcher, layer_class, partial(block, uses=["forward", "state_dict"]))
