"""A callback gathers every batch of a prediction, which needs equally many batches of equal size on each rank.

Patches: darts.ddp_predict
Launcher: ranks
Strikes: darts.ddp_predict
"""

import pytorch_lightning as pl
from darts_setup import TWO, linear, waves
from observed import report


class Gather(pl.Callback):
    sizes = ()

    def on_predict_batch_end(self, trainer, module, outputs, batch, batch_idx, dataloader_idx=0):
        inputs = getattr(batch, "past_target", None)
        self.sizes += (len(module.all_gather(batch[0] if inputs is None else inputs).flatten(0, 1)),)


model, gather = linear().fit(waves(1)), Gather()
for count in (6, 14):
    model.predict(2, waves(count), trainer=pl.Trainer(callbacks=[gather], **TWO))
report(gather.sizes)
