from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="QuantileForecastGenerator swaps time and variables in a multivariate forecast.",
    cause="It reverses all the axes of the network's output, and only the quantiles should move.",
    change="Gives (quantile, time, variable), as 0.17 does.",
    workaround=(
        "Delete your own swap of those axes on the forecasts. One in the network or in its generator may stay, "
        "unless there are as many variables as steps: it can't be recognised then."
    ),
    targets=["gluonts.torch.model.predictor"],
    symbols=["PyTorchPredictor.predict", "QuantileForecastGenerator.__call__"],
    calls=["PyTorchPredictor.predict", "QuantileForecastGenerator.__call__", "make_evaluation_predictions"],
    gates=[Gate(BACKPORTS, since="0.15", fixed="0.17")],
    upstream=["https://github.com/awslabs/gluonts/pull/3288"],
    reproducer=Reproducer(fails_with=["time and variables are swapped"]),
    kind="silent",
)
