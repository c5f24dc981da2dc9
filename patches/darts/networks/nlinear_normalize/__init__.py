from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="NLinearModel(normalize=True) takes the last value off its input and never adds it back.",
    cause="The last value is a view of the input, so the subtraction sets it to zero.",
    change=(
        "Adds it back, and leaves the input intact for the next chunk. save writes the fix into the weights, so "
        "that load gives the same forecast without compatshim. A model that was trained without the patch stays as "
        "it is."
    ),
    workaround=(
        "Retrain the model. A network's subclass that adds the last value back is left alone. Delete any later step "
        "that does: it would be added twice."
    ),
    targets=["darts.models.forecasting.nlinear"],
    symbols=[
        "NLinearModel._init_model",
        "NLinearModel.predict_from_dataset",
        "_NLinearModule.__getstate__",
        "_NLinearModule.__setstate__",
        "_NLinearModule._load_from_state_dict",
        "_NLinearModule._save_to_state_dict",
        "_NLinearModule.forward",
        "_NLinearModule.on_save_checkpoint",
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
    changes_weights=True,
)
