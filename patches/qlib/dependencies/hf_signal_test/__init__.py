from compatshim import Gate, Patch, Reproducer, Symptom
from compatshim.kit.dependencies import PANDAS

from ... import BACKPORTS

PATCH = Patch(
    summary="With pandas 2, HFLGBModel.hf_signal_test crashes.",
    cause="It calls mean(level=0), which pandas 2 removed.",
    change="Gives that call its old meaning. pandas itself is not changed.",
    workaround="Delete your replacement for Series.mean. If it stays, it does no harm.",
    targets=["qlib.contrib.model.highfreq_gdbt_model"],
    symbols=["HFLGBModel.hf_signal_test"],
    calls=["HFLGBModel.hf_signal_test"],
    gates=[Gate(BACKPORTS), Gate(PANDAS, since="2.0")],
    symptoms=[Symptom(r"mean\(\) got an unexpected keyword argument 'level'", frames=["in hf_signal_test"])],
    reproducer=Reproducer(needs=["qlib.alpha_labels"]),
    kind="crash",
    for_dependencies=True,
)
