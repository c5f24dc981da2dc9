from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS, BASE_MODEL_MODULES

PATCH = Patch(
    summary="A short lag of an unknown categorical shows a model's decoder values from the future.",
    cause="TimeSeriesDataSet lists a lag that is shorter than the horizon as both known and unknown.",
    change=(
        "from_dataset gives such a lag to the encoder alone. This concerns scripts that supply its embedding "
        "themselves."
    ),
    workaround=(
        "Retrain. load_from_checkpoint still builds an old model as it was, but its weights no longer fit one from "
        "from_dataset."
    ),
    targets=BASE_MODEL_MODULES,
    symbols=["BaseModel.from_dataset"],
    calls=["BaseModelWithCovariates.from_dataset"],
    gates=[Gate(BACKPORTS, fixed="1.3")],
    reproducer=Reproducer(fails_with=["the decoder reads"]),
    upstream=["https://github.com/sktime/pytorch-forecasting/pull/1746"],
    kind="silent",
    default=False,
    changes_weights=True,
    speaks_when_off=True,
)
