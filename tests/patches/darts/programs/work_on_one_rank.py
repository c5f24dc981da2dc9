"""Inside a job of two ranks, one alone trains, saves and uses a small model of its own.

Patches: darts.ddp_save darts.ddp_predict
Launcher: ranks
"""

import torch.distributed as dist
from darts_setup import QUIET, linear, waves
from observed import report

dist.init_process_group("gloo")
if dist.get_rank() == 1:
    model = linear({**QUIET, "devices": 1}).fit(waves(1)[0])
    model.save("side.pt")
    report(type(model).load("side.pt").predict(2))
dist.barrier()
