"""Train for one step on four stocks."""

from importlib.util import find_spec

from compatshim.kit.repro import require, skip
import numpy as np
from compatshim.patches.qlib._toy import market, provide
from qlib.contrib.model.pytorch_nn import DNNModelPytorch

if find_spec("ipdb"):
    skip("ipdb is installed, so the bug would wait for a keyboard")
provide()
dataset = market()
history: dict[str, list[float]] = {}
model = DNNModelPytorch(max_steps=1, batch_size=8, GPU=-1, pt_model_kwargs={"input_dim": 6, "layers": (4,)})
model.fit(dataset, history, save_path="weights.pt")
errors = model.predict(dataset, "valid") - dataset.prepare("valid")["y"]
require(np.allclose(history["valid"], (errors**2).mean()), f"the validation loss is {history['valid']}")
