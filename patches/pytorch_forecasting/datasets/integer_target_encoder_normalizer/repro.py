"""Scale a target of counts in each sample, once as integers and once as floats."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales
from pytorch_forecasting import EncoderNormalizer

frame = sales([0])
integers, floats = (
    dataset(frame.assign(y=counts), target_normalizer=EncoderNormalizer())[0][0]["x_cont"]
    for counts in (frame["t"] % 7, frame["t"] % 7.0)
)
require(integers.equal(floats), f"the scaled counts are {integers[:, -1]}")
