from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS, BASE_MODEL_MODULES

PATCH = Patch(
    summary="A model's decoder never sees lags of an unknown column, even those that reach back past the horizon.",
    cause="TimeSeriesDataSet lists every lag of an unknown column as unknown.",
    change=(
        "from_dataset gives the decoder each lag of at least max_prediction_length. The dataset's own lists and the "
        "order of its columns stay as they are."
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
    gates=[Gate(BACKPORTS, since="1.3", fixed="1.5")],
    reproducer=Reproducer(fails_with=["the decoder reads"]),
    upstream=[
        "https://github.com/sktime/pytorch-forecasting/pull/1910",
        "https://github.com/sktime/pytorch-forecasting/issues/1909",
    ],
    kind="silent",
    changes_weights=True,
)
