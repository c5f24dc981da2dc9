from compatshim import Gate, Patch, Reproducer, Symptom, Target

from ... import DARTS

PATCH = Patch(
    summary="save() after training on several devices can leave a corrupt file.",
    cause="Every rank writes the same file at the same time.",
    change="In a job with several processes, each rank writes beside its path and renames the whole file into place.",
    targets=[
        Target("darts.models.forecasting.forecasting_model", "stage_pickles"),
        Target("darts.models.forecasting.torch_forecasting_model", "stage_torch_models"),
    ],
    symbols=[
        "ForecastingModel.save",
        "TorchForecastingModel.save",
        "darts.models.forecasting.forecasting_model.open",
        "darts.models.forecasting.torch_forecasting_model.open",
    ],
    calls=["TorchForecastingModel.save", "ForecastingModel.save", "EnsembleModel.save"],
    gates=[Gate(DARTS)],
    symptoms=[Symptom(r"PytorchStreamReader failed (reading|locating)", frames=["darts/models/"])],
    upstream=["https://github.com/unit8co/darts/issues/2254"],
    workaround=(
        "Delete a separate path for each rank, if avoiding the clash was its only purpose. If it stays, it does no "
        "harm."
    ),
    reproducer=Reproducer(fails_with=[r"more than one rank wrote the model file"]),
    kind="silent",
    cannot_tell="A rank can't know whether another is writing the same path at the same moment.",
)
