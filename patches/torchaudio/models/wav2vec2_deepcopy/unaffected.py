"""Copies a model after a call without gradients."""

import copy

import torch
from observed import report

from compatshim.patches.torchaudio.models._tiny import clips, tiny_bundle

model = tiny_bundle("WAV2VEC2_BASE").get_model()
with torch.no_grad():
    report(model(clips(1))[0], copy.deepcopy(model)(clips(1))[0])
