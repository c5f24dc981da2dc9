"""Narrows an opt-in patch's trust to the folders that COMPATSHIM_TRUST names."""

from __future__ import annotations

import os
import pickle
from contextlib import suppress
from pathlib import Path
from typing import Any

from compatshim.kit.warning import warn

VARIABLE = "COMPATSHIM_TRUST"


def load_in_full(load: Any, f: Any, *args: Any, **kwargs: Any) -> Any:
    """`load`, which is torch's, for any object."""
    return load(f, *args, **{**kwargs, "weights_only": False})


def load_if_trusted(load: Any, f: Any, *args: Any, **kwargs: Any) -> Any:
    """As `load_in_full`. But while the variable is set, a file outside its folders keeps torch's default."""
    if VARIABLE not in os.environ:
        return load_in_full(load, f, *args, **kwargs)
    if (path := _trusted_path(f)) is not None:
        return load_in_full(load, f if hasattr(f, "read") else path, *args, **kwargs)
    try:
        return load(f, *args, **kwargs)
    except pickle.UnpicklingError:
        warn(f"compatshim: this file is not trusted, because it is outside {VARIABLE}={os.environ[VARIABLE]}")
        raise


def _folders() -> list[Path]:
    folders = []
    for entry in filter(None, (entry.strip().strip("\"'") for entry in os.environ[VARIABLE].split(os.pathsep))):
        if (folder := Path(os.path.expanduser(entry))).is_absolute():
            folders.append(folder.resolve())
        else:  # it would trust whatever the working directory is
            warn(f"compatshim: ignoring {entry!r} in {VARIABLE}: give an absolute path")
    return folders


def _trusted_path(f: Any) -> Path | None:
    """Where the file really is, past any links, if that is in a trusted folder."""
    with suppress(AttributeError, OSError, TypeError):  # such as a buffer, or a file in a bucket
        is_open = hasattr(f, "read")
        path = Path(f.name if is_open else f).resolve()
        is_that_file = not is_open or os.path.samestat(os.fstat(f.fileno()), path.stat())
        if is_that_file and any(path.is_relative_to(folder) for folder in _folders()):
            return path
    return None
