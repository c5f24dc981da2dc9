from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS
from .._fitted import LOADING_SYMBOLS, TARGETS

PATCH = Patch(
    summary="ExpressionDFilter silently lets a stock through on days when its expression has no value.",
    cause="It casts NaN to True, and does not filter the days before a stock's first row or after its last.",
    change=(
        "Such days fail the filter. A filter with keep=True, or with its own _getFilterSeries or filter_main, is left "
        "as it is. Processors then see other rows, so a handler that has any for inference, and a model that is "
        "fitted on it, load only with the patch. An older model is stopped where the rows that stay have other values."
    ),
    workaround="Delete your own step that drops those days. To have them pass as before, give the filter keep=True.",
    targets=["qlib.data.filter", *TARGETS],
    symbols=["ExpressionDFilter._filterSeries", *LOADING_SYMBOLS],
    calls=["ExpressionDFilter.__call__", "D.list_instruments", "D.features"],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(needs=["qlib.joblib_workers"], fails_with=["stocks passed on days without data"]),
    kind="silent",
    upstream=["https://github.com/microsoft/qlib/issues/2084", "https://github.com/microsoft/qlib/pull/2119"],
    changes_features=True,
)
