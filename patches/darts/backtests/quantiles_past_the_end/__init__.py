from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="backtest with overlap_end=True crashes when a metric is given predicted quantiles.",
    cause=(
        "The last forecast shares no time with the series, and NumPy can't infer a size when it reshapes an empty"
        " array."
    ),
    change="Gives the empty array its shape, so that this forecast scores NaN, as it does for samples.",
    workaround="Delete the code that drops the last forecast. If it stays, it does no harm.",
    targets=["darts.metrics.metrics"],
    symbols=["darts.metrics.metrics._get_values", "darts.metrics.utils._get_values"],
    calls=["ForecastingModel.backtest", "ForecastingModel.residuals"],
    gates=[Gate(BACKPORTS, since="0.31", fixed="0.44.1")],
    symptoms=[Symptom(r"cannot reshape array of size 0 into shape", frames=["darts/metrics/"])],
    upstream=["https://github.com/unit8co/darts/pull/3111"],
    kind="crash",
)
