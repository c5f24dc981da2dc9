"""Trains on two ranks without broadcasting buffers, and then with a learnt encoding, which is no buffer.

Launcher: ranks
"""

import torch
from darts.models import TransformerModel
from darts_setup import TWO, waves
from observed import report
from pytorch_lightning.strategies import DDPStrategy

sizes = {"d_model": 4, "nhead": 2, "dim_feedforward": 4, "num_encoder_layers": 1, "num_decoder_layers": 1}
trainer = {**TWO, "strategy": DDPStrategy(broadcast_buffers=False)}
model = TransformerModel(6, 2, n_epochs=1, random_state=0, pl_trainer_kwargs=trainer, **sizes).fit(waves(2, 10))
report(model.model)
encoding = model.model.positional_encoding
table = encoding.pe
del encoding.pe
encoding.pe = torch.nn.Parameter(table)
model.trainer_params["strategy"] = "ddp"
report(model.fit(waves(2, 10)).model)
