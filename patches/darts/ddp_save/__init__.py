from compatshim import Gate, Patch, Symptom

from .. import DARTS

PATCH = Patch(
    summary="save() after training on several devices can leave a corrupt file.",
    cause="Every rank writes the same file at the same time.",
    change="Only the first rank of the model's own trainer writes, and a file appears only once it is whole.",
    targets=[
        "darts.models.forecasting.forecasting_model",
        "darts.models.forecasting.torch_forecasting_model",
    ],
    gates=[Gate(DARTS)],
    symptoms=[
        Symptom(r"PytorchStreamReader failed (reading|locating)", frames=["darts/models/"]),
        Symptom(r"more than one rank wrote the model file"),
    ],
    upstream=["https://github.com/unit8co/darts/issues/2254"],
)
