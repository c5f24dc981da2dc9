from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "torch_metrics such as R2Score or a root mean squared error are logged as a mean over batches, not for the "
        "epoch."
    ),
    cause=(
        "darts logs each batch's value, and Lightning averages those. That is right only for a metric that is "
        "itself a mean."
    ),
    change=(
        "Logs the value for the whole epoch, so early stopping on such a metric may stop elsewhere. Plain means, "
        "and a metric of your own that remembers only its last batch, are logged as before."
    ),
    workaround="Delete your callback that computes and resets the metrics. If it stays, it does no harm.",
    targets=["darts.models.forecasting.pl_forecasting_module"],
    symbols=["PLForecastingModule._calculate_metrics"],
    calls=["TorchForecastingModel.fit", "TorchForecastingModel.fit_from_dataset"],
    gates=[Gate(BACKPORTS, fixed="0.30")],
    upstream=["https://github.com/unit8co/darts/pull/2391"],
    reproducer=Reproducer(fails_with=["the logged metric is"]),
    kind="silent",
)
