"""Ensembles, scorers and detectors that have learnt from forecasts which a patch corrects on the newest release.

Patches: darts.roll_size_misaligned darts.arima_samples darts.covariates_by_position darts.backtest_relative_position
Needs: darts>=0.32
"""

import numpy as np
import pandas as pd
import pytest
from darts import TimeSeries
from darts.ad import ForecastingAnomalyModel, GaussianNLLScorer, KMeansScorer, QuantileDetector
from darts.models import ARIMA, DLinearModel, LinearRegressionModel, RegressionEnsembleModel
from support.headers import are_installed

import compatshim
from compatshim.kit.repro import QUIET

pytestmark = pytest.mark.usefixtures("patched")
STEPS = np.random.default_rng(0).normal(size=(2, 60))
SERIES, COVARIATES = (TimeSeries.from_times_and_values(pd.RangeIndex(1, 61), each.cumsum()) for each in STEPS)
SERIES = SERIES[:40]


def without_record(fitted):
    """As if it had been fitted unpatched."""
    vars(fitted).pop("_fitted_with_patches")
    vars(fitted).pop("_trained_with_patches", None)
    return fitted


def with_earlier_record(fitted, *ids):
    """As 0.6.0 left it, if `ids` has a patch that came with that release."""
    regression = vars(fitted).get("ensemble_model", vars(fitted).get("regression_model"))
    vars(fitted).pop("_trained_with_patches", None)
    fitted._fitted_with_patches = ["darts.gaussian_sample_spread"]
    (regression or fitted)._fitted_with_patches = ["darts.gaussian_sample_spread", *ids]


def short_input():
    member = DLinearModel(2, 4, kernel_size=1, n_epochs=1, random_state=0, pl_trainer_kwargs=dict(QUIET))
    return RegressionEnsembleModel([member], 7).fit(SERIES[:20])


def with_covariates():
    return RegressionEnsembleModel([ARIMA(p=0, d=0)], 5).fit(SERIES, future_covariates=COVARIATES)


def with_positions():
    model = LinearRegressionModel(1, lags_future_covariates=[0], add_encoders={"position": {"future": ["relative"]}})
    series = TimeSeries.from_values(SERIES.values())
    return ForecastingAnomalyModel(model.fit(series), KMeansScorer(k=2, random_state=0)).fit(series, start=0.7)


@pytest.mark.parametrize(
    ("patch_id", "fitted", "use"),
    [
        ("darts.roll_size_misaligned", short_input, lambda model: model.predict(7)),
        pytest.param(
            "darts.covariates_by_position",
            with_covariates,
            lambda model: model.predict(2),
            marks=pytest.mark.skipif(not are_installed(["darts>=0.35"]), reason="it came later"),
        ),
        (
            "darts.backtest_relative_position",
            with_positions,
            lambda model: model.score(TimeSeries.from_values(SERIES.values()), start=0.9),
        ),
    ],
)
def test_it_keeps_its_result_or_is_refused(patch_id, fitted, use):
    with compatshim.applied(disable=patch_id):
        old = fitted()
        expected = use(old)
    new = fitted()
    assert use(old) == expected != use(new)
    without_record(getattr(old, "scorers", [old])[0])
    with pytest.raises(compatshim.PatchError, match=f"COMPATSHIM_DISABLE={patch_id}.*COMPATSHIM_ENABLE={patch_id}"):
        use(old)
    learner, expected = getattr(new, "scorers", [new])[0], use(new)
    assert patch_id in vars(learner)["_trained_with_patches"]
    with_earlier_record(learner, "darts.calendar_period_by_span")
    assert use(new) == expected
    with_earlier_record(learner)
    with pytest.raises(compatshim.PatchError, match=f"COMPATSHIM_ENABLE={patch_id}"):
        use(new)


def test_only_what_reads_the_spread_of_arimas_samples_is_guarded():
    def ensemble(reduction):
        options = {"regression_train_num_samples": 5, "regression_train_samples_reduction": reduction}
        return RegressionEnsembleModel([ARIMA(p=1, d=0)], 5, **options).fit(SERIES)

    assert "_trained_with_patches" not in vars(centre := ensemble("median"))
    assert len(without_record(centre).predict(2)) == 2
    with pytest.raises(compatshim.PatchError, match=r"darts\.arima_samples"):
        without_record(ensemble(0.9)).predict(2)
    samples = ARIMA(p=1, d=0).fit(SERIES[:35]).predict(5, num_samples=5)
    scorer = KMeansScorer(k=2, random_state=0)
    scorer.fit_from_prediction(SERIES, samples)
    assert len(without_record(scorer).score_from_prediction(SERIES, samples)) == 5
    scores = GaussianNLLScorer().score_from_prediction(SERIES, samples)
    with pytest.raises(compatshim.PatchError, match=r"darts\.arima_samples"):
        without_record(QuantileDetector(high_quantile=0.9).fit(scores)).detect(scores)
