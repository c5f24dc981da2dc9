"""Train on two processes with a fixed seed, and compare their batches."""

from typing import Any

from compatshim.kit.forking import fork_two_ranks
from compatshim.kit.repro import TWO_PROCESSES, on_all_ranks, require
from compatshim.patches.gluonts._toy import DATA, estimator, recorder
from gluonts.torch.model.estimator import pl

fork_two_ranks()
batches: list[Any] = []
pl.seed_everything(0, workers=True)
estimator(callbacks=[recorder(batches)], **TWO_PROCESSES).train(DATA)
first, second = on_all_ranks(batches)
require(first != second, "both ranks trained on identical batches")
