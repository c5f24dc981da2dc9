"""Import an estimator, and build its network."""

from compatshim.kit.repro import require
from compatshim.patches.gluonts._toy import estimator

require(list(estimator().create_lightning_module().parameters()), "the network has no weights")
