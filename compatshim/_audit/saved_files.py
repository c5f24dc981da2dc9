"""Finds, among the files that a job wrote, those that won't load without a patch."""

from __future__ import annotations

import mmap
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from ..needs import WEIGHTS_KEY

# A pickled call of `require`, under any protocol.
_PICKLED = re.compile(rb"compatshim\.needs[^\w .]{1,3}require")
# darts' NLinear keeps the key under its loss, and loads anywhere with it there.
_IN_WEIGHTS = re.compile(re.escape(WEIGHTS_KEY.encode()) + rb"(?<!criterion\.%b)" % re.escape(WEIGHTS_KEY.encode()))


def saved_models(written: Iterable[str]) -> list[dict[str, Any]]:
    """A record for each model. A file such as `model.pt.ckpt` counts as a part of `model.pt`."""
    models: dict[str, list[str]] = {}
    for path in sorted(map(_shortened, filter(_needs_a_patch, set(written)))):
        stem = os.path.splitext(path)[0]
        models.setdefault(stem if stem in models else path, []).append(path)
    return [{"path": path, "files": files} for path, files in models.items()]


def _needs_a_patch(path: str) -> bool:
    with suppress(OSError, ValueError):  # it is gone, or empty
        if os.path.isfile(path):
            with open(path, "rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
                is_binary = content[0] == 0x80 or b"\0" in content[:4096]  # a log may quote the key
                return bool(_PICKLED.search(content) or (is_binary and _IN_WEIGHTS.search(content)))
    return False


def _shortened(path: str) -> str:
    with suppress(OSError):
        return path.removeprefix(os.path.join(os.getcwd(), ""))
    return path
