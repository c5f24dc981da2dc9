"""Trim two seconds of silence."""

from compatshim.kit.repro import require
import torch
from torchaudio.functional import vad

kept = vad(torch.zeros(4000), 2000)
require(len(kept) == 0, f"it keeps {len(kept)} samples of silence")
