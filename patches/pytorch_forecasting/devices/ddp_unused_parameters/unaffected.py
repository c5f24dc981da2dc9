"""Trains a generic N-BEATS with the strategy that searches for unused parameters.

Launcher: ranks
Strikes: pytorch_forecasting.mase_denominator
"""

import lightning.pytorch as pl
import pytorch_forecasting as pf
from observed import report
from pytorch_forecasting_setup import TWO, dataset

data = dataset(static_categoricals=[], time_varying_known_reals=[])
stack = {"num_blocks": [2], "num_block_layers": [2], "widths": [4], "expansion_coefficient_lengths": [3]}
pl.seed_everything(0)
model = pf.NBeats.from_dataset(data, stack_types=["generic"], sharing=[False], optimizer="adam", loss=pf.MAE(), **stack)
trainer = pl.Trainer(max_steps=2, **{**TWO, "strategy": "ddp_find_unused_parameters_true"})
trainer.fit(model, data.to_dataloader(True, 4))
report(model)
