from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="The metric ope raises if the actual values add up to less than zero.",
    cause="Its guard against a sum of zero also catches negative sums.",
    change="Scores those series. A sum of zero still raises.",
    workaround="Delete the change of sign on both series. If it stays, it does no harm.",
    targets=["darts.metrics.metrics"],
    symbols=[
        "darts.metrics.metrics._get_values_or_raise",
        "darts.metrics.metrics.ope",
        "darts.metrics.utils._get_values_or_raise",
    ],
    calls=["ope"],
    gates=[Gate(BACKPORTS, fixed="0.47")],
    symptoms=[Symptom(r"cannot sum to zero when computing OPE", frames=["darts/metrics/"])],
    upstream=["https://github.com/unit8co/darts/pull/3122"],
    kind="crash",
)
