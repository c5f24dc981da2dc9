"""Has shards of unequal length, and a callback that ends training before the shorter one runs out.

Patches: pytorch_forecasting.global_embeddings
Launcher: ranks
"""

import lightning.pytorch as pl
from observed import report
from pytorch_forecasting_setup import TWO, dataset, sales, tft


class StopAtTwoSteps(pl.Callback):
    def on_train_batch_end(self, trainer, *_):
        trainer.should_stop = trainer.global_step == 2


trainer = pl.Trainer(max_epochs=2, use_distributed_sampler=False, callbacks=[StopAtTwoSteps()], **TWO)
whole = dataset(length=24)
own = whole.from_dataset(whole, sales("a", 20 + 4 * trainer.global_rank))
trainer.fit(model := tft(whole), own.to_dataloader(True, 4))
report(trainer.global_step, model)
