"""Score a prediction that is wrong in one row only."""

from importlib.util import find_spec

from compatshim.kit.repro import require, skip
import torch

if find_spec("qlib.contrib.model.pytorch_general_nn") is None:
    skip("this Qlib has no GeneralPTNN")
from qlib.contrib.model.pytorch_general_nn import GeneralPTNN

label, weight = torch.tensor([-2.0, -1.0, 1.0, 2.0]), torch.tensor([3.0, 1.0, 0.0, 1.0])
prediction = label + torch.tensor([2.0, 0.0, 0.0, 0.0])
for shape in ((4,), (4, 1)):
    loss = GeneralPTNN(GPU=-1).loss_fn(prediction.reshape(shape), label, weight).item()
    require(loss == 3, f"GeneralPTNN's loss is {loss}, not 3, for outputs of shape {shape}")
