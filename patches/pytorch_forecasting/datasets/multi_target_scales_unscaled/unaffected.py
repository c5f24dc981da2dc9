"""Adds the scales of two targets for one series, and for two series that GroupNormalizers scale."""

from observed import report
from pytorch_forecasting.data import EncoderNormalizer, GroupNormalizer

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

for stores, make in (([0], EncoderNormalizer), ([0, 9], lambda: GroupNormalizer(groups=["store"]))):
    frame = sales(stores, 12).assign(z=lambda table: table["price"] + 5)
    data = dataset(frame, target=["y", "z"], target_normalizer=[make(), make()], add_target_scales=True)
    report(data[0][0]["x_cont"])
