"""Align two tokens where the middle frame is as likely blank as the first token."""

from compatshim.kit.repro import require, skip
import torch
import torchaudio

if not hasattr(torchaudio.functional, "forced_align"):
    skip("this torchaudio has no forced_align")
if not torchaudio._extension._IS_TORCHAUDIO_EXT_AVAILABLE:
    skip("torchaudio's native library does not load here")

emissions = torch.tensor([[[0.1, 0.8, 0.1], [0.45, 0.45, 0.1], [0.1, 0.1, 0.8]]]).log()
path, scores = torchaudio.functional.forced_align(emissions, torch.tensor([[1, 2]]))
require(scores[0, 1].exp() > 0.4, f"the path {path.tolist()} is not the best")
