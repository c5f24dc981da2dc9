"""Build the model with its default scheduler."""

from compatshim.kit.repro import require
from qlib.contrib.model.pytorch_nn import DNNModelPytorch

model = DNNModelPytorch(GPU=-1, pt_model_kwargs={"input_dim": 6, "layers": (4,)})
require(model.scheduler.patience == 10, "the scheduler changed")
