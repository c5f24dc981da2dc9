"""Validates on a segment that the batch size divides, and backtests a strategy that does drop a stock a day.

Patches: qlib.validation_tail qlib.drop_none_tradable qlib.initial_holdings
Needs: pyqlib==0.9.6
"""

from pathlib import Path

import torch
from observed import report
from qlib.config import C
from qlib.contrib.evaluate import backtest_daily
from qlib.contrib.model.pytorch_general_nn import GeneralPTNN
from qlib.contrib.strategy import TopkDropoutStrategy
from qlib.data import D
from qlib_setup import dataset, start
from support.market import BENCHMARK, STOCKS, day, write_market


class Flat(torch.nn.Linear):
    def forward(self, rows):
        return super().forward(rows)[:, 0]


start(provider=write_market(Path("market"), STOCKS[:3]))
C["joblib_backend"] = "threading"
linear = {"pt_model_uri": "__main__.Flat", "pt_model_kwargs": {"in_features": 6, "out_features": 1}}
model, history = GeneralPTNN(n_epochs=2, batch_size=20, n_jobs=0, GPU=-1, seed=0, **linear), {}
model.fit(dataset(), history, save_path="weights.pt")
report(model.dnn_model, history["valid"])

signal = D.features(STOCKS[:3], ["$signal"]).iloc[:, 0].swaplevel().sort_index()
strategy = TopkDropoutStrategy(signal=signal, topk=2, n_drop=1, only_tradable=True)
report(backtest_daily(day(250), day(257), strategy, benchmark=BENCHMARK)[0].round(4))
