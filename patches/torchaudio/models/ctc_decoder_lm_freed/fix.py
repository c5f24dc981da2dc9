"""Keeps the language model alive for as long as its decoder."""

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def __init__(original: Any, decoder: Any, /, *args: Any, **kwargs: Any) -> None:
    original(decoder, *args, **kwargs)
    decoder.lm = kwargs["lm"] if "lm" in kwargs else args[4]
    if hasattr(decoder.lm, "__dict__"):  # a class of Python's. The native decoder holds on to a native one
        BUG.strikes()


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module.CTCDecoder, "__init__", __init__, expects=["lm"])
