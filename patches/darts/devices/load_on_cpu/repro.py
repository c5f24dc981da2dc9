"""Save a model from a simulated GPU, and load it in a process that has none."""

import sys

from compatshim.kit.repro import QUIET, continue_without_gpu, require, require_simulated_gpus
from compatshim.patches.darts._toy import waves
import numpy as np
from darts.models import NLinearModel
from torchmetrics import MeanAbsoluteError

series = waves(1)[0]
if sys.argv[1:] != ["load"]:
    require_simulated_gpus()
    model = NLinearModel(6, 2, n_epochs=1, torch_metrics=MeanAbsoluteError(), pl_trainer_kwargs=dict(QUIET))
    model.fit(series)  # on the CPU, because simulated kernels compute nothing
    np.save("expected.npy", model.predict(2).values())
    model.model.to("cuda:0")
    model.trainer_params["accelerator"] = "gpu"
    model.save("model.pt")
    continue_without_gpu("load")

forecast = NLinearModel.load("model.pt", map_location="cpu").predict(2)
require(np.array_equal(forecast.values(), np.load("expected.npy")), "the forecast changed")
