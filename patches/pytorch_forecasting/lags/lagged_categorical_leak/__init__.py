from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS, BASE_MODEL_MODULES

PATCH = Patch(
    summary="A short lag of an unknown categorical shows a model's decoder values from the future.",
    cause="TimeSeriesDataSet lists a lag that is shorter than the horizon as both known and unknown.",
    change=(
        "from_dataset gives such a lag to the encoder alone. This concerns scripts that supply its embedding "
        "themselves."
    ),
    workaround="Retrain. A model that is given old weights goes back to the shape that they were trained in.",
    targets=BASE_MODEL_MODULES,
    symbols=[
        "BaseModel._load_from_state_dict",
        "BaseModel.from_dataset",
        "_PredictionLoop.setup_data",
        "lightning.pytorch.loops.prediction_loop._request_dataloader",
    ],
    calls=["BaseModelWithCovariates.from_dataset"],
    gates=[Gate(BACKPORTS, fixed="1.3")],
    reproducer=Reproducer(fails_with=["the decoder reads"]),
    upstream=["https://github.com/sktime/pytorch-forecasting/pull/1746"],
    kind="silent",
    changes_weights=True,
)
