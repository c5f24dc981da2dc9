from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        'With a frequency such as "2W", "3MS" or custom business days, metrics, slice_intersect and regression '
        "models crash in n_steps_between."
    ),
    cause="darts counts steps as pandas periods, which these frequencies don't have.",
    change="Counts the dates of such a frequency.",
    workaround="Delete your change to an integer index. If it stays, it does no harm.",
    targets=["darts.utils.utils"],
    symbols=["darts.utils.utils.n_steps_between"],
    calls=["n_steps_between", "TimeSeries.slice_intersect", "RegressionModel.fit", "ForecastingModel.backtest"],
    gates=[Gate(BACKPORTS, since="0.28", fixed="0.30")],
    upstream=["https://github.com/unit8co/darts/pull/2357"],
    symptoms=[Symptom(r"Cannot infer period alias for `freq=", frames=["darts/utils/utils.py"])],
    kind="crash",
)
