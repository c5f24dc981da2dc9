"""Gives TorchScript the loss without the Python class that carries its gradient."""

from types import ModuleType

from compatshim import Bug, Patcher

from ..._compiled import forget_compiled_functions
from .._scriptable import striking_when_scripted
from .._transducer import replace_in_torchscript

BUG = Bug(__name__)


def apply(module: ModuleType, patcher: Patcher) -> None:
    forget_compiled_functions()
    patcher.on_revert(forget_compiled_functions)
    if hasattr(module, "RnntLoss"):
        replace_in_torchscript(patcher, module.RnntLoss, "apply")
    if hasattr(module, "_rnnt_loss"):  # the public name is a wrapper that warns, whose globals TorchScript would search
        patcher.add(module.rnnt_loss, "__prepare_scriptable__", striking_when_scripted(BUG, module._rnnt_loss))
