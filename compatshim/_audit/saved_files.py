"""Finds, among the files that a job wrote, those that won't load without a patch."""

from __future__ import annotations

import os
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from importlib import import_module
from itertools import chain
from typing import IO, Any

from ..needs import WEIGHTS_KEY

_KEY = re.escape(WEIGHTS_KEY.encode())
_SIGNS = [
    re.compile(rb"compatshim\.needs[^\w .]{1,3}require"),  # a pickled call, under any protocol
    # The key, with a whole id. darts' NLinear has it under its loss, and loads anywhere with it there.
    re.compile(rb"%b(?<!criterion\.%b)\w+\.\w\w" % (_KEY, _KEY)),
]
# How a pickle, torch's zip file and safetensors begin.
_MODEL = re.compile(rb"\x80|\(|c[\w.]+\n|PK\x03\x04|.{4}\x00{4}\{", re.DOTALL)
_CHUNK, _OVERLAP, _LOOK_BEHIND = 1 << 16, 200, 20


def saved_models(written: Iterable[str]) -> list[dict[str, Any]]:
    """A record for each model. A file such as `model.pt.ckpt` counts as a part of `model.pt`."""
    paths = set(written)
    paths.update([os.path.join(inner, name) for each in paths for inner, _, names in os.walk(each) for name in names])
    models: dict[str, list[str]] = {}
    for path in sorted(map(_shortened, filter(_needs_a_patch, filter(os.path.isfile, paths)))):
        stem = os.path.splitext(path)[0]
        models.setdefault(stem if stem in models else path, []).append(path)
    return [{"path": path, "files": files} for path, files in models.items()]


def _needs_a_patch(path: str) -> bool:
    with suppress(Exception), open(path, "rb") as file:  # a file that can't be read or unpacked is no model
        chunks = filter(None, _unpacked(file))
        if _MODEL.match(first := next(chunks, b"")):
            text = b" " * _OVERLAP
            for chunk in chain([first], chunks):
                text = text[-_OVERLAP:] + chunk
                if any(sign.search(text, _LOOK_BEHIND) for sign in _SIGNS):
                    return True
    return False


def _unpacked(file: IO[bytes]) -> Iterator[bytes]:
    """joblib compresses with zlib, gzip, bzip2 or xz."""
    start, unpack = file.read(_CHUNK), bytes
    if start.startswith((b"\x1f\x8b", b"x\x01", b"x^", b"x\x9c", b"x\xda")):
        unpack = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress  # type: ignore[assignment]
    elif start.startswith(b"BZh"):
        unpack = import_module("bz2").BZ2Decompressor().decompress
    elif start.startswith(b"\xfd7zXZ"):
        unpack = import_module("lzma").LZMADecompressor().decompress
    return map(unpack, chain([start], iter(partial(file.read, _CHUNK), b"")))


def _shortened(path: str) -> str:
    with suppress(OSError):
        return path.removeprefix(os.path.join(os.getcwd(), ""))
    return path
