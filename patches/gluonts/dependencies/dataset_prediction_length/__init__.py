from compatshim import Gate, Patch, Symptom
from compatshim.kit.dependencies import PANDAS

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "With pandas 2.2, get_dataset can't find the default prediction length of hourly, monthly or minutely data."
    ),
    cause="Its table has the frequencies' old names.",
    change="Looks the frequency up by its old name.",
    workaround="Nothing. A prediction_length that you pass does no harm.",
    targets=["gluonts.dataset.repository._tsf_datasets"],
    symbols=["gluonts.dataset.repository._tsf_datasets.to_offset"],
    calls=["get_dataset", "materialize_dataset"],
    gates=[Gate(BACKPORTS, fixed="0.16"), Gate(PANDAS, since="2.2")],
    symptoms=[
        Symptom(
            r"Cannot obtain default prediction length from frequency `(h|min|ME)`",
            frames=["gluonts/dataset/repository/"],
        )
    ],
    kind="crash",
    for_dependencies=True,
)
