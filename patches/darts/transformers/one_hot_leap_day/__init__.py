from compatshim import Gate, Patch, Reproducer, Target

from ... import BACKPORTS
from ..._fitted import LEARNER_SYMBOLS, LEARNERS

PATCH = Patch(
    summary="datetime_attribute_timeseries(one_hot=True) encodes day 366 and week 53 as all zeros.",
    cause="It has 365 columns for the day of the year, and 52 for the week.",
    change=(
        "Adds a last column when a date needs it, and to the series that such a one is joined or fitted with. A "
        "darts model is given the width that it was trained on. If the patch is enabled by its id, it also adds the "
        "column wherever later releases do."
    ),
    workaround=(
        "Retrain every model that is fed these columns. The width depends on the dates, so for a model that is not "
        "darts' own, encode those for training and forecasting in one call."
    ),
    targets=["darts.utils.timeseries_generation", *LEARNERS, Target("darts.timeseries", "join")],
    symbols=[
        "darts.utils.timeseries_generation.datetime_attribute_timeseries",
        *LEARNER_SYMBOLS,
        "TimeSeries.append",
        "darts.timeseries.concatenate",
    ],
    calls=["datetime_attribute_timeseries"],
    gates=[Gate(BACKPORTS, fixed="0.28")],
    upstream=["https://github.com/unit8co/darts/pull/2242"],
    reproducer=Reproducer(fails_with=["has no column"]),
    kind="silent",
    changes_weights=True,
)
