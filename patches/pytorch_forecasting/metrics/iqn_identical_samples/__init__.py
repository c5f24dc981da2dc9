from compatshim import Gate, Patch, Reproducer, Target

from ... import BASE_MODEL_MODULES, PYTORCH_FORECASTING

PATCH = Patch(
    summary=(
        "With the implicit quantile loss, DeepAR's sample paths are all the same, so its intervals have no width and "
        "its mean is one random draw."
    ),
    cause="The loss draws one quantile level for a whole batch of paths. The other losses draw for each path.",
    change="Draws a level for each path and step. Models that are already trained are cured too.",
    workaround="Calling predict many times to collect paths may stay.",
    targets=[
        "pytorch_forecasting.metrics.distributions",
        *(Target(each, "apply_to_models") for each in BASE_MODEL_MODULES),
    ],
    symbols=["AutoRegressiveBaseModel.output_to_prediction", "ImplicitQuantileNetworkDistributionLoss.sample"],
    calls=["DeepAR.predict", "DeepAR.forward"],
    gates=[Gate(PYTORCH_FORECASTING)],
    reproducer=Reproducer(fails_with=[r"the five paths end in"]),
    kind="silent",
)
