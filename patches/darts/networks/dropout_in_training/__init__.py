from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary=("TCNModel, TFTModel, NBEATSModel and NHiTSModel ignore dropout in training, or apply it in validation."),
    cause=(
        "MonteCarloDropout is turned on only by a call of train(), which Lightning stopped making in 2.2. Under "
        "older Lightning, nothing turns it off for validation."
    ),
    change=(
        "Turns it on for each training step, and off before validation. A trained or loaded model forecasts as "
        "before. New training runs give other weights, since TCNModel and TFTModel have dropout by default."
    ),
    workaround=(
        "Delete your callback that calls train() or set_mc_dropout(True). If it stays, it does no harm. Pass "
        "dropout=0 to go on training without dropout."
    ),
    targets=["darts.models.forecasting.pl_forecasting_module"],
    symbols=[
        "PLForecastingModule.on_validation_model_eval",
        "PLForecastingModule.training_step",
        "PLForecastingModule.validation_step",
        "PLMixedCovariatesModule._produce_train_output",
        "PLPastCovariatesModule._produce_train_output",
    ],
    calls=["TorchForecastingModel.fit", "TorchForecastingModel.fit_from_dataset"],
    gates=[Gate(BACKPORTS, fixed="0.29")],
    upstream=["https://github.com/unit8co/darts/issues/2300", "https://github.com/unit8co/darts/pull/2312"],
    reproducer=Reproducer(fails_with=["dropout acted in"]),
    kind="silent",
)
