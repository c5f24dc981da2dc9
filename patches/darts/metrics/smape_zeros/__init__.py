from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="smape and sape raise if the actual value and the forecast are both zero at some step.",
    cause="The ratio at that step is 0/0, and they reject the whole series for it.",
    change="Counts such a step as an error of 0.",
    workaround=(
        "Delete the small constant that you add to both series. If it stays, it does no harm. Code that catches "
        "the error to score in another way is no longer reached."
    ),
    targets=["darts.metrics.metrics"],
    symbols=["darts.metrics.metrics._get_values_or_raise", "darts.metrics.metrics.sape", "darts.metrics.metrics.smape"],
    calls=["smape", "sape"],
    gates=[Gate(BACKPORTS, fixed="0.41")],
    symptoms=[Symptom(r"must be strictly positive to compute the sMAPE", frames=["darts/metrics/"])],
    upstream=["https://github.com/unit8co/darts/pull/2984"],
    kind="crash",
)
