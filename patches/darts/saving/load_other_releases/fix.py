"""Reads a file of torch.save with torch.load. darts would unpickle it in full, so this trusts it no further."""

from __future__ import annotations

import os
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _is_torch_file(path: Any) -> bool:
    if not isinstance(path, (str, os.PathLike)) or not os.path.isfile(path):
        return False
    with open(path, "rb") as file:
        return file.read(4) == b"PK\x03\x04"  # a zip archive; no pickle starts like this


def _load(original: Any, /, path: Any) -> Any:
    if not _is_torch_file(path):
        return original(path)
    import torch

    BUG.strikes()
    # The weights are in another file, so a machine without the GPU that trained the model loses nothing here.
    return torch.load(path, weights_only=False, map_location=None if torch.cuda.is_available() else "cpu")


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "ForecastingModel"), "load", _load, expects=["path"])
