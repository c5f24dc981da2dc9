"""Extracts the first layer of a WavLM, and all of a wav2vec2."""

from observed import report

from compatshim.patches.torchaudio.models._tiny import clips, tiny_bundle

for name, count in [("WAVLM_BASE", 1), ("WAV2VEC2_BASE", None)]:
    model = tiny_bundle(name).get_model()
    report([each.detach() for each in model.extract_features(clips(2), num_layers=count)[0]], list(model.state_dict()))
