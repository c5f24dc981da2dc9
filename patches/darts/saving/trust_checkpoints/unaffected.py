"""Saves a model and loads its weights, with torch's check turned off by its environment variable."""

import os

from darts_setup import linear, waves
from observed import report

os.environ["TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD"] = "1"
linear().fit(waves(1, 10)[0]).save("model.pt")
model = linear()
model.load_weights("model.pt")
report(model.model)
