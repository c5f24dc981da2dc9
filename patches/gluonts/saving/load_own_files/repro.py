"""Train, which reloads the best checkpoint. Then save a network that is built on GluonTS, and load it."""

from compatshim.kit.repro import QUIET, require
from compatshim.patches.gluonts._toy import DATA, estimator
from compatshim.patches.gluonts.saving._toy import Network
from gluonts.torch.distributions import StudentTOutput
from gluonts.torch.model.estimator import pl

estimator().train(DATA)
network, trainer = Network(StudentTOutput()), pl.Trainer(**QUIET)
trainer.strategy.connect(network)
trainer.save_checkpoint("network.ckpt")
require(Network.load_from_checkpoint("network.ckpt").layer.weight.equal(network.layer.weight), "weights changed")
