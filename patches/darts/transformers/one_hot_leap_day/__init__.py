from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="datetime_attribute_timeseries(one_hot=True) encodes day 366 and week 53 as all zeros.",
    cause="It has 365 columns for the day of the year, and 52 for the week.",
    change=(
        "Adds a last column when the dates touch a leap year, or hold week 53, or span a year and touch one that has "
        "it. It is opt-in because a trained model expects the old width."
    ),
    workaround=(
        "Retrain every model that is fed these columns, and keep the patch on wherever it forecasts. As in later "
        "releases, the width depends on the dates, so encode those for training and forecasting in one call."
    ),
    targets=["darts.utils.timeseries_generation"],
    symbols=["darts.utils.timeseries_generation.datetime_attribute_timeseries"],
    calls=["datetime_attribute_timeseries"],
    gates=[Gate(BACKPORTS, fixed="0.28")],
    upstream=["https://github.com/unit8co/darts/pull/2242"],
    reproducer=Reproducer(fails_with=["has no column"]),
    kind="silent",
    default=False,
    changes_weights=True,
    speaks_when_off=True,
)
