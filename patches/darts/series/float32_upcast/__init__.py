from compatshim import Gate, Patch, Reproducer, Target

from ... import BACKPORTS

PATCH = Patch(
    summary="TimeSeries.append_values and other methods and transformers can turn float32 into float64.",
    cause="They return whichever type NumPy, pandas or SciPy computed.",
    change=(
        "Converts back to float32 after append, prepend, concatenate, map, rescale_with_value, window_transform, the "
        "with_values methods, BoxCox, MIDAS, KalmanFilter and predict. It is opt-in, because it rounds the numbers of"
        " working scripts, and changes the type that their trained models are fed."
    ),
    workaround=(
        "Delete the astype after these calls. If it stays, it does no harm. To get float64, convert the series before"
        " the call."
    ),
    targets=[
        "darts.timeseries",
        Target("darts.dataprocessing.transformers.boxcox", "mend_box_cox"),
        Target("darts.dataprocessing.transformers.midas", "mend_midas"),
        Target("darts.models.filtering.kalman_filter", "mend_filter"),
        Target("darts.utils.timeseries_generation", "mend_forecasts"),
    ],
    symbols=[
        "BoxCox.ts_inverse_transform",
        "BoxCox.ts_transform",
        "KalmanFilter.filter",
        "MIDAS._create_midas_df",
        "TimeSeries.append",
        "TimeSeries.map",
        "TimeSeries.prepend",
        "TimeSeries.rescale_with_value",
        "TimeSeries.window_transform",
        "TimeSeries.with_times_and_values",
        "TimeSeries.with_values",
        "darts.timeseries.concatenate",
        "darts.utils.timeseries_generation._build_forecast_series",
    ],
    calls=[
        "TimeSeries.append_values",
        "TimeSeries.prepend_values",
        "TimeSeries.with_values",
        "TimeSeries.map",
        "TimeSeries.window_transform",
        "concatenate",
        "ForecastingModel.predict",
    ],
    gates=[Gate(BACKPORTS, fixed="0.46")],
    upstream=["https://github.com/unit8co/darts/pull/3163"],
    reproducer=Reproducer(fails_with=["append_values gives float64"]),
    kind="quirk",
    default=False,
)
