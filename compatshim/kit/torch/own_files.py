"""Remembers what this process has saved with torch, so that it can be loaded in full."""

from __future__ import annotations

import io
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.context import holding
from compatshim.kit.overlay import Overlay
from compatshim.kit.torch.snapshot import Snapshot, size_of

_digests: dict[int, set[bytes]] = {}
"""By size, the digest of each file's snapshot."""
_saved_in_block: ContextVar[list[bytes] | None] = ContextVar("saved_in_block", default=None)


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
                    saved.append(written.digest)
                    _digests.setdefault(written.size, set()).add(saved[-1])

        return Overlay(torch, save=save)

    patcher.replace(module, "torch", overlay)


def _hashed(save: Callable[[Any], None], target: Any) -> Snapshot | None:
    """What was saved is read back from memory or from a private folder, where no one else can have changed it."""
    if isinstance(target, io.BytesIO) and not target.getbuffer().nbytes:
        save(target)
        target.seek(0)
        written = Snapshot(target)
        target.seek(0, os.SEEK_END)
        return written
    is_open = hasattr(target, "write")
    with ExitStack() as stack:
        try:
            # torch puts a path's name inside the file, and "archive" for an open file.
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            path = os.path.join(folder, "draft" if is_open else os.path.basename(target))
            draft = stack.enter_context(open(path, "w+b"))
            save(draft if is_open else path)
            draft.seek(0)
            file = target if is_open else stack.enter_context(open(target, "wb"))
        except (OSError, RuntimeError, TypeError):
            pass
        else:
            written = Snapshot(draft)
            shutil.copyfileobj(draft, file)
            file.flush()
            return written
    save(target)  # that folder is full, or the path is bad and torch should say so
    return None


def load_if_own(load: Any, f: Any, *args: Any, **kwargs: Any) -> Any:
    """`load`, which is torch's. A file that this process saved is loaded in full."""
    with ExitStack() as stack:
        snapshot = None
        with suppress(OSError, TypeError):
            if hasattr(f, "read") or os.path.getsize(f) in _digests:
                file = f if hasattr(f, "read") else stack.enter_context(open(f, "rb"))
                snapshot = Snapshot(file) if hasattr(file, "readinto") and size_of(file) in _digests else None
        if snapshot is not None and snapshot.digest in _digests.get(snapshot.size, ()):
            kwargs.pop("mmap", None)  # the file could have changed since it was checked
            return load(snapshot, *args, **{**kwargs, "weights_only": False})
    return load(f, *args, **kwargs)
