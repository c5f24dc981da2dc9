"""Trains a subclass from a dataset, forecasts with and without one, and ensembles pretrained regression models.

Patches: darts.dataset_static darts.subclass_arguments darts.pretrained_ensemble darts.backtest_after_end
"""

import pandas as pd
from darts.models import DLinearModel, LinearRegressionModel, NaiveEnsembleModel
from darts.utils import data
from darts_setup import QUIET, waves
from observed import report


class Small(DLinearModel):
    def __init__(self, input_chunk_length=6, output_chunk_length=2, **kwargs):
        super().__init__(input_chunk_length, output_chunk_length, kernel_size=3, **kwargs)


try:
    Small(n_epoch=1)
except ValueError as error:
    report(str(error))

series = waves(1)[0].with_static_covariates(pd.Series({"size": 3.0}))
kind = getattr(data, "SequentialTorchTrainingDataset", None) or data.MixedCovariatesSequentialDataset
model = Small(n_epochs=1, random_state=0, pl_trainer_kwargs=dict(QUIET))
model.fit_from_dataset(kind(series, input_chunk_length=6, output_chunk_length=2, use_static_covariates=False))
report(model.uses_static_covariates, model.historical_forecasts(series[:8], retrain=False, overlap_end=True))

parts = [LinearRegressionModel(lags).fit(series) for lags in (1, 2)]
report(NaiveEnsembleModel(parts, train_forecasting_models=False).historical_forecasts(series, start=22))
