"""Scales counts in each sample, as floats, and as integers with a transformation that gives floats.

Needs: pytorch-forecasting>=1.3
"""

from observed import report
from pytorch_forecasting import EncoderNormalizer

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

frame = sales([0])
report(dataset(frame.assign(y=frame["t"] % 7.0), target_normalizer=EncoderNormalizer())[0])
report(dataset(frame.assign(y=frame["t"] % 7), target_normalizer=EncoderNormalizer(transformation="log1p"))[0])
