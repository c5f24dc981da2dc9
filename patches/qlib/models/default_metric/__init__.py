from compatshim import Gate, Patch, Symptom, Target

from ... import BACKPORTS

PATCH = Patch(
    summary='HIST and IGMTF fail with "unknown metric" after one epoch, unless they are given metric="ic".',
    cause='They compare the metric with the pair ("", "loss"), and not with each of the two.',
    change="Those two names score by the negative loss, as in Qlib's other models.",
    workaround="Delete your own metric_fn. If it stays, it is used.",
    targets=[
        Target("qlib.contrib.model.pytorch_hist", "mend_hist"),
        Target("qlib.contrib.model.pytorch_igmtf", "mend_igmtf"),
    ],
    symbols=["HIST.metric_fn", "IGMTF.metric_fn"],
    calls=["HIST.fit", "IGMTF.fit"],
    gates=[Gate(BACKPORTS)],
    symptoms=[
        Symptom(
            r"unknown metric `(loss)?`",
            frames=["qlib/contrib/model/pytorch_hist.py", "qlib/contrib/model/pytorch_igmtf.py"],
        )
    ],
    kind="crash",
)
