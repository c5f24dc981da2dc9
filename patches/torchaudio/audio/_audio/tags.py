"""Measures the tags and the padding that may lie around audio."""

from __future__ import annotations

import re

_ID3V1_SIZE, _APE_HEADER_SIZE = 128, 32
_PADDING = re.compile(rb"\x00+|\xff+\Z| +\Z|U+\Z|\xaa+\Z")
_LYRICS = re.compile(rb"LYRICSBEGIN.*?LYRICS(?:200|END)", re.DOTALL)
_APE_ITEM = re.compile(rb"...\x00[\x00-\x07]\x00{3}[ -~]{2,255}\x00", re.DOTALL)


def id3_size(data: bytes) -> int:
    """The size of the ID3v2 tag that these ten bytes start, or 0."""
    if len(data) < 10 or data[:3] != b"ID3" or data[3] > 4 or max(data[6:10]) > 127:
        return 0
    footer = 10 if data[3] == 4 and data[5] & 0x10 else 0
    return 10 + footer + sum(byte << shift for byte, shift in zip(data[6:10], (21, 14, 7, 0)))


def tag_size(data: bytes, at: int) -> int:
    """The size of the tag that starts here, or 0."""
    if data.startswith(b"TAG", at):
        return 227 if data.startswith(b"TAG+", at) and data.startswith(b"TAG", at + 227) else _ID3V1_SIZE
    if data.startswith(b"APETAGEX", at):
        is_header = int.from_bytes(data[at + 20 : at + 24], "little") >> 29 & 1
        return _APE_HEADER_SIZE + is_header * int.from_bytes(data[at + 12 : at + 16], "little")
    if _APE_ITEM.match(data, at) and (footer := data.find(b"APETAGEX", at)) > 0:  # the header is optional
        size = footer + _APE_HEADER_SIZE - at
        return size if int.from_bytes(data[footer + 12 : footer + 16], "little") == size else 0
    lyrics = _LYRICS.match(data, at)
    return lyrics.end() - at if lyrics else id3_size(data[at : at + 10])


def padding_size(data: bytes, at: int) -> int:
    found = _PADDING.match(data, at)
    return found.end() - at if found else 0
