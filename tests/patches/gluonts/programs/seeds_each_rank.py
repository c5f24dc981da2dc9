"""Works around the identical batches by seeding each rank differently.

Patches: gluonts.ddp_batches gluonts.ddp_best_checkpoint
Launcher: ranks
"""

import os

import numpy as np
import torch.distributed as dist
from gluonts_setup import TWO, estimator, pl, series
from observed import report

dist.init_process_group("gloo")
pl.seed_everything(dist.get_rank())
wait = pl.callbacks.LambdaCallback(on_train_end=lambda trainer, _: trainer.strategy.barrier())
output = estimator(trainer=TWO, callbacks=[wait]).train_model(series(), shuffle_buffer_length=4)
report(output.trained_net, np.random.rand(), os.path.relpath(output.trainer.checkpoint_callback.best_model_path))
