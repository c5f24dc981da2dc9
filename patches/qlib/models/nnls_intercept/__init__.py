from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary='LinearModel("nnls", fit_intercept=True) cannot fit a negative intercept, which biases its coefficients.',
    cause=(
        "The intercept is fitted as one more coefficient that must not be negative. The documentation constrains only "
        "the others."
    ),
    change="Fits again with a free intercept, if it came out as 0.",
    workaround="Centring the labels yourself may stay.",
    targets=["qlib.contrib.model.linear"],
    symbols=["LinearModel._fit_nnls"],
    calls=["LinearModel.fit"],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=[r"y = x - 5 is fitted as"]),
    kind="silent",
)
