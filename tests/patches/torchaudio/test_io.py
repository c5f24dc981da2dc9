"""Patches: torchaudio.soundfile_fallback torchaudio.removed_api
Needs: torch>=2.6
"""

import io
import os
import pickle
import sys
import threading
import types
from importlib import import_module
from pathlib import Path

import pytest
import soundfile
import torch
from support.jobs import run_job

import compatshim

pytestmark = pytest.mark.usefixtures("patched")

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
        ("a.wav", {"backend": "sox"}, "backend"),
        ("a.wav", {"encoding": "PCM_S", "bits_per_sample": 8}, "bits_per_sample=8"),
        ("a.flac", {"encoding": "PCM_F"}, "PCM_F"),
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
        ("absent.wav", {}, "absent.wav: no such file"),
        (__file__, {}, "not recognised"),
    ],
)
def test_a_refused_load_names_the_cause(torchaudio, name, options, cause):
    torchaudio.save("a.wav", SOUND, 8000)
    with pytest.raises((ValueError, RuntimeError), match=cause):
        torchaudio.load(name, **options)


def encoded(sound, rate, format, **options):
    stream = io.BytesIO()
    soundfile.write(stream, sound.t().numpy(), rate, format=format, **options)
    return stream.getvalue()


def decoded(data):
    return torch.from_numpy(soundfile.read(io.BytesIO(data), dtype="float32", always_2d=True)[0].T)


def noise_then_tone(rate, channels=1):
    """Its first frames are its largest, so a length guessed from them is too short."""
    noise = torch.rand(rate, generator=torch.Generator().manual_seed(0)) - 0.5
    return torch.cat([noise, torch.sin(torch.arange(5 * rate) / 20) / 4]).repeat(channels, 1)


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
        with pytest.warns(compatshim.CompatshimWarning, match="NaN"):
            torchaudio.save(name, sound, 8000, **options)
        torch.testing.assert_close(torchaudio.load(name)[0], loud.nan_to_num().clamp(-1, 1), atol=0.03, rtol=0)
    for dtype in (torch.uint8, torch.int16, torch.int32):
        limits = torch.iinfo(dtype)
        torchaudio.save(name, torch.tensor([[limits.min, limits.max]], dtype=dtype), 8000, **options)
        assert torchaudio.load(name)[0][0].tolist() == pytest.approx([-1, 1], abs=0.03)


@pytest.mark.parametrize("name", ["a.mp3", "a.ogg", "a.opus"])
@pytest.mark.parametrize("gain", [1.5, 1e5, 1e30])
def test_lossy_formats_survive_loud_samples_and_nan(torchaudio, name, gain):
    sound = SOUND[:1] * gain
    sound[0, 100] = torch.nan
    with pytest.warns(compatshim.CompatshimWarning, match="NaN"):
        torchaudio.save(name, sound, 16000)
    found = torchaudio.load(name)[0]
    assert (found.clamp(-1, 1) - sound.nan_to_num().clamp(-1, 1)).abs().mean() < 0.1


@pytest.mark.parametrize(
    ("name", "small", "large"),
    [("a.flac", 8, 0), ("a.ogg", -1, 10), ("a.mp3", 32, 128), ("a.mp3", 32000, 128000), ("a.mp3", -9.2, -0.2)],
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
