"""Gives Series.mean its level back, and trains on labels whose signs stay when their mean is taken off."""

import numpy as np
import pandas as pd
from observed import report
from qlib.contrib.eva.alpha import calc_long_short_prec
from qlib.contrib.model.highfreq_gdbt_model import HFLGBModel
from qlib.data.dataset import DatasetH
from qlib.data.dataset.handler import DataHandlerLP
from qlib_setup import table

frame = table().iloc[:20].copy()
frame["label", "y"] = np.tile([2.0, -1.0, 3.0, -2.0], 5)
report(calc_long_short_prec(frame["feature", "f0"], frame["label", "y"], "datetime", 0.3))

mean = pd.Series.mean
pd.Series.mean = lambda self, level=None: mean(self) if level is None else self.groupby(level=level).mean()
report(calc_long_short_prec(frame["feature", "f0"], frame["label", "y"], quantile=0.3, is_alpha=True))
dataset = DatasetH(DataHandlerLP.from_df(frame), dict.fromkeys(["train", "valid", "test"], ("2020", "2021")))
model = HFLGBModel(num_threads=1, min_data_in_leaf=2)
model.fit(dataset, num_boost_round=1)
report(model.predict(dataset))
