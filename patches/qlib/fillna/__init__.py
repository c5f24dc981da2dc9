from compatshim import Gate, Patch, Symptom

from ..._dependencies import PANDAS
from .. import QLIB

PATCH = Patch(
    summary="The Fillna processor silently leaves NaN in the features, so models train to NaN. On pandas 3 it crashes.",
    cause="It writes through df.values, which is now a copy after other processors have run, or is read-only.",
    change="Fills the chosen columns through the frame itself.",
    targets=["qlib.data.dataset.processor"],
    gates=[Gate(QLIB, fixed="0.9.7"), Gate(PANDAS, since="2.0")],
    symptoms=[
        Symptom(r"Fillna left \d+ NaN"),
        Symptom(r"assignment destination is read-only", frames=["qlib/data/dataset/processor.py"]),
    ],
)
