"""Add three rounds to two, with a validation segment and then without, and compare with eight rounds in one go."""

from compatshim.kit.repro import require
import lightgbm  # type: ignore[import-not-found, unused-ignore]
import numpy as np
from compatshim.patches.qlib._toy import market, provide
from qlib.contrib.model.gbdt import LGBModel

provide()
dataset, model = market(), LGBModel(num_boost_round=2, num_threads=1)
valid = dataset.segments.pop("valid")
model.fit(dataset)
dataset.segments["valid"] = valid
model.finetune(dataset, 3)
del dataset.segments["valid"]
model.finetune(dataset, num_boost_round=3)

train, test = (frame.to_numpy() for frame in dataset.prepare(["train", "test"]))
expected = lightgbm.train(model.params, lightgbm.Dataset(train[:, :-1], train[:, -1]), 8).predict(test[:, :-1])
require(np.allclose(model.predict(dataset), expected, atol=1e-6), "the forecasts are not those of eight rounds")
