from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="NLinearModel(normalize=True) takes the last value off its input and never adds it back.",
    cause="The last value is a view of the input, so the subtraction sets it to zero.",
    change=(
        "Adds it back, and leaves the input intact for the next chunk. A model that was trained without the patch "
        "stays as it is."
    ),
    workaround=(
        "Retrain the model. Delete a subclass or a step that adds the last value back: if it stays, that is added "
        "twice."
    ),
    targets=["darts.models.forecasting.nlinear"],
    symbols=[
        "NLinearModel._create_model",
        "NLinearModel.predict_from_dataset",
        "_NLinearModule.__setstate__",
        "_NLinearModule._load_from_state_dict",
        "_NLinearModule._save_to_state_dict",
        "_NLinearModule.forward",
    ],
    calls=[
        "NLinearModel.fit",
        "NLinearModel.fit_from_dataset",
        "NLinearModel.predict",
        "NLinearModel.historical_forecasts",
    ],
    gates=[Gate(BACKPORTS, fixed="0.34")],
    reproducer=Reproducer(fails_with=["the forecast rose by"]),
    upstream=["https://github.com/unit8co/darts/pull/2724"],
    kind="silent",
    default=False,
    changes_weights=True,
    speaks_when_off=True,
)
