from compatshim import Gate, Patch, Symptom

from .. import QLIB

PATCH = Patch(
    summary="GeneralPTNN silently learns nothing, or misapplies its sample weights.",
    cause="Predictions, labels and weights differ in shape, so its loss compares every row with every other.",
    change="Takes the weighted squared error row by row, for outputs of shape (N,) and (N, 1).",
    targets=["qlib.contrib.model.pytorch_general_nn"],
    gates=[Gate(QLIB, since="0.9.5.99")],
    symptoms=[Symptom(r"GeneralPTNN's loss is [\d.]+, not [\d.]+")],
)
