"""Pickle a training loader over cached data, as ddp_spawn does, and compare an epoch of each."""

from compatshim.kit.repro import require
import pickle
import numpy as np
from compatshim.patches.gluonts._toy import DATA, estimator
from gluonts.itertools import Cached

deepar = estimator()
data = Cached(deepar.create_transformation().apply(DATA))
loader = deepar.create_training_data_loader(data, deepar.create_lightning_module())
pickled = pickle.dumps(loader)
require(b"compatshim" not in pickled, "the pickle needs compatshim")
epochs = []
for each in (loader, pickle.loads(pickled)):
    np.random.seed(0)
    epochs.append([batch["future_target"].tolist() for batch in each])
require(len(epochs[0]) == 2 and epochs[0] == epochs[1], "the copy draws other batches")
