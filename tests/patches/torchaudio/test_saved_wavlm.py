"""WavLMs that were saved with and without the fixes that change their features.

Patches: torchaudio.wavlm_features_lose_position torchaudio.wavlm_large_norm_order
Needs: torchaudio<2.1
"""

import copy
import pickle
from unittest import mock

import pytest
import torch
from torchaudio.models.wav2vec2.utils import import_huggingface

import compatshim
from compatshim.patches.torchaudio.models._tiny import clips, network_of, tiny_bundle

pytestmark = pytest.mark.usefixtures("patched")
FEATURES, ORDER = "torchaudio.wavlm_features_lose_position", "torchaudio.wavlm_large_norm_order"


def output(model):
    with torch.no_grad():
        return model(clips(1))[0]


def features(model):
    with torch.no_grad():
        return model.extract_features(clips(1))[0][-1]


def loaded(name, weights):
    model = tiny_bundle(name).get_model()
    model.load_state_dict(weights)
    return model


def test_a_large_model_that_was_tuned_with_the_bug_keeps_it():
    with compatshim.applied(disable=ORDER):
        old = tiny_bundle("WAVLM_LARGE").get_model()
        weights, expected = old.state_dict(), output(old)
    with mock.patch("compatshim.kit.marks.report_trained_with_bug") as warn:
        model = loaded("WAVLM_LARGE", weights)
    warn.assert_called_once_with(ORDER)
    assert torch.equal(output(model), expected) and list(model.state_dict()) == list(weights)
    assert torch.equal(output(pickle.loads(pickle.dumps(old))), expected)
    with compatshim.applied(enable=ORDER):
        assert torch.equal(output(loaded("WAVLM_LARGE", weights)), output(tiny_bundle("WAVLM_LARGE").get_model()))


def test_a_large_model_that_was_tuned_with_the_fix_needs_it():
    model = tiny_bundle("WAVLM_LARGE").get_model()
    model.load_state_dict({}, strict=False)  # as when only a head is loaded
    weights, expected, pickled = dict(model.state_dict()), output(model), pickle.dumps(model)
    assert torch.equal(output(loaded("WAVLM_LARGE", weights)), expected)
    with compatshim.applied(disable=ORDER):
        assert torch.equal(output(pickle.loads(pickled)), expected) and b"compatshim" not in pickled
        with pytest.raises(RuntimeError, match=ORDER):
            loaded("WAVLM_LARGE", weights)


def test_features_of_weights_without_a_record_wait_for_the_users_word():
    with compatshim.applied(disable=FEATURES):
        old = tiny_bundle("WAVLM_BASE").get_model()
        weights, expected = old.state_dict(), output(old)
    for model in (loaded("WAVLM_BASE", weights), pickle.loads(pickle.dumps(old))):
        assert torch.equal(output(model), expected)
        with pytest.raises(compatshim.PatchError, match=f"COMPATSHIM_ENABLE={FEATURES}.*COMPATSHIM_DISABLE={FEATURES}"):
            features(model)
    with pytest.raises(torch.jit.Error, match=FEATURES):
        torch.jit.script(loaded("WAVLM_BASE", weights)).extract_features(clips(1))
    with compatshim.applied(enable=FEATURES):
        assert torch.equal(features(model), expected)


def test_a_wavlm_needs_the_patch_only_once_it_has_given_features():
    model = tiny_bundle("WAVLM_BASE").get_model()
    output(model)
    before, expected, after, pickled = model.state_dict(), features(model), model.state_dict(), pickle.dumps(model)
    for again in (loaded("WAVLM_BASE", before), loaded("WAVLM_BASE", dict(after)), pickle.loads(pickled)):
        assert torch.equal(features(again), expected)
    with compatshim.applied(disable=FEATURES):
        assert torch.equal(output(loaded("WAVLM_BASE", before)), expected)
        with pytest.raises(RuntimeError, match=FEATURES):
            loaded("WAVLM_BASE", after)
        with pytest.raises(compatshim.PatchError, match=FEATURES):
            pickle.loads(pickled)


def test_a_model_around_a_wavlm_that_was_trained_with_the_bug_keeps_it():
    def build():
        return torch.nn.ModuleDict({"speech": tiny_bundle("WAVLM_BASE").get_model(), "head": torch.nn.Linear(8, 1)})

    with compatshim.applied(disable=FEATURES):
        old = build()
        weights, expected = old.state_dict(), features(old.speech)
    model = build()
    right, new_weights = features(model.speech), model.state_dict()
    with mock.patch("compatshim.kit.marks.report_trained_with_bug") as warn:
        model.load_state_dict(weights)
        assert torch.equal(output(model.speech), right) and not warn.called
        assert torch.equal(features(model.speech), expected) and list(model.state_dict()) == list(weights)
        warn.assert_called_once_with(FEATURES)
        model.load_state_dict(model.state_dict())  # as after fine-tuning
        assert torch.equal(features(pickle.loads(pickle.dumps(model)).speech), expected)
    scripted = torch.jit.script(copy.deepcopy(model.speech))  # scripting removes a model's weight_norm
    torch.testing.assert_close(scripted.extract_features(clips(1))[0][-1], expected)
    model.load_state_dict(dict(weights))  # without torch's metadata, nothing is known
    with pytest.raises(compatshim.PatchError, match=FEATURES):
        features(model.speech)
    model.load_state_dict(new_weights)
    assert torch.equal(features(model.speech), right) and not torch.equal(right, expected)


@pytest.mark.parametrize("name", ["WAVLM_BASE", "WAVLM_LARGE"])
def test_a_copy_that_averages_the_weights_has_the_same_keys_and_need(name):
    model = tiny_bundle(name).get_model()
    output(model)
    average = copy.deepcopy(model)
    average.load_state_dict(model.state_dict())
    assert b"compatshim" not in pickle.dumps(average)
    features(model)
    pickled = pickle.dumps(average)
    assert list(average.state_dict()) == list(model.state_dict())
    with compatshim.applied(disable=FEATURES), pytest.raises(compatshim.PatchError, match=FEATURES):
        pickle.loads(pickled)


def test_a_new_wavlm_and_one_from_hugging_face_are_not_asked_about():
    bundle = tiny_bundle("WAVLM_BASE")
    model = network_of(bundle)
    assert torch.equal(features(model), output(model))
    theirs = type("WavLMModel", (), {})()
    theirs.feature_extractor, theirs.feature_projection = model.feature_extractor, model.encoder.feature_projection
    theirs.encoder = mock.Mock(state_dict=lambda: dict(model.encoder.transformer.named_parameters()))
    settings = {key: value for key, value in bundle._params.items() if key != "aux_num_out"}
    with mock.patch.object(import_huggingface, "transform_wavlm_encoder_state"):
        assert torch.equal(features(import_huggingface._build(settings, theirs).eval()), output(model))
