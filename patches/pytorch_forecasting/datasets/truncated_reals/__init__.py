from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS, BASE_MODEL_MODULES
from ..._modules import DATASET_MODULES

PATCH = Patch(
    summary="TimeSeriesDataSet cuts the decimals off all reals if the first is an unscaled integer column.",
    cause="It gives the tensor of all reals the dtype of the first. DecoderMLP trains on that, and most models crash.",
    change=(
        "Keeps the reals as floats in new datasets, and in those built from their parameters. The parameters of a "
        "model that was trained without the patch still give whole numbers."
    ),
    workaround=(
        "Retrain. A cast of the column to float may stay. Don't build a dataset anew for an old model: use "
        "from_parameters with its dataset_parameters."
    ),
    targets=[*DATASET_MODULES, *BASE_MODEL_MODULES],
    symbols=[
        "BaseModel._load_from_state_dict",
        "BaseModel._save_to_state_dict",
        "BaseModel.from_dataset",
        "TimeSeriesDataSet._data_to_tensors",
        "TimeSeriesDataSet._preprocess_data",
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
        "TimeSeriesDataSet.from_parameters",
        "BaseModel.predict",
    ],
    gates=[Gate(BACKPORTS, since="1.3", fixed="1.5")],
    reproducer=Reproducer(fails_with=["reaches the model as 0"]),
    upstream=[
        "https://github.com/sktime/pytorch-forecasting/pull/1950",
        "https://github.com/sktime/pytorch-forecasting/issues/1930",
    ],
    kind="silent",
    default=False,
    changes_weights=True,
    speaks_when_off=True,
)
