"""Finds the true length of MPEG audio, and the holes in it.

libsndfile stops at the length in the Xing tag, which is the first frame. Without a tag it guesses a length from the
sizes of the file and of that frame. So it cuts short files that were written to a pipe, and files that were joined.
It skips a hole, so all that follows comes too early.
"""

from __future__ import annotations

import functools
import io
from typing import IO, NamedTuple

from .errors import Damaged
from .part import UNKNOWN_LENGTH
from .tags import id3_size, padding_size, tag_size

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
_LONGEST_FRAME = 1729
_DELAY = 8  # frames, more than a decoder trims from the start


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


def _xing(frame: bytes, header: _Header) -> tuple[int, int] | None:
    """The counts of frames and of bytes in a Xing tag, 0 where it gives none. None for a frame of audio."""
    tag = frame[header.tag_at : header.tag_at + 16]
    if len(tag) < 16 or tag[:4] not in (b"Xing", b"Info"):
        return None
    frames, size = int.from_bytes(tag[8:12], "big"), int.from_bytes(tag[12:], "big")
    return frames if tag[7] & 1 else 0, size if tag[7] & 3 == 3 else 0


def is_ordinary(stream: IO[bytes], stop: int) -> bool:
    """Whether a Xing tag covers the file, and the frames follow each other without a gap as far as sample `stop`."""
    end = stream.seek(0, io.SEEK_END)
    stream.seek(0)
    start = stream.seek(id3_size(stream.read(10)))
    frame = stream.read(64)
    first = _header(frame[:4])
    frames, size = (first and _xing(frame, first)) or (0, 0)
    if first is None or frames == 0 or not 0 <= end - start - size <= _ID3V1_SIZE:
        return False
    count = min(frames, stop // first.samples + _DELAY) + 1
    stream.seek(start)
    data, at = stream.read(min(count * _LONGEST_FRAME, size)), 0
    for _ in range(count):
        header = _header(data[at : at + 4])
        if header is None or header.kind != first.kind:
            return False
        at += header.size
    return at == size or count <= frames


def _starts_a_run(data: bytes, at: int, first: _Header) -> bool:
    """Other bytes can look like one header by chance, but not like three in a row."""
    for _ in range(3):
        header = _header(data[at : at + 4])
        if header is None or header.kind != first.kind:
            return False
        at += header.size
    return True


class _Run(NamedTuple):
    """Frames of one kind that follow each other, but for tags."""

    header: _Header
    frames: list[bytes]
    before: set[str]  # what else lies before it: "tag", "padding" or "junk"


def _runs(data: bytes) -> tuple[list[_Run], set[str]]:
    """The runs, and what lies after the last."""
    runs: list[_Run] = []
    between: set[str] = set()
    at, kind = 0, None
    while at < len(data):
        header = _header(data[at : at + 4])
        if header and at + header.size <= len(data) and (header.kind == kind or _starts_a_run(data, at, header)):
            frame = data[at : at + header.size]
            if header.kind != kind or between or _xing(frame, header) is not None:
                runs.append(_Run(header, [], between))
                between = set()
            runs[-1].frames.append(frame)
            at, kind = at + header.size, header.kind
        elif size := tag_size(data, at):
            at, kind = at + size, None
            between.add("tag")
        else:
            size = padding_size(data, at)
            at, kind = at + (size or 1), None
            between.add("padding" if size else "junk")
    return runs, between


def _draws_on_earlier(frame: bytes, header: _Header) -> bool:
    """Whether a frame of layer 3 keeps some of its data in those before it."""
    at = 4 if frame[1] & 1 else 6
    return header.kind[0] == 3 and bool(frame[at] or (header.samples == 1152 and frame[at + 1] >> 7))


def _check(run: _Run, after: set[str], following: _Run | None) -> None:
    count, size = _xing(run.frames[0], run.header) or (0, 0)
    if run.before - {"tag"} and not count and _draws_on_earlier(run.frames[0], run.header):
        raise Damaged("MPEG frames are broken or missing")
    # Some encoders count the tag's own frame, and some don't.
    if count > len(run.frames) or (count == len(run.frames) and size > sum(map(len, run.frames))):
        raise Damaged(f"only {len(run.frames) - 1} of its {count} MPEG frames come before a hole or the end")
    if count >= len(run.frames) - 2 and count:
        return  # it is all there, whatever follows
    # Padding starts where a frame ends. Zeros that start within the last one have overwritten it.
    is_wiped = "padding" in after and [frame.endswith(bytes(4)) for frame in run.frames[-3:]] == [False, False, True]
    if following is None and ("junk" in after or is_wiped):
        raise Damaged("its end is broken or missing")
    # Padding goes with a tag. Without one, zeros between frames are a hole.
    if following and ("junk" in after or (after == {"padding"} and not _xing(following.frames[0], following.header))):
        raise Damaged("MPEG frames are broken or missing")


def _recording(frames: list[bytes], header: _Header) -> tuple[bytes, int | None]:
    tag = _xing(frames[0], header)
    if tag is not None:
        # A tag also says how much silence to trim, so it stays unless it would cut the recording short.
        if tag[0] and tag[0] >= len(frames) - 2:  # encoders differ by a frame in what they count
            if tag[0] == len(frames) - 2:
                at, count = header.tag_at + 8, (len(frames) - 1).to_bytes(4, "big")
                frames = [frames[0][:at] + count + frames[0][at + 4 :], *frames[1:]]
            return b"".join(frames), None if tag[0] < len(frames) else UNKNOWN_LENGTH
        frames = frames[1:]
    # The padding makes libsndfile's guess too long, and is never read.
    return b"".join(frames).ljust((len(frames) + 2) * max(map(len, frames)), b"\0"), len(frames) * header.samples


def _across_tags(runs: list[_Run]) -> list[_Run]:
    """A tag in the middle of a recording, as in a broadcast, doesn't end it."""
    joined = runs[:1]
    for run in runs[1:]:
        last = joined[-1]
        count = (_xing(last.frames[0], last.header) or (0, 0))[0]
        goes_on = run.header.kind == last.header.kind and _xing(run.frames[0], run.header) is None
        if goes_on and run.before == {"tag"} and not 0 < count <= len(last.frames):
            last.frames.extend(run.frames)
        else:
            joined.append(run)
    return joined


def recordings(data: bytes) -> list[tuple[bytes, int | None]]:
    """Each recording, as a file that libsndfile reads to its end, and the length to use in place of its header's."""
    runs, rest = _runs(data)
    if not runs and b"Info" not in data and b"Xing" not in data:  # a free bit rate, or too few frames to tell
        return [(data, UNKNOWN_LENGTH)]
    runs = _across_tags(runs)
    for run, following in zip(runs, [*runs[1:], None]):
        _check(run, following.before if following else rest, following)
    return [_recording(run.frames, run.header) for run in runs if len(run.frames) > 1]
