"""Pickle a model from a simulated GPU, and load it in a process that has none."""

import sys

from compatshim.kit.repro import continue_without_gpu, require, require_simulated_gpus
from compatshim.patches.qlib._toy import market
import pandas as pd
import qlib
import torch
from qlib.contrib.model.pytorch_lstm import LSTM

qlib.init(provider_uri=".")
data = market()
if sys.argv[1:] != ["load"]:
    require_simulated_gpus()
    model = LSTM(d_feat=6, hidden_size=4, num_layers=1, n_epochs=1, batch_size=16, GPU=-1)
    model.fit(data, save_path="weights.pt")  # on the CPU, because simulated kernels compute nothing
    model.predict(data).to_pickle("expected.pkl")
    model.device = torch.device("cuda:0")
    model.lstm_model.to(model.device)
    model.to_pickle("model.pkl", dump_all=True)
    continue_without_gpu("load")

require(LSTM.load("model.pkl").predict(data).equals(pd.read_pickle("expected.pkl")), "the forecast changed")
