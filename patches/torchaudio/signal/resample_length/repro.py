"""Change the speed of a clip by 441/160, where the last sample just begins within the clip."""

from compatshim.kit.repro import require
import torch
from torchaudio.functional import speed

samples = 441 * 1000 + 215  # times 160 / 441, that is 160078.005
fast, lengths = speed(torch.ones(1, samples), 160, 2.757, torch.tensor([samples]))
require(fast.size(-1) == lengths.item() == 160079, f"160079 became {fast.size(-1)}, counted as {lengths.item()}")
