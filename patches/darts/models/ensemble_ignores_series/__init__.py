from compatshim import Gate, Patch, Reproducer

from ... import DARTS

PATCH = Patch(
    summary="The local models of an ensemble forecast their training series, whatever series is passed to predict.",
    cause=(
        "The ensemble drops the argument for a model that can't take it, though its documentation says that this "
        "series is forecast. With val_length, a backtest passes a later one than they were fitted on."
    ),
    change=(
        "Raises an error, unless the series ends as the training series does. A backtest of such an ensemble "
        "trains up to each forecast, whatever val_length is."
    ),
    workaround="Nothing. Fit the ensemble on the series that you want to forecast.",
    targets=["darts.models.forecasting.ensemble_model"],
    symbols=["EnsembleModel.predict", "EnsembleModel._predict_wrapper", "EnsembleModel.historical_forecasts"],
    calls=["NaiveEnsembleModel.predict", "RegressionEnsembleModel.predict", "EnsembleModel.historical_forecasts"],
    gates=[Gate(DARTS)],
    reproducer=Reproducer(fails_with=["the forecast of a series of 100s is"]),
    kind="silent",
)
