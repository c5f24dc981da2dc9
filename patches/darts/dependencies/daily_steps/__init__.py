from compatshim import Gate, Patch, Symptom
from compatshim.kit.dependencies import PANDAS

from ... import DARTS

PATCH = Patch(
    summary="With pandas 3.1, daily series crash regression models, backtests and metrics.",
    cause="n_steps_between divides a duration by the Day offset, which is now a calendar day of no fixed length.",
    change="Counts days on the series' own wall clock, so that a change to daylight saving loses no step.",
    targets=["darts.utils.utils"],
    symbols=["darts.utils.utils.n_steps_between"],
    calls=[
        "n_steps_between",
        "RegressionModel.fit",
        "SKLearnModel.fit",
        "ForecastingModel.historical_forecasts",
        "TimeSeries.slice_intersect",
    ],
    gates=[Gate(DARTS, since="0.28"), Gate(PANDAS, since="3.1")],
    symptoms=[Symptom(r"unsupported operand type\(s\) for (//|%): 'Timedelta' and '[\w.]*Day'", frames=["darts/"])],
    workaround="Delete any conversion of daily series to a 24-hour frequency. If it stays, it does no harm.",
    kind="crash",
    for_dependencies=True,
)
