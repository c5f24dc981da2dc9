from compatshim import Gate, Patch, Symptom

from ... import PYTORCH_FORECASTING
from ..._modules import METRIC_MODULES

PATCH = Patch(
    summary=(
        "After a fit without validation, the model can't be copied, and no other can be built with its loss. All "
        "models that leave BaseModel or xLSTMTime their default loss share one."
    ),
    cause="The loss keeps its last value with the graph, which torch can't copy. Lightning copies a model's arguments.",
    change="Copies that value without the graph.",
    workaround="A new loss for each model may stay.",
    targets=METRIC_MODULES,
    symbols=["Metric.__deepcopy__", "MultiLoss.__deepcopy__"],
    calls=["BaseModel.from_dataset", "xLSTMTime.from_dataset"],
    gates=[Gate(PYTORCH_FORECASTING)],
    symptoms=[
        Symptom(r"Only Tensors created explicitly by the user \(graph leaves\)", frames=["pytorch_forecasting/models/"])
    ],
    kind="crash",
)
