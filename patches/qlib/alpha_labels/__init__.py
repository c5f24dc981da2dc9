from compatshim import Gate, Patch, Symptom, Target
from compatshim.kit.dependencies import PANDAS

from .. import BACKPORTS

PATCH = Patch(
    summary="With pandas 2, HFLGBModel can't be trained, and calc_long_short_prec(is_alpha=True) crashes.",
    cause="They call mean(level=...), which pandas 2 removed. HFLGBModel also writes the result to a copy.",
    change="Takes each time's mean off the labels, as 0.9.7 does.",
    workaround=(
        "Delete your replacement for Series.mean. If it stays, HFLGBModel now learns from labels less their mean."
    ),
    targets=[
        Target("qlib.contrib.eva.alpha", "mend_precision"),
        Target("qlib.contrib.model.highfreq_gdbt_model", "mend_model"),
    ],
    gates=[Gate(BACKPORTS, fixed="0.9.7"), Gate(PANDAS, since="2.0")],
    symptoms=[
        Symptom(
            r"mean\(\) got an unexpected keyword argument 'level'",
            frames=["qlib/contrib/eva/alpha.py", "in _prepare_data"],
        )
    ],
    kind="crash",
    upstream=["https://github.com/microsoft/qlib/pull/1917"],
)
