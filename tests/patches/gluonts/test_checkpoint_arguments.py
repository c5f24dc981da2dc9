"""Patches: gluonts.checkpoint_without_hyperparameters
Needs: gluonts>=0.17
"""

import pytest
import torch
from gluonts import torch as models
from gluonts.core.serde import encode
from gluonts.torch.distributions import NormalOutput
from gluonts.torch.model.estimator import pl
from support.serving import unpatched

from compatshim.kit.repro import QUIET

pytestmark = pytest.mark.usefixtures("patched")
ESTIMATORS = {
    "DeepAR": {"freq": "D", "distr_output": NormalOutput(beta=0.5), "lr": 0.25},
    "DLinear": {},
    "LagTST": {"freq": "D"},
    "PatchTST": {"patch_len": 2},
    "SimpleFeedForward": {},
    "TemporalFusionTransformer": {"freq": "D", "quantiles": [0.2, 0.5]},
    "TiDE": {"freq": "D", "num_layers_decoder": 2},
    "WaveNet": {"freq": "D", "num_bins": 8},
}


class Unvalidated(NormalOutput):
    def __init__(self, width=1):
        super().__init__()


def saved(name="DeepAR", **settings):
    maker = getattr(models, f"{name}Estimator")(prediction_length=2, **{**ESTIMATORS[name], **settings})
    network, trainer = maker.create_lightning_module(), pl.Trainer(**QUIET)
    trainer.strategy.connect(network)
    trainer.save_checkpoint("a.ckpt", weights_only=True)
    return network


@pytest.mark.parametrize("name", ESTIMATORS)
def test_a_module_is_built_again_from_plain_data(name):
    network = saved(name)
    with open("a.ckpt", "rb") as file:
        loaded = type(network).load_from_checkpoint(file, weights_only=True)
    assert encode(loaded) == encode(network)
    torch.testing.assert_close(loaded.state_dict(), network.state_dict(), rtol=0, atol=0)
    assert type(network).load_from_checkpoint("a.ckpt", lr=0.125).lr == 0.125


def test_a_checkpoint_without_arguments_says_what_to_do():
    with unpatched():
        network = saved()
    for _ in range(2):
        with pytest.raises(ValueError, match=r"Pass model_kwargs.*=gluonts.checkpoint_without_hyperparameters$"):
            type(network).load_from_checkpoint("a.ckpt")
        saved(distr_output=Unvalidated(width=2))


def test_a_checkpoint_can_name_no_class_but_an_output():
    network, checkpoint = saved(), torch.load("a.ckpt", weights_only=True)
    checkpoint["gluonts_init_arguments"]["model_kwargs"]["distr_output"]["__output_class__"] = "builtins.dict"
    torch.save(checkpoint, "a.ckpt")
    with pytest.raises(ValueError, match=r"needs the distribution output builtins\.dict"):
        type(network).load_from_checkpoint("a.ckpt")
