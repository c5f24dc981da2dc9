"""Run a short clip alone, and padded with its length given."""

from compatshim.kit.repro import require
import torch
from compatshim.patches.torchaudio.models._tiny import clips, network_of, tiny_bundle

model = network_of(tiny_bundle("WAVLM_LARGE"))
padded, frames = model(clips(2), torch.tensor([20, 40]))
error = (padded[0, : frames[0]] - model(clips(2)[:1, :20])[0][0]).abs().max()
require(error < 1e-4, f"the padding changes the output by {error}")
