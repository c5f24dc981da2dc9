"""Loads a model with a metric. It was saved from the CPU, and its trainer asks for any one device."""

from darts_setup import QUIET, linear, waves
from observed import report
from torchmetrics import MeanAbsoluteError

model = linear({**QUIET, "devices": 1}, torch_metrics=MeanAbsoluteError()).fit(waves(1, 10)[0])
model.trainer_params["accelerator"] = "auto"
model.save("model.pt")
loaded = type(model).load("model.pt", map_location="cpu")
report(loaded.model, loaded.trainer_params["accelerator"], loaded.trainer_params["devices"])
