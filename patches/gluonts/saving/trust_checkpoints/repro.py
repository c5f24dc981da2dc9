"""Load a network that is built on GluonTS from a checkpoint that Lightning did not write."""

from compatshim.kit.repro import require
from compatshim.patches.gluonts.saving._toy import Network
import torch
from gluonts.torch.distributions import StudentTOutput
from gluonts.torch.model.estimator import pl

network = Network(StudentTOutput())
saved = {"state_dict": network.state_dict(), "hyper_parameters": dict(network.hparams)}
torch.save({**saved, "pytorch-lightning_version": pl.__version__}, "network.ckpt")
require(Network.load_from_checkpoint("network.ckpt").layer.weight.equal(network.layer.weight), "weights changed")
