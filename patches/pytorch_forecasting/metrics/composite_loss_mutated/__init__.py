from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS
from ..._modules import METRIC_MODULES

PATCH = Patch(
    summary="Adding to or multiplying a CompositeMetric, such as MAE() + RMSE(), changes the original too.",
    cause="Its + and * work in place, and return the same object.",
    change="They return a new loss. += and *= still work in place.",
    workaround=(
        "A deepcopy before the operation may stay. Write `loss *= 2` where a bare `loss * 2` was meant to change "
        "the loss."
    ),
    targets=METRIC_MODULES,
    symbols=[
        "CompositeMetric.__add__",
        "CompositeMetric.__iadd__",
        "CompositeMetric.__imul__",
        "CompositeMetric.__mul__",
        "CompositeMetric.__rmul__",
    ],
    calls=["CompositeMetric.__add__", "CompositeMetric.__mul__", "CompositeMetric.__rmul__"],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=["changed each other"]),
    upstream=[
        "https://github.com/sktime/pytorch-forecasting/pull/2254",
        "https://github.com/sktime/pytorch-forecasting/issues/2253",
    ],
    kind="silent",
)
