from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary=("datetime_attribute_timeseries(one_hot=True) has no column for Monday, or for hour, minute or second 0."),
    cause="Its columns are numbered from 1, so 0 gets a row of zeros and the last column is never set.",
    change=(
        "Numbers the columns of these attributes from 0. Months, days and the other attributes that start at 1 stay"
        " as they are."
    ),
    workaround=(
        "Retrain every model that is fed these columns, and keep the patch on wherever it forecasts. darts can't "
        "tell which columns a model was trained on, so nothing warns of a mismatch."
    ),
    targets=["darts.utils.timeseries_generation"],
    symbols=["darts.utils.timeseries_generation.datetime_attribute_timeseries"],
    calls=["datetime_attribute_timeseries"],
    gates=[Gate(BACKPORTS, fixed="0.28")],
    upstream=["https://github.com/unit8co/darts/pull/2242"],
    reproducer=Reproducer(fails_with=["Monday is encoded as"]),
    kind="silent",
    default=False,
    changes_weights=True,
    speaks_when_off=True,
)
