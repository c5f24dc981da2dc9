from compatshim import Gate, Patch, Reproducer

from ... import GLUONTS

PATCH = Patch(
    summary=(
        "split leaves past_feat_dynamic_cat whole, so with max_history the TFT is fed the categories of other dates."
    ),
    cause="It cuts every other field that has a time axis, past_feat_dynamic_real too.",
    change="Cuts that field as it cuts the target.",
    workaround="Delete code that cuts the field afterwards. If it stays, it may cut twice.",
    targets=["gluonts.dataset.split"],
    symbols=["gluonts.dataset.split.slice_data_entry"],
    calls=["split", "TestTemplate.generate_instances"],
    gates=[Gate(GLUONTS)],
    reproducer=Reproducer(fails_with=[r"the categories are those of the steps"]),
    kind="silent",
)
