"""Beamform two chunks online. The second must come out as it does from the whole recording."""

from compatshim.kit.repro import require
import torch
from torchaudio.transforms import MVDR

torch.manual_seed(0)
spectrum, mask, online = torch.randn(2, 3, 40, dtype=torch.cdouble), torch.rand(3, 40).double(), MVDR(online=True)
for chunk in (slice(20), slice(20, 40)):
    last = online(spectrum[..., chunk], mask[:, chunk], 1 - mask[:, chunk])
error = (last - MVDR()(spectrum, mask, 1 - mask)[..., 20:]).abs().max()
require(error < 1e-9, f"the second chunk is off by {error}")
