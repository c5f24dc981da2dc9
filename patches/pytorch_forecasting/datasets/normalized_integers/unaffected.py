"""Scales counts by group, as floats, and as integers with a transformation that gives floats.

Needs: pytorch-forecasting>=1.1,<1.5
"""

from observed import report
from pytorch_forecasting import GroupNormalizer

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

frame = sales(range(2))
for counts, transformation in ((frame["t"] % 7.0, None), (frame["t"] % 7, "log1p")):
    normalizer = GroupNormalizer(groups=["store"], transformation=transformation)
    report(dataset(frame.assign(y=counts), target_normalizer=normalizer)[0])
