"""Writes a file and its companions beside their destination, and renames them into place."""

from __future__ import annotations

import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager


def can_stage(path: str) -> bool:
    """Not for a pipe, a read-only file or a folder where only this file may be written."""
    folder = os.path.dirname(os.path.abspath(path))
    replaceable = not os.path.exists(path) or (os.path.isfile(path) and os.access(path, os.W_OK))
    return replaceable and os.path.isdir(folder) and os.access(folder, os.W_OK | os.X_OK)


@contextmanager
def staged(path: str) -> Iterator[tuple[str, Callable[[], None]]]:
    """Yields the path to write instead, and a way to publish early. After an error nothing is published."""
    folder, name = os.path.split(os.path.abspath(path))
    with tempfile.TemporaryDirectory(prefix=".saving-", dir=folder) as drafts:

        def publish() -> None:
            for file in sorted(os.listdir(drafts), reverse=True):  # companions first
                _replace(os.path.join(drafts, file), os.path.join(folder, file))

        yield os.path.join(drafts, name), publish
        publish()


def _replace(draft: str, destination: str) -> None:
    target = os.path.realpath(destination)  # a link stays a link
    if os.path.exists(target):
        shutil.copymode(target, draft)
    if os.stat(draft).st_dev == os.stat(target if os.path.exists(target) else os.path.dirname(target)).st_dev:
        os.replace(draft, target)
    else:  # a link to another file system, or a file mounted into a container
        shutil.copyfile(draft, target)
        os.remove(draft)
