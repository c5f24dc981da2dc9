"""Runs one clip through a large bundle, without and with its full length."""

import torch
from observed import report

from compatshim.patches.torchaudio.models._tiny import clips, tiny_bundle

model = tiny_bundle("WAV2VEC2_LARGE_LV60K").get_model()
with torch.no_grad():
    report(model(clips(1)), model(clips(1), torch.tensor([40])), model.extract_features(clips(1)))
