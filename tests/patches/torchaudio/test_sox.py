"""Patches: torchaudio.sox_effects
Needs: torchaudio>=2.9,<2.10
"""

import io
import pickle
import subprocess
import sys

import pytest
import torch
import torchaudio
from support import sox_cases
from support.sandbox import ROOT, clean_environment
from support.sox_cases import sound

import compatshim
from compatshim.patches.torchaudio.audio.sox_effects import program

pytestmark = pytest.mark.usefixtures("patched")


def test_the_results_are_those_of_torchaudio_2_0(tmp_path):
    old_python = ROOT / ".nox" / "torch2.0" / "bin" / "python"
    subprocess.run([old_python, sox_cases.__file__, tmp_path], env=clean_environment(), check=True)
    expected, found = torch.load(tmp_path / "expected.pt"), sox_cases.results(tmp_path)
    for name, (samples, rate) in expected.items():
        assert found[name][1] == rate, name
        torch.testing.assert_close(found[name][0], samples, rtol=0, atol=2e-7 * samples.is_floating_point(), msg=name)


@pytest.mark.parametrize("name", ["|touch ran.wav", "-n", "a b; touch ran *.wav", "$(touch ran).wav"])
def test_a_path_is_only_a_path(name, tmp_path):
    torchaudio.save(tmp_path / name, sound(), 8000, format="wav")
    assert torchaudio.sox_effects.apply_effects_file(name, [["reverse"]])[0].allclose(sound().flip(1), atol=1e-6)
    assert [path.name for path in tmp_path.iterdir()] == [name]


@pytest.mark.parametrize(
    "effects",
    [
        [["gain", "-3; touch ran"]],
        [["noiseprof", "ran"]],
        [["gain", "0", "noiseprof", "ran"]],
        [["ran.wav"]],
        ["gain"],
        [[]],
    ],
)
def test_a_bad_effect_is_an_error_and_writes_nothing(effects, tmp_path):
    with pytest.raises(RuntimeError):
        torchaudio.sox_effects.apply_effects_tensor(sound(), 8000, effects)
    assert not list(tmp_path.iterdir())


def test_file_objects_empty_sounds_and_the_users_sox_options(monkeypatch):
    monkeypatch.setenv("SOX_OPTS", "--norm")
    torchaudio.save(file := io.BytesIO(), sound(), 8000, format="wav")
    file.seek(0)
    assert torchaudio.sox_effects.apply_effects_file(file, [])[0].allclose(sound(), atol=1e-6)
    assert torchaudio.sox_effects.apply_effects_tensor(sound()[:, :0], 8000, [["vol", "2"]])[0].shape == (2, 0)


def test_sox_reads_opus_at_48_khz_and_writes_flac_in_24_bits():
    sox_io = torchaudio.backend.sox_io_backend
    torchaudio.save("a.opus", sound(), 16000)
    for samples, rate in (sox_io.load("a.opus"), torchaudio.sox_effects.apply_effects_file("a.opus", [])):
        assert (samples.shape, rate) == ((2, 12000), 48000)
        assert (samples[0, ::3] - sound()[0]).abs().mean() < 0.05
    assert (sox_io.info("a.opus").encoding, sox_io.info("a.opus").num_frames) == ("OPUS", 12000)
    sox_io.save("a.flac", sound(), 8000)
    assert sox_io.info("a.flac").bits_per_sample == 24


def test_nan_is_not_taken_for_silence():
    with pytest.raises(RuntimeError, match="NaN"):
        torchaudio.sox_effects.apply_effects_tensor(sound() * torch.nan, 8000, [["reverse"]])


def test_integers_are_dithered():
    silence = torch.zeros(1, 400, dtype=torch.int16)
    assert torchaudio.sox_effects.apply_effects_tensor(silence, 8000, [["dither"]])[0].abs().max() == 1


def test_a_seed_is_followed_or_refused(monkeypatch):
    def synth(kind="whitenoise", seed=None):
        if seed is not None:
            torchaudio.utils.sox_utils.set_seed(seed)
        return torchaudio.sox_effects.apply_effects_tensor(sound(), 8000, [["synth", kind]])[0]

    monkeypatch.setitem(program.SETTINGS, "seed", program.UNSEEDED)
    assert synth(seed=0).equal(synth(seed=0))
    for seed in (None, 7):  # neither may give that noise again
        with pytest.raises(RuntimeError, match="set_seed"):
            synth(seed=seed)
    assert synth("sine").any()


def test_without_sox_it_imports_and_says_how_to_get_it(monkeypatch):
    compatshim.revert("torchaudio.sox_effects")  # an earlier test has loaded it
    monkeypatch.setenv("PATH", "")
    compatshim.apply()
    assert not hasattr(torchaudio, "sox_effects")
    torchaudio.utils.sox_utils.set_verbosity(0)
    from torchaudio.sox_effects import apply_effects_tensor

    with pytest.raises(RuntimeError, match="apt install sox"):
        apply_effects_tensor(sound(), 8000, [["reverse"]])


def test_lists_pickling_and_revert():
    assert "rate" in torchaudio.sox_effects.effect_names() and "flac" in torchaudio.utils.sox_utils.list_read_formats()
    assert "factor" in torchaudio.utils.sox_utils.list_effects()["speed"]
    assert b"compatshim" not in pickle.dumps(torchaudio.sox_effects.apply_effects_file)
    compatshim.revert("torchaudio.sox_effects")
    assert not hasattr(torchaudio, "sox_effects") and not [name for name in sys.modules if ".sox_effects.sox_" in name]
