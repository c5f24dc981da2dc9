from compatshim import Gate, Patch, Reproducer, Symptom

from ... import GLUONTS

PATCH = Patch(
    summary='A predictor saved on a GPU does not load without one, even with device="cpu".',
    cause="deserialize first builds the predictor on its saved device, and reads the weights without map_location.",
    change="Builds the predictor on the device asked for or, when the saved GPU is missing, on the CPU.",
    targets=["gluonts.torch.model.predictor"],
    symbols=[
        "PyTorchPredictor.__init__",
        "PyTorchPredictor.deserialize",
        "torch.serialization.default_restore_location",
    ],
    calls=["Predictor.deserialize", "PyTorchPredictor.deserialize"],
    gates=[Gate(GLUONTS, since="0.14")],
    symptoms=[
        Symptom(
            r"Found no NVIDIA driver|No CUDA GPUs are available|Torch not compiled with CUDA"
            r"|Attempting to deserialize object on (a )?CUDA device",
            frames=["gluonts/torch/model/predictor.py"],
        )
    ],
    upstream=["https://github.com/awslabs/gluonts/issues/3127"],
    reproducer=Reproducer(needs=["gluonts.reload_own_checkpoint"], simulated_gpus=1),
    workaround="Delete code that edits the saved device or wraps torch.load. If it stays, it does no harm.",
    kind="crash",
)
