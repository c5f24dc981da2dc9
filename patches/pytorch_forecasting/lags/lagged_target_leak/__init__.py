from compatshim import Gate, Patch, Reproducer

from ... import BASE_MODEL_MODULES, PYTORCH_FORECASTING

PATCH = Patch(
    summary=(
        "With a lag of the target below the horizon, DeepAR and RecurrentNetwork read the first value that they are "
        "to forecast."
    ),
    cause=(
        "They feed their own forecasts into a lagged column from the step after the lag. At the step of the lag "
        "itself, it still holds the actual value."
    ),
    change=(
        "Feeds the forecast back from that step on. Training is the same, so every model is cured, and its scores may "
        "get worse."
    ),
    workaround="Overwriting the future targets before predict may stay.",
    targets=BASE_MODEL_MODULES,
    symbols=["AutoRegressiveBaseModelWithCovariates.lagged_target_positions"],
    calls=["DeepAR.predict", "RecurrentNetwork.predict", "Trainer.validate", "Trainer.test"],
    gates=[Gate(PYTORCH_FORECASTING)],
    reproducer=Reproducer(fails_with=[r"the future moved the forecast by"]),
    kind="silent",
)
