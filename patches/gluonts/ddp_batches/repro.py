"""Train on two processes with a fixed seed, and compare their batches."""

from typing import Any

from compatshim.patches._repro import TWO_PROCESSES, on_all_ranks, require
from compatshim.patches.gluonts._toy import DATA, estimator
from gluonts.torch.model.estimator import pl

batches: list[Any] = []


def record(trainer: Any, module: Any, batch: Any, index: int) -> None:
    batches.append(batch["future_target"].tolist())


pl.seed_everything(0, workers=True)
estimator(callbacks=[pl.callbacks.LambdaCallback(on_train_batch_start=record)], **TWO_PROCESSES).train(DATA)
first, second = on_all_ranks(batches)
require(first != second, "both ranks trained on identical batches")
