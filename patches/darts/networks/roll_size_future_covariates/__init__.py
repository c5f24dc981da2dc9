from compatshim import Gate, Patch, Reproducer, Symptom

from ... import DARTS

PATCH = Patch(
    summary="With future covariates, TiDEModel, TFTModel and others crash if roll_size is below their output chunk.",
    cause="The first round is given only roll_size steps of the covariates.",
    change=(
        "Gives it a whole chunk of them, for a horizon up to output_chunk_length + roll_size. "
        "darts.roll_size_misaligned covers the longer ones."
    ),
    workaround="A loop of predict calls may stay.",
    targets=["darts.models.forecasting.torch_forecasting_model"],
    symbols=["TorchForecastingModel.predict_from_dataset"],
    calls=["TorchForecastingModel.predict", "TorchForecastingModel.predict_from_dataset"],
    gates=[Gate(DARTS, fixed="0.48")],
    symptoms=[
        Symptom(r"mat1 and mat2 shapes cannot be multiplied", frames=["darts/models/forecasting/tide_model.py"]),
    ],
    # TFTModel's error is no symptom, because any input of a wrong shape gives it.
    reproducer=Reproducer(fails_with=[r"The size of tensor a \(\d+\) must match"]),
    kind="crash",
)
