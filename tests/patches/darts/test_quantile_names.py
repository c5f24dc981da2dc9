"""Patches: darts.quantile_name_digits
Needs: darts>=0.32 darts<0.38
"""

import pickle

import numpy as np
import pytest
from darts import TimeSeries, metrics
from darts.models import ConformalNaiveModel, LinearRegressionModel

import compatshim

ID = "darts.quantile_name_digits"
SERIES = TimeSeries.from_values(np.random.RandomState(0).rand(30), columns=["y"])
WIDE = [0.025, 0.5, 0.975]


def fitted(quantiles=WIDE):
    return LinearRegressionModel(lags=1, likelihood="quantile", quantiles=quantiles).fit(SERIES[:-1])


def parameters(model):
    return model.predict(1, predict_likelihood_parameters=True)


def width(forecast, **options):
    return metrics.miw(SERIES, forecast, q_interval=(0.025, 0.975), **options)


def test_names_have_the_digits_that_they_need_and_say_so_once(patched, recwarn):
    for _ in range(2):
        names = parameters(fitted([0.0005, 0.001, 0.5, 0.999, 0.9995])).components
    assert list(names) == ["y_q0.0005", "y_q0.001", "y_q0.50", "y_q0.999", "y_q0.9995"]
    assert list(parameters(fitted([1 - 0.95, 0.5, 0.95])).components) == ["y_q0.05", "y_q0.50", "y_q0.95"]
    (told,) = (str(each.message) for each in recwarn if each.category is compatshim.CompatshimWarning)
    assert ID in told and "q0.0005 (not q0.00)" in told


def test_a_series_answers_to_the_rounded_name(patched):
    forecast = parameters(fitted())
    low, middle, high = forecast.values()[0]
    assert list(forecast.components) == ["y_q0.025", "y_q0.50", "y_q0.975"]
    assert forecast["y_q0.03"].first_value() == forecast.univariate_component("y_q0.03").first_value() == low
    picked = forecast[["y_q0.97", "y_q0.50"]]
    assert dict(zip(picked.components, picked.values()[0])) == {"y_q0.97": high, "y_q0.50": middle}
    assert forecast["y_q0.03":"y_q0.97"] == forecast
    assert list(forecast.drop_columns(["y_q0.03", "y_q0.97"]).components) == ["y_q0.50"]
    assert forecast.with_columns_renamed("y_q0.03", "low")["low"].first_value() == low
    with pytest.raises(KeyError):
        forecast["y_q0.02"]


def test_a_rounded_name_that_is_unclear_is_refused(patched):
    with pytest.raises(KeyError, match=rf"y_q0\.001.*y_q0\.004.*{ID}"):
        parameters(fitted([0.001, 0.004, 0.5, 0.996, 0.999]))["y_q0.00"]
    with pytest.raises(ValueError, match=rf"y_q0\.025.*{ID}$"):
        metrics.mql(SERIES, parameters(fitted()), q=0.03)


def test_metrics_read_what_was_saved_with_rounded_names():
    model = fitted()
    forecast, saved = parameters(model), pickle.dumps(model)
    collided = parameters(fitted([0.001, 0.004, 0.5, 0.996, 0.999]))
    expected = width(forecast)
    with compatshim.applied(strict=True):
        assert width(forecast) == width(parameters(pickle.loads(saved))) == width(parameters(fitted())) == expected
        assert list(forecast.components) == ["y_q0.03", "y_q0.50", "y_q0.97"]
        with pytest.raises(ValueError, match=r"y_q0\.004"):
            metrics.mql(SERIES, collided, q=0.004)


def test_a_conformal_model_scores_as_before():
    def scores():
        model = ConformalNaiveModel(LinearRegressionModel(lags=1).fit(SERIES[:10]), WIDE)
        options = {"start": 25, "predict_likelihood_parameters": True, "metric_kwargs": {"q_interval": (0.025, 0.975)}}
        return model.backtest(SERIES, metric=metrics.miw, **options), model.residuals(
            SERIES, metric=metrics.iw, **options
        )

    score, widths = scores()
    with compatshim.applied(strict=True, only=[ID]):
        new_score, new_widths = scores()
        assert list(new_widths.components) == ["y_q0.025_q0.975"]
        assert new_score == score and new_widths["y_q0.03_q0.97"] == widths
