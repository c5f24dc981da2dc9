"""Inside a job of two ranks, one alone trains an estimator.

Patches: gluonts.ddp_batches gluonts.ddp_best_checkpoint
Launcher: ranks
"""

import torch.distributed as dist
from gluonts_setup import estimator, forecast, pl, series
from observed import report

dist.init_process_group("gloo")
if dist.get_rank() == 1:
    pl.seed_everything(0)
    report(forecast(estimator(devices=1).train(series())))
dist.barrier()
