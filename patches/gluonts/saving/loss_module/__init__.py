from compatshim import Gate, Patch, Symptom

from ... import GLUONTS

PATCH = Patch(
    summary="Lag-Llama's code and checkpoints fail: No module named 'gluonts.torch.modules.loss'.",
    cause="GluonTS 0.15 removed that module.",
    change="Brings back its classes, for code that imports it. GluonTS's own estimators still take no loss.",
    workaround=(
        "Delete your stub of the module. If it stays, it wins. Code that tries this import in order to tell "
        "GluonTS's releases apart now takes its branch for 0.14, so disable the patch for such code."
    ),
    targets=["gluonts.torch.modules"],
    symbols=["gluonts.torch.modules.__path__"],
    calls=["import gluonts.torch.modules.loss"],
    gates=[Gate(GLUONTS, since="0.15")],
    symptoms=[Symptom(r"No module named 'gluonts\.torch\.modules\.loss'")],
    kind="crash",
)
