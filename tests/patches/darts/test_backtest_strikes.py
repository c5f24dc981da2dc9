"""A backtest's bug strikes exactly when the backtest goes otherwise without its patch.

Patches: darts.backtest_overrun darts.backtest_component_lags darts.backtest_last_static darts.backtest_sample_order
Patches: darts.single_model_integer_index darts.single_model_retraining darts.shifted_retraining
Patches: darts.rnn_backtest_start darts.untrained_backtest darts.tft_tide_backtest_inputs darts.naive_residuals
Patches: darts.backtest_val_length darts.residuals_val_length
Needs: darts>=0.27
"""

from itertools import product

import numpy as np
import pandas as pd
import pytest
from darts import TimeSeries, models
from darts.models import LinearRegressionModel, NaiveDrift, NaiveEnsembleModel, NLinearModel, RNNModel, TiDEModel
from support.catalogue import is_applied_here

import compatshim

VALUES = np.random.RandomState(0).rand(18, 2).astype("float32") + 1
NUMBERED = TimeSeries.from_values(VALUES[:14, 0])
SERIES = TimeSeries.from_times_and_values(pd.date_range("2020", periods=14), VALUES[:14, 0])
COVARIATE = TimeSeries.from_times_and_values(pd.date_range("2020", periods=18), VALUES[:, 1])
QUIET = {"accelerator": "cpu", "logger": False, "enable_progress_bar": False, "enable_model_summary": False}
NEURAL = {"n_epochs": 1, "random_state": 0, "pl_trainer_kwargs": QUIET}


def fitted(options, series=SERIES, covariates=None, **given):
    def backtest():
        model = LinearRegressionModel(**options).fit(series, **(covariates or {}))
        return model.historical_forecasts(series, retrain=False, **(covariates or {}), **given)

    return backtest


def retrained(make, series=SERIES, **given):
    return lambda: make().historical_forecasts(series, **{"last_points_only": False, "stride": 20, **given})


def late(start, train_length=None):
    return {"start": start, "start_format": "position", "train_length": train_length}


def with_lags(covariate_lags):
    for lags, past, stride in product([[-3], {"0": [-2], "default_lags": [-4]}, 2], covariate_lags, [1, 3, 4]):
        covariates = past and {"past_covariates": COVARIATE}
        yield fitted({"lags": lags, "lags_past_covariates": past}, SERIES, covariates, stride=stride)


def backtest_overrun():
    return with_lags([None, [-2], [-1]])


def backtest_component_lags():
    yield from with_lags([{"0": [-2], "default_lags": [-1]}])
    yield fitted({"lags": [-3], "lags_past_covariates": {"0": [-2]}}, SERIES, {"past_covariates": COVARIATE})


def backtest_last_static():
    shop = SERIES.with_static_covariates(pd.Series({"size": 3.0}))
    for multi_models, stride in product([True, False], [1, 2, 3, 5]):
        options = {"lags_future_covariates": [0], "output_chunk_length": 2, "multi_models": multi_models}
        yield fitted(options, shop, {"future_covariates": COVARIATE}, stride=stride, last_points_only=False)


def backtest_sample_order():
    for chunk in 1, 2:
        options = {"lags": 1, "output_chunk_length": chunk, "likelihood": "poisson", "random_state": 0}
        yield fitted(options, num_samples=3)


def single_model_integer_index():
    for series, horizon, last_points_only in product([SERIES, NUMBERED], [1, 2], [True, False]):
        options = {"lags": 2, "output_chunk_length": 2, "multi_models": False}
        yield fitted(options, series, forecast_horizon=horizon, last_points_only=last_points_only)


def single_model_retraining():
    def make(past=None):
        return LinearRegressionModel(1, past, output_chunk_length=3, multi_models=False)

    for given in {}, late(12), late(8, 6), late(7, 6), {"train_length": 6}:
        yield retrained(make, **given)
    for past in 2, 3:  # the longer lags leave the first points of the target unused
        yield retrained(lambda past=past: make(past), past_covariates=COVARIATE, **late(12))


def shifted_retraining():
    for given in {}, late(5), late(6), late(7, 8), late(8, 8):
        yield retrained(lambda: LinearRegressionModel(2, output_chunk_shift=2), stride=4, **given)
    yield retrained(
        lambda: LinearRegressionModel(2, 2, output_chunk_shift=2), past_covariates=COVARIATE[3:], **late(10)
    )


def rnn_backtest_start():
    for given in {}, late(6), late(7), {"train_length": 8}:
        yield retrained(lambda: RNNModel(3, training_length=6, **NEURAL), **given)


def untrained_backtest():
    for covariate, given in (COVARIATE, {}), (COVARIATE[3:], late(12)), (COVARIATE[3:], late(12, 9)):
        yield retrained(lambda: NLinearModel(3, 1, **NEURAL), past_covariates=covariate, **given)


def tft_tide_backtest_inputs():
    def make():
        return TiDEModel(3, 1, hidden_size=4, dropout=0.5, **NEURAL)

    yield retrained(make, predict_kwargs={"batch_size": 2}, **late(12))
    yield retrained(lambda: make().fit(SERIES), retrain=False, **late(12))
    yield retrained(lambda: make().fit(SERIES), retrain=False, enable_optimization=False, **late(12))


def naive_residuals():
    def make():
        return models.GlobalNaiveSeasonal(2, 1, pl_trainer_kwargs=QUIET)

    yield retrained(make)
    yield lambda: make().residuals(SERIES[:4])
    yield lambda: NaiveEnsembleModel([make(), NaiveDrift()]).min_train_series_length
    yield lambda: make().min_train_series_length()


def with_val_length(method):
    makers = [NaiveDrift, lambda: LinearRegressionModel(2), lambda: NaiveEnsembleModel([NaiveDrift()])]
    for make, start, length in product(makers, [None, 12], [0, 7, 12]):
        given = {"start": start, "val_length": length, "stride": 20}
        yield lambda make=make, given=given: getattr(make(), method)(NUMBERED, **given)


def backtest_val_length():
    return with_val_length("backtest")


def residuals_val_length():
    return with_val_length("residuals")


def plain(result):
    if isinstance(result, TimeSeries):
        return list(result.time_index), result.all_values().round(4).tolist()
    return [plain(each) for each in result] if isinstance(result, list) else result


def outcome(job):
    try:
        return plain(job())
    except (KeyError, IndexError, TypeError, ValueError) as error:
        return type(error)


def counts():
    return {strike.id: strike.count for strike in compatshim.strikes()}


CASES = [
    *(backtest_overrun, backtest_component_lags, backtest_last_static, backtest_sample_order),
    *(single_model_integer_index, single_model_retraining, shifted_retraining, rnn_backtest_start, untrained_backtest),
    *(tft_tide_backtest_inputs, naive_residuals, backtest_val_length, residuals_val_length),
]


@pytest.mark.parametrize("jobs", [each for each in CASES if is_applied_here(f"darts.{each.__name__}")])
def test_it_strikes_when_the_outcome_differs(jobs, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    patch_id = f"darts.{jobs.__name__}"
    with compatshim.applied(disable=[patch_id], strict=True):
        without = [outcome(job) for job in jobs()]
    differs, struck = [], []
    with compatshim.applied(strict=True):
        for job, unpatched in zip(jobs(), without):
            before = counts().get(patch_id)
            differs.append(plain(job()) != unpatched)
            struck.append(counts().get(patch_id) != before)
    assert struck == differs
    assert set(struck) == {True, False}


def test_the_error_that_darts_would_have_raised_is_not_logged(patched, caplog):
    retrained(lambda: LinearRegressionModel(1, output_chunk_length=3, multi_models=False), **late(5))()
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


def test_ordinary_backtests_report_no_strike(patched):
    before, past = counts(), {"past_covariates": COVARIATE}
    for model, given in (
        (NaiveDrift(), {}),
        (LinearRegressionModel(2, 2, output_chunk_length=2), past),
        (NLinearModel(3, 2, **NEURAL), past),
        (NaiveEnsembleModel([NaiveDrift(), LinearRegressionModel(2)]), {}),
    ):
        model.backtest(SERIES, forecast_horizon=2, stride=20, **given)
        if given:
            model.fit(SERIES, **given)
            for last_points_only in True, False:
                model.historical_forecasts(SERIES, retrain=False, last_points_only=last_points_only, **given)
    assert counts() == before
