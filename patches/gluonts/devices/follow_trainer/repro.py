"""Train on the CPU of a machine with GPUs, and ask for nothing else."""

from compatshim import simcuda
from compatshim.kit.repro import require, require_simulated_gpus

require_simulated_gpus()

from compatshim.patches.gluonts._toy import DATA, estimator

device = next(estimator().train(DATA).prediction_net.parameters()).device
require(device.type == "cpu", f"trained on the CPU, but the predictor is on {device}")
require(not simcuda.allocated_devices(), "GPU memory was allocated")
