"""Runs a WavLM in eval mode with gradients, and in training mode without."""

import torch
from observed import report

from compatshim.patches.torchaudio.models._tiny import clips, tiny_bundle

model = tiny_bundle("WAVLM_BASE").get_model()
report(model(clips(2))[0].detach())
with torch.no_grad():
    report(model.train()(clips(2))[0])
