"""Run a WavLM with gradients, and without."""

from compatshim.kit.repro import require
import torch
from compatshim.patches.torchaudio.models._tiny import clips, tiny_bundle

model = tiny_bundle("WAVLM_BASE").get_model()
expected = model(clips(2))[0]
with torch.no_grad():
    require(torch.allclose(model(clips(2))[0], expected, atol=1e-5), "no_grad changes the output")
