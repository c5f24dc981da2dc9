from compatshim import Gate, Patch, Symptom, Target
from compatshim.kit.dependencies import PANDAS

from ... import DARTS

PATCH = Patch(
    summary="With pandas 3, daily covariates crash when they are extended to a date, or lined up with their target.",
    cause="darts divides a duration by the Day offset, which is now a calendar day of no fixed length.",
    change="Makes a call that has failed so again in steps of 24 hours, and gives its dates in days.",
    workaround="Delete any conversion of daily series to a 24-hour frequency. If it stays, it does no harm.",
    targets=[
        Target("darts.utils.data.tabularization", "mend_tables"),
        Target("darts.utils.data.tabularization.tabularization", "mend_tables"),
        Target("darts.utils.data.utils", "mend_offsets"),
        Target("darts.utils.timeseries_generation", "mend_extension"),
    ],
    symbols=[
        "darts.utils.data.tabularization._create_lagged_data_by_intersecting_times",
        "darts.utils.data.tabularization._create_lagged_data_by_moving_window",
        "darts.utils.data.utils._index_diff",
        "darts.utils.timeseries_generation._extend_time_index_until",
    ],
    calls=[
        "RegressionModel.fit",
        "RegressionModel.predict",
        "TorchForecastingModel.fit",
        "datetime_attribute_timeseries",
        "holidays_timeseries",
    ],
    gates=[Gate(DARTS, fixed="0.41"), Gate(PANDAS, since="3.0")],
    symptoms=[
        Symptom(
            r"unsupported operand type\(s\) for (/|//|%): 'Timedelta' and '[\w.]*Day'",
            frames=["darts/utils/data/", "darts/utils/timeseries_generation.py"],
        )
    ],
    kind="crash",
    for_dependencies=True,
)
