"""Audio is read whole, or the error says why not.

Patches: torchaudio.soundfile_fallback
Needs: torch>=2.6
Also on: pandas3
"""

import contextlib
import functools
import io
import os
import re
import threading
import types
from pathlib import Path

import pytest
import soundfile
import torch
from support.sounds import SOUND, noise_then_tone

pytestmark = pytest.mark.usefixtures("patched")

KINDS = ["MP3", "untagged MP3", "VORBIS", "OPUS", "FLAC"]
ID3V1 = b"TAG".ljust(128)
PICTURE = b"ID3\3\0\0\0\0\x20\0" + b"\xff\xfb\x90\x64" * 1024
APE_EDGE = b"APETAGEX\xd0\x07\0\0\x33\0\0\0\1\0\0\0\0\0\0%b" + bytes(8)
APE = APE_EDGE % b"\xa0" + b"\5\0\0\0\0\0\0\0Title\0hello" + APE_EDGE % b"\x80"


def encoded(sound, rate, format, **options):
    stream = io.BytesIO()
    soundfile.write(stream, sound.t().numpy(), rate, format=format, **options)
    return stream.getvalue()


def decoded(data):
    return torch.from_numpy(soundfile.read(io.BytesIO(data), dtype="float32", always_2d=True)[0].T)


def without_xing(data):
    return data[data.index(data[:2], data.index(b"Xing") + 120) :]


@functools.cache
def recording(kind):
    sound = (torch.rand(1, 48000, generator=torch.Generator().manual_seed(0)) - 0.5) / 2
    if kind in ("VORBIS", "OPUS"):
        return encoded(sound, 16000, "OGG", subtype=kind, compression_level=0.5)
    return without_xing(recording("MP3")) if kind == "untagged MP3" else encoded(sound, 16000, kind)


def assert_damaged(torchaudio, data, cause="damaged"):
    with pytest.raises(RuntimeError, match=cause):
        torchaudio.load(io.BytesIO(data))


def read_whole(torchaudio, data):
    """The samples, once every way to read them has agreed."""
    Path("sound").write_bytes(data)
    whole, _ = torchaudio.load("sound")
    length = whole.shape[1]
    assert torchaudio.info("sound").num_frames == torchaudio.info(io.BytesIO(data)).num_frames == length
    assert torchaudio.load(io.BytesIO(data))[0].equal(whole)
    assert torchaudio.load(types.SimpleNamespace(read=io.BytesIO(data).read))[0].equal(whole)
    for start in (7, length // 2 - 300, length - 100, length + 5, -1000):
        torch.testing.assert_close(torchaudio.load("sound", start, 700)[0], whole[:, start:][:, :700])
    return whole


@pytest.mark.parametrize(("rate", "channels"), [(44100, 1), (48000, 2), (22050, 1), (16000, 2), (8000, 1)])
@pytest.mark.parametrize("id3", [False, True])
def test_an_mp3_without_a_length_tag_is_read_whole(torchaudio, rate, channels, id3):
    tagged = encoded(noise_then_tone(rate, channels), rate, "MP3")
    data = without_xing(tagged)
    if id3:  # the first tag holds what looks like audio, as a picture can
        data = b"ID3\3\0\0\0\0\x20\0" + data[:4096] + data + b"TAG".ljust(128)
    delay = 1105  # the tag would have trimmed this much from the start
    found = read_whole(torchaudio, data)[:, delay:]
    assert 0 <= found.shape[1] - 6 * rate < 2 * 1152
    torch.testing.assert_close(found[:, : 6 * rate], decoded(tagged))


def test_an_mp3_that_ends_before_its_tag_says(torchaudio):
    data = encoded(noise_then_tone(44100), 44100, "MP3")[:-9000]
    assert_damaged(torchaudio, data, r"MPEG frames.*soundfile\.read.*DISABLE=torchaudio\.soundfile_fallback$")
    with pytest.raises(RuntimeError, match=r"DISABLE=torchaudio\.removed_api$"):
        torchaudio.info(io.BytesIO(data))


@pytest.mark.parametrize("channels", [1, 2])
def test_a_flac_of_unknown_length(torchaudio, channels):
    data = encoded(noise_then_tone(16000, channels), 16000, "FLAC")
    assert read_whole(torchaudio, data[:22] + bytes(20) + data[42:]).equal(decoded(data))


@pytest.mark.parametrize("size", [0, 0x7FFFF000, 0xFFFFFFFF])
def test_a_wav_of_unknown_length(torchaudio, size):
    data, size = encoded(SOUND, 8000, "WAV"), size.to_bytes(4, "little")
    assert read_whole(torchaudio, data[:4] + size + data[8:40] + size + data[44:]).equal(decoded(data))


def test_an_rf64_of_unknown_length(torchaudio):
    data = encoded(SOUND, 8000, "RF64")
    assert read_whole(torchaudio, data[:20] + bytes(24) + data[44:]).equal(decoded(data))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("frames", [0, 101])
def test_a_chunk_after_the_samples_is_not_audio(torchaudio, frames):
    data = encoded(SOUND[:1, :frames], 8000, "WAV", subtype="PCM_U8") + b"note\0\x20\0\0" + bytes(0x2000)
    assert torchaudio.load(io.BytesIO(data))[0].shape == (1, frames)


@pytest.mark.parametrize("format", ["WAV", "RF64", "AIFF", "AU", "NIST", "W64"])
@pytest.mark.parametrize("extra", [50, 5000])
def test_samples_beyond_the_header_are_an_error(torchaudio, format, extra):
    data = encoded(SOUND, 8000, format)
    assert_damaged(torchaudio, data + data[-4 * extra :])


@pytest.mark.parametrize("kind", [*KINDS, "WAV", "RF64", "AIFF", "AU", "NIST", "W64"])
def test_tags_and_padding_are_neither_audio_nor_damage(torchaudio, kind, recwarn):
    data = recording(kind)
    whole, _ = torchaudio.load(io.BytesIO(data))
    for rest in (ID3V1, bytes(9000), PICTURE, APE + ID3V1, APE[32:], b"LYRICSBEGININD0000210000021LYRICS200" + ID3V1):
        assert torchaudio.load(io.BytesIO(data + rest))[0].equal(whole), rest[:12]
    if "MP3" in kind:
        Path("a.mp3").write_bytes(PICTURE + bytes(300) + data)
        torch.testing.assert_close(torchaudio.load("a.mp3")[0], whole)
    assert not recwarn.list


@pytest.mark.parametrize("kind", KINDS)
def test_a_hole_is_an_error(torchaudio, kind):
    data = recording(kind)
    for at in (len(data) // 4, len(data) // 2, len(data) - 1200):
        for filling in (bytes(700), b"noise.." * 100, b""):
            assert_damaged(torchaudio, data[:at] + filling + data[at + 700 :], "damaged|flac|FLAC")


@pytest.mark.parametrize("kind", [*KINDS, "WAV", "RF64", "AIFF", "AU", "NIST", "W64"])
def test_a_missing_end_is_an_error(torchaudio, kind):
    assert_damaged(torchaudio, recording(kind)[:-1001], "damaged|flac|FLAC")


def test_an_mp3_whose_tag_counts_a_frame_too_few(torchaudio):
    data = recording("MP3")
    at = data.index(b"Xing") + 8
    count = (int.from_bytes(data[at : at + 4], "big") - 1).to_bytes(4, "big")
    torch.testing.assert_close(read_whole(torchaudio, data[:at] + count + data[at + 4 :]), decoded(data))


def test_an_untagged_mp3_whose_end_is_overwritten(torchaudio):
    assert_damaged(torchaudio, recording("untagged MP3")[:-1001] + bytes(1001))


@pytest.mark.parametrize("kind", ["VORBIS", "OPUS"])
def test_a_broken_first_page_shifts_no_excerpt(torchaudio, kind):
    data = bytearray(recording(kind))
    data[[page.start() for page in re.finditer(b"OggS", data)][2] + 300] ^= 1
    for part in ((), (20000, 100)):
        with pytest.raises(RuntimeError, match="Ogg page"):
            torchaudio.load(io.BytesIO(data), *part)


@pytest.mark.parametrize("kind", ["MP3", "VORBIS", "OPUS"])
def test_an_excerpt_is_right_or_an_error(torchaudio, kind):
    data = recording(kind)
    whole, at = decoded(data), len(data) * 3 // 4
    damaged = data[:at] + bytes(700) + data[at + 700 :]
    for start in range(0, 48000, 6000):
        torch.testing.assert_close(torchaudio.load(io.BytesIO(data), start, 6000)[0], whole[:, start:][:, :6000])
        with contextlib.suppress(RuntimeError):
            found, _ = torchaudio.load(io.BytesIO(damaged), start, 6000)
            torch.testing.assert_close(found, whole[:, start:][:, :6000])


@pytest.mark.parametrize(("format", "subtype"), [("MP3", None), ("OGG", "VORBIS"), ("OGG", "OPUS"), ("FLAC", None)])
def test_joined_recordings(torchaudio, format, subtype):
    first, second = (encoded(sound, 16000, format, subtype=subtype) for sound in (SOUND, SOUND.flip(0)))
    found, _ = torchaudio.load(io.BytesIO(first + second))
    torch.testing.assert_close(found, torch.cat([decoded(first), decoded(second)], 1))
    torch.testing.assert_close(torchaudio.load(io.BytesIO(first + second), 7900, 200)[0], found[:, 7900:8100])
    assert torchaudio.info(io.BytesIO(first + second)).num_frames == found.shape[1]
    with pytest.raises(RuntimeError, match="differ in sample rate"):
        torchaudio.load(io.BytesIO(first + encoded(SOUND, 24000, format, subtype=subtype)))


def test_the_end_of_a_vorbis_file(torchaudio):
    data = encoded(noise_then_tone(44100), 44100, "OGG")
    assert read_whole(torchaudio, data).equal(decoded(data))


@pytest.mark.parametrize("format", ["OGG", "FLAC"])
def test_damage_is_an_error(torchaudio, format):
    data = bytearray(encoded(noise_then_tone(16000).repeat(1, 5), 16000, format))
    data[len(data) // 2 : len(data) // 2 + 500] = bytes(500)
    with pytest.raises(RuntimeError, match="Can't read the file object"):
        torchaudio.load(io.BytesIO(data))


def test_a_named_pipe(torchaudio):
    os.mkfifo("pipe")
    threading.Thread(target=Path("pipe").write_bytes, args=[encoded(SOUND, 8000, "FLAC")], daemon=True).start()
    assert torchaudio.load("pipe", frame_offset=-10)[0].shape == (2, 10)
