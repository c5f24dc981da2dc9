from compatshim import Gate, Patch, Symptom

from ..._dependencies import TORCH
from .. import QLIB

PATCH = Patch(
    summary="DNNModelPytorch can't be built: its scheduler refuses the argument 'verbose'.",
    cause="torch 2.7 dropped that argument. Qlib 0.9.7 checks for it, but compares versions as strings.",
    change="Leaves the argument out while this model is built.",
    targets=["qlib.contrib.model.pytorch_nn"],
    gates=[Gate(QLIB), Gate(TORCH, since="2.7"), Gate(QLIB, fixed="0.9.7", alternative=Gate(TORCH, since="2.10"))],
    symptoms=[Symptom(r"got an unexpected keyword argument 'verbose'", frames=["qlib/contrib/model/pytorch_nn.py"])],
)
