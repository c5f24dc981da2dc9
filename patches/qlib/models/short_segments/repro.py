"""Train on 120 rows and validate on 60, in batches of 100 and of 200."""

from compatshim.kit.repro import require
import numpy as np
from compatshim.patches.qlib._toy import market
from qlib.contrib.model.pytorch_general_nn import GeneralPTNN

dataset = market()
dataset.segments["test"] = dataset.segments["valid"]
linear = {"pt_model_uri": "torch.nn.Linear", "pt_model_kwargs": {"in_features": 6, "out_features": 1}}
for batch_size in (100, 200):
    history: dict[str, list[float]] = {}
    model = GeneralPTNN(n_epochs=3, lr=0.01, batch_size=batch_size, n_jobs=0, GPU=-1, seed=0, **linear)
    model.fit(dataset, history, save_path="weights.pt")
    scores = np.abs(history["valid"])  # their sign depends on the release
    error = ((model.predict(dataset) - dataset.prepare("valid")["y"]) ** 2).mean()
    require(np.isclose(scores.min(), error), f"the validation score is {scores.min()}, not {error}")
    require(len(set(scores)) == 3, "the model did not train")
