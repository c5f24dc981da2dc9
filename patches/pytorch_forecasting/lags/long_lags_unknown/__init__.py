from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS, BASE_MODEL_MODULES

PATCH = Patch(
    summary="A model's decoder never sees lags of an unknown column, even those that reach back past the horizon.",
    cause="TimeSeriesDataSet lists every lag of an unknown column as unknown.",
    change=(
        "from_dataset gives the decoder each lag of at least max_prediction_length. The dataset's own lists and the "
        "order of its columns stay as they are."
    ),
    workaround=(
        "Retrain. load_from_checkpoint still builds an old model as it was, but its weights no longer fit one from "
        "from_dataset."
    ),
    targets=BASE_MODEL_MODULES,
    symbols=["BaseModel.from_dataset"],
    calls=["BaseModelWithCovariates.from_dataset"],
    gates=[Gate(BACKPORTS, since="1.3", fixed="1.5")],
    reproducer=Reproducer(fails_with=["the decoder reads"]),
    upstream=[
        "https://github.com/sktime/pytorch-forecasting/pull/1910",
        "https://github.com/sktime/pytorch-forecasting/issues/1909",
    ],
    kind="silent",
    default=False,
    changes_weights=True,
    speaks_when_off=True,
)
