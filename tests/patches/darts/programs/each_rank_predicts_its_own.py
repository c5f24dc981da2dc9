"""Shards the series by hand, with Lightning's sampler off, in a process group of its own.

Patches: darts.ddp_predict
Launcher: torchrun
"""

import torch.distributed as dist
from darts_setup import TWO, linear, waves
from observed import report

dist.init_process_group("gloo")
model = linear({**TWO, "use_distributed_sampler": False}).fit(waves(2))
report(model.predict(2, waves(6)[dist.get_rank() :: 2]))
