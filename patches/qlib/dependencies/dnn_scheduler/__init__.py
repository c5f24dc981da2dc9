from compatshim import AnyOf, Gate, Patch, Symptom
from compatshim.kit.dependencies import TORCH

from ... import QLIB

PATCH = Patch(
    summary="DNNModelPytorch can't be built: its scheduler refuses the argument 'verbose'.",
    cause="torch 2.7 dropped that argument. Qlib 0.9.7 checks for it, but compares versions as strings.",
    change="If the scheduler refuses the argument while this model is built, builds it without.",
    workaround=(
        "Delete your own scheduler= argument, or your wrapper that lets ReduceLROnPlateau take verbose. Either works "
        "as before if it stays."
    ),
    targets=["qlib.contrib.model.pytorch_nn"],
    symbols=["DNNModelPytorch.__init__", "ReduceLROnPlateau.__init__"],
    calls=["DNNModelPytorch"],
    gates=[Gate(QLIB), Gate(TORCH, since="2.7"), AnyOf(Gate(QLIB, fixed="0.9.7"), Gate(TORCH, since="2.10"))],
    symptoms=[Symptom(r"got an unexpected keyword argument 'verbose'", frames=["qlib/contrib/model/pytorch_nn.py"])],
    upstream=["https://github.com/microsoft/qlib/pull/1914", "https://github.com/microsoft/qlib/pull/2094"],
    kind="crash",
    for_dependencies=True,
)
