"""Searches for a learning rate, with torch's check turned off by its environment variable."""

import os

from darts_setup import linear, waves
from observed import report

os.environ["TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD"] = "1"
report(linear().lr_find(waves(1), num_training=3).results["loss"])
