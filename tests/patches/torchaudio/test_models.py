"""The wav2vec2 family in batches, scripted and copied.

Patches: torchaudio.bundle_normalises_batch torchaudio.wavlm_lengths torchaudio.wavlm_no_grad
Patches: torchaudio.wavlm_features_lose_position torchaudio.wav2vec2_deepcopy
"""

import copy
import pickle

import pytest
import torch
from support.differential.torchaudio_setup import HAS_TORCHSCRIPT
from torch.testing import assert_close

from compatshim.patches.torchaudio.models._tiny import clips, network_of, tiny_bundle

pytestmark = pytest.mark.usefixtures("patched")
CLOSE = {"atol": 1e-4, "rtol": 0}


@pytest.mark.parametrize("name", ["HUBERT_LARGE", "WAVLM_LARGE"])
@pytest.mark.parametrize("is_scripted", sorted({False, HAS_TORCHSCRIPT}))
def test_a_clip_in_a_padded_batch_gives_what_it_gives_alone(name, is_scripted):
    model, batch, lengths = tiny_bundle(name).get_model(), clips(3), torch.tensor([25, 40, 12])
    call = torch.jit.script(model) if is_scripted else model
    (output, frames), (features, _) = call(batch, lengths), call.extract_features(batch, lengths)
    for row, length in enumerate(lengths):
        alone = batch[row : row + 1, :length]
        assert_close(output[row, : frames[row]], model(alone)[0][0], **CLOSE)
        assert_close(features[-1][row, : frames[row]], model.extract_features(alone)[0][-1][0], **CLOSE)


def test_wavlm_still_refuses_a_mask_that_differs_between_queries():
    transformer = network_of(tiny_bundle("WAVLM_BASE")).encoder.transformer
    with pytest.raises(AssertionError):
        transformer(torch.ones(1, 5, 8), torch.full((1, 1, 5, 5), -1e4).triu(1))


def test_a_frozen_wavlm_and_one_in_inference_mode():
    model, lengths = tiny_bundle("WAVLM_BASE").get_model(), torch.tensor([20, 40])
    expected = model(clips(2), lengths)
    with torch.inference_mode():
        assert_close(model(clips(2), lengths), expected)
    assert_close(model.requires_grad_(False)(clips(2), lengths), expected)
    assert not any(part.training for part in model.modules())


@pytest.mark.parametrize("name", ["WAV2VEC2_BASE", "WAVLM_LARGE"])
def test_a_copy_trains_on_its_own(name):
    model = tiny_bundle(name).get_model()
    expected, twin = model(clips(1))[0], copy.deepcopy(model)
    twin(clips(1))[0][0, 0, 0].backward()
    assert all(each.grad is None for each in model.parameters())
    assert all(each.grad is not None for name, each in twin.named_parameters() if "pos_conv" in name)
    assert torch.equal(twin(clips(1))[0], expected)
    assert pickle.loads(pickle.dumps(type(model).forward)) is type(model).forward
