"""Train, and load the network from a checkpoint."""

from compatshim.kit.repro import require
from compatshim.patches.gluonts._toy import DATA, estimator

done = estimator().train_model(DATA)
done.trainer.save_checkpoint("network.ckpt")
weights = type(done.trained_net).load_from_checkpoint("network.ckpt").state_dict()
require(all(weights[name].equal(value) for name, value in done.trained_net.state_dict().items()), "weights changed")
