"""Compare the last of a WavLM's features with its output."""

from compatshim.kit.repro import require
from compatshim.patches.torchaudio.models._tiny import clips, tiny_bundle

model = tiny_bundle("WAVLM_BASE").get_model()
error = (model.extract_features(clips(2))[0][-1] - model(clips(2))[0]).abs().max()
require(error < 1e-5, f"the last layer's features are off by {error}")
