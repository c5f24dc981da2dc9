"""Train one model on a series with a static covariate, and its twin on a dataset. Give them the same weights."""

from compatshim.kit.repro import QUIET, require
import numpy as np
import pandas as pd
from compatshim.patches.darts._toy import waves
from darts.models import DLinearModel
from darts.utils import data

series = waves(1)[0].with_static_covariates(pd.Series({"size": 3.0}))
kind = getattr(data, "SequentialTorchTrainingDataset", None) or data.MixedCovariatesSequentialDataset
model, twin = (DLinearModel(6, 2, n_epochs=1, random_state=0, pl_trainer_kwargs=dict(QUIET)) for _ in range(2))
model.fit(series)
twin.fit_from_dataset(kind(series, input_chunk_length=6, output_chunk_length=2))
model.model.load_state_dict(twin.model.state_dict())
require(np.allclose(twin.predict(2, series).values(), model.predict(2).values(), atol=1e-5), "the forecasts differ")
