"""Gives DNNModelPytorch a scheduler of its own and a device by name.

Patches: qlib.dnn_scheduler qlib.gpu_ordinal
"""

from observed import report
from qlib.contrib.model.pytorch_nn import DNNModelPytorch
from qlib_setup import start
from torch.optim.lr_scheduler import ReduceLROnPlateau


class Talkative(ReduceLROnPlateau):
    def __init__(self, optimizer, verbose):
        super().__init__(optimizer, patience=1)
        self.talks = verbose


start()
network = {"input_dim": 6, "layers": (4,)}
model = DNNModelPytorch(GPU="cpu:0", pt_model_kwargs=network, scheduler=lambda optimizer: Talkative(optimizer, True))
for _ in range(4):
    model.scheduler.step(1.0)
report(str(model.device), model.scheduler.talks, model.train_optimizer.param_groups[0]["lr"])
