from compatshim import Gate, Patch, Symptom

from ... import GLUONTS

PATCH = Patch(
    summary="The default prediction length of yearly data is never found, for a dataset whose file gives no horizon.",
    cause="Its table has an entry for years, but pandas adds the last month to that frequency's name.",
    change="Takes that entry's 4.",
    workaround="A prediction_length that you pass may stay.",
    targets=["gluonts.dataset.repository._tsf_datasets"],
    symbols=["gluonts.dataset.repository._tsf_datasets.default_prediction_length_from_frequency"],
    calls=["get_dataset", "materialize_dataset"],
    gates=[Gate(GLUONTS)],
    symptoms=[
        Symptom(
            r"Cannot obtain default prediction length from frequency `(A|YE)-DEC`",
            frames=["gluonts/dataset/repository/"],
        )
    ],
    kind="crash",
)
