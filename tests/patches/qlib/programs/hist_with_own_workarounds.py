"""Trains a subclass of HIST that copes with the CPU and with pandas 3 by itself, from pretrained weights.

Patches: qlib.load_on_cpu qlib.pandas3
"""

import numpy as np
import pandas as pd
import torch
from observed import report
from qlib.contrib.model.pytorch_hist import HIST
from qlib.contrib.model.pytorch_lstm import LSTMModel
from qlib_setup import STOCKS, dataset, start


class Rows:
    def __init__(self, series):
        self.values = np.array(series)


class Careful(HIST):
    def train_epoch(self, x_train, y_train, stock_index):
        report(type(x_train).__name__, type(y_train).__name__, isinstance(stock_index, pd.Series))
        super().train_epoch(x_train, y_train, Rows(stock_index))

    def test_epoch(self, data_x, data_y, stock_index):
        return super().test_epoch(data_x, data_y, Rows(stock_index))


start()
index_of = torch.get_device
torch.get_device = lambda tensor: "cpu" if index_of(tensor) < 0 else index_of(tensor)
torch.save(LSTMModel().state_dict(), "pretrained.pt")
np.save("concepts.npy", np.ones((734, 3)))
np.save("index.npy", {stock: number for number, stock in enumerate(STOCKS)})
files = {"model_path": "pretrained.pt", "stock2concept": "concepts.npy", "stock_index": "index.npy"}
model, history = Careful(n_epochs=1, metric="ic", base_model="LSTM", seed=0, **files), {}
model.fit(dataset(), history, save_path="weights.pt")
report(history["valid"], model.HIST_model.fc_out.weight.detach())
