"""Lets torchaudio import as a build without its native library, when that library can't be loaded.

Most of torchaudio is plain Python, and works beside a torch that the library was not built for.
"""

from __future__ import annotations

import functools
import warnings
from pathlib import Path
from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, CompatshimWarning, Patcher

BUG = Bug(__name__)


@functools.cache
def _loads(package: Path) -> bool:
    try:
        for library in (package / "lib").glob("libtorchaudio.*"):
            torch.ops.load_library(str(library))
    except OSError as error:
        BUG.strikes()
        warnings.warn(
            f"torchaudio runs without its native operators, which can't be loaded beside torch {torch.__version__}: "
            f"{error.__cause__ or error}. For those, install the build of torchaudio that matches torch.",
            CompatshimWarning,
            stacklevel=2,
        )
        return False
    return True


def answer_is_available(module: ModuleType, patcher: Patcher) -> None:
    """Older releases ask this function whether they were built with the library, and do without it if not."""
    package = Path(module.__file__ or "").parents[1]

    def is_available(original: Any, /, *names: str) -> Any:
        return original(*names) and (not any(name.startswith("torchaudio.lib.") for name in names) or _loads(package))

    patcher.wrap(module, "is_module_available", is_available)


def answer_load_lib(module: ModuleType, patcher: Patcher) -> None:
    """Newer releases go by whether this function loaded it."""
    package = Path(module.__file__ or "").parents[1]
    patcher.wrap(module, "_load_lib", lambda original, lib: _loads(package) and original(lib), expects=["lib"])
