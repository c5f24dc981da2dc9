"""Trains GeneralPTNN on a network whose output has shape (N, 1), without sample weights.

Patches: qlib.general_nn_loss qlib.gpu_ordinal
Needs: pyqlib>=0.9.7
"""

from observed import report
from qlib.contrib.model.pytorch_general_nn import GeneralPTNN
from qlib_setup import dataset, start

start()
network = {"pt_model_uri": "torch.nn.Linear", "pt_model_kwargs": {"in_features": 6, "out_features": 1}}
model, history = GeneralPTNN(n_epochs=3, lr=0.05, batch_size=10, n_jobs=0, seed=0, **network), {}
model.fit(dataset(), history, save_path="weights.pt")
report(history["train"], history["valid"], model.dnn_model.weight.detach())
