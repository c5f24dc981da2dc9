"""Loads a model from a simulated GPU with its own unpickler, and then sets the device itself.

Patches: qlib.load_on_cpu qlib.metrics_race qlib.mlflow_file_store
Strikes: qlib.load_on_cpu
"""

import io
import os
import pickle
from unittest import mock

import torch
from observed import report
from qlib.contrib.model.pytorch_gru import GRU
from qlib.workflow import R
from qlib_setup import dataset, start


class OnCpu(pickle.Unpickler):
    def find_class(self, module, name):
        if name == "_load_from_bytes":
            return lambda data: torch.load(io.BytesIO(data), map_location="cpu", weights_only=False)
        return super().find_class(module, name)


os.environ["MLFLOW_ALLOW_FILE_STORE"] = "true"
start()
data, model = dataset(), GRU(d_feat=6, hidden_size=4, num_layers=1, n_epochs=1, batch_size=16, seed=0)
with R.start(experiment_name="trained"):
    model.fit(data, save_path="weights.pt")
    recorder = R.get_recorder()
model.device = torch.device("cuda:0")
with mock.patch("torch.serialization.location_tag", lambda storage: "cuda:0"):
    recorder.save_objects(model=model)
loaded = recorder.load_object("model", unpickler=OnCpu)
loaded.device = torch.device("cpu")
report(loaded.predict(data))
