"""The fixes of torchaudio's functions and transforms, by other ways in and against independent values.

Patches: torchaudio.resample_old_name torchaudio.resample_in_16_bits torchaudio.resample_length
Patches: torchaudio.resample_traced_length torchaudio.resample_not_contiguous torchaudio.mask_in_16_bits
Patches: torchaudio.cmn_constant_bin torchaudio.mvdr_online_mean
Patches: torchaudio.pitch_shift_kernel torchaudio.inverse_mel_no_grad torchaudio.dither_not_random
Patches: torchaudio.overdrive_gradient torchaudio.masking_not_scriptable torchaudio.vad_after_nan
Patches: torchaudio.vad_silence_keeps_tail torchaudio.vad_early_voice_lost
"""

import copy
import math
import pickle

import pytest
import torch
import torchaudio.functional as F
import torchaudio.transforms as T
from support.differential.torchaudio_setup import HAS_TORCHSCRIPT, also_scripted, noise, saved, seeded
from torch.testing import assert_close

import compatshim
from compatshim.patches.torchaudio.signal._voice import RATE, voice_after

pytestmark = pytest.mark.usefixtures("patched")


def without(name):
    return compatshim.applied(disable=f"torchaudio.{name}", strict=True)


def test_the_old_name_still_warns_and_saved_weights_keep_their_filter():
    with without("resample_old_name"):
        old = T.Resample(2, 1, "sinc_interpolation")
    with pytest.warns(UserWarning, match="sinc_interpolation"):
        new = T.Resample(2, 1, "sinc_interpolation")
    assert torch.equal(new.kernel, T.Resample(2, 1).kernel) and not torch.equal(new.kernel, old.kernel)
    new.load_state_dict(old.state_dict())
    assert torch.equal(new(noise(50)), old(noise(50)))


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
def test_a_16_bit_filter_is_the_rounded_one(dtype):
    assert_close(T.Resample(441, 160, dtype=dtype).kernel, T.Resample(441, 160).kernel.to(dtype), atol=4e-3, rtol=0)


@pytest.mark.skipif(not HAS_TORCHSCRIPT, reason="this torch has no TorchScript")
def test_resample_scripts_with_all_its_fixes():
    scripted, batch = torch.jit.script(F.resample), noise(3, 50, 2).transpose(1, 2).bfloat16()
    assert torch.equal(scripted(batch, 3, 2, 6, 0.99, "sinc_interpolation"), F.resample(batch.contiguous(), 3, 2))


@pytest.mark.parametrize("samples", [1, 441, 441 * 1000 + 215])
def test_an_ordinary_clip_keeps_its_length_and_speed_reports_it(samples):
    wave, speed = noise(1, samples), T.Speed(160, 2.757)
    with without("resample_length"):
        expected = speed(wave)[0]
    for call in also_scripted(speed, saved):
        result, lengths = call(wave, torch.tensor([samples], dtype=torch.int32))
        assert torch.equal(result, expected) and lengths.tolist() == [result.size(-1)] and lengths.dtype == torch.int32
    if HAS_TORCHSCRIPT:
        assert torch.equal(torch.jit.trace(speed.resampler, noise(1, 30))(wave), expected)


@pytest.mark.parametrize("samples", [38045, 38047])  # float32 rounds the one down, and the other up
def test_a_length_that_float32_cannot_hold_is_exact(samples):
    speed, lengths = T.Speed(441, 0.003), torch.tensor([samples, 38045, 2])
    for call in also_scripted(speed, saved):
        result, counts = call(torch.ones(samples), lengths)
        assert result.size(-1) == 441 * samples and torch.equal(counts, 441 * lengths)


@pytest.mark.parametrize("dtype, steps", [(torch.bfloat16, 300), (torch.float16, 2100)])
@pytest.mark.parametrize("kind", [T.TimeMasking, T.FrequencyMasking])
@pytest.mark.parametrize("is_iid", [False, True])
def test_16_bit_masks_are_those_of_float32(dtype, steps, kind, is_iid):
    mask, ones = kind(99, is_iid), torch.ones(2, 2, 3, steps)
    ones = ones if kind is T.TimeMasking else ones.transpose(2, 3)
    for call in also_scripted(mask):
        assert_close(seeded(call, ones.to(dtype))[0], seeded(mask, ones)[0].to(dtype), atol=0, rtol=0)


@pytest.mark.parametrize("center", [False, True])
def test_cmn_of_a_bin_that_falls_silent(center):
    features = noise(2, 40, 3)
    features[0, 15:, 1], features[1, :, 2] = -16, -23.02585
    result = F.sliding_window_cmn(features, 8, 4, center, True)
    assert result.isfinite().all() and result[0, 30:, 1].abs().max() < 1e-2 and result[1, :, 2].abs().max() < 1e-2
    window = features[:, 6:14] if center else features[:, 2:11]
    expected = (features[:, 10] - window.mean(1)) / window.std(1, unbiased=False)
    assert_close(result[0, 10], expected[0], atol=1e-4, rtol=0)
    for call in also_scripted(T.SlidingWindowCmn(8, 4, center, True)):
        assert_close(call(features), result)
    assert F.sliding_window_cmn(features[0, :1], norm_vars=True).tolist() == [0, 0, 0]


@pytest.mark.parametrize("is_multi, is_scripted", [(False, HAS_TORCHSCRIPT), (True, False)])
def test_online_mvdr_ends_as_offline_also_after_empty_masks(is_multi, is_scripted):
    spectrum = torch.complex(noise(2, 3, 30), noise(2, 3, 30, seed=1)).cdouble()
    mask = noise(*[2] * is_multi, 3, 30, seed=2).abs().double()
    mask[..., 0, :20] = 0
    online = T.MVDR(multi_mask=is_multi, online=True)
    online = torch.jit.script(online) if is_scripted else online
    for chunk, part in zip(spectrum.split(10, -1), mask.split(10, -1)):
        last = online(chunk, part, 1 - part)
    assert_close(last, T.MVDR(multi_mask=is_multi)(spectrum, mask, 1 - mask)[..., 20:])


def test_training_leaves_pitch_shift_alone():
    wave, model = noise(1, 1000), torch.nn.Sequential(T.PitchShift(8000, 12), torch.nn.Linear(1000, 1))
    optimizer = torch.optim.AdamW(model.parameters(), lr=0.1)
    model(wave).sum().backward()
    optimizer.step()
    for shift in (copy.deepcopy(model[0]), pickle.loads(pickle.dumps(model[0])), *also_scripted(model[0])):
        assert_close(shift(wave), F.pitch_shift(wave, 8000, 12))


def test_a_pitch_shift_that_was_trained_keeps_its_filter():
    with without("pitch_shift_kernel"):
        old = T.PitchShift(8000, -12)
        old(noise(1000))
        old.kernel.data *= 2
    new = T.PitchShift(8000, -12)
    new.load_state_dict(T.PitchShift(8000, -12).state_dict())  # not yet initialised
    new.load_state_dict(old.state_dict())
    assert torch.equal(new.forward(noise(1000)), old(noise(1000)))
    T.PitchShift(8000, 0).load_state_dict(T.PitchShift(8000, 0).state_dict())  # it has no filter


def test_inverse_mel_scale_in_inference_mode():
    expected = seeded(T.InverseMelScale(9, 2), torch.ones(2, 3))
    with torch.inference_mode():
        assert_close(seeded(T.InverseMelScale(9, 2), torch.ones(2, 3)), expected)


@pytest.mark.parametrize("density, variance", [("RPDF", 3 / 16), ("TPDF", 1 / 4), ("GPDF", 1 / 3)])
@pytest.mark.parametrize("channels", [1, 2])
def test_dither_is_white_and_unbiased(density, variance, channels):
    wave = torch.full((channels, 8000), 0.25 / 32768)
    for call in also_scripted(F.dither):
        error = seeded(call, wave, density)[0] * 32768 - 0.25
        assert abs(error.mean()) < 0.02 and abs(error.var() - variance) < 0.02
        assert abs((error[:, 1:] * error[:, :-1]).mean()) < 0.02
    assert (wave == 0.25 / 32768).all() and not torch.equal(F.dither(wave, density), F.dither(wave, density))


@pytest.mark.parametrize("density", ["TPDF", "GPDF"])
def test_dither_follows_the_seed_and_leaves_its_stream(density):
    first, second = (seeded(F.dither, noise(2, 50), density) for _ in range(2))
    assert_close(first, second, atol=0, rtol=0)
    with without("dither_not_random"):
        assert seeded(F.dither, noise(2, 50), density)[1] == first[1]


def test_overdrive_keeps_its_values_and_has_their_gradient():
    wave = (noise(2, 2, 9) / 5).double().requires_grad_()
    for call in also_scripted(F.overdrive):
        assert torch.equal(call(wave), call(wave.detach()))
        assert torch.autograd.gradcheck(call, wave)
    assert torch.autograd.gradgradcheck(F.overdrive, wave)


@pytest.mark.parametrize("is_scripted", sorted({False, HAS_TORCHSCRIPT}))
def test_vad_keeps_the_voice_and_nothing_else(is_scripted):
    def vad(clip, **settings):
        transform = T.Vad(RATE, **settings)
        return (torch.jit.script(transform) if is_scripted else transform)(clip)

    clip = voice_after(0.5)[None]
    stereo, kept = torch.cat([clip, 0 * clip]), vad(clip).size(-1)
    assert RATE // 2 <= kept < RATE and vad(torch.zeros(2, 500)).shape == (2, 0)
    assert torch.equal(vad(clip, pre_trigger_time=0.2), clip[:, -kept - RATE // 5 :])
    assert torch.equal(vad(clip, pre_trigger_time=0.7), clip) and torch.equal(vad(stereo), stereo)
    clip[0, 10] = math.inf
    assert torch.equal(vad(clip), clip[:, -kept:])
