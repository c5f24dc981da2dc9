"""Search for a learning rate."""

from compatshim.kit.repro import QUIET, require
from compatshim.patches.darts._toy import waves
from darts.models import NLinearModel

search = NLinearModel(6, 2, pl_trainer_kwargs=dict(QUIET)).lr_find(waves(2), num_training=3)
require(search.results["loss"], "no learning rate was tried")
