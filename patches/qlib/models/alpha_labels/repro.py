"""Judge predictions against each day's mean, and learn which stocks beat it."""

from compatshim.kit.repro import require, skip
import lightgbm  # type: ignore[import-not-found, unused-ignore]
import numpy as np
from compatshim.patches.qlib._toy import market
from qlib.contrib.eva.alpha import calc_long_short_prec
from qlib.contrib.model.highfreq_gdbt_model import HFLGBModel

dataset = market()
train, test = dataset.prepare(["train", "test"])
long, short = calc_long_short_prec(train["y"], train["y"] + 100, quantile=0.3, is_alpha=True)
require((long == 1).all() and (short == 1).all(), "the best and worst stocks are not on either side of the mean")

by_day = train.pop("y").to_numpy().reshape(-1, 4)
beats_mean = (by_day >= by_day.mean(axis=1, keepdims=True)).ravel().astype(int)
model = HFLGBModel(num_threads=1)
try:
    model.fit(dataset, num_boost_round=1)
except TypeError as error:
    if "for dtype 'float32'" not in str(error):
        raise
    skip("Qlib 0.9.7's HFLGBModel can't be fitted on pandas 3")
expected = lightgbm.train(model.params, lightgbm.Dataset(train, beats_mean), 1).predict(test[train.columns])
require(np.allclose(model.predict(dataset), expected), "the model did not learn from labels less their mean")
