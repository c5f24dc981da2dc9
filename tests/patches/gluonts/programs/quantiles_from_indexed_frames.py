"""Trains without an error on frames that are indexed and sorted already, and forecasts one variable's quantiles.

Patches: gluonts.pandas_dataset_reindexes_frames gluonts.quantile_axes gluonts.raise_training_error
Needs: gluonts>=0.15
"""

import pandas as pd
from gluonts.dataset.pandas import PandasDataset
from gluonts.torch import TemporalFusionTransformerEstimator
from gluonts_setup import QUIET, pl, series
from observed import report

frames = [pd.DataFrame({"target": each["target"]}, pd.period_range(each["start"], periods=60)) for each in series(2)]
data = PandasDataset(frames)
pl.seed_everything(0)
small = {"hidden_dim": 4, "variable_dim": 4, "batch_size": 2, "num_batches_per_epoch": 1}
predictor = TemporalFusionTransformerEstimator("D", 3, trainer_kwargs=dict(QUIET), **small).train(data)
report([forecast.forecast_array for forecast in predictor.predict(data)], frames)
