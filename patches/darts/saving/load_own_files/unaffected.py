"""Saves a model and loads it, with torch's check turned off by its environment variable."""

import os

from darts_setup import linear, waves
from observed import report

os.environ["TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD"] = "1"
model = linear().fit(waves(1, 10)[0])
model.save("model.pt")
report(type(model).load("model.pt").model)
