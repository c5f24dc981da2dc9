from compatshim import Gate, Patch, Reproducer, Symptom
from compatshim.kit.dependencies import PANDAS

from ... import QLIB
from .._fitted import PROCESSING_SYMBOLS, TARGETS

PATCH = Patch(
    summary="The Fillna processor silently leaves NaN in the features, so models train to NaN. On pandas 3 it crashes.",
    cause="It writes through df.values, which is now a copy after other processors have run, or is read-only.",
    change=(
        "Fills the NaN that Qlib's own write has left in the chosen columns. Such a handler, and a model that is "
        "fitted on it, load only with the patch. An older model is stopped where the patch changes what it reads."
    ),
    workaround=(
        "Delete your own processor that fills the features after Fillna. If it stays it finds nothing to fill, so "
        "Fillna's fill_value takes the place of its own."
    ),
    targets=["qlib.data.dataset.processor", *TARGETS],
    symbols=["Fillna.__call__", *PROCESSING_SYMBOLS],
    calls=["Fillna.__call__", "DataHandlerLP"],
    gates=[Gate(QLIB, fixed="0.9.7"), Gate(PANDAS, since="2.0")],
    symptoms=[Symptom(r"assignment destination is read-only", frames=["qlib/data/dataset/processor.py"])],
    reproducer=Reproducer(fails_with=[r"Fillna left \d+ NaN"]),
    upstream=["https://github.com/microsoft/qlib/pull/1914"],
    kind="silent",
    changes_weights=True,
    changes_features=True,
)
