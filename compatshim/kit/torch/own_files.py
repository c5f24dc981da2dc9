"""Remembers what this process has saved with torch, so that those very bytes can be loaded in full."""

from __future__ import annotations

import hashlib
import io
import os
import pickle
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.context import holding
from compatshim.kit.overlay import Overlay

_digests: dict[int, set[bytes]] = {}
"""By size, the SHA-256 of each file."""
_saved_in_block: ContextVar[list[bytes] | None] = ContextVar("saved_in_block", default=None)


class _Hashing:
    """A file that hashes whatever is written to it."""

    def __init__(self, file: Any) -> None:
        self._file, self.hashed, self.size = file, hashlib.sha256(), 0

    def write(self, data: Any) -> Any:
        """Pass it on."""
        self.hashed.update(data)
        self.size += memoryview(data).nbytes
        return self._file.write(data)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file, name)


@contextmanager
def remembering() -> Iterator[list[bytes]]:
    """Remember what the modules given to `watch_saves` save in this block. Yields the digests so far."""
    saved: list[bytes] = []
    with holding(_saved_in_block, saved):
        yield saved
    if (outer := _saved_in_block.get()) is not None:
        outer += saved


def save_remembering(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    """A wrapper that runs a function within `remembering()`."""
    with remembering():
        return original(*args, **kwargs)


def watch_saves(module: ModuleType, patcher: Patcher) -> None:
    """Within `remembering()`, hash what this module's `torch.save` writes. The file gets the same bytes."""

    def overlay(torch: Any) -> Overlay:
        def save(obj: Any, f: Any, *args: Any, **kwargs: Any) -> None:
            saved = _saved_in_block.get()
            with holding(_saved_in_block, None):  # another patch may watch this module too
                if saved is None:
                    torch.save(obj, f, *args, **kwargs)
                elif (written := _hashed(lambda target: torch.save(obj, target, *args, **kwargs), f)) is not None:
                    saved.append(written.hashed.digest())
                    _digests.setdefault(written.size, set()).add(saved[-1])

        return Overlay(torch, save=save)

    patcher.replace(module, "torch", overlay)


def _hashed(save: Callable[[Any], None], target: Any) -> _Hashing | None:
    if hasattr(target, "write"):
        save(written := _Hashing(target))
        return written
    # Given a path, torch writes the file itself, and puts its name inside. So it goes by way of a private folder.
    with suppress(OSError, RuntimeError, TypeError), tempfile.TemporaryDirectory() as folder:
        save(draft := os.path.join(folder, os.path.basename(target)))
        with open(draft, "rb") as source, open(target, "wb") as file:
            shutil.copyfileobj(source, written := _Hashing(file))
        return written
    save(target)  # that folder is full, or the path is bad and torch should say so
    return None


def load_if_own(load: Any, f: Any, *args: Any, **kwargs: Any) -> Any:
    """`load`, which is torch's. If its default refuses bytes that this process saved, it loads those in full."""
    start = f.tell() if hasattr(f, "read") and getattr(f, "seekable", bool)() else None
    try:
        return load(f, *args, **kwargs)
    except pickle.UnpicklingError as refusal:
        content = _own_content(f, start) if "Weights only load failed" in str(refusal) else None
        if content is None:
            raise
    kwargs.pop("mmap", None)  # the file could have changed since it was checked
    return load(io.BytesIO(content), *args, **{**kwargs, "weights_only": False})


def _own_content(f: Any, start: int | None) -> bytes | None:
    content = None
    with suppress(OSError, TypeError):
        if start is None:
            content = Path(f).read_bytes() if os.path.getsize(f) in _digests else None
        else:
            f.seek(0, os.SEEK_END)
            size = f.tell() - start
            f.seek(start)
            content = f.read() if size in _digests else None
    is_own = content is not None and hashlib.sha256(content).digest() in _digests.get(len(content), ())
    return content if is_own else None
