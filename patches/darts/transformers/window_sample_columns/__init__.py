from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS
from ..._fitted import LEARNER_SYMBOLS, LEARNERS

PATCH = Patch(
    summary='window_transform on a stochastic series swaps components, or crashes if a name contains "_s".',
    cause=(
        "It picks columns in the order of the series but names them in the order asked for, and cuts each name at"
        ' its first "_s".'
    ),
    change="In those cases, transforms each sample as a component of its own.",
    workaround="Delete the renaming of components. If it stays, it does no harm, unless it swaps the results back.",
    targets=["darts.timeseries", *LEARNERS],
    symbols=["TimeSeries.window_transform", *LEARNER_SYMBOLS],
    calls=["TimeSeries.window_transform", "WindowTransformer.transform"],
    gates=[Gate(BACKPORTS, fixed="0.48")],
    reproducer=Reproducer(fails_with=["a has another's sums"]),
    kind="silent",
    changes_features=True,
)
