"""The ranks draw one permutation in every pass, and each takes every second series.

Patches: gluonts.ddp_batches gluonts.ddp_best_checkpoint
Launcher: python
"""

import random

import numpy as np
import torch.distributed as dist
from gluonts_setup import TWO, estimator, pl, series
from observed import report


class Shard:
    def __len__(self):
        return 4

    def __iter__(self):
        own = np.random.permutation(8)[dist.get_rank() :: 2]
        report(own)
        return (series(8)[index] for index in own)


pl.seed_everything(0)
wait = pl.callbacks.LambdaCallback(on_train_end=lambda trainer, _: trainer.strategy.barrier())
report(estimator(trainer=TWO, callbacks=[wait]).train(Shard()).prediction_net, np.random.rand(), random.random())
