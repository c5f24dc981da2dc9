"""Validate a linear model on 60 rows, in batches that leave 10 rows over, and 1. It learns nothing at this rate."""

from compatshim.kit.repro import require
import numpy as np
from compatshim.patches.qlib._toy import market
from qlib.contrib.model.pytorch_general_nn import GeneralPTNN

dataset = market()
dataset.segments["test"] = dataset.segments["valid"]
linear = {"pt_model_uri": "torch.nn.Linear", "pt_model_kwargs": {"in_features": 6, "out_features": 1}}
for batch_size in (25, 59):
    history: dict[str, list[float]] = {}
    model = GeneralPTNN(n_epochs=1, lr=0, batch_size=batch_size, n_jobs=0, GPU=-1, seed=0, **linear)
    model.fit(dataset, history, save_path="weights.pt")
    score = abs(history["valid"][0])  # its sign depends on the release
    error = ((model.predict(dataset) - dataset.prepare("valid")["y"]) ** 2).mean()
    require(np.isclose(score, error), f"the validation score is {score}, not {error}")
