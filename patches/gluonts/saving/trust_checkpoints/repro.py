"""Load a network from a checkpoint that Lightning did not write."""

from compatshim.kit.repro import require
from compatshim.patches.gluonts._toy import estimator
import torch
from gluonts.torch.model.estimator import pl

network = estimator().create_lightning_module()
saved = {"state_dict": network.state_dict(), "hyper_parameters": dict(network.hparams)}
torch.save({**saved, "pytorch-lightning_version": pl.__version__}, "network.ckpt")
weights = type(network).load_from_checkpoint("network.ckpt").state_dict()
require(all(weights[name].equal(value) for name, value in network.state_dict().items()), "weights changed")
