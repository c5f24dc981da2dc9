"""Run a quiet clip alone, and in a batch beside a loud one."""

from compatshim.kit.repro import require
from compatshim.patches.torchaudio.models._tiny import clips, tiny_bundle

model = tiny_bundle("WAV2VEC2_LARGE_LV60K").get_model()
error = (model(clips(2))[0][1] - model(clips(2)[1:])[0][0]).abs().max()
require(error < 1e-4, f"its company changes a clip's output by {error}")
