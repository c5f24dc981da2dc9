"""Build a model from a config with `GPU: 2`, as `qrun` does, on a machine with one GPU."""

from compatshim.kit.repro import require, require_simulated_gpus

require_simulated_gpus()

from qlib.utils import init_instance_by_config

model = init_instance_by_config(
    {"class": "LSTM", "module_path": "qlib.contrib.model.pytorch_lstm", "kwargs": {"d_feat": 6, "GPU": 2}}
)
devices = {str(parameter.device) for parameter in model.lstm_model.parameters()}
require(devices == {"cuda:0"}, f"the weights are on {devices}")
