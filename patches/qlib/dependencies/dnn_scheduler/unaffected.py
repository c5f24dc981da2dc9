"""Builds the scheduler itself, without verbose."""

from observed import report
from qlib.contrib.model.pytorch_nn import DNNModelPytorch
from torch.optim.lr_scheduler import ReduceLROnPlateau

network = {"input_dim": 6, "layers": (4,)}
model = DNNModelPytorch(GPU=-1, pt_model_kwargs=network, scheduler=lambda optimizer: ReduceLROnPlateau(optimizer))
report(model.scheduler.patience)
