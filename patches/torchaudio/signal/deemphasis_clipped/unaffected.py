"""Undoes the pre-emphasis of a wave within full scale."""

import torch
from observed import report
from torchaudio.functional import deemphasis, preemphasis

wave = 0.99 * torch.sin(torch.arange(400) / 20)
restored = deemphasis(preemphasis(wave))
report(restored)
