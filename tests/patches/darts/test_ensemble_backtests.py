"""Patches: darts.pretrained_ensemble darts.shifted_retraining
Needs: darts>=0.28 darts<0.37
"""

import numpy as np
import pytest
from darts import TimeSeries
from darts.models import GlobalNaiveSeasonal, LinearRegressionModel, NaiveEnsembleModel, NLinearModel

pytestmark = pytest.mark.usefixtures("patched")
SERIES = TimeSeries.from_values(np.sin(np.arange(14, dtype="float32") ** 2))
QUIET = {"accelerator": "cpu", "logger": False, "enable_progress_bar": False, "enable_model_summary": False}


def test_trained_networks_in_a_nested_ensemble_keep_their_weights():
    network = NLinearModel(3, 1, n_epochs=1, random_state=0, pl_trainer_kwargs=dict(QUIET)).fit(SERIES)
    inner = NaiveEnsembleModel([network], train_forecasting_models=False)
    linear = LinearRegressionModel(2).fit(SERIES)
    outer = NaiveEnsembleModel([inner.fit(SERIES), linear], train_forecasting_models=False)
    found = outer.historical_forecasts(SERIES, start=13)
    parts = [each.predict(1, SERIES[:13]).values() for each in (network, linear)]
    assert found.values() == pytest.approx(np.mean(parts, axis=0), abs=1e-6)


def test_a_shift_costs_no_forecasts_where_nothing_is_trained():
    trained = LinearRegressionModel(2, output_chunk_shift=2).fit(SERIES)
    ensemble = NaiveEnsembleModel([trained], train_forecasting_models=False)
    first = ensemble.historical_forecasts(SERIES, stride=20, last_points_only=False)[0]
    assert first.start_time() == 6
    assert first.values() == pytest.approx(trained.predict(1, SERIES[:4]).values())


def test_an_ensemble_of_one_naive_model_starts_with_it():
    def naive():
        return GlobalNaiveSeasonal(2, 1, output_chunk_shift=1, pl_trainer_kwargs=dict(QUIET))

    alone, together = (
        each.historical_forecasts(SERIES, stride=20, last_points_only=False)[0]
        for each in (naive(), NaiveEnsembleModel([naive()]))
    )
    assert together.start_time() == alone.start_time()
    assert together.values() == pytest.approx(alone.values())
