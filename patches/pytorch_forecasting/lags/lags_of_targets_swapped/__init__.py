from compatshim import Gate, Patch, Reproducer

from ... import BASE_MODEL_MODULES, PYTORCH_FORECASTING

PATCH = Patch(
    summary=(
        "If lags names the targets in another order than target does, each one's forecast is fed back as the other's "
        "lag."
    ),
    cause=(
        "The columns are listed in the order of lags, and the forecasts in the order of the targets. Training feeds "
        "each its own."
    ),
    change="Lists the columns in the order of the targets.",
    workaround="Ordering lags yourself may stay.",
    targets=BASE_MODEL_MODULES,
    symbols=["AutoRegressiveBaseModelWithCovariates.lagged_target_positions"],
    calls=["DeepAR.predict", "RecurrentNetwork.predict", "Trainer.validate", "Trainer.test"],
    gates=[Gate(PYTORCH_FORECASTING)],
    reproducer=Reproducer(fails_with=[r"y and z are fed into"]),
    kind="silent",
)
