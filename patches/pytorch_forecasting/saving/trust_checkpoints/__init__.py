from compatshim import Gate, Patch, Symptom
from compatshim.kit.dependencies import TORCH_LOADS_WEIGHTS_ONLY

from ... import BASE_MODEL_MODULES, LOADING_FRAMES, PYTORCH_FORECASTING

PATCH = Patch(
    summary=(
        'Loading a checkpoint or a dataset, or passing ckpt_path, ends in "Weights only load failed". Risk: with '
        "this patch on, such a file can run any code when it is loaded, so use it only for files that you trust."
    ),
    cause="These files hold encoders, losses and other Python objects, and torch.load now refuses those by default.",
    change="Allows full loads of its models and datasets, in the calling thread, unless you pass weights_only=True.",
    targets=BASE_MODEL_MODULES,
    symbols=[
        "TimeSeriesDataSet.load",
        "_CheckpointConnector.resume_start",
        "lightning.fabric.utilities.cloud_io.torch",
        "lightning.pytorch.core.module._load_from_checkpoint",
        "pytorch_forecasting.data.timeseries._timeseries.torch",
        "pytorch_forecasting.data.timeseries.torch",
    ],
    calls=[
        "BaseModel.load_from_checkpoint",
        "TimeSeriesDataSet.load",
        "Trainer.fit",
        "Trainer.validate",
        "Trainer.test",
    ],
    gates=[Gate(PYTORCH_FORECASTING), TORCH_LOADS_WEIGHTS_ONLY],
    symptoms=[Symptom(r"Weights only load failed", frames=LOADING_FRAMES)],
    upstream=["https://github.com/sktime/pytorch-forecasting/issues/1998"],
    default=False,
    workaround=(
        "Delete TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD or your wrapper of torch.load. If it stays, every file is trusted."
    ),
    kind="crash",
    speaks_when_off=True,
    for_dependencies=True,
)
