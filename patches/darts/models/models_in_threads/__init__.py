from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="Models of one class that are created in several threads swap their model_params, or crash.",
    cause=(
        "The arguments wait in an attribute of the class until __init__ collects them. Retraining and saving use "
        "those arguments."
    ),
    change="Also keeps them for each thread, and has __init__ collect its own.",
    workaround="Delete the lock around the creation of models. If it stays, it does no harm.",
    targets=["darts.models.forecasting.forecasting_model"],
    symbols=[
        "ForecastingModel._extract_model_creation_params",
        "ForecastingModel.model_params",
        "ModelMeta.__setattr__",
    ],
    calls=[
        "ForecastingModel",
        "ForecastingModel.untrained_model",
        "ForecastingModel.historical_forecasts",
        "ForecastingModel.gridsearch",
    ],
    gates=[Gate(BACKPORTS, fixed="0.48")],
    reproducer=Reproducer(fails_with=["the stored seasons are"]),
    kind="silent",
)
