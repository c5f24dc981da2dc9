"""The fixes of what torchaudio 2.0 doesn't have, or has right.

Patches: torchaudio.specaugment_share torchaudio.rnnt_loss_not_scriptable torchaudio.forced_align_tie
Patches: torchaudio.bundle_normalises_batch torchaudio.masking_not_scriptable torchaudio.wavlm_lengths
Needs: torchaudio>=2.1 torchaudio<2.11
"""

import itertools
from unittest import mock

import pytest
import torch
import torchaudio.functional as F
import torchaudio.transforms as T
from support.differential.torchaudio_setup import noise, saved, seeded
from torch.testing import assert_close

from compatshim.patches.torchaudio.models._tiny import clips, network_of, tiny_bundle

pytestmark = pytest.mark.usefixtures("patched")


@pytest.mark.parametrize("is_iid, is_zero", itertools.product([False, True], repeat=2))
def test_specaugment_is_time_masking_and_then_frequency_masking(is_iid, is_zero):
    def by_parts(spectrum):
        fill = 0.0 if is_zero else spectrum.mean().item()
        for mask in [T.TimeMasking(30, is_iid, 0.1)] * 2 + [T.FrequencyMasking(27, is_iid)] * 3:
            spectrum = mask(spectrum, fill)
        return spectrum

    augment, spectrum = T.SpecAugment(2, 30, 3, 27, is_iid, 0.1, is_zero), noise(2, 80, 90)
    for call in (augment, saved(torch.jit.script(augment))):
        assert_close(seeded(call, spectrum), seeded(by_parts, spectrum), atol=0, rtol=0)


def test_a_saved_transducer_loss_has_the_same_gradient():
    logits = noise(2, 4, 3, 5).requires_grad_()
    rest = torch.tensor([[1, 2], [3, 1]]).int(), torch.tensor([4, 3]).int(), torch.tensor([2, 1]).int()
    losses = [call(logits, *rest) for call in (T.RNNTLoss(), saved(torch.jit.script(T.RNNTLoss())))]
    assert torch.equal(*losses) and torch.equal(*(torch.autograd.grad(loss, logits)[0] for loss in losses))


@pytest.mark.parametrize("dtype", [torch.float16, torch.float32, torch.float64])
def test_an_alignment_is_the_best_of_all_paths(dtype):
    targets, paths = [0, 1, 1], torch.tensor(list(itertools.product(range(3), repeat=6)))
    paths = paths[[[key for key, _ in itertools.groupby(path) if key != 2] == targets for path in paths.tolist()]]
    for seed in range(40):
        emissions = (noise(1, 6, 3, seed=seed) - 1).round().to(dtype)
        (path,), (scores,) = F.forced_align(emissions, torch.tensor([targets]), blank=2)
        assert path.tolist() in paths.tolist() and torch.equal(scores, emissions[0, range(6), path])
        assert scores.sum() == emissions[0, range(6), paths].sum(-1).max()


def test_each_clip_of_a_batch_gets_its_star():
    bundle = tiny_bundle("MMS_FA")
    with mock.patch("torchaudio.pipelines._wav2vec2.utils._get_state_dict", return_value=bundle._get_state_dict(None)):
        model = bundle.get_model()
    expected = torch.cat([model(clip[None])[0] for clip in clips(2)])
    for call in (model, torch.jit.script(model)):
        assert_close(call(clips(2))[0], expected, atol=1e-4, rtol=0)


def test_padding_is_masked_when_wavlms_first_layer_is_dropped():
    model = network_of(tiny_bundle("WAVLM_LARGE"))
    del model.encoder.transformer.layers[0]
    output, frames = model(clips(2), torch.tensor([20, 40]))
    assert_close(output[:1, : frames[0]], model(clips(2)[:1, :20])[0], atol=1e-4, rtol=0)
