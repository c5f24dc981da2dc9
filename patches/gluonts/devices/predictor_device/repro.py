"""Train on the CPU of a machine with GPUs, and ask for the predictor to stay there."""

from compatshim import simcuda
from compatshim.kit.repro import require, require_simulated_gpus

require_simulated_gpus()

from compatshim.patches.gluonts._toy import DATA, estimator

predictor = estimator().train(DATA, predictor_device="cpu")
device = next(predictor.prediction_net.parameters()).device
require(device.type == "cpu", f"asked for a predictor on the CPU, but it is on {device}")
require(not simcuda.allocated_devices(), "GPU memory was allocated")
require(len(list(predictor.predict(DATA))) == len(DATA), "forecasts are missing")
