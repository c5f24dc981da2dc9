from compatshim import Gate, Patch, Reproducer

from ... import BASE_MODEL_MODULES, PYTORCH_FORECASTING

PATCH = Patch(
    summary=(
        "With PoissonLoss or TweedieLoss, RecurrentNetwork feeds back the logarithm of its forecast, so all later "
        "steps are wrong."
    ),
    cause=(
        "Those losses take the output as a logarithm, and the decoder takes it as the value. Training feeds the values."
    ),
    change="Feeds back the forecast itself.",
    workaround="A subclass that does this itself should go. If it stays, its own result is used.",
    targets=BASE_MODEL_MODULES,
    symbols=["AutoRegressiveBaseModel.output_to_prediction"],
    calls=["RecurrentNetwork.predict", "Trainer.validate"],
    gates=[Gate(PYTORCH_FORECASTING)],
    reproducer=Reproducer(fails_with=[r"fed its own forecasts"]),
    kind="silent",
)
