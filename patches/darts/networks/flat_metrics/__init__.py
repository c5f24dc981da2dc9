from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="With R2Score or a correlation in torch_metrics, training a neural model crashes.",
    cause="darts gives the metrics tensors with three dimensions, and these take at most two.",
    change=(
        "If one such metric is in use, gives torchmetrics' metrics one row for each time step. Your own metrics, and "
        "other collections, get what they did."
    ),
    workaround="Delete your subclass that flattens the tensors. If it stays, it does no harm.",
    targets=["darts.models.forecasting.pl_forecasting_module"],
    symbols=["PLForecastingModule._calculate_metrics", "PLForecastingModule._update_metrics"],
    calls=["TorchForecastingModel.fit", "TorchForecastingModel.fit_from_dataset"],
    gates=[Gate(BACKPORTS, fixed="0.36")],
    upstream=["https://github.com/unit8co/darts/pull/2786", "https://github.com/unit8co/darts/pull/2573"],
    symptoms=[
        Symptom(
            r"Expected both prediction and target to be 1D or 2D tensors",
            frames=["torchmetrics/functional/regression/"],
        ),
        Symptom(
            r"Expected both predictions and target to be either 1- or 2-dimensional",
            frames=["torchmetrics/functional/regression/"],
        ),
    ],
    kind="crash",
)
