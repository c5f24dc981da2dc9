from compatshim import Gate, Patch, Reproducer, Target

from ... import DARTS

PATCH = Patch(
    summary=(
        "With use_reversible_instance_norm, the spread of a Gaussian, Laplace, Cauchy or Gumbel forecast grows with "
        "the series' level."
    ),
    cause=(
        "The series' mean is added to every parameter, the spread too. By the method's definition a shift moves only "
        "the location."
    ),
    change=(
        "Multiplies the spread by the series' deviation, and adds nothing. Such a model loads only with the patch. An "
        "older one keeps its spread."
    ),
    workaround="Retrain. QuantileRegression in its place may stay.",
    targets=[
        "darts.models.forecasting.pl_forecasting_module",
        Target("darts.models.forecasting.torch_forecasting_model", "mark_networks"),
    ],
    symbols=[
        "TorchForecastingModel._init_model",
        "PLForecastingModule.set_predict_parameters",
        "RINorm.inverse",
        "RINorm._load_from_state_dict",
        "RINorm._save_to_state_dict",
    ],
    calls=["TorchForecastingModel.fit", "TorchForecastingModel.predict"],
    gates=[Gate(DARTS, since="0.25")],
    reproducer=Reproducer(fails_with=[r"adding 1000 turns sigma"], may_skip=["has no instance norm"]),
    upstream=["https://github.com/unit8co/darts/issues/2743"],
    kind="silent",
    changes_weights=True,
)
