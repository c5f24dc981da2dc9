"""Splits Ogg and FLAC files that hold several recordings in a row. libsndfile reads only the first."""

from __future__ import annotations

import re

_OGG_PAGE, _OGG_FIRST_PAGE = b"OggS\0", b"OggS\0\2"
_FLAC_START = re.compile(b"fLaC[\0\x80]\0\0\x22")


def _ogg_starts(data: bytes) -> list[int]:
    # First pages that follow each other belong to streams that play at the same time.
    firsts = (match.start() for match in re.finditer(_OGG_FIRST_PAGE, data))
    return [at for at in firsts if not data.startswith(_OGG_FIRST_PAGE, data.rfind(_OGG_PAGE, 0, at))]


def recordings(data: bytes, container: str) -> list[bytes]:
    """The recordings, or none if there is only one."""
    starts = _ogg_starts(data) if container == "OGG" else [match.start() for match in _FLAC_START.finditer(data)]
    return [data[start:end] for start, end in zip(starts, [*starts[1:], len(data)])] if len(starts) > 1 else []
