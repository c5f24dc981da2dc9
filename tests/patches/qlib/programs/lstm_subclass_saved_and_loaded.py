"""Trains a subclass of LSTM twice, saves it, and loads it in two ways.

Patches: qlib.gpu_ordinal qlib.load_on_cpu
"""

from pathlib import Path

import torch
from observed import attributes, report
from qlib.contrib.model.pytorch_lstm import LSTM
from qlib.utils import init_instance_by_config
from qlib_setup import dataset, start


class Tagged(LSTM):
    def __init__(self, tag, **options):
        super().__init__(d_feat=6, hidden_size=4, num_layers=1, n_epochs=1, batch_size=16, seed=0, **options)
        self.tag, self.deploy_to = tag, torch.device("cuda:3")


start()
data, model = dataset(), Tagged("first", GPU=3)
for _ in range(2):
    model.fit(data, save_path="weights.pt")
model.to_pickle("model.pkl", dump_all=True)
for loaded in (Tagged.load("model.pkl"), init_instance_by_config(Path("model.pkl"))):
    report(loaded.predict(data), str(loaded.device), str(loaded.deploy_to), attributes(loaded))
