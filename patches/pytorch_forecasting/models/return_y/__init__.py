from compatshim import Gate, Patch, Symptom

from ... import BASE_MODEL_MODULES, PYTORCH_FORECASTING

PATCH = Patch(
    summary="predict(return_y=True) crashes, or returns targets of the wrong shape.",
    cause="Batches of targets are joined along time up to 1.3, and are never padded to one horizon.",
    change="Gives one row for each forecast. Shorter horizons are padded with zeros, as within a batch.",
    targets=BASE_MODEL_MODULES,
    symbols=[
        "pytorch_forecasting.models.base._base_model.concat_sequences",
        "pytorch_forecasting.models.base_model.concat_sequences",
    ],
    calls=["BaseModel.predict"],
    gates=[Gate(PYTORCH_FORECASTING)],
    symptoms=[Symptom(r"Sizes of tensors must match except in dimension [01]", frames=["pytorch_forecasting/utils"])],
    upstream=[
        "https://github.com/sktime/pytorch-forecasting/issues/1320",
        "https://github.com/sktime/pytorch-forecasting/issues/1752",
        "https://github.com/sktime/pytorch-forecasting/pull/1827",
    ],
    workaround=(
        "Delete code that cuts the targets into batches and joins them again. If it stays, it scrambles targets "
        "that already have one row for each forecast."
    ),
    kind="silent",
)
