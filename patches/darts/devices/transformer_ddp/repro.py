"""Train a TransformerModel on two processes."""

from compatshim.kit.repro import TWO_PROCESSES, on_all_ranks, require
from compatshim.patches.darts._toy import waves
from darts.models import TransformerModel

model = TransformerModel(6, 2, d_model=8, nhead=2, dim_feedforward=8, n_epochs=1, pl_trainer_kwargs=TWO_PROCESSES)
model.fit(waves(4))
steps = on_all_ranks(model.trainer.global_step)
require(min(steps) > 0, f"the ranks trained for {steps} steps")
