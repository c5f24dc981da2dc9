"""Train a generic N-BEATS on two processes."""

from compatshim.kit.forking import fork_two_ranks
from compatshim.kit.repro import TWO_PROCESSES, on_all_ranks, require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales
from lightning.pytorch import Trainer
from pytorch_forecasting import NBeats

fork_two_ranks()
training = dataset(sales(range(5)), time_varying_known_reals=[], static_categoricals=[])
stack = {"num_blocks": [2], "num_block_layers": [2], "widths": [4], "expansion_coefficient_lengths": [3]}
model = NBeats.from_dataset(training, stack_types=["generic"], sharing=[False], optimizer="adam", **stack)
trainer = Trainer(max_steps=3, enable_checkpointing=False, **TWO_PROCESSES)
trainer.fit(model, training.to_dataloader(True, 8))
require(on_all_ranks(trainer.global_step) == [3, 3], "training stopped early")
