"""Writes files for the commands, so that a full disk leaves nothing behind and is not taken for another fault."""

from __future__ import annotations

import os
import shutil
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_ROOM = 64 << 10


def write_whole(files: Mapping[Path, bytes]) -> None:
    """Each file appears whole or not at all, and none before all are ready. Missing folders are made."""
    drafts = {path: path.with_name(f".{os.getpid()}-{index}.draft") for index, path in enumerate(files)}
    with ExitStack() as stack:
        for path, draft in drafts.items():
            stack.enter_context(folder_if_used(path.parent))
            stack.callback(_quietly, draft.unlink)
            draft.write_bytes(files[path])
        for path, draft in drafts.items():
            draft.replace(path)


@contextmanager
def folder_if_used(folder: Path) -> Iterator[None]:
    """Make the folder. What this makes is removed after the block, if it is still empty."""
    missing = [each for each in (folder, *folder.parents) if not each.exists()]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    finally:
        for each in missing:
            _quietly(each.rmdir)


def _quietly(remove: Callable[[], None]) -> None:
    with suppress(OSError):
        remove()


def require_room(folder: str | Path) -> None:
    """Raise OSError, naming the folder, unless a small file can be written there."""
    try:
        with tempfile.TemporaryFile(dir=folder) as file:
            file.write(bytes(_ROOM))
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(folder)) from error


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A temporary folder with room in it. On Windows, a file that another program holds open is left behind."""
    folder = tempfile.mkdtemp(prefix="compatshim-")
    try:
        require_room(folder)
        yield Path(folder)
    finally:
        shutil.rmtree(folder, ignore_errors=True)
