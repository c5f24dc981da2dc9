"""Train on two processes, where one holds two stores and the other holds three."""

import os

from compatshim.kit.forking import fork_two_ranks
from compatshim.kit.repro import TWO_PROCESSES, on_all_ranks, require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft
from lightning.pytorch import Trainer

fork_two_ranks()
training = dataset(sales([0, 3] if os.environ.get("LOCAL_RANK", "0") == "0" else [1, 2, 4]))
model = tft(training)
trainer = Trainer(max_steps=2, use_distributed_sampler=False, enable_checkpointing=False, **TWO_PROCESSES)
trainer.fit(model, training.to_dataloader(train=True, batch_size=8))

first, second = on_all_ranks(model.hparams.embedding_labels["store"])
require(first == second == {f"s{store}": store for store in range(5)}, f"the labels are {first} and {second}")
codes = training.data["categoricals"].unique().tolist()
require(codes in ([0, 3], [1, 2, 4]), f"the data is encoded as {codes}")
