"""Clears the indicator of padded steps as a network reads it.

The splitter would be the simpler place, but it is built before it is known which weights the network will hold.
"""

from __future__ import annotations

import inspect
from functools import partial, wraps
from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher
from compatshim.kit.classes import descends_from
from compatshim.kit.marks import Mark, block
from compatshim.kit.torch.tracing import striking_where

from .._flags import is_compiling, is_known_clear

BUG = Bug(__name__)
_MARK = Mark("gluonts.padding_half_observed")
_INPUTS = ("past_target", "past_observed_values")
_strike_where = striking_where(BUG)
_has_compiled = False
"""Compiled code can't mark a network, so any that is saved afterwards counts as having learnt from padding."""


def _padding(network: Any) -> Any:
    """What this network's series are padded with, or None if that is a value which the indicator has anyway."""
    value = getattr(getattr(network, "distr_output", None), "value_in_support", 0)
    return None if value in (0, 1) else value


def _is_scaled(network: Any) -> bool:
    return not descends_from(type(network.scaler), "gluonts", "NOPScaler")


def _build(original: Any, network: Any, /, *args: Any, **kwargs: Any) -> None:
    original(network, *args, **kwargs)
    if _padding(network) is not None:
        _MARK.record_fit(network)


def _note_compiled() -> None:
    global _has_compiled
    _has_compiled = True


_note_compiled._dynamo_marked_constant = True  # type: ignore[attr-defined]  # it runs as the code is traced


def _note_training(network: Any, is_padding: Any) -> None:
    """Until a network learns from padding, it has the weights that it would have unpatched, and needs no patch."""
    if is_compiling():
        _note_compiled()
    elif not _MARK.is_on(network):
        has_ranks = torch.distributed.is_available() and torch.distributed.is_initialized()
        if has_ranks or not is_known_clear(is_padding):  # another rank may have drawn padding
            _MARK.require(network)


def _save(original: Any, network: Any, /, *args: Any, **kwargs: Any) -> Any:
    if _has_compiled and _MARK.was_fitted_with(network) and _padding(network) is not None and _is_scaled(network):
        _MARK.require(network)
    return original(network, *args, **kwargs)


def _ignoring_padding(original: Any) -> Any:
    names = list(inspect.signature(original).parameters)[1:]
    is_loss, reads_all = original.__name__ == "loss", original.__name__ == "forward"

    @wraps(original)
    def call(self: Any, *args: Any, **kwargs: Any) -> Any:
        padding = _padding(self)
        if padding is None or not (is_loss or _is_scaled(self)):
            return original(self, *args, **kwargs)
        if not _MARK.was_fitted_with(self):
            _MARK.warn_trained_with_bug()
            return original(self, *args, **kwargs)
        given = {**dict(zip(names, args)), **kwargs}
        target, observed = (given.get(name) for name in _INPUTS)
        if target is None or observed is None or len(args) + len(kwargs) != len(given):
            return original(self, *args, **kwargs)  # which says what is wrong with the call
        # Only the steps in front, so that a script's own fractional weights stay.
        is_padding = ((observed != padding) | (target != padding)).cumsum(1) == 0
        is_read = is_padding if reads_all else is_padding[:, -self.context_length :]
        _strike_where(is_read)
        if torch.is_grad_enabled() and _is_scaled(self):  # only the scaler reads the indicator in a forecast
            _note_training(self, is_read)
        return original(self, **{**given, "past_observed_values": observed.masked_fill(is_padding, 0)})

    return call


def apply(module: ModuleType, patcher: Patcher) -> None:
    (network_class,) = (
        value for name, value in vars(module).items() if name.endswith("Model") and value.__module__ == module.__name__
    )
    methods = ["prepare_rnn_input", "loss"] if hasattr(network_class, "prepare_rnn_input") else ["forward"]
    patcher.wrap(network_class, "__init__", _build, expects=["distr_output"])
    for name in methods:
        patcher.expect(network_class, name, _INPUTS)
        patcher.replace(network_class, name, _ignoring_padding)
    _MARK.follow_weights(patcher, network_class)
    patcher.wrap(network_class, "_save_to_state_dict", _save)
    patcher.wrap(network_class, "__reduce_ex__", _save)
    _MARK.after_revert(patcher, network_class, partial(block, uses=methods))
