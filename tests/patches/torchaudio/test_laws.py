"""Laws of torchaudio's functions and transforms.

Patches: torchaudio.quiet_loudness torchaudio.loudness_clipped torchaudio.deemphasis_clipped torchaudio.silent_noise
Patches: torchaudio.dcshift_changes_input torchaudio.mask_dimensions torchaudio.mask_in_16_bits
Patches: torchaudio.resample_in_16_bits torchaudio.resample_not_contiguous torchaudio.cmn_constant_bin
"""

import io
import math
import pickle

import pytest
import torch
import torchaudio.functional as F
import torchaudio.transforms as T
from support.differential.torchaudio_setup import noise
from support.laws import in_pairs

pytestmark = pytest.mark.usefixtures("patched")


@in_pairs(gain=[0.1, 1, 30], shape=[(1,), (2,), (3, 2)], dtype=[torch.float32, torch.float64])
def test_loudness_rises_with_the_gain(gain, shape, dtype):
    sound = noise(*shape, 8000).to(dtype)
    rise = F.loudness(sound * gain, 16000) - F.loudness(sound / 100, 16000)
    torch.testing.assert_close(rise, torch.full_like(rise, 20 * math.log10(100 * gain)), atol=1e-3, rtol=0)


def test_a_clips_result_does_not_depend_on_its_company():
    clips, snr = noise(4, 1, 8000) * torch.tensor([0, 1e-5, 0.1, 9])[:, None, None], torch.full((4, 1), 5.0)
    calls = [
        lambda rows: T.Loudness(16000)(clips[rows]),
        lambda rows: T.Deemphasis()(clips[rows]),
        lambda rows: T.AddNoise()(noise(4, 1, 8000, seed=1)[rows], clips[rows], snr[rows]),
    ]
    for call in calls:
        together = call(slice(None))
        assert together.isfinite().all()
        torch.testing.assert_close(together, torch.cat([call([row]) for row in range(4)]))


@in_pairs(gain=[0.5, 3, 30000], coeff=[0.5, 0.97])
def test_deemphasis_inverts_preemphasis(gain, coeff):
    sound = noise(2, 300) * gain
    torch.testing.assert_close(F.deemphasis(F.preemphasis(sound, coeff), coeff), sound, atol=1e-4 * gain, rtol=0)


@in_pairs(batch=[(), (2,), (2, 3)], p=[0.01, 1.0], dtype=[torch.float32, torch.bfloat16])
def test_a_time_mask_covers_whole_steps_and_keeps_its_limits(batch, p, dtype):
    torch.manual_seed(0)
    masked = torch.stack([T.TimeMasking(20, p=p)(torch.ones(*batch, 4, 1500, dtype=dtype)) for _ in range(20)]) == 0
    assert torch.equal(masked, masked[..., :1, :].expand_as(masked))
    assert 0 < masked.sum(-1).max() < min(20, 1500 * p)


@in_pairs(rates=[(441, 160), (2, 3)], dtype=[torch.float64, torch.bfloat16], order=[(0, 1, 2), (1, 0, 2)])
def test_a_resampled_tone_is_that_tone(rates, dtype, order):
    def tone(rate):
        return torch.sin(torch.arange(rate * 1000 // rates[0]) / rate * min(rates) / 2).repeat(2, 3, 1).permute(order)

    resampled, expected = F.resample(tone(rates[0]).to(dtype), *rates).float(), tone(rates[1])
    torch.testing.assert_close(resampled[..., 20:300], expected[..., 20:300], atol=0.02, rtol=0)


CALLS = {
    "resample": lambda sound: (sound, 3, 2, 6, 0.99, "sinc_interp_hann", None),
    "sliding_window_cmn": lambda sound: (sound.view(4, -1).clamp(min=0), 3, 2, False, True),
    "loudness": lambda sound: (sound, 16000),
    "deemphasis": lambda sound: (sound, 0.97),
    "dcshift": lambda sound: (sound, 0.2, 0.05),
    "add_noise": lambda sound: (sound, sound.flip(0) * torch.tensor([[0], [1]]), torch.ones(2), torch.tensor([5, 9])),
    "mask_along_axis": lambda sound: (sound[None], 9, 0.0, 2, 1.0),
}


@pytest.mark.parametrize("name", CALLS)
def test_a_function_leaves_its_input_alone_and_scripts_to_the_same(name):
    def result(function):
        torch.manual_seed(0)
        return function(*CALLS[name](sound))

    sound, function = noise(2, 8000), getattr(F, name)
    expected = result(function)
    assert torch.equal(sound, noise(2, 8000))
    assert pickle.loads(pickle.dumps(function)) is function
    if _scripts(F.lfilter if name in ("loudness", "deemphasis") else F.gain):
        torch.jit.save(torch.jit.script(function), file := io.BytesIO())
        torch.testing.assert_close(result(torch.jit.load(io.BytesIO(file.getvalue()))), expected)


def _scripts(function):
    """In some releases lfilter can't be saved as TorchScript, patched or not."""
    try:
        torch.jit.save(torch.jit.script(function), io.BytesIO())
    except Exception:
        return False
    return True


def test_silence_leaves_the_gradient_finite():
    sound = noise(2, 50).requires_grad_()
    F.add_noise(sound, torch.zeros(2, 50), torch.ones(2)).sum().backward()
    assert torch.equal(sound.grad, torch.ones(2, 50))
    gain = torch.ones((), requires_grad=True)
    F.loudness(noise(2, 1, 8000) * torch.tensor([0, 0.1])[:, None, None] * gain, 16000).sum().backward()
    assert gain.grad.item() == pytest.approx(20 / math.log(10), rel=1e-3)


def test_a_filter_is_causal_also_before_a_nan():
    sound = torch.tensor([[0.1, 0.1, 0.1, math.nan]])
    assert torch.equal(F.deemphasis(sound)[:, :3], F.deemphasis(sound[:, :3]))
