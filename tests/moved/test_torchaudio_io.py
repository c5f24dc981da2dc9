import io
import os
import pickle
import sys
import threading

import pytest
import soundfile
import torch
from support.jobs import run_job

import compatshim

SOUND = torch.stack([0.8 * torch.sin(torch.arange(8000) / 9), 0.3 * torch.cos(torch.arange(8000) / 20)])


@pytest.fixture
def torchaudio(patched):
    compatshim.apply(enable="torchaudio.without_native_ops")
    import torchaudio

    return torchaudio


@pytest.mark.parametrize(
    ("name", "options", "expected", "tolerance"),
    [
        ("a.wav", {}, ("PCM_F", 32), 0),
        ("a.WAV", {"bits_per_sample": 24}, ("PCM_S", 24), 1e-6),
        ("a.wav", {"encoding": "PCM_U"}, ("PCM_U", 8), 1e-2),
        ("a.wav", {"encoding": "ULAW"}, ("ULAW", 8), 3e-2),
        ("a.tmp", {"format": "flac"}, ("FLAC", 16), 1e-4),
        ("a.ogg", {}, ("VORBIS", 0), 0.1),
        ("a.mp3", {}, ("UNKNOWN", 0), 0.1),
    ],
)
def test_round_trip(torchaudio, name, options, expected, tolerance):
    torchaudio.save(name, SOUND, 16000, **options)
    found = torchaudio.info(name)
    assert (found.sample_rate, found.num_frames, found.num_channels) == (16000, 8000, 2)
    assert (found.encoding, found.bits_per_sample) == expected
    part, rate = torchaudio.load(name, frame_offset=3000, num_frames=500, channels_first=False)
    torch.testing.assert_close((part.t(), rate), (SOUND[:, 3000:3500], 16000), atol=tolerance, rtol=0)
    assert torchaudio.load(name, frame_offset=9000)[0].shape == torchaudio.load(name, num_frames=0)[0].shape == (2, 0)


@pytest.mark.parametrize("dtype", [torch.uint8, torch.int16, torch.int32])
def test_integers_come_back_as_stored(torchaudio, dtype):
    limits = torch.iinfo(dtype)
    samples = torch.tensor([[limits.min, limits.max, 7]], dtype=dtype)
    torchaudio.save("a.wav", samples, 8000)
    torch.testing.assert_close(torchaudio.load("a.wav", normalize=False)[0], samples)
    torchaudio.save("float.wav", samples, 8000, encoding="PCM_F")
    torch.testing.assert_close(torchaudio.load("float.wav")[0], torchaudio.load("a.wav")[0])


@pytest.mark.parametrize("name", ["a.mp3", "a.ogg", "a.flac"])
def test_a_part_equals_that_part_of_the_whole(torchaudio, name):
    torchaudio.save(name, SOUND.repeat(1, 30), 16000)
    whole, _ = torchaudio.load(name)
    for start in (1, 5000, 200_001):
        torch.testing.assert_close(torchaudio.load(name, start, 700)[0], whole[:, start : start + 700])


def test_extensible_wav_counts_as_wav(torchaudio):
    soundfile.write("a.wav", [0.5], 8000, "PCM_24", format="WAVEX")
    assert torchaudio.load("a.wav", normalize=False, format="wav")[0].tolist() == [[2**30]]


def test_file_objects_and_pipes(torchaudio):
    stream = io.BytesIO()
    stream.write(b"header")
    torchaudio.save(stream, SOUND.requires_grad_(False), 8000, format="wav")
    stream.seek(6)
    assert torchaudio.info(stream).num_frames == 8000
    assert torchaudio.load(stream)[0].equal(SOUND)
    reader, writer = (open(end, mode) for end, mode in zip(os.pipe(), ("rb", "wb")))  # noqa: SIM115

    def send():
        with writer:
            torchaudio.save(writer, SOUND, 8000, format="wav")

    threading.Thread(target=send).start()
    with reader:
        assert torchaudio.load(reader)[0].equal(SOUND)


def test_a_long_ogg(torchaudio):
    torchaudio.save("long.ogg", torch.zeros(1, 3_000_000), 48000)
    assert torchaudio.info("long.ogg").num_frames == 3_000_000


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("a.wav", {"compression": 3}, "compression"),
        ("a.wav", {"backend": "sox"}, "backend"),
        ("a.wav", {"encoding": "PCM_S", "bits_per_sample": 8}, "bits_per_sample=8"),
        ("a.flac", {"encoding": "PCM_F"}, "PCM_F"),
        ("a.mp3", {"bits_per_sample": 16}, "bits_per_sample=16"),
        ("a.mp3", {"sample_rate": 1234}, "1234 Hz"),
        ("a.m4a", {}, "m4a"),
        ("a", {}, "format"),
    ],
)
def test_a_refused_save_names_the_cause_and_keeps_the_file(torchaudio, tmp_path, name, options, cause):
    (tmp_path / name).write_text("earlier")
    with pytest.raises((ValueError, RuntimeError), match=cause):
        torchaudio.save(name, SOUND, **{"sample_rate": 8000, **options})
    assert (tmp_path / name).read_text() == "earlier"


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("a.wav", {"backend": "ffmpeg"}, "backend"),
        ("a.wav", {"format": "mp3"}, "is WAV"),
        ("a.wav", {"frame_offset": -1}, "frame_offset"),
        ("absent.wav", {}, "absent.wav: no such file"),
        (__file__, {}, "not recognised"),
    ],
)
def test_a_refused_load_names_the_cause(torchaudio, name, options, cause):
    torchaudio.save("a.wav", SOUND, 8000)
    with pytest.raises((ValueError, RuntimeError), match=cause):
        torchaudio.load(name, **options)


def test_names_are_added_only_where_absent_and_are_taken_back(torchaudio, monkeypatch):
    from torchaudio.backend.common import AudioMetaData

    assert vars(pickle.loads(pickle.dumps(AudioMetaData(1, 2, 3, 4, "FLAC"))))["encoding"] == "FLAC"
    compatshim.revert("torchaudio.removed_api")
    assert not hasattr(torchaudio, "info") and "torchaudio.backend" not in sys.modules
    monkeypatch.setattr(torchaudio, "info", "the user's", raising=False)
    compatshim.apply(enable="torchaudio.removed_api")
    assert (torchaudio.info, torchaudio.list_audio_backends()) == ("the user's", ["soundfile"])


def test_asking_for_torchcodec_by_name_does_not_fall_back(torchaudio):
    with pytest.raises(ImportError, match="TorchCodec"):
        torchaudio.load_with_torchcodec("a.wav")


def test_an_earlier_alias_and_an_earlier_failed_import(tmp_path):
    code = """
import contextlib, compatshim, torch
with contextlib.suppress(OSError):
    import torchaudio
compatshim.apply(only="torchaudio.without_native_ops")
from torchaudio import load, save
compatshim.apply()
save("a.wav", torch.ones(5), 8000)
print("read", load("a.wav")[0].shape)
"""
    assert "read torch.Size([1, 5])" in run_job(tmp_path, sys.executable, "-c", code)
