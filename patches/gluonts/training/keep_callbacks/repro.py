"""Train one estimator twice."""

from compatshim.kit.repro import require
from compatshim.patches.gluonts._toy import DATA, estimator, recorder

batches: list[object] = []
model = estimator(callbacks=[recorder(batches)])
model.train(DATA)
model.train(DATA)
require(len(batches) == 4, f"the callback ran in {len(batches) // 2} of 2 trainings")
