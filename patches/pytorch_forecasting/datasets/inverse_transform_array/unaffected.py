"""Turns its array into a tensor before it undoes the scaling.

Needs: pytorch-forecasting>=1.1,<1.5
"""

import numpy as np
import torch
from observed import report
from pytorch_forecasting.data import TorchNormalizer

normalizer = TorchNormalizer().fit(torch.tensor([2.0, 4.0, 6.0]))
report(normalizer.inverse_transform(torch.from_numpy(np.array([[-1.0], [2.0]]))))
