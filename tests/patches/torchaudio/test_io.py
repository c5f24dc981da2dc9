"""Patches: torchaudio.soundfile_fallback torchaudio.removed_api
Needs: torch>=2.6
Also on: pandas3
"""

import io
import os
import pickle
import sys
import threading
from importlib import import_module

import pytest
import soundfile
import torch
from support.jobs import run_job
from support.sounds import SOUND, noise_then_tone

import compatshim

pytestmark = pytest.mark.usefixtures("patched")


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
        ("a.wav", {"backend": "sox"}, "backend"),
        ("a.wav", {"encoding": "PCM_S", "bits_per_sample": 8}, "bits_per_sample=8"),
        ("a.flac", {"encoding": "PCM_F"}, "PCM_F"),
        ("a.mp3", {"sample_rate": 1234}, "1234 Hz"),
        ("a.m4a", {}, "m4a"),
        ("a", {}, "format"),
        ("a.ogg", {"compression": 64000}, "Pass a quality"),
        ("a.opus", {"compression": 3}, "Pass a bit rate"),
        ("a.mp3", {"compression": "small"}, "Pass a bit rate"),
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
        ("absent.wav", {}, "absent.wav: no such file"),
        (__file__, {}, "not recognised"),
    ],
)
def test_a_refused_load_names_the_cause(torchaudio, name, options, cause):
    torchaudio.save("a.wav", SOUND, 8000)
    with pytest.raises((ValueError, RuntimeError), match=cause):
        torchaudio.load(name, **options)


WITHOUT_HEADROOM = [
    *((name, {"encoding": law}) for name in ("a.wav", "a.sph") for law in ("ULAW", "ALAW")),
    *((name, {"bits_per_sample": bits}) for name in ("a.wav", "a.sph", "a.flac") for bits in (8, 16, 24)),
    ("a.wav", {"encoding": "PCM_S"}),
    ("a.sph", {}),
]


@pytest.mark.parametrize(("name", "options"), WITHOUT_HEADROOM)
def test_loud_samples_clip_and_keep_their_sign(torchaudio, name, options):
    loud = torch.tensor([[0.5, 1, 1.001, 1.2, 1e30, torch.inf, torch.nan, -1, -1.001, -1e30, -torch.inf]])
    for sound in (loud, loud.double(), loud.half()):
        with pytest.raises(RuntimeError, match=r"NaN.*nan_to_num.*DISABLE=torchaudio\.soundfile_fallback$"):
            torchaudio.save(name, sound, 8000, **options)
        torchaudio.save(name, sound.nan_to_num(), 8000, **options)
        torch.testing.assert_close(torchaudio.load(name)[0], loud.nan_to_num().clamp(-1, 1), atol=0.03, rtol=0)
    for dtype in (torch.uint8, torch.int16, torch.int32):
        limits = torch.iinfo(dtype)
        torchaudio.save(name, torch.tensor([[limits.min, limits.max]], dtype=dtype), 8000, **options)
        assert torchaudio.load(name)[0][0].tolist() == pytest.approx([-1, 1], abs=0.03)


@pytest.mark.parametrize("name", ["a.mp3", "a.ogg", "a.opus"])
@pytest.mark.parametrize("gain", [1.5, 1e5, 1e30])
def test_lossy_formats_survive_loud_samples_and_refuse_nan(torchaudio, name, gain):
    sound = SOUND[:1] * gain
    sound[0, 100] = torch.nan
    with pytest.raises(RuntimeError, match="NaN"):
        torchaudio.save(name, sound, 16000)
    torchaudio.save(name, sound.nan_to_num(), 16000)
    found = torchaudio.load(name)[0]
    assert (found.clamp(-1, 1) - sound.nan_to_num().clamp(-1, 1)).abs().mean() < 0.1


@pytest.mark.parametrize(
    ("name", "small", "large"),
    [
        ("a.flac", 8, 0),
        ("a.ogg", -1, 10),
        ("a.opus", 8000, 64000),
        ("a.mp3", 32, 128),
        ("a.mp3", 32000, 128000),
        ("a.mp3", -9.2, -0.2),
    ],
)
def test_compression_decides_the_size(torchaudio, name, small, large):
    def size(compression):
        torchaudio.save(name, noise_then_tone(16000), 16000, compression=compression)
        return os.path.getsize(name)

    assert size(small) < size(large)


def test_compression_without_a_meaning_is_ignored_aloud(torchaudio):
    with pytest.warns(compatshim.CompatshimWarning, match="compression=3 is ignored"):
        torchaudio.save("a.wav", SOUND, 8000, compression=3)
    assert torchaudio.load("a.wav")[0].equal(SOUND)


def test_calls_that_older_releases_took(torchaudio):
    torchaudio.save(filepath="a.wav", src=SOUND, sample_rate=8000)
    assert torchaudio.load(filepath="a.wav", format="mp3")[0].view(-1).equal(SOUND.flatten())
    assert torchaudio.info(filepath="a.wav", format="mp3").num_frames == 8000
    torchaudio.save("a.mp3", SOUND, 8000, encoding="PCM_S", bits_per_sample=16)


@pytest.mark.parametrize("name", ["soundfile_backend", "sox_io_backend"])
def test_backend_modules(torchaudio, name):
    backend = import_module(f"torchaudio.backend.{name}")
    assert backend is getattr(torchaudio.backend, name) and backend.AudioMetaData is torchaudio.AudioMetaData
    backend.save("a.tmp", SOUND, 8000, True, 8, "flac", None, 24)
    assert backend.info(filepath="a.tmp").bits_per_sample == 24
    torch.testing.assert_close(backend.load("a.tmp", 5, 10), (SOUND[:, 5:15], 8000))


def test_no_backend(torchaudio):
    from torchaudio.backend.no_backend import load

    with pytest.raises(RuntimeError, match="no_backend"):
        load("a.wav")


def test_a_scripts_own_fallback_still_catches_what_soundfile_refuses(torchaudio):
    with pytest.raises(ImportError, match="torchcodec"):
        torchaudio.load(__file__)
    with pytest.raises(ImportError, match="torchcodec"):
        torchaudio.save("a.m4a", SOUND, 8000)
    with pytest.raises(AttributeError, match="not recognised"):
        torchaudio.info(__file__)


def test_info_asks_torchcodec_about_what_soundfile_refuses(torchaudio, monkeypatch):
    stream = io.BytesIO(b"not a format of libsndfile")
    with monkeypatch.context() as patch:
        patch.setattr(torchaudio, "load_with_torchcodec", lambda uri: (torch.zeros(2, len(uri.read())), 8000))
        found = torchaudio.info(stream)
    assert (found.sample_rate, found.num_frames, found.num_channels, stream.tell()) == (8000, 26, 2, 0)


def test_names_are_added_only_where_absent_and_are_taken_back(torchaudio, monkeypatch):
    from torchaudio.backend.common import AudioMetaData

    assert vars(pickle.loads(pickle.dumps(AudioMetaData(1, 2, 3, 4, "FLAC"))))["encoding"] == "FLAC"
    compatshim.revert("torchaudio.removed_api")
    assert not hasattr(torchaudio, "info") and not any(name.startswith("torchaudio.backend") for name in sys.modules)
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
