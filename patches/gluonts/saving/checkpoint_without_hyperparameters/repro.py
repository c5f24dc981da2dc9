"""Write a checkpoint, and build the module from it."""

import os
from tempfile import TemporaryDirectory

from compatshim.kit.repro import QUIET, require
from gluonts.torch.model.estimator import pl
from compatshim.patches.gluonts._toy import estimator
from gluonts import __version__
from packaging.version import Version

if Version(__version__) < Version("0.17"):  # those releases pickle the arguments, and the file is this script's own
    os.environ["TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD"] = "1"
network, trainer = estimator().create_lightning_module(), pl.Trainer(**QUIET)
trainer.strategy.connect(network)
with TemporaryDirectory() as folder:
    trainer.save_checkpoint(f"{folder}/a.ckpt", weights_only=True)
    loaded = type(network).load_from_checkpoint(f"{folder}/a.ckpt")
require(all(one.equal(other) for one, other in zip(network.parameters(), loaded.parameters())), "the weights differ")
