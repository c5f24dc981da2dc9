from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS
from ..._fitted import LEARNER_SYMBOLS, LEARNERS

PATCH = Patch(
    summary=("datetime_attribute_timeseries(one_hot=True) has no column for Monday, or for hour, minute or second 0."),
    cause="Its columns are numbered from 1, so 0 gets a row of zeros and the last column is never set.",
    change=(
        "Numbers the columns of these attributes from 0. Months, days and the other attributes that start at 1 stay "
        "as they are. A darts model that was trained on the old columns is still given those."
    ),
    workaround=(
        "Retrain every model that is fed these columns. The last, such as weekday_7, was always empty and is gone: "
        "delete code that names it. Delete your own column for 0, which would be there twice."
    ),
    targets=["darts.utils.timeseries_generation", *LEARNERS],
    symbols=["darts.utils.timeseries_generation.datetime_attribute_timeseries", *LEARNER_SYMBOLS],
    calls=["datetime_attribute_timeseries"],
    gates=[Gate(BACKPORTS, fixed="0.28")],
    upstream=["https://github.com/unit8co/darts/pull/2242"],
    reproducer=Reproducer(fails_with=["Monday is encoded as"]),
    kind="silent",
    changes_weights=True,
)
