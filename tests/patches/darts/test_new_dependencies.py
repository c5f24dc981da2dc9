"""Patches: darts.multi_output darts.daily_covariates darts.statsmodels_calls darts.text_dates darts.old_frequencies
Also on: old-on-numpy2
Needs: darts==0.27.2 pandas>=3
"""

import pickle
import sys

import numpy as np
import pandas as pd
import pytest
import sklearn.multioutput
from darts import TimeSeries
from darts.utils.data.tabularization import create_lagged_prediction_data
from darts.utils.timeseries_generation import linear_timeseries

pytestmark = pytest.mark.usefixtures("patched")


def test_other_code_sees_the_same_packages():
    from darts.models import FFT, RandomForest, TFTModel

    assert TFTModel and FFT().fit(linear_timeseries(length=12, freq="H")).predict(1)
    model = RandomForest(lags=2, output_chunk_length=2, n_estimators=2).fit(linear_timeseries(length=9))
    assert b"compatshim" not in pickle.dumps(model) and not hasattr(model.model, "_get_tags")
    assert not hasattr(np, "complex_") and "pkg_resources" not in sys.modules
    assert not hasattr(sklearn.multioutput.MultiOutputRegressor, "_validate_data")
    with pytest.raises(ValueError, match="Invalid frequency"):
        pd.date_range("2020", periods=2, freq="H")


@pytest.mark.parametrize("use_moving_windows", [True, False])
@pytest.mark.parametrize("lags", [[-3], [2, 3]])
def test_daily_tables_equal_hourly_ones(use_moving_windows, lags):
    def table(freq):
        target = linear_timeseries(length=20, freq=freq)
        options = {"lags": [-1], "lags_future_covariates": lags, "use_moving_windows": use_moving_windows}
        options["uses_static_covariates"] = False
        covariates = target[:17] if lags[0] < 0 else target[12:]
        rows, (times,) = create_lagged_prediction_data(
            target, future_covariates=covariates, max_samples_per_ts=1 if lags[0] < 0 else None, **options
        )
        return (
            rows.tolist(),
            [len(pd.date_range(target.start_time(), time, freq=freq)) for time in times],
            times.freq in (None, target.freq),
        )

    assert table("D") == table("h")


def test_theta_starts_again_from_a_given_level():
    from darts.models.forecasting import theta

    fitted = theta.hw.SimpleExpSmoothing(np.arange(1.0, 9)[:, None]).fit(initial_level=0.2)
    assert fitted.fittedvalues[0] == pytest.approx(0.2)


def test_a_frame_of_text_is_left_as_it_was_and_integers_as_text_are_steps():
    frame = pd.DataFrame({"t": ["0", "1", "2"], "y": [1.0, 2, 3]})
    assert TimeSeries.from_dataframe(frame, "t").has_range_index and frame["t"].dtype == "str"
