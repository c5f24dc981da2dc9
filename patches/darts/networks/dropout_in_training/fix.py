"""Turns darts' MonteCarloDropout on in training, and off in validation.

The layer ignores its own `training` flag, which stays True for ever, also in a loaded model. Making it obey that flag
could put noise into forecasts. So it is turned on only for the length of a training step.
"""

from __future__ import annotations

from types import ModuleType
from typing import Any
from weakref import WeakKeyDictionary

from compatshim import Bug, Patcher

BUG = Bug(__name__)
_TURNED_OFF: WeakKeyDictionary[Any, list[Any]] = WeakKeyDictionary()
"""For each network that is about to validate, the layers that darts would have left on."""


def _idle_dropouts(network: Any) -> list[Any]:
    # A parent's flag tells whether a script has frozen that part with eval(). Several parents may share one layer.
    idle, frozen = [], set()
    for parent in network.modules():
        for child in parent.children():
            if not parent.training:
                frozen.add(id(child))
            elif not getattr(child, "mc_dropout_enabled", True) and getattr(child, "p", None):
                idle.append(child)
    return [layer for layer in idle if id(layer) not in frozen]


def _with_dropout(original: Any, network: Any, /, *args: Any, **kwargs: Any) -> Any:
    idle = _idle_dropouts(network) if network.training else []
    if idle:
        BUG.strikes()
    for layer in idle:
        layer.mc_dropout_enabled = True
    try:
        return original(network, *args, **kwargs)
    finally:
        for layer in idle:
            layer.mc_dropout_enabled = False


def _on_validation_model_eval(original: Any, network: Any, /) -> None:
    original(network)
    active = [layer for layer in network._get_mc_dropout_modules() if layer.mc_dropout_enabled and layer.p]
    # This runs before on_validation_start, where a callback can still ask for dropout.
    network.set_mc_dropout(False)
    _TURNED_OFF[network] = [
        layer for layer in active if not (layer.mc_dropout_enabled or type(layer).mc_dropout_enabled)
    ]
    for layer in _TURNED_OFF[network]:
        del layer.mc_dropout_enabled  # the class's False applies, and a callback that sets the flag can be noticed


def _validation_step(original: Any, network: Any, /, *args: Any, **kwargs: Any) -> Any:
    if any("mc_dropout_enabled" not in vars(layer) for layer in _TURNED_OFF.pop(network, ())):
        BUG.strikes()  # no callback has set the flag since, so darts would validate with dropout
    return original(network, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    bases = [patcher.expect(module, name) for name in ("PLPastCovariatesModule", "PLMixedCovariatesModule")]

    def training_step(original: Any, network: Any, /, *args: Any, **kwargs: Any) -> Any:
        """For a network with its own way to produce the output, such as a custom RNN."""
        if next(cls for cls in type(network).__mro__ if "_produce_train_output" in vars(cls)) in bases:
            return original(network, *args, **kwargs)
        return _with_dropout(original, network, *args, **kwargs)

    for base in bases:
        patcher.wrap(base, "_produce_train_output", _with_dropout)
    network = patcher.expect(module, "PLForecastingModule")
    patcher.wrap(network, "training_step", training_step)
    patcher.wrap(network, "validation_step", _validation_step)
    patcher.wrap(network, "on_validation_model_eval", _on_validation_model_eval)
