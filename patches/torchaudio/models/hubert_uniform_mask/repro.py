"""Mask frames for pre-training, in spans of 2 to 6."""

from compatshim.kit.repro import require
import torch
from torchaudio.models.wav2vec2.components import MaskGenerator

torch.manual_seed(0)
_, mask = MaskGenerator(4, 0.5, "uniform", 2.0, 3, False, 1, 0.0, "static", 0.0, 1, False, 1)(
    torch.ones(1, 40, 4), None
)
require(2 <= mask.sum() < 40, f"{mask.sum()} of 40 frames are masked")
