"""Sets up an optimizer, which lists the installed packages, and undoes a scaling with gradients.

Patches: pytorch_forecasting.unnamed_distribution pytorch_forecasting.inverse_transform_array
Needs: pytorch-forecasting>=1.1,<1.5
"""

import torch
from observed import report
from pytorch_forecasting.data import TorchNormalizer
from pytorch_forecasting_setup import dataset, tft

model = tft(dataset())
report([type(model.configure_optimizers()["optimizer"]).__name__ for _ in range(2)])
scaled = torch.ones(3, requires_grad=True)
values = TorchNormalizer(transformation="log").fit(torch.tensor([1.0, 2.0, 4.0])).inverse_transform(y=scaled)
report(values, torch.autograd.grad(values.sum(), scaled))
