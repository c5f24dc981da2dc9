"""Finds the true length of MPEG audio.

libsndfile stops at the length in the Xing tag, which is the first frame. Without a tag it guesses a length from the
sizes of the file and of that frame. So it cuts short files that were written to a pipe, and files that were joined.
"""

from __future__ import annotations

import functools
import io
from collections.abc import Iterator
from typing import IO, NamedTuple

from .part import UNKNOWN_LENGTH

# Kilobits a second for each value of a header's bitrate field, by (is MPEG-1, layer).
_LOW_BITRATES = (0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160)
_BITRATES = {
    (True, 1): tuple(range(0, 449, 32)),
    (True, 2): (0, 32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384),
    (True, 3): (0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320),
    (False, 1): (0, 32, 48, 56, 64, 80, 96, 112, 128, 144, 160, 176, 192, 224, 256),
    (False, 2): _LOW_BITRATES,
    (False, 3): _LOW_BITRATES,
}
_RATES = {3: (44100, 48000, 32000), 2: (22050, 24000, 16000), 0: (11025, 12000, 8000)}  # MPEG-1, 2 and 2.5
_ID3V1_SIZE = 128


class _Header(NamedTuple):
    size: int
    samples: int
    kind: tuple[int, int, bool]  # layer, sample rate, is mono: the same throughout one recording
    tag_at: int  # where a Xing tag would start


@functools.lru_cache(maxsize=1024)
def _header(data: bytes) -> _Header | None:
    """What the four bytes at the start of a frame say, or None if they don't start one."""
    if len(data) < 4 or data[0] != 0xFF or data[1] < 0xE0:
        return None
    version, layer, bitrate, rate = data[1] >> 3 & 3, 4 - (data[1] >> 1 & 3), data[2] >> 4, data[2] >> 2 & 3
    if version == 1 or layer == 4 or bitrate in (0, 15) or rate == 3:
        return None
    mpeg1, mono, rate = version == 3, data[3] >> 6 == 3, _RATES[version][rate]
    samples = 384 if layer == 1 else 1152 if mpeg1 or layer == 2 else 576
    slot = 4 if layer == 1 else 1
    slots = samples * _BITRATES[mpeg1, layer][bitrate] * 125 // rate // slot + (data[2] >> 1 & 1)
    return _Header(slots * slot, samples, (layer, rate, mono), (21 if mono else 36) if mpeg1 else (13 if mono else 21))


def _id3_size(data: bytes) -> int:
    """The size of the ID3v2 tag that these ten bytes start, or 0."""
    if len(data) < 10 or data[:3] != b"ID3" or data[3] > 4 or max(data[6:10]) > 127:
        return 0
    return 10 + sum(byte << shift for byte, shift in zip(data[6:10], (21, 14, 7, 0)))


def _xing(frame: bytes, header: _Header) -> tuple[int, int] | None:
    """The counts of frames and of bytes in a Xing tag, 0 where it gives none. None for a frame of audio."""
    tag = frame[header.tag_at : header.tag_at + 16]
    if len(tag) < 16 or tag[:4] not in (b"Xing", b"Info"):
        return None
    frames, size = int.from_bytes(tag[8:12], "big"), int.from_bytes(tag[12:], "big")
    return frames if tag[7] & 1 else 0, size if tag[7] & 3 == 3 else 0


def tag_covers_file(stream: IO[bytes]) -> bool:
    """True for an ordinary MP3, which then needs no scan."""
    end = stream.seek(0, io.SEEK_END)
    stream.seek(0)
    start = stream.seek(_id3_size(stream.read(10)))
    frame = stream.read(64)
    header = _header(frame[:4])
    frames, size = (header and _xing(frame, header)) or (0, 0)
    return frames > 0 and 0 <= end - start - size <= _ID3V1_SIZE


def _starts_a_run(data: bytes, at: int, first: _Header) -> bool:
    """Other bytes can look like one header by chance, but not like three in a row."""
    for _ in range(3):
        header = _header(data[at : at + 4])
        if header is None or header.kind != first.kind:
            return False
        at += header.size
    return True


def _frames(data: bytes) -> Iterator[tuple[bytes, _Header]]:
    """Every whole frame, without the tags, pictures and damage that lie between them."""
    at, kind = 0, None
    while at < len(data):
        header = _header(data[at : at + 4])
        if header and at + header.size <= len(data) and (header.kind == kind or _starts_a_run(data, at, header)):
            yield data[at : at + header.size], header
            at, kind = at + header.size, header.kind
        else:
            at, kind = at + (_id3_size(data[at : at + 10]) or 1), None


def _recording(frames: list[bytes], header: _Header) -> tuple[bytes, int | None]:
    tag = _xing(frames[0], header)
    if tag is not None:
        # A tag also says how much silence to trim, so it stays unless it would cut the recording short.
        if tag[0] and tag[0] >= len(frames) - 2:  # encoders differ by a frame in what they count
            return b"".join(frames), None if tag[0] < len(frames) else UNKNOWN_LENGTH
        frames = frames[1:]
    # The padding makes libsndfile's guess too long, and is never read.
    return b"".join(frames).ljust((len(frames) + 2) * max(map(len, frames)), b"\0"), len(frames) * header.samples


def recordings(data: bytes) -> list[tuple[bytes, int | None]]:
    """Each recording, as a file that libsndfile reads to its end, and the length to use in place of its header's."""
    runs: list[tuple[list[bytes], _Header]] = []
    for frame, header in _frames(data):
        if not runs or header.kind != runs[-1][1].kind or _xing(frame, header) is not None:
            runs.append(([], header))
        runs[-1][0].append(frame)
    return [_recording(frames, header) for frames, header in runs if len(frames) > 1]
