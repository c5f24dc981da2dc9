"""Replaces the Transformer's positional encoding with a learnt one, and trains on."""

import torch
from darts.models import TransformerModel
from darts_setup import QUIET, waves
from observed import report

sizes = {"d_model": 4, "nhead": 2, "dim_feedforward": 4, "num_encoder_layers": 1, "num_decoder_layers": 1}
model = TransformerModel(6, 2, n_epochs=1, random_state=0, pl_trainer_kwargs=dict(QUIET), **sizes).fit(waves(1)[0])
report(model.predict(2))
encoding = model.model.positional_encoding
table = encoding.pe
del encoding.pe
encoding.pe = torch.nn.Parameter(table)
report(model.fit(waves(1)[0]).predict(2))
