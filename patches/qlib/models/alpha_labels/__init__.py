from compatshim import Gate, Patch, Reproducer, Symptom, Target

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "HFLGBModel learns the sign of the raw labels, not of their excess over each time's mean. With pandas 2 it "
        "crashes, and so does calc_long_short_prec(is_alpha=True)."
    ),
    cause="HFLGBModel takes the mean off a copy of the labels. Both call mean(level=...), which pandas 2 removed.",
    change="Takes each time's mean off the labels, as 0.9.7 does. A model that is already trained keeps its forecasts.",
    workaround=(
        "Delete your replacement for Series.mean. If it stays, HFLGBModel now learns from labels less their mean."
    ),
    targets=[
        Target("qlib.contrib.eva.alpha", "mend_precision"),
        Target("qlib.contrib.model.highfreq_gdbt_model", "mend_model"),
    ],
    symbols=["HFLGBModel._prepare_data", "qlib.contrib.eva.alpha.calc_long_short_prec"],
    calls=["HFLGBModel.fit", "calc_long_short_prec"],
    gates=[Gate(BACKPORTS, fixed="0.9.7")],
    symptoms=[
        Symptom(
            r"mean\(\) got an unexpected keyword argument 'level'",
            frames=["qlib/contrib/eva/alpha.py", "in _prepare_data"],
        )
    ],
    reproducer=Reproducer(
        fails_with=["did not learn from labels less their mean"], may_skip=["can't be fitted on pandas 3"]
    ),
    kind="silent",
    upstream=["https://github.com/microsoft/qlib/pull/1917"],
)
