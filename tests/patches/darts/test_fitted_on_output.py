"""Ensembles, scorers, detectors, scalers and models that have learnt from what a patch changes.

Patches: darts.shifted_backtest_times darts.nlinear_rollout darts.window_leading_nans darts.window_sample_columns
Needs: darts>=0.32 darts<0.33
"""

import pickle

import numpy as np
import pytest
from darts import TimeSeries
from darts.ad import ForecastingAnomalyModel, KMeansScorer, NormScorer, QuantileDetector
from darts.dataprocessing.transformers import Scaler
from darts.models import LinearRegressionModel, NLinearModel, RegressionEnsembleModel
from support.serving import assert_refused, served, unpatched

import compatshim
from compatshim.kit.repro import QUIET

SHIFT, ROLLOUT = "darts.shifted_backtest_times", "darts.nlinear_rollout"
SERIES = TimeSeries.from_values(np.arange(60) * 0.5 + np.random.RandomState(0).randn(60) * 0.05)
pytestmark = pytest.mark.usefixtures("patched")


def both_ways_out(patch_id):
    return pytest.raises(compatshim.PatchError, match=f"COMPATSHIM_DISABLE={patch_id}.*COMPATSHIM_ENABLE={patch_id}")


def anomaly_model(shift=3, scorer=None):
    forecaster = LinearRegressionModel(lags=4, output_chunk_shift=shift).fit(SERIES)
    return ForecastingAnomalyModel(forecaster, scorer or KMeansScorer(k=2, random_state=0)).fit(SERIES, start=0.2)


def scores(model):
    return model.score(SERIES, start=0.8)


def ensemble(points=6):
    member = NLinearModel(6, 2, normalize=True, n_epochs=1, random_state=0, pl_trainer_kwargs=dict(QUIET))
    return RegressionEnsembleModel([member], points).fit(SERIES[:20])


def test_an_anomaly_model_needs_the_patch_only_if_the_bug_struck():
    struck, other = anomaly_model(), anomaly_model(shift=0)
    saved = pickle.dumps(struck), pickle.dumps(other)
    assert scores(pickle.loads(saved[0])) == scores(struck)
    assert_refused(lambda: pickle.loads(saved[0]), SHIFT)
    assert served(lambda: scores(pickle.loads(saved[1])), "absent", SHIFT) == scores(other)


def test_an_anomaly_model_without_a_record_is_refused_only_if_the_bug_strikes():
    with unpatched():
        struck, other = anomaly_model(), anomaly_model(shift=0)
        expected = scores(struck), scores(other)
    with both_ways_out(SHIFT):
        scores(struck)
    assert scores(other) == expected[1]
    with compatshim.applied(disable=SHIFT):
        assert scores(struck) == expected[0]
    assert scores(struck.fit(SERIES, start=0.2)) == scores(anomaly_model())


def test_one_that_was_fitted_with_the_id_disabled_keeps_its_scores():
    with compatshim.applied(disable=SHIFT):
        model = anomaly_model()
        expected = scores(model)
    assert scores(model) == expected != scores(anomaly_model())


def test_a_scorer_that_learns_nothing_gets_the_fix_and_its_old_detector_is_refused():
    with unpatched():
        model = anomaly_model(scorer=NormScorer())
        detector = QuantileDetector(high_quantile=0.9).fit(scores(model))
    assert scores(model).values().max() < 0.5
    with both_ways_out(SHIFT):
        detector.detect(scores(model))
    assert len(detector.detect(SERIES)) == len(SERIES)


def test_an_ensemble_keeps_its_forecast_or_is_refused(tmp_path):
    with unpatched():
        old = ensemble()
        near = old.predict(2)
    assert old.predict(2) == near
    with both_ways_out(ROLLOUT):
        old.predict(6)
    with compatshim.applied(disable=[ROLLOUT, "darts.nlinear_normalize"]):
        known = ensemble()
        expected = known.predict(6)
    assert known.predict(6) == expected
    (new := ensemble()).save("ensemble.pkl")
    assert RegressionEnsembleModel.load("ensemble.pkl").predict(6) == new.predict(6)
    assert_refused(lambda: RegressionEnsembleModel.load("ensemble.pkl"), ROLLOUT, ["absent", "disabled"])


def spreads():
    return SERIES.window_transform({"function": "std", "mode": "rolling", "window": 3}, treat_na=0)


def swapped_means():
    samples = TimeSeries.from_values(np.random.RandomState(0).rand(60, 2, 3) * [[1], [100]], columns=["a", "b"])
    return samples.window_transform({"function": "mean", "mode": "rolling", "window": 3, "components": ["b", "a"]})


@pytest.mark.parametrize(
    ("patch_id", "features"), [("darts.window_leading_nans", spreads), ("darts.window_sample_columns", swapped_means)]
)
def test_a_scaler_and_a_model_over_window_features(patch_id, features):
    def fitted():
        scaler = Scaler().fit(features())
        scaled = scaler.transform(features()).mean()[5:]
        return scaler, LinearRegressionModel(lags=1, lags_past_covariates=1).fit(SERIES, past_covariates=scaled)

    with unpatched():
        scaler, model = fitted()
    with both_ways_out(patch_id):
        scaler.transform(features())
    with both_ways_out(patch_id):
        model.predict(1, SERIES, past_covariates=Scaler().fit_transform(features()).mean()[5:])
    for each in fitted():
        assert_refused(lambda saved=pickle.dumps(each): pickle.loads(saved), patch_id, ["absent"])  # noqa: B008
