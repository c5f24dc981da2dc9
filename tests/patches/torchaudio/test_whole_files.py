"""Audio is read whole, or the error says why not.

Patches: torchaudio.soundfile_fallback
Needs: torch>=2.6
"""

import io
import os
import threading
import types
from pathlib import Path

import pytest
import soundfile
import torch
from support.sounds import SOUND, noise_then_tone

import compatshim

pytestmark = pytest.mark.usefixtures("patched")


def encoded(sound, rate, format, **options):
    stream = io.BytesIO()
    soundfile.write(stream, sound.t().numpy(), rate, format=format, **options)
    return stream.getvalue()


def decoded(data):
    return torch.from_numpy(soundfile.read(io.BytesIO(data), dtype="float32", always_2d=True)[0].T)


def without_xing(data):
    return data[data.index(data[:2], data.index(b"Xing") + 120) :]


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
    torch.testing.assert_close(read_whole(torchaudio, data), decoded(data))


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


def test_bytes_beyond_a_wav_header_are_reported(torchaudio):
    with pytest.warns(compatshim.CompatshimWarning, match="9000 bytes after the end"):
        assert torchaudio.load(io.BytesIO(encoded(SOUND, 8000, "WAV") + bytes(9000)))[0].shape == SOUND.shape


@pytest.mark.parametrize(("format", "subtype"), [("MP3", None), ("OGG", "VORBIS"), ("OGG", "OPUS"), ("FLAC", None)])
def test_joined_recordings(torchaudio, format, subtype):
    first, second = (encoded(sound, 16000, format, subtype=subtype) for sound in (SOUND, SOUND.flip(0)))
    found, _ = torchaudio.load(io.BytesIO(first + second))
    torch.testing.assert_close(found, torch.cat([decoded(first), decoded(second)], 1))
    torch.testing.assert_close(torchaudio.load(io.BytesIO(first + second), 7900, 200)[0], found[:, 7900:8100])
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
