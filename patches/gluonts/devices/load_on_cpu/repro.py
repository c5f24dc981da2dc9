"""Save a predictor from a simulated GPU, and load it in a process that has none."""

import sys
from pathlib import Path

from compatshim.kit.repro import continue_without_gpu, require, require_simulated_gpus
from compatshim.patches.gluonts._toy import DATA, estimator
import torch
from gluonts.model.predictor import Predictor

if sys.argv[1:] != ["load"]:
    require_simulated_gpus()
    deepar = estimator()
    network = deepar.create_lightning_module()
    torch.save(network.state_dict(), "expected.pt")
    deepar.create_predictor(deepar.create_transformation(), network).serialize(Path())
    require(network.device.type == "cuda", "the predictor was not saved from a GPU")
    continue_without_gpu("load")

predictor = Predictor.deserialize(Path())
weights = predictor.prediction_net.state_dict()
require(all(weights[name].equal(value) for name, value in torch.load("expected.pt").items()), "weights changed")
require(len(list(predictor.predict(DATA))) == len(DATA), "forecasts are missing")
