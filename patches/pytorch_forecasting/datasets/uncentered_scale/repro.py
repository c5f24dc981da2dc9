"""Scale values whose mean is -4 and whose deviation is 2, without centering them."""

from compatshim.kit.repro import require
import torch
from pytorch_forecasting import EncoderNormalizer

values = torch.tensor([-6.0, -4.0, -2.0])
scaled = EncoderNormalizer(center=False).fit(values).transform(values)
require(scaled.allclose(values / 2), f"the values were not divided by their deviation: {scaled}")
