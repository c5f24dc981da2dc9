"""Train with one stock missing from the index, and with that stock given the spare row."""

from compatshim.kit.repro import require
import numpy as np
from compatshim.patches.qlib._toy import market
from qlib.contrib.model.pytorch_hist import HIST

np.save("concepts.npy", np.random.RandomState(0).randint(2, size=(734, 3)))
dataset, forecasts = market(), []
dataset.segments["train"] = dataset.segments["valid"] = ("2020-01-01", "2020-01-03")
for spare in ({}, {"D": 733}):
    np.save("index.npy", np.array({"A": 0, "B": 1, "C": 2, **spare}))
    model = HIST(n_epochs=1, metric="ic", GPU=-1, seed=0, stock2concept="concepts.npy", stock_index="index.npy")
    model.fit(dataset, save_path="weights.pt")
    forecasts.append(model.predict(dataset, "valid"))
require(np.allclose(*forecasts), "the missing stock did not get the spare row")
