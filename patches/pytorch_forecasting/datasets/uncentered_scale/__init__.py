from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS, BASE_MODEL_MODULES

PATCH = Patch(
    summary="With center=False, EncoderNormalizer and TorchNormalizer divide by the mean, even a negative one or 0.",
    cause="They use the center as the scale, in place of the spread.",
    change=(
        "A normaliser that is first fitted with the patch on divides by the spread. GroupNormalizer keeps the mean, "
        "as in later releases. A positive mean is a usable scale, so only other means bring a warning."
    ),
    workaround=(
        "Retrain. Don't build a dataset anew for an old model: use from_parameters with its dataset_parameters."
    ),
    targets=["pytorch_forecasting.data.encoders", *BASE_MODEL_MODULES],
    symbols=[
        "BaseModel._load_from_state_dict",
        "BaseModel._save_to_state_dict",
        "BaseModel.from_dataset",
        "TorchNormalizer._set_parameters",
        "_EvaluationLoop.setup_data",
        "_FitLoop.setup_data",
        "_PredictionLoop.setup_data",
        "lightning.pytorch.loops.evaluation_loop._request_dataloader",
        "lightning.pytorch.loops.fit_loop._request_dataloader",
        "lightning.pytorch.loops.prediction_loop._request_dataloader",
    ],
    calls=["TimeSeriesDataSet", "TimeSeriesDataSet.from_dataset", "TorchNormalizer.fit", "EncoderNormalizer.fit"],
    gates=[Gate(BACKPORTS, fixed="1.5")],
    reproducer=Reproducer(fails_with=["not divided by their deviation"]),
    upstream=[
        "https://github.com/sktime/pytorch-forecasting/pull/1902",
        "https://github.com/sktime/pytorch-forecasting/issues/1901",
    ],
    kind="silent",
    default=False,
    changes_weights=True,
    speaks_when_off=True,
)
