"""Has shards of three and four batches, which give equally many steps when two batches are accumulated.

Patches: pytorch_forecasting.global_embeddings
Launcher: ranks
"""

import lightning.pytorch as pl
from _common import TWO, dataset, sales, tft
from observed import report

trainer = pl.Trainer(max_epochs=2, accumulate_grad_batches=2, use_distributed_sampler=False, **TWO)
whole = dataset(length=24)
own = whole.from_dataset(whole, sales("a", 20 + 4 * trainer.global_rank))
trainer.fit(model := tft(whole), own.to_dataloader(True, 4))
report(trainer.global_step, model)
