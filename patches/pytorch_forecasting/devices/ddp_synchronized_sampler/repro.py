"""Train on two processes with time-synchronised batches."""

from typing import Any

from compatshim.kit.forking import fork_two_ranks
from compatshim.kit.repro import TWO_PROCESSES, on_all_ranks, require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft
from lightning.pytorch import Trainer
from lightning.pytorch.callbacks import LambdaCallback

fork_two_ranks()
seen: list[tuple[int, int]] = []


def record(trainer: Any, model: Any, batch: Any, index: int) -> None:
    seen.extend(zip(batch[0]["groups"][:, 0].tolist(), batch[0]["decoder_time_idx"][:, 0].tolist()))


training = dataset(sales(range(5), length=31))
callbacks = [LambdaCallback(on_train_batch_start=record)]
trainer = Trainer(max_epochs=1, callbacks=callbacks, enable_checkpointing=False, **TWO_PROCESSES)
trainer.fit(tft(training), training.to_dataloader(True, 5, batch_sampler="synchronized"))
first, second = on_all_ranks(seen)
require(len(first + second) == len(set(first + second)) == len(training), "samples were repeated or left out")
