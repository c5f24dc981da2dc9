from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="NegativeBinomialLikelihood puts the predicted r and p of several targets under the wrong names.",
    cause=(
        "With predict_likelihood_parameters=True, it gives every r and then every p, but the names go target by target."
    ),
    change=(
        "Orders the values as the names are. One target, and samples, are as before. Training never had this bug, so "
        "a saved model is mended without retraining."
    ),
    workaround=(
        "Delete the code that reorders or renames these columns: it would now mix them up. A subclass that does so "
        "itself is left alone."
    ),
    targets=["darts.models.forecasting.pl_forecasting_module"],
    symbols=["NegativeBinomialLikelihood.predict_likelihood_parameters"],
    calls=[
        "TorchForecastingModel.predict",
        "TorchForecastingModel.predict_from_dataset",
        "TorchForecastingModel.historical_forecasts",
        "NegativeBinomialLikelihood.predict_likelihood_parameters",
    ],
    gates=[Gate(BACKPORTS, fixed="0.48.1")],
    reproducer=Reproducer(fails_with=["in the wrong order"]),
    kind="silent",
)
