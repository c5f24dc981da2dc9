"""Patches: darts.backtest_val_length darts.residuals_val_length
Needs: darts>=0.38
"""

import numpy as np
import pytest
from darts import TimeSeries
from darts.models import LinearRegressionModel, NaiveDrift, NaiveEnsembleModel, NaiveMean, RegressionEnsembleModel

pytestmark = pytest.mark.usefixtures("patched")
SERIES = TimeSeries.from_values(np.arange(30.0) + np.sin(np.arange(30.0) ** 2) + 1)
ENSEMBLES = {
    "mixed": lambda: NaiveEnsembleModel([NaiveDrift(), LinearRegressionModel(2)]),
    "local": lambda: NaiveEnsembleModel([NaiveDrift(), NaiveMean()]),
    "nested": lambda: NaiveEnsembleModel([NaiveEnsembleModel([NaiveDrift()]), LinearRegressionModel(2)]),
    "regression": lambda: RegressionEnsembleModel([NaiveDrift(), LinearRegressionModel(2)], 8),
}


class Forwarding(LinearRegressionModel):
    def historical_forecasts(self, series, *args, val_length=0, **kwargs):
        return super().historical_forecasts(series, *args, val_length=val_length, **kwargs)


def last_error(model, held_back):
    forecast = model.fit(SERIES[: 29 - held_back]).predict(1, SERIES[:29])
    return (SERIES.values()[29] - forecast.values()[0]).item()


@pytest.mark.parametrize("make", ENSEMBLES.values(), ids=ENSEMBLES)
def test_an_ensemble_with_a_local_member_trains_up_to_the_forecast(make):
    expected = last_error(make(), 0)
    residuals = make().residuals(SERIES, start=29, val_length=6)
    assert list(residuals.time_index) == [29]
    assert residuals.values().item() == pytest.approx(expected)
    assert make().backtest(SERIES, start=29, val_length=6) == pytest.approx(100 * abs(expected) / SERIES.values()[29])


@pytest.mark.parametrize("make", [lambda: Forwarding(2), lambda: NaiveEnsembleModel([LinearRegressionModel(2)])])
def test_a_subclass_and_a_global_ensemble_hold_the_data_back(make):
    assert make().residuals(SERIES, start=29, val_length=6).values().item() == pytest.approx(last_error(make(), 6))


def test_a_length_below_the_output_is_refused():
    model = LinearRegressionModel(2, output_chunk_length=3)
    with pytest.raises(ValueError, match=r"val_length=3 or more.*darts\.residuals_val_length$"):
        model.residuals(SERIES, start=29, val_length=2)
    with pytest.raises(ValueError, match="too small"):
        model.backtest(SERIES, start=29, val_length=2)
