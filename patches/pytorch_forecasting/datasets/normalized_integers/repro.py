"""Scale a target of counts by group, once as integers and once as floats."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales
from pytorch_forecasting import GroupNormalizer

frame = sales(range(2))
integers, floats = (
    dataset(frame.assign(y=counts), target_normalizer=GroupNormalizer(groups=["store"]))[0][0]["x_cont"]
    for counts in (frame["t"] % 7, frame["t"] % 7.0)
)
require(integers.allclose(floats), f"the scaled counts lost their decimals: {integers[:3, -1]}")
