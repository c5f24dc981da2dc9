from compatshim import Gate, Library, Patch, Symptom

from ... import DARTS

PATCH = Patch(
    summary='With torch_metrics, multivariate training can end in "view size is not compatible".',
    cause="darts passes slices of tensors, and some of torchmetrics' errors now flatten them with view.",
    change="Gives the metrics contiguous tensors. The loss is not touched.",
    workaround="Delete your subclass of the metric. If it stays, it does no harm.",
    targets=["darts.models.forecasting.pl_forecasting_module"],
    symbols=["PLForecastingModule._calculate_metrics", "PLForecastingModule._update_metrics"],
    calls=["TorchForecastingModel.fit", "TorchForecastingModel.fit_from_dataset"],
    gates=[Gate(DARTS, fixed="0.47"), Gate(Library("torchmetrics"), since="1.1")],
    symptoms=[Symptom(r"view size is not compatible with input", frames=["torchmetrics/functional/regression/"])],
    kind="crash",
    for_dependencies=True,
)
