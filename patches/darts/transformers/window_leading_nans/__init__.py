from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS
from ..._fitted import LEARNER_SYMBOLS, LEARNERS

PATCH = Patch(
    summary='window_transform leaves NaN at the start despite treat_na, for a function such as "std".',
    cause=(
        "It works out the number of leading NaNs from min_periods, but some functions need more points than that, and "
        "so does a series that starts with NaN."
    ),
    change=(
        "Treats the NaNs that are really there, so a centred window also keeps the values that darts overwrote or "
        "dropped. The NaNs that a component starts with are kept by a backfill, and where the window adds none."
    ),
    workaround=(
        'Delete the code that drops or fills the first rows. With "dropna", dropping them by position would now '
        "cost good rows."
    ),
    targets=["darts.timeseries", *LEARNERS],
    symbols=["TimeSeries.window_transform", *LEARNER_SYMBOLS],
    calls=["TimeSeries.window_transform", "WindowTransformer.transform"],
    gates=[Gate(BACKPORTS, fixed="0.46")],
    upstream=["https://github.com/unit8co/darts/pull/3151"],
    reproducer=Reproducer(fails_with=["treat_na=0 gives"]),
    kind="silent",
    changes_features=True,
)
