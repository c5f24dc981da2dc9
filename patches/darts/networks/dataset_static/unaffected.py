"""Trains from a dataset with static covariates, but calls fit before it forecasts.

Needs: darts>=0.27
"""

import pandas as pd
from darts.utils import data
from darts_setup import linear, waves
from observed import report

series = waves(1, 10)[0].with_static_covariates(pd.Series({"size": 3.0}))
kind = getattr(data, "SequentialTorchTrainingDataset", None) or data.MixedCovariatesSequentialDataset
model = linear(normalize=False)
model.fit_from_dataset(kind(series, input_chunk_length=6, output_chunk_length=2))
report(model.fit(series).predict(2), model.uses_static_covariates)
