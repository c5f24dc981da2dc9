"""Scales values with a negative mean, and either centers them or uses the identity method.

Needs: pytorch-forecasting>=1.1,<1.5
"""

import torch
from observed import report
from pytorch_forecasting import EncoderNormalizer

values = torch.tensor([-6.0, -4.0, -2.0])
for normalizer in (EncoderNormalizer(), EncoderNormalizer(method="identity", center=False)):
    report(normalizer.fit(values).transform(values))
