from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS, BASE_MODEL_MODULES

PATCH = Patch(
    summary="GroupNormalizer and TorchNormalizer cut scaled values to whole numbers if the column holds integers.",
    cause="transform casts its result back to the dtype of its input.",
    change="A normaliser that is fitted with the patch on returns floats. One that was fitted before stays as it is.",
    workaround=(
        "Retrain. A cast of the column to float may stay. Don't build a dataset anew for an old model: use "
        "from_parameters with its dataset_parameters."
    ),
    targets=["pytorch_forecasting.data.encoders", *BASE_MODEL_MODULES],
    symbols=[
        "BaseModel._load_from_state_dict",
        "BaseModel._save_to_state_dict",
        "BaseModel.from_dataset",
        "EncoderNormalizer.fit",
        "GroupNormalizer.fit",
        "TorchNormalizer.fit",
        "TorchNormalizer.transform",
        "_EvaluationLoop.setup_data",
        "_FitLoop.setup_data",
        "_PredictionLoop.setup_data",
        "lightning.pytorch.loops.evaluation_loop._request_dataloader",
        "lightning.pytorch.loops.fit_loop._request_dataloader",
        "lightning.pytorch.loops.prediction_loop._request_dataloader",
    ],
    calls=[
        "TimeSeriesDataSet",
        "TimeSeriesDataSet.from_dataset",
        "TorchNormalizer.transform",
        "GroupNormalizer.transform",
    ],
    gates=[Gate(BACKPORTS, fixed="1.5")],
    reproducer=Reproducer(fails_with=["lost their decimals"]),
    upstream=["https://github.com/sktime/pytorch-forecasting/pull/1911"],
    kind="silent",
    default=False,
    changes_weights=True,
    speaks_when_off=True,
)
