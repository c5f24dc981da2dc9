from compatshim import Gate, Patch, Reproducer, Symptom

from .. import QLIB

PATCH = Patch(
    summary="A torch model saved on a GPU does not load without one.",
    cause="Models are plain pickles, which hold GPU tensors and the device to predict on.",
    change="Where Qlib unpickles a model, tensors and devices of a missing GPU go to the CPU.",
    targets=[
        "qlib.utils.serial",
        "qlib.workflow.recorder",
        "qlib.utils.mod",
        "qlib.utils.objm",
        "qlib.contrib.online.utils",
    ],
    gates=[Gate(QLIB)],
    symptoms=[
        Symptom(
            r"Attempting to deserialize object on (a )?CUDA device",
            frames=["qlib/utils/", "qlib/workflow/recorder.py", "qlib/contrib/online/"],
        )
    ],
    reproducer=Reproducer(simulated_gpus=1),
)
