from compatshim import AnyOf, Gate, Patch, Symptom
from compatshim.kit.dependencies import PANDAS

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "get_dataset can't find the default prediction length of monthly data on pandas 3. Before 0.16, that of "
        "hourly, monthly or minutely data fails from pandas 2.2."
    ),
    cause="It asks pandas for a frequency by its old name, and before 0.16 its table has only the old names.",
    change="Hands pandas the new name, and looks the frequency up by its old one.",
    workaround="Nothing. A prediction_length that you pass does no harm.",
    targets=["gluonts.dataset.repository._tsf_datasets"],
    symbols=["gluonts.dataset.repository._tsf_datasets.to_offset"],
    calls=["get_dataset", "materialize_dataset"],
    gates=[Gate(BACKPORTS), Gate(PANDAS, since="2.2"), AnyOf(Gate(BACKPORTS, fixed="0.16"), Gate(PANDAS, since="3.0"))],
    symptoms=[
        Symptom(
            r"Cannot obtain default prediction length from frequency `(h|min|ME)`",
            frames=["gluonts/dataset/repository/"],
        ),
        Symptom(r"Invalid frequency: M\b", frames=["gluonts/dataset/repository/"]),
    ],
    kind="crash",
    for_dependencies=True,
)
